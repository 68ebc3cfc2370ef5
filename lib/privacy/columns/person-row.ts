// Every export asks this, so an ordinary header is settled here without loading a list of names.
import { withoutCamelCase } from "../../base/wording.ts";
import { plain } from "../text/letters.ts";
import { ABOUT, CODES, includesWord, NOTES, THINGS, TRAITS_OF_GOODS, wordSet } from "./vocabulary.ts";

/** Words that name a column, and are seldom a value. */
const LABELS =
  wordSet(`no nr number code key name first last surname email mail phone tel mobile address zip postcode
  date time day week year age gender sex title value customer account shift index group level height width start end
  min mean alpha average sum grade result role user question answer nummer vorname nachname datum ort betrag nom prenom
  montant nombre apellido fecha nome data valor cognome naam`);
const VOCABULARY = [LABELS, ABOUT, CODES, NOTES, THINGS, TRAITS_OF_GOODS];
const LONGEST_CELL = 100;
/** A rota has a column for each of many people. A person's row has one person, and perhaps a relative or a manager. */
const MOST_PEOPLE = 2;
const PROPER = /^\p{Lu}[\p{L}'’-]*\.?(?:,? [\p{L}'’-]+\.?){0,3}$|^\p{Ll}+ \p{Ll}+$/u;
const DAY = /^(?:\d{4}|\d\d?)[-/.]\d\d?[-/.]\d{1,4}\b/;
const CODED = /\S@\S|(?:\d\D{0,2}){7}|^\d+,? \p{L}+ \p{L}/u;

export function isLabel(cell: string): boolean {
  if (cell.includes("@") || /^\d/.test(cell)) return false;
  const words = plain(withoutCamelCase(cell)).match(/\p{L}+/gu) ?? [];
  // Day and Price are surnames too, so most of these words count only at the start.
  const opens = VOCABULARY.some((list) => includesWord(list, words[0] ?? ""));
  return opens || cell.includes("_") || /^(?:name|id|date|number)$/.test(words.at(-1) ?? "");
}

/** Whether a header is really a person's row, taken for the names of the columns. */
export async function looksLikePerson(names: string[]): Promise<boolean> {
  const cells = names.map((name) => name.trim()).filter((name) => name !== "" && name.length <= LONGEST_CELL);
  const labels = cells.filter(isLabel).length;
  if (cells.length === 0 || labels * 2 > cells.length) return false;
  const figures = cells.some((cell) => /^\d/.test(cell));
  const labelled = isLabel(cells[0]) && !/\d/.test(cells[0]);

  const coded = cells.filter((cell) => CODED.test(cell) && !DAY.test(cell));
  // After a label, nothing but addresses is a rota. With other values, the label is a value too.
  if (coded.length > 0 && !(labelled && labels + coded.length === cells.length)) {
    const { holdsEmail, isStreetAddress, isWholly } = await import("./shapes.ts");
    const tests = [
      holdsEmail,
      isStreetAddress,
      ...(["phone", "national-id", "card", "bank"] as const).map(isWholly),
    ];
    if (coded.some((cell) => tests.some((test) => test(cell)))) return true;
  }

  const proper = cells.filter((cell) => PROPER.test(cell) && !isLabel(cell));
  if (labelled || proper.length === 0 || (labels * 3 > cells.length && !figures)) return false;
  const { isFullName, isGivenName, isKnownName } = await import("./names.ts");
  const people = proper.filter(
    (cell) => isFullName(cell) || (isKnownName(cell) && (labels === 0 || figures)),
  );
  const whole = people.filter((cell) => cell.includes(" "));
  if (whole.length > 0) return whole.length <= MOST_PEOPLE;
  const given = people.filter(isGivenName);
  if (given.length === 0 || given.length > MOST_PEOPLE + 1) return false;
  // A given name alone may head a column. Beside a figure or a surname, it is a value.
  const at = cells.indexOf(given[0]);
  return figures || (labels === 0 && [cells[at - 1], cells[at + 1]].some((cell) => proper.includes(cell)));
}
