/** A file or a sheet may be named after what it holds, as `Maria Garcia.csv` is. Its name must not give back what was removed. */

import { ColanderError } from "../../base/errors.ts";
import { is } from "../../privacy/kinds.ts";
import { allWords } from "../../projection/choice.ts";
import { eachRow } from "../passes/each-row.ts";
import type { PlannedTable, WholeJob } from "./planned-table.ts";
import { type Alias, STAND_IN } from "./table-to-export.ts";

/** Gives a name without the removed values in it. */
export type Hide = (name: string) => string;

/** A file that is named after somebody has them in its first rows, and an export cannot wait for a further pass. */
const HEAD_ROWS = 200;
const HEAD_BYTES = 128 * 1024;
const LONGEST_VALUE = 200;
const MOST_WORDS = 12;
const UNSPACED = "\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}\\p{sc=Hangul}\\p{sc=Thai}";
const WORD = new RegExp(
  `[${UNSPACED}]|\\p{Lu}?[\\p{Ll}\\p{M}]+|(?:\\p{Lu}\\p{M}*)+(?!\\p{Ll})|\\p{N}+|[\\p{L}\\p{M}]+`,
  "gu",
);
const EXTENSIONS = /(?:\.[a-z]{2,5})?(?:\.(?:gz|zip))?$/i;
/** Fewer characters, or a number as short as a year, match by chance. */
const TELLING = new RegExp(`^(?:\\d{5}|(?=.*\\D).{3}|[${UNSPACED}]{2})`, "u");

const squeezed = (text: string): string =>
  text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "")
    .normalize();

/** Every run of a name's words, in the form in which values are compared. */
function runsIn(name: string): { key: string; start: number; end: number }[] {
  const words = [...name.replace(EXTENSIONS, "").matchAll(WORD)];
  return words.flatMap(({ index: start }, at) =>
    words.slice(at, at + MOST_WORDS).map((last) => {
      const end = last.index + last[0].length;
      return { key: squeezed(name.slice(start, end)), start, end };
    }),
  );
}

function hiding(keys: ReadonlySet<string>, standIn: string): Hide {
  return (name) => {
    const units = name.split("");
    for (const { key, start, end } of runsIn(name)) if (keys.has(key)) units.fill("\0", start, end);
    return units.join("").replace(/\0(?:[\0 ,._-]*\0)?/g, standIn);
  };
}

export function namesOf({ table }: PlannedTable): string[] {
  const { fileName, origin } = table.info;
  return [fileName, origin.name, origin.entry, origin.sheet].filter((name) => name !== undefined);
}

interface Match {
  column: number;
  key: string;
  /** It is one word of the cell, as a surname is. */
  partial: boolean;
}

/** Finds which of some runs a cell is, or holds. Nearly all cells are ruled out by a test of how the runs begin. */
function matcher(runs: ReadonlySet<string>): (cell: string, column: number) => Match[] {
  const startOf = (key: string): string =>
    key.length < 3 ? `^\\W*${key}\\W*$` : [...key].slice(0, 3).join("[\\W_]*");
  const starts = new Set([...runs].map(startOf));
  const mayMatch = new RegExp([...starts, "[^\\0-\\x7f]"].join("|"), "i");
  return (cell, column) => {
    if (cell.length > LONGEST_VALUE || !mayMatch.test(cell)) return [];
    const whole = squeezed(cell);
    if (runs.has(whole)) return [{ column, key: whole, partial: false }];
    const words = (cell.replace(/@.*/s, "").match(WORD) ?? []).map(squeezed);
    return [...new Set([...words, words.join(""), words.toReversed().join("")])]
      .filter((key) => runs.has(key) && /\D/.test(key) && TELLING.test(key))
      .map((key) => ({ column, key, partial: true }));
  };
}

/** For each row of a table, the runs that are in what it withholds: dropped and changed cells, and rows that are left out. */
async function search(
  planned: PlannedTable,
  match: ReturnType<typeof matcher>,
  visit: (matches: Match[], row: number) => unknown,
  byRows: boolean,
): Promise<void> {
  const { job, table, index } = planned;
  const all = [...table.info.names.keys()];
  const removed = all.filter((column) => job.isRemoved(index, column));
  try {
    const filter = byRows ? await planned.filter() : undefined;
    if (removed.length === 0 && !filter) return;
    const marks = filter ? (await planned.judgement()).marks : [];
    const personal = all.filter((column) => job.isRemoved(index, column) || is(marks[column], "identifying"));
    await eachRow(planned.table, { ...job.pass, onProgress: undefined }, (text) => (row) => {
      const columns = filter && !filter.keeps(row, text) ? personal : removed;
      const cell = text.cells();
      return visit(
        columns.flatMap((column) => match(cell(column), column)),
        row,
      );
    });
  } catch (error) {
    // A table that cannot be read fails on its own turn.
    if (!(error instanceof ColanderError)) throw error;
  }
}

/** The matches in a table, each with how many rows have it, and whether a row has another beside it. */
class Sightings {
  rows = 0;
  readonly seen = new Map<string, Match & { rows: number; isSure: boolean }>();

  add(matches: Match[]): void {
    this.rows++;
    for (const match of matches) {
      const id = `${match.column} ${match.key}`;
      const { rows = 0, isSure = false } = this.seen.get(id) ?? {};
      const hasSecond = matches.some(({ key }) => key !== match.key && TELLING.test(key));
      this.seen.set(id, { ...match, rows: rows + 1, isSure: isSure || hasSecond });
    }
  }

  /** Whether most rows have it, so that the table is about it. */
  isUsual(rows: number): boolean {
    return 2 * rows > this.rows;
  }
}

/**
 * For what is saved beside an export. Any value that any table withholds counts, so every row is read.
 * @param more Further names that the records will hold.
 */
export async function hideInRecords(job: WholeJob, more: readonly string[] = []): Promise<Hide> {
  const names = new Set([...job.tables.flatMap(namesOf), ...more]);
  const match = matcher(new Set([...names].flatMap(runsIn).map(({ key }) => key)));
  const keys = new Set<string>();
  for (const planned of job.tables) {
    const { choice } = planned;
    const listed = choice.rows.rules.flatMap(({ kind, values }) => (kind === "list" ? values : []));
    for (const value of [...listed, ...allWords(choice).mask])
      for (const { key } of match(value, 0)) if (TELLING.test(key)) keys.add(key);
    const found = new Sightings();
    await search(planned, match, (matches) => found.add(matches), true);
    if (found.seen.size === 0) continue;
    const { marks } = await planned.judgement();
    for (const { column, key, partial, rows } of found.seen.values()) {
      const identifies = is(marks[column], "identifying");
      if (TELLING.test(key) ? identifies || !partial : identifies && found.isUsual(rows)) keys.add(key);
    }
  }
  return hiding(keys, `[${STAND_IN}]`);
}

/**
 * The name that an export goes by, if its input's holds a removed identifier. Scripts rely on an export's name, so a
 * word that is a surname by chance does not count: it takes a whole name, a long code, or a value that most rows have.
 */
export async function aliasOf(planned: PlannedTable): Promise<Alias | undefined> {
  const names = namesOf(planned);
  const runs = names.flatMap((name) => runsIn(name).map((run) => ({ ...run, name })));
  const found = new Sightings();
  const visit = (matches: Match[], row: number): boolean => {
    found.add(matches);
    return row >= HEAD_ROWS || row * planned.table.info.rowBytes > HEAD_BYTES;
  };
  await search(planned, matcher(new Set(runs.map(({ key }) => key))), visit, false);
  const isSeveralWords = (key: string): boolean =>
    runs.some((run) => run.key === key && (run.name.slice(run.start, run.end).match(WORD) ?? []).length > 1);
  const likely = [...found.seen.values()].filter(
    ({ key, rows, isSure }) =>
      found.isUsual(rows) || (TELLING.test(key) && (isSure || /\d/.test(key) || isSeveralWords(key))),
  );
  if (likely.length === 0) return undefined;
  const { marks, aboutPeople } = await planned.ownJudgement();
  // Rules do not know every name.
  const mayIdentify = ({ column, key, partial }: Match): boolean =>
    is(marks[column], "identifying") || (aboutPeople && !partial && !/\d/.test(key) && isSeveralWords(key));
  const keys = new Set(likely.filter(mayIdentify).map(({ key }) => key));
  const hide = hiding(keys, STAND_IN);
  const { fileName, origin } = planned.table.info;
  if (names.every((name) => hide(name) === name)) return undefined;
  return { fileName: hide(fileName), name: hide(origin.name), sheet: origin.sheet && hide(origin.sheet) };
}
