import type { Job } from "../../base/bytes.ts";
import { detached } from "../../base/memoised.ts";
import { feed } from "../../csv/feed.ts";
import type { RowReader } from "../../csv/row-reader.ts";
import { RowText } from "../../csv/row-text.ts";
import type { UnderKeys } from "../../privacy/columns/key-pairs.ts";
import type { Judgement, TableSample } from "../../privacy/marks.ts";
import { type ColumnProfile, profileColumns } from "../../profile/profile.ts";
import { type RankedColumn, rankColumn } from "../../profile/ranks.ts";
import { isListKey } from "../../projection/list-keys.ts";
import { rowReader } from "../open/rows.ts";
import { columnLabels, type OpenTable } from "../open/table.ts";
import { ChangingValues } from "./changing-values.ts";

export interface JudgedTable extends Judgement {
  profiles: ColumnProfile[];
  /** Up to 100 different values of each column, none of them empty. */
  examples: string[][];
  /** The same for the columns whose values another column names. */
  underKeys?: UnderKeys[];
  /** As in a `Search`. */
  samples: string[][];
  /** The sampled rows, for comparing columns. */
  ranked: RankedColumn[];
  /** How many rows the profiles describe. */
  sampledRows: number;
  /** Whether those are all of the file's rows. */
  whole: boolean;
}

interface Sample {
  rows: string[][];
  whole: boolean;
  changes?: string[][];
  thinned?: TableSample["thinned"];
}

const MOST_ROWS = 2000;
/** Of a large table, which a survey will judge anew. */
const GLANCED_ROWS = 400;
const USUAL_BYTES = 1024 * 1024;
/** Long rows are read past the usual size, until there are enough of them to judge a column by. */
const FEWEST_ROWS = 30;
const MOST_BYTES = 8 * 1024 * 1024;
/** Of a larger file, about this many cells are decoded as whole rows. */
const SPREAD_CELLS = 40_000;
/** One row in this many is kept with the next, which shows whether a person's rows stand together. */
const NEIGHBOUR_GAP = 8;
const MOST_EXAMPLES = 100;

/** Judges the columns by the first rows alone, at once. */
export async function judgeHead(table: OpenTable, job: Job = {}): Promise<JudgedTable> {
  return judge(table, await readSample(table, job, mayBeWhole(table) ? MOST_ROWS : GLANCED_ROWS));
}

async function judge({ info }: OpenTable, { rows, whole, changes, thinned }: Sample): Promise<JudgedTable> {
  const { names } = info;
  const sample = { fileName: info.origin.name, names, labels: columnLabels(info), rows, changes, thinned };
  const examples = names.map((_, column) => {
    const cells = new Set([...rows.map((row) => row[column] ?? ""), ...(changes?.[column] ?? [])]);
    const filled = [...cells].filter((cell) => cell.trim() !== "");
    const step = Math.ceil(filled.length / MOST_EXAMPLES);
    return filled.filter((_, index) => index % step === 0).map(detached);
  });
  const profiles = profileColumns(rows, names.length);
  for (const [column, { type }] of profiles.entries()) {
    if (type !== "empty" || examples[column].length === 0) continue;
    // So few of its cells are filled that the spread met none.
    const cells = examples[column].map((cell) => [cell]);
    profiles[column] = { ...profileColumns(cells, 1)[0], filled: 1 / (rows.length + 1) };
  }
  // The word lists and validators load on first use.
  const [{ judgeColumns }, { withKeyed }, { valuesUnderKeys }, { samplesOf }] = await Promise.all([
    import("../../privacy/columns/judge.ts"),
    import("../../privacy/columns/keyed.ts"),
    import("../../privacy/columns/key-pairs.ts"),
    import("../../privacy/text/subjects.ts"),
  ]);
  const all = judgeColumns(sample);
  const ranked = profiles.map((profile, column) =>
    rankColumn(
      rows.map((row) => row[column] ?? ""),
      profile,
    ),
  );
  const samples = samplesOf(names, rows, all);
  const facts = { profiles, examples, samples, ranked, sampledRows: rows.length, whole };
  const withKeys = (judged: JudgedTable, sample: TableSample): JudgedTable => {
    const found = withKeyed(judged, sample);
    return { ...found, underKeys: valuesUnderKeys(sample, found.keyed) };
  };
  if (!info.origin.keys && !info.made) return withKeys({ ...all, ...facts }, sample);

  // The people in a firm's list of contacts do not make the firm's own row a person's, and no made column
  // changes what the file's own are taken for.
  const isApart = (column: number) => isListKey(info, column) || info.made?.has(column);
  const outside = (cells: readonly string[]) => cells.map((cell, column) => (isApart(column) ? "" : cell));
  const own = judgeColumns({
    ...sample,
    names: outside(names),
    rows: rows.map(outside),
    changes: changes?.map((cells, column) => (isApart(column) ? [] : cells)),
  });
  const marks = own.marks.map((mark, column) => (isApart(column) ? all.marks[column] : mark));
  const text = [...own.text, ...all.text.filter((column) => isApart(column))];
  const judged = { ...own, ...facts, marks, text, aboutPeople: own.aboutPeople || marks.some(Boolean) };
  const { keys } = info.origin;
  const spread = keys && (await import("../../formats/records/inner-keys.ts")).listSpreader(keys);
  // A key and its value may be members of an object in a list.
  const items: string[][] = [];
  for (const row of rows) if (items.length < MOST_ROWS) spread?.(row, items);
  const lists = keys?.map(({ above, onlyInLists }) => (onlyInLists ? above.at(-1) : undefined));
  return withKeys(judged, { ...sample, lists, rows: [...rows.map(outside), ...items] });
}

/** A row of the wrong width may hold values in the wrong columns, so it counts only where such rows are usual. */
function usualRows(sound: string[][], ragged: string[][]): string[][] {
  return ragged.length >= sound.length ? [...sound, ...ragged] : sound;
}

/** The first rows as strings. */
async function readSample(table: OpenTable, job: Job, most = MOST_ROWS): Promise<Sample> {
  const reader = rowReader(table);
  const text = new RowText(reader);
  const sound: string[][] = [];
  const ragged: string[][] = [];
  const sample = (whole: boolean): Sample => ({ rows: usualRows(sound, ragged), whole });
  for await (const _ of feed(table.source, reader, { signal: job.signal })) {
    while (reader.next()) {
      const bytes = reader.position.offset - table.data.offset;
      const rows = sound.length + ragged.length;
      if (rows >= most || (rows >= FEWEST_ROWS && bytes > USUAL_BYTES)) return sample(false);
      if (reader.fault === null) (reader.cells === reader.width ? sound : ragged).push(text.all());
      if (bytes > MOST_BYTES) return sample(false);
    }
  }
  return sample(true);
}

/** A larger file is not whole in its first rows, unless its table ends early. */
export const mayBeWhole = ({ source }: OpenTable): boolean => source.size <= 2 * USUAL_BYTES;

/** Takes rows from all over a table, and each column's changing values, to judge it by. It decodes few cells. */
export class Spread {
  private readonly table: OpenTable;
  private readonly reader: RowReader;
  private readonly text: RowText;
  private readonly changing: ChangingValues;
  private readonly sound: string[][] = [];
  private readonly ragged: string[][] = [];
  private readonly gap: number;
  private readonly neighbours: [string[], string[]][] = [];
  private lonely: string[] | undefined;
  private count = 0;
  private untilNext = 0;
  private keptBytes = 0;
  private raggedLead = 0;

  constructor(table: OpenTable, reader: RowReader) {
    this.table = table;
    this.reader = reader;
    this.text = new RowText(reader);
    this.changing = new ChangingValues(reader);
    this.gap =
      table.source.size / Math.max(2 * FEWEST_ROWS, Math.min(MOST_ROWS, SPREAD_CELLS / reader.columns));
  }

  /** Looks at the reader's row. */
  add(): void {
    const { reader, sound, ragged } = this;
    if (reader.fault !== null) return;
    const fits = reader.cells === reader.width;
    this.raggedLead += fits ? -1 : 1;
    if (fits || this.raggedLead > 0) this.changing.add();
    this.count++;
    if (this.lonely) {
      this.neighbours.push([this.lonely, this.cells()]);
      this.lonely = undefined;
    }
    const bytes = reader.scanner.next - reader.scanner.ends[0] - 1;
    this.untilNext -= bytes;
    if (this.untilNext > 0 || this.keptBytes > MOST_BYTES) return;
    // Uneven gaps, so that rows which take turns are all met.
    this.untilNext = Math.max(
      0,
      this.untilNext + this.gap * (0.5 + (((sound.length + ragged.length) * 0.618) % 1)),
    );
    this.keptBytes += bytes;
    const row = this.cells();
    if ((fits ? sound : ragged).push(row) % NEIGHBOUR_GAP === 0) this.lonely = row;
  }

  /** One by one, since a cell cut from a decoded run would keep the whole run in memory. */
  private cells(): string[] {
    return Array.from({ length: this.reader.columns }, (_, column) => this.text.at(column));
  }

  async judge(job: Job): Promise<JudgedTable> {
    const { table } = this;
    const changes = this.changing.values;
    const rows = usualRows(this.sound, this.ragged);
    const thinned = { rows: this.count, neighbours: this.neighbours };
    if (rows.length >= FEWEST_ROWS) return judge(table, { rows, whole: false, changes, thinned });
    const first = await readSample(table, job);
    return judge(table, first.whole ? first : { ...first, changes });
  }
}
