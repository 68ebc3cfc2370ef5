/** A twin gives a marked column away, as `PositionID` does a job title. Whoever knows the one knows something of the other. */
import { oncePer } from "../base/once.ts";
import type { ColumnProfile } from "../profile/profile.ts";
import type { RankedColumn } from "../profile/ranks.ts";
import { normalised } from "./groups/dictionary.ts";
import { is, KINDS } from "./kinds.ts";
import { type Judgement, markOf } from "./marks.ts";

interface Sampled extends Judgement {
  profiles: ColumnProfile[];
  ranked: RankedColumn[];
}

/** By chance, a column that says nothing of another would have been wrong this many times. */
const FEWEST_CHANCES = 6;
/** Of those, the share that a twin may be wrong. Real tables have slips. */
const SLIPS = 0.12;
const FEWEST_UNUSUAL = 3;
const IN_STEP = 0.985;
const FEWEST_IN_STEP = 12;
/** Every pair is compared. */
const MOST_SOURCES = 64;

/** Whether rows that agree in `from` agree in `to`, far beyond chance. */
export function settles(from: RankedColumn, to: RankedColumn, rows: number[]): boolean {
  const pairs = new Map<number, number>();
  /** By value of `from`: the rows with its commonest value of `to`. */
  const commonest = new Uint16Array(from.different + 1);
  const counts = new Uint16Array(to.different + 1);
  let [both, values, right] = [0, 0, 0];
  for (const row of rows) {
    const given = from.ranks[row];
    const result = to.ranks[row];
    if (given === 0 || result === 0) continue;
    const count = (pairs.get((given << 16) | result) ?? 0) + 1;
    pairs.set((given << 16) | result, count);
    both++;
    counts[result]++;
    if (commonest[given] === 0) values++;
    if (count > commonest[given]) [commonest[given], right] = [count, right + 1];
    if (both - right > SLIPS * rows.length) return false;
  }
  const chances = (both - values) * (1 - counts.reduce((sum, count) => sum + (count / both) ** 2, 0));
  // A measure that hardly ever repeats says nothing by the few rows in which it does.
  return 2 * values <= both && chances >= FEWEST_CHANCES && both - right <= SLIPS * chances;
}

/** Whether two columns have the same values, and not just the same usual one. */
export function isCopy(a: string[], b: string[]): boolean {
  const same = new Map<string, number>();
  let [right, wrong] = [0, 0];
  for (const [row, cell] of a.entries()) {
    const [one, other] = [normalised(cell), normalised(b[row])];
    if (one === "" || other === "") continue;
    if (one === other) same.set(one, (same.get(one) ?? 0) + 1);
    if (one === other) right++;
    else wrong++;
  }
  const unusual = right - Math.max(0, ...same.values());
  return unusual >= FEWEST_UNUSUAL && wrong <= SLIPS * unusual;
}

/** Whether one rises or falls with the other, as days of service do with the day of hiring. */
function isInStep(a: RankedColumn, b: RankedColumn, rows: number[]): boolean {
  if (Math.min(a.different, b.different) < FEWEST_IN_STEP) return false;
  const both = rows.filter((row) => a.ranks[row] > 0 && b.ranks[row] > 0);
  const centred = ({ ranks }: RankedColumn): number[] => {
    const mean = both.reduce((sum, row) => sum + ranks[row], 0) / both.length;
    return both.map((row) => ranks[row] - mean);
  };
  const dot = (x: number[], y: number[]): number => x.reduce((sum, value, at) => sum + value * y[at], 0);
  const [x, y] = [centred(a), centred(b)];
  return both.length >= FEWEST_IN_STEP && Math.abs(dot(x, y)) >= IN_STEP * Math.sqrt(dot(x, x) * dot(y, y));
}

/** All of a person's rows agree in whatever is theirs, so only the first counts. */
function firstRows(ranked: RankedColumn[], person: number): number[] {
  const met = new Set<number>();
  return [...ranked[0].ranks.keys()].filter((row) => {
    const who = ranked[person]?.ranks[row];
    return !who || met.size < met.add(who).size;
  });
}

type Twins = Record<"settled" | "inStep", number[]>;
const knownOf = oncePer((_: RankedColumn[]) => new Map<string, Twins>());

function twinsOf({ ranked, profiles }: Sampled, source: number, person: number): Twins {
  const known = knownOf(ranked);
  const key = `${source} ${person}`;
  if (!known.has(key)) {
    const rows = firstRows(ranked, person);
    const own = ranked[source];
    const isOrdered = (column: number): boolean =>
      profiles[column].type !== "text" && !ranked[column].countsUp;
    known.set(key, {
      settled: ranked.flatMap((other, column) =>
        settles(other, own, rows) || settles(own, other, rows) ? column : [],
      ),
      inStep: ranked.flatMap((other, column) =>
        isOrdered(source) && isOrdered(column) && isInStep(other, own, rows) ? column : [],
      ),
    });
  }
  return known.get(key) as Twins;
}

/** A tax that rises with pay gives the pay back. */
function withTwinsOfPay(judgement: Sampled): Judgement["sensitive"] {
  const { sensitive, marks, profiles } = judgement;
  const pays = [...sensitive.keys()].filter(
    (column) => sensitive[column] === "pay" && profiles[column].range,
  );
  const twins = new Set(pays.slice(0, MOST_SOURCES).flatMap((pay) => twinsOf(judgement, pay, -1).inStep));
  return sensitive.map(
    (topic, column) =>
      topic ?? (twins.has(column) && !marks[column] && profiles[column].range ? "pay" : null),
  );
}

/**
 * @param isSpokenFor The user has marked the column.
 * @param isInList The column is a key inside a list, and so tells of others unless the row is a person's.
 */
export function withTwins<Judged extends Sampled>(
  judgement: Judged,
  isSpokenFor: (column: number) => boolean,
  nameOf: (column: number) => string,
  isInList: (column: number) => boolean = () => false,
): Judged {
  const { marks: found, text, made, rowIsPerson } = judgement;
  const sensitive = withTwinsOfPay(judgement);
  const marks = [...found];
  const person = rowIsPerson ? -1 : (judgement.person ?? found.findIndex((mark) => is(mark, "identity")));
  const isOthers = (column: number): boolean =>
    isInList(column) && !rowIsPerson && (judgement.person ?? null) === null;
  const sources = found.flatMap((mark, column) =>
    mark && (!is(mark, "identifying") || is(mark, "known")) && !made?.includes(column) && !isOthers(column)
      ? column
      : [],
  );
  for (const source of sources.slice(0, MOST_SOURCES)) {
    const kind = KINDS[(found[source] ?? { kind: "indirect" }).kind].safeHarbor ? "indirect" : "twin";
    for (const twin of Object.values(twinsOf(judgement, source, person)).flat()) {
      // Amounts and findings are what the table is shared for, whatever they go with.
      if (marks[twin] || sensitive[twin] || text.includes(twin) || isSpokenFor(twin)) continue;
      marks[twin] = markOf(kind, `It gives ${nameOf(source)} away`);
    }
  }
  return {
    ...judgement,
    marks,
    sensitive,
  };
}
