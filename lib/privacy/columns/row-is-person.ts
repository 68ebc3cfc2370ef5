// Tells a list of people from a list of their orders or visits.
import { readAge } from "../../profile/ages.ts";
import { rises } from "../../profile/running.ts";
import { keyRankOf } from "../kinds.ts";
import type { TableSample } from "../marks.ts";
import { isSingleWords } from "./evidence.ts";
import { isBystander } from "./person-id.ts";
import { fixes, headed, isOneOf, ofKinds, type Seen, some, tally, together } from "./seen.ts";
import { isPayments, isSalary } from "./sensitive.ts";
import { EVENTS, includesWord } from "./vocabulary.ts";
import { type Sign, weigh } from "./weighing.ts";

/** A list of people has a few of them twice, and a few namesakes. */
const MOST_REPEATS = 0.2;
/** Among this many orders or visits, somebody would have come again. */
const ENOUGH_ROWS = 20;
const EVENTFUL = 2;
/** From one of a person's rows to the next. */
const MOST_AGEING = 5;
/** Fewer pairs of rows may differ by a slip. */
const FEWEST_CLASHES = 5;

const namesEvent = ({ column: { header } }: Seen): boolean =>
  header.words.some((word) => includesWord(EVENTS, word)) &&
  !/\b(?:last|first|next|latest)\b/.test(header.text);

const numbersEvents = some(
  (seen) => namesEvent(seen) && /(?:^\S+|\b(?:id|no|nr|number|ref))$/.test(seen.text) && isNumbering(seen),
);

const SIGNS_OF_EVENTS: Sign<Seen[]>[] = [
  [3, numbersEvents],
  [
    1,
    (all) =>
      all.some(
        (seen) => namesEvent(seen) && /\b(?:date|time|datum|fecha|data|status|type)\b/.test(seen.text),
      ),
  ],
  [1, headed(/^(?:date|datum|fecha|data)$/)],
  [1, some(isPayments)],
  [1, headed(/^(?:amount|total|gross|price|debit|betrag|bedrag|montant|importo|importe|valor)\b/)],
  [1, headed(/\b(?:qty|quantity|product|item|sku|lineitem|artikel|menge)\b/)],
  [1, headed(/^(?:action|event|path|url|currency|balance|priority|payee)$/)],
  [-1, (all) => all.some((seen) => isOneOf(seen, "birth-date", "age", "birth-year", "marital", "education"))],
  [-1, some((seen) => isOneOf(seen, "job") || isSalary(seen.column))],
];

function isNumbering({ kind, cells }: Seen): boolean {
  return kind === "record" || (cells.length > 1 && rises(cells));
}

/** Whether rows with one name are mostly too far apart in age to be one person's. */
function partsNamesakes({ cells }: Seen, names: string[]): boolean {
  const last = new Map<string, number>();
  let lead = 0;
  for (const [row, name] of names.entries()) {
    const age = readAge(cells[row])?.years;
    if (!name || age === undefined) continue;
    const before = last.get(name);
    if (before !== undefined) lead += Math.abs(age - before) > MOST_AGEING ? 1 : -1;
    last.set(name, age);
  }
  return lead > 0;
}

/** How many pairs of rows agree. */
function pairsIn(cells: string[]): number {
  const counts = new Map<string, number>();
  let pairs = 0;
  for (const cell of cells) {
    pairs += counts.get(cell) ?? 0;
    counts.set(cell, (counts.get(cell) ?? 0) + 1);
  }
  return pairs;
}

/** Whether rows with one name agree in their details hardly more often than any two rows do. */
function areStrangers(names: string[], details: string[]): boolean {
  const rows = [...details.keys()].filter((row) => names[row] && details[row]);
  const agreeing = (...columns: string[][]): number =>
    pairsIn(rows.map((row) => columns.map((cells) => cells[row]).join("\n")));
  const byChance = (agreeing(names) * agreeing(details)) / agreeing();
  return (
    agreeing(names) - byChance >= FEWEST_CLASHES &&
    agreeing(names, details) - byChance < (agreeing(names) - byChance) / 4
  );
}

/** The columns that say whose row it is: the surest key, or else a whole name with all that describes its bearer. */
export function keyOf(all: Seen[]): Seen[] {
  const own = all.filter(({ column }) => column.different > 0 && !isBystander(column.header));
  const rank = ({ kind }: Seen): number => keyRankOf(kind);
  const lasting = ofKinds(own, "gender", "birth-date");
  const keys = own
    .filter((seen) => seen.kind !== "name" && rank(seen) > 0)
    .map((seen) => ({ seen, ...tally(seen.cells) }))
    // Pupils may be numbered anew in each school.
    .filter(
      ({ seen, filled }) =>
        filled >= seen.cells.length / 2 && lasting.every(({ cells }) => fixes(seen.cells, cells)),
    )
    .sort((a, b) => rank(a.seen) - rank(b.seen) || b.different - a.different);
  if (keys.length > 0) return [keys[0].seen];
  const names = own.filter(({ kind }) => kind === "name");
  if (names.length < 2 && names.every(({ column }) => isSingleWords(column)))
    return own.filter((seen) => isOneOf(seen, "ip", "card", "device", "vehicle")).slice(0, 1);
  const named = together(names.map(({ cells }) => cells));
  // A birth date tells namesakes apart, but a sex only shows that there are some.
  if (
    lasting.every(({ kind }) => kind === "gender") &&
    areStrangers(named, together(lasting.map(({ cells }) => cells)))
  )
    return [];
  return own.filter(
    (seen) =>
      isOneOf(seen, "name", "birth-date", "birth-year", "gender", "job", "postcode", "address") ||
      (seen.kind === "age" && partsNamesakes(seen, named)),
  );
}

/** Whether people have several rows. A thin spread meets few of them twice, and none if their rows stand together. */
export function comesAgain(key: Seen[], all: Seen[], { rows, thinned }: TableSample): boolean {
  const cells = together(key.map(({ cells }) => cells));
  const { filled, different } = tally(cells);
  if (different < filled && filled - different >= filled * MOST_REPEATS) return true;
  if (!thinned) return false;
  // By people and not by rows, since one stand-in such as `none@example.com` may fill many.
  const met = new Set<string>();
  const twice = new Set(cells.filter((cell) => met.has(cell) || !met.add(cell))).size;
  const exact = key.length === 1 && key[0].kind !== "name";
  if (exact && twice >= 3 && (twice * thinned.rows) / rows.length >= filled * MOST_REPEATS) return true;
  const at = key.map((seen) => all.indexOf(seen));
  const pairs = thinned.neighbours.filter(([row]) => at.some((column) => row[column]));
  const same = pairs.filter(([row, next]) => at.every((column) => row[column] === next[column]));
  return same.length > pairs.length * MOST_REPEATS;
}

export function rowIsPerson(all: Seen[], sample: TableSample): boolean {
  const key = keyOf(all);
  if (comesAgain(key, all, sample)) return false;
  const described = all.some((seen) => isOneOf(seen, "birth-date", "age", "birth-year", "gender"));
  if (key.length > 0 && described && sample.rows.length >= ENOUGH_ROWS) return true;
  // Tickets have only assignees.
  const named = all.filter((seen) => isOneOf(seen, "name", "email", "credential"));
  const staffOnly =
    !described &&
    named.length > 0 &&
    named.every(({ column }) => isBystander(column.header) && !column.varied);
  if (staffOnly) return false;
  // People have dates and amounts too. These decide only where nothing else shows whose the rows are.
  const keyed = key.length > 0 || ofKinds(all, "name", "address").some(({ column }) => column.varied);
  const shown = described || (keyed && sample.rows.length >= ENOUGH_ROWS);
  return (shown && !numbersEvents(all)) || weigh(SIGNS_OF_EVENTS, all) < EVENTFUL;
}
