// Values that say what their column holds, under any header. Lower case, without accents, and run together.
import { memoised } from "../../../base/memoised.ts";
import { once } from "../../../base/once.ts";
import type { Kind } from "../../kinds.ts";
import { Lexicon } from "../../names/lexicon.ts";
import { type Column, spreadOf } from "../column.ts";
import { folded, wordsFor } from "../languages.ts";
import { isPlainWords } from "../names.ts";
import { wordSet } from "../vocabulary.ts";
import { CITY, COUNTRY, COUNTRY_CODE, DEMONYM, STATE, STATE_CODE } from "./place-traits.ts";
import { PLACE_LIST } from "./place-word-list.ts";

export interface Category {
  kind: Kind;
  /** As a reason names the values. */
  plural: string;
  /** Whole values. */
  values?: string;
  /** Words, or two run together, that tell wherever they stand in a value. */
  words?: string;
  /** Values that are at home in such a column, and show nothing. */
  also?: string;
  /** Its traits in the list of places. */
  places?: number;
  /** How many different values must be of it. Two, unless the words have other uses. */
  fewest?: number;
  /** Nothing but a person has it. */
  own?: true;
}

/** The likelier of two that share words comes first. */
export const CATEGORIES: Category[] = [
  {
    kind: "gender",
    plural: "genders",
    values: `m f male female fem man woman men women boy girl boys girls nonbinary transgender mannlich weiblich mann frau
      homme femme masculin feminin hombre mujer masculino femenino feminino homem mulher maschio femmina uomo donna
      vrouw`,
    also: "w d x u divers",
  },
  {
    kind: "marital",
    plural: "marital statuses",
    words: `married unmarried divorced widow widowed widower cohabiting civilpartnership ledig verheiratet geschieden
      verwitwet celibataire marie mariee veuf veuve pacse soltero soltera casado casada divorciado divorciada viudo
      viuda solteiro solteira viuvo celibe nubile coniugato coniugata gehuwd ongehuwd gescheiden`,
    also: "single separated partner partnered engaged together divorce",
    fewest: 1,
    own: true,
  },
  {
    kind: "ethnicity",
    plural: "ethnic groups",
    values: "white black nonwhite",
    words: `cauc|asian hisp|anic latino latina latinx asian african afam blackbritish whitebritish caribbean islander
      hawaiian nativeamerican americanindian alaskanative aboriginal indigenous maori multiracial biracial races
      mestizo pardo parda branca preta indigena`,
    also: "mixed indian chinese arab mexican coloured",
    own: true,
  },
  {
    kind: "background",
    plural: "religions",
    words: `christian catholic protestant orthodox anglican baptist methodist lutheran evangelical mormon muslim islam
      jewish hindu buddhist sikh atheist agnostic katholisch evangelisch catholique musulman catolico catolica`,
  },
  {
    kind: "rank",
    plural: "grades or ranks",
    values: "junior senior mid entry principal tenured",
    words: `prof|essor asstprof assocprof lecturer postdoc freshman sophomore entrylevel midlevel kindergarten corporal
      sergeant lieutenant captain colonel constable`,
    also: "lead staff associate assistant full private major",
  },
  {
    kind: "education",
    plural: "levels of education",
    values: "hs ba bs bsc ma ms msc mba md jd ged",
    words: `highschool hsgrad college bachelor bachelors masters doctorate doctoral phd degree diploma graduate grad
      undergraduate undergrad postgraduate postgrad university vocational tertiary elementary primaryschool
      middleschool secondaryschool gcse alevel alevels olevel dropout illiterate abitur hauptschule realschule
      gymnasium baccalaureat bachillerato licenciatura primaria secundaria ensino laurea havo vwo mbo hbo`,
    also: "primary secondary master associate academic general",
  },
  {
    kind: "status",
    plural: "statuses of work or study",
    values: "student pupil working exempt nonexempt",
    words: `fulltime parttime employed unemployed unemp selfemployed selfemp retired pensioner homemaker housewife
      freelance freelancer contractor fixedterm salaried furloughed onleave resigned notwork notworking vollzeit teilzeit
      arbeitslos rentner selbststandig cdi cdd retraite chomeur desempleado jubilado autonomo aposentado`,
    also: "active inactive terminated permanent temporary temp contract casual seasonal intern hourly disabled",
  },
  {
    kind: "family",
    plural: "living situations",
    values: "rent renter renting rented homeowner",
    words: "homeless livesalone livingalone withparents withpartner singleparent mortgage",
    also: "own owner owned housed alone",
    fewest: 1,
  },
  {
    kind: "job",
    plural: "job titles",
    words: `accountant actor actuary administrator adviser advisor agent analyst apprentice architect artist assistant
      associate attendant attorney auditor baker banker barber bartender bluecollar bookkeeper builder buyer butcher
      caretaker carer carpenter cashier ceo cfo chef chemist chief cio cleaner clerical clerk coach consultant
      controller cook coo coordinator counsellor counselor courier craftsman cto custodian dentist designer detective
      developer director dispatcher doctor driver economist editor educator electrician engineer entrepreneur
      executive farmer firefighter foreman gardener guard hairdresser headof housekeeper inspector instructor intern
      janitor journalist laborer labourer lawyer librarian machinist manager managerial mechanic mgr midwife musician
      nurse officer operator painter paralegal paramedic pharmacist photographer physician pilot planner plumber
      president producer professional programmer psychologist receptionist recruiter representative researcher
      salesman salesperson scientist secretary skilled soldier solicitor specialist strategist supervisor surgeon
      surveyor tailor teacher technician teller tester therapist trainee trainer translator tutor unskilled
      veterinarian vp waiter waitress welder whitecollar worker writer ingenieur leiter sachbearbeiter techniker
      entwickler directeur technicien ouvrier cadre gerente ingeniero analista tecnico auxiliar engenheiro impiegato
      operaio medewerker`,
    fewest: 3,
  },
  {
    kind: "unit",
    plural: "departments or fields",
    values: "it qa pr rd product design data people support",
    words: `accounting accounts admin administration communications compliance customerservice customersuccess
      customersupport department dept division engineering facilities finance hr humanresources legal logistics
      maintenance management manufacturing marketing operations payroll procurement production purchasing research sales
      security warehouse agriculture construction education healthcare hospitality retail biology chemistry physics
      mathematics economics humanities sciences psychology sociology nursing medicine law cardiology oncology pediatrics
      paediatrics radiology neurology vertrieb einkauf buchhaltung produktion entwicklung verwaltung ventes
      comptabilite ventas finanzas contabilidad vendas financeiro vendite verkoop inkoop`,
    fewest: 3,
  },
  {
    kind: "unit",
    plural: "sectors",
    values: "public private government nonprofit charter federal",
    words: "gov govt publicsector privatesector",
    also: "state local independent voluntary",
  },
  {
    kind: "employer",
    plural: "firms or institutions",
    words:
      "inc ltd llc llp plc gmbh corp corporation limited sarl srl ltda bv pty academy institute school hospital",
    fewest: 3,
  },
  {
    kind: "site",
    plural: "kinds of area",
    values: "urban rural suburban metropolitan nonmetro innercity",
    also: "city town village suburb metro remote",
  },
  {
    kind: "region",
    plural: "regions",
    values: "emea apac latam",
    words: `north south east west northeast northwest southeast southwest midwest northern southern eastern western
      midlands nord sud ost ouest norte sur oeste`,
    also: "central pacific mountain",
  },
  { kind: "region", plural: "countries or states", places: COUNTRY | STATE },
  // Most pairs of letters are some place's code.
  { kind: "region", plural: "states", places: STATE_CODE, fewest: 5 },
  { kind: "region", plural: "countries", places: COUNTRY_CODE, fewest: 5 },
  { kind: "nationality", plural: "nationalities or languages", places: DEMONYM },
  { kind: "city", plural: "cities", places: CITY, fewest: 3 },
];

const PLACES = new Lexicon(PLACE_LIST);
const MOST_TRIED = 60;
const MOST_WORDS = 7;
/** "The nurse was kind" is no job title. */
const SPOKEN = wordSet("my we they he she was were are very too had has said");
const SHARE = 0.7;
/** No list holds every job, department or town. Where so many different values are of it, half will do. */
const FEW = 3;
const MANY = 5;

/** By word, a bit for each category. */
const index = once(() => {
  const by = (list: (category: Category) => string | undefined): Map<string, number> => {
    const bits = new Map<string, number>();
    CATEGORIES.forEach((category, at) => {
      for (const entry of wordSet(list(category) ?? "")) {
        for (const word of [entry.replace("|", ""), entry.split("|")[0]])
          if (word) bits.set(word, (bits.get(word) ?? 0) | (1 << at));
      }
    });
    return bits;
  };
  return {
    values: by(({ kind, values }) =>
      kind === "gender" ? `${values} ${wordsFor("sexes").join(" ")}` : values,
    ),
    words: by(({ words }) => words),
    also: by(({ also }) => also),
  };
});

/** The categories that a value is of, and those that it does not speak against. */
function read(value: string): [of: number, suits: number] {
  const words = folded(value).match(/[\p{L}\p{M}]+/gu) ?? [];
  if (words.length === 0 || words.length > MOST_WORDS || words.some((word) => SPOKEN.has(word)))
    return [0, 0];
  const whole = words.join("");
  const { values, words: telling, also } = index();
  // M12 and F7 are codes.
  const isCode = /\d/.test(value) && whole.length <= 3;
  let bits = isCode ? 0 : (values.get(whole) ?? 0);
  words.forEach((word, at) => {
    for (const form of [word, word.replace(/s$/, ""), word + (words[at + 1] ?? "")])
      bits |= telling.get(form) ?? 0;
  });
  // A town is often followed by its state or country.
  const place = value.includes(",") ? folded(value.split(",")[0]).replace(/\P{L}/gu, "") : whole;
  const traits = isCode ? 0 : PLACES.traits(place);
  CATEGORIES.forEach(({ places = 0 }, at) => {
    if (places & traits) bits |= 1 << at;
  });
  return [bits, bits | (also.get(whole) ?? 0)];
}

const readAgain = memoised(read);

/** The category that most of a column's values are of. */
export function categoryOf({ values, distinct, varied }: Column): Category | undefined {
  const tried = spreadOf(values, MOST_TRIED);
  if (tried.filter((value) => /\p{L}/u.test(value)).length < tried.length / 2) return undefined;
  // The rarer values count too, since a few towns may hold nearly everybody.
  const readings = new Map(
    [...new Set([...tried, ...spreadOf(distinct, MOST_TRIED / 3)])].map((value) => [
      value,
      (varied ? read : readAgain)(value),
    ]),
  );
  const all = [...readings.values()];
  const any = all.reduce((bits, [of]) => bits | of, 0);
  let best: { category?: Category; share: number } = { share: 0 };
  CATEGORIES.forEach((category, at) => {
    const bit = 1 << at;
    if (!(any & bit)) return;
    const different = all.filter(([of]) => of & bit).length;
    const suited = all.filter(([, suits]) => suits & bit).length;
    if (different < (category.fewest ?? 2) || suited < 2) return;
    const share = tried.filter((value) => (readings.get(value)?.[1] ?? 0) & bit).length / tried.length;
    const isShort = category.places === STATE_CODE || category.places === COUNTRY_CODE;
    const enough = isShort
      ? suited >= all.length * 0.9
      : (share >= (different >= (category.places ? MANY : FEW) ? 0.5 : SHARE) &&
          suited >= all.length * 0.3) ||
        (share >= 0.3 && different > 1 && suited >= all.length * SHARE);
    // The list has only large cities, so a word that no dictionary has may be a small one.
    const amongTowns =
      category.places === CITY &&
      different >= all.length * 0.3 &&
      [...readings].filter(([value, [of]]) => of & bit || !isPlainWords(value)).length >= all.length * SHARE;
    if ((enough || amongTowns) && share > best.share) best = { category, share };
  });
  return best.category;
}
