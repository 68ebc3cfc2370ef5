import { once } from "../base/once.ts";

/** The names of months or of weekdays in one language, either in full or cut short. */
export interface NameList {
  language: string;
  names: string[];
}

/** A word's place in the year or the week, from 0, and the lists that it may come from. */
export interface CalendarName {
  index: number;
  lists: NameList[];
}

// In full, and then the short forms where they are not the first three letters.
const MONTHS = {
  en: ["January February March April May June July August September October November December"],
  de: [
    "Januar Februar März April Mai Juni Juli August September Oktober November Dezember",
    "Jan Feb Mär Apr Mai Jun Jul Aug Sep Okt Nov Dez",
    "Jän Feb Mrz Apr Mai Jun Jul Aug Sep Okt Nov Dez",
  ],
  fr: [
    "janvier février mars avril mai juin juillet août septembre octobre novembre décembre",
    "janv févr mars avr mai juin juil août sept oct nov déc",
  ],
  es: ["enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre"],
  pt: ["janeiro fevereiro março abril maio junho julho agosto setembro outubro novembro dezembro"],
  it: ["gennaio febbraio marzo aprile maggio giugno luglio agosto settembre ottobre novembre dicembre"],
  nl: [
    "januari februari maart april mei juni juli augustus september oktober november december",
    "jan feb mrt apr mei jun jul aug sep okt nov dec",
  ],
};
const WEEKDAYS = {
  en: ["Sunday Monday Tuesday Wednesday Thursday Friday Saturday"],
  de: ["Sonntag Montag Dienstag Mittwoch Donnerstag Freitag Samstag", "So Mo Di Mi Do Fr Sa"],
  fr: ["dimanche lundi mardi mercredi jeudi vendredi samedi"],
  es: ["domingo lunes martes miércoles jueves viernes sábado"],
  pt: ["domingo segunda-feira terça-feira quarta-feira quinta-feira sexta-feira sábado"],
  it: ["domenica lunedì martedì mercoledì giovedì venerdì sabato"],
  nl: ["zondag maandag dinsdag woensdag donderdag vrijdag zaterdag", "zo ma di wo do vr za"],
};

/** By each word in lower case, with and without its accents. `others` maps rarer spellings to listed ones. */
function indexed(
  languages: Record<string, string[]>,
  others: Record<string, string>,
): Map<string, CalendarName> {
  const words = new Map<string, CalendarName>();
  for (const [language, [full, ...short]] of Object.entries(languages)) {
    for (const line of [full, ...(short.length > 0 ? short : [full.replace(/(\S{3})\S*/g, "$1")])]) {
      const list = { language, names: line.split(" ") };
      for (const [index, name] of line.toLowerCase().split(" ").entries()) {
        for (const word of new Set([name, name.normalize("NFD").replace(/\p{M}/gu, "")]))
          words.set(word, { index, lists: [...(words.get(word)?.lists ?? []), list] });
      }
    }
  }
  for (const [other, listed] of Object.entries(others)) {
    const { index = 0, lists = [] } = words.get(listed) ?? {};
    words.set(other, { index, lists: [...lists, ...(words.get(other)?.lists ?? [])] });
  }
  return words;
}

const months = once(() => indexed(MONTHS, { sept: "sep", jänner: "januar", maerz: "märz", fév: "févr" }));
const weekdays = once(() => indexed(WEEKDAYS, { tues: "tue", thur: "thu", thurs: "thu" }));

export const monthNamed = (word: string): CalendarName | undefined => months().get(word.toLowerCase());
export const weekdayNamed = (word: string): CalendarName | undefined => weekdays().get(word.toLowerCase());

export type CalendarUnit = "month" | "weekday";

/** A name, perhaps with a day (`5 March`, `Mar 5`) or with a year as spreadsheets cut it (`Mar-24`). */
const NAMED = /^(?:(\d\d?)\.?[ -]?)?(\p{L}+(?:-feira)?)\.?(?: (\d\d?)|(?:-| ?['’])(\d\d))?$/u;

/** Reads a cell that names a month or a weekday. An earlier one has a lower `place`. */
export function calendarName(
  cell: string,
  unit: CalendarUnit,
): { place: number; lists: NameList[] } | undefined {
  const [whole, before, word = "", after, year] = NAMED.exec(cell.trim().normalize()) ?? [];
  const name = unit === "month" ? monthNamed(word) : /\d/.test(whole ?? "") ? undefined : weekdayNamed(word);
  if (!name) return undefined;
  // The week starts on Monday, as in ISO dates.
  const index = unit === "month" ? name.index : (name.index + 6) % 7;
  const sinceSeventy = year ? (Number(year) + 30) % 100 : 0;
  return { place: 10_000 * sinceSeventy + 100 * index + Number(before ?? after ?? 0), lists: name.lists };
}

/** Whether most values name months or weekdays in one language. Codes such as FR, MA and ZA do so only in several. */
export function calendarUnitOf(values: readonly string[]): CalendarUnit | undefined {
  const different = [...new Set(values.map((value) => value.toLowerCase()))];
  return (["month", "weekday"] as const).find((unit) =>
    Object.keys(MONTHS).some((language) => {
      const named = different.filter((value) =>
        calendarName(value, unit)?.lists.some((list) => list.language === language),
      );
      // Two short words may as well be the codes of states.
      const fewest = named.some(({ length }) => length > 2) ? 2 : 3;
      return named.length >= fewest && named.length > different.length / 2;
    }),
  );
}
