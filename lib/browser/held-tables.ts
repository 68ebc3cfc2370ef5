/** What the worker holds: every open table of the job, and their one key. */
import type { ByteSource } from "../base/bytes.ts";
import { type JobTable, PlannedJob, type PlanOptions } from "../engine/job/planned-job.ts";
import type { PlannedTable } from "../engine/job/planned-table.ts";
import { Study } from "../engine/job/study.ts";
import { type OpenOptions, readLayout } from "../engine/open/open.ts";
import type { OpenTable, ReadOptions } from "../engine/open/table.ts";
import type { Crew } from "../engine/parts/crew.ts";
import { RowIndex } from "../engine/passes/row-index.ts";
import { type Unpacked, unpack } from "../formats/unpack.ts";
import { type Choice, EMPTY_CHOICE } from "../projection/choice.ts";
import type { CodeList } from "../treatments/code-list.ts";
import { type Key, throwawayKey } from "../treatments/key.ts";
import { blobSource } from "./blob-source.ts";
import { pageScratches } from "./sinks.ts";

/** A file is copied each time that it is sent, so a number tells the worker that it is the same one. */
export interface Input {
  id: number;
  file: File;
}

/** One reading of a table with its choice. */
export interface ChosenTable {
  version: number;
  choice: Choice;
}

/** A request about one table carries every table's choice, since links, known values and codes span them. */
export interface About {
  tables: ChosenTable[];
  table: number;
  hurried?: boolean;
}

/** Conversions by what they were made from. */
export type Conversions = Map<string, Unpacked>;

interface HeldTable {
  input: Input;
  study: Study;
  index: RowIndex;
  /** Kept so that changing a guess does not convert a workbook or an archive again. */
  conversions: Conversions;
}

export const MOST_CONVERTED_BYTES = 4 * 2 ** 30;
/** Up to this much in all stays in the worker, since every pass over a Blob copies it back from another process. */
const MOST_BYTES_IN_WORKER = 128 * 2 ** 20;

export class HeldTables {
  codeList?: CodeList;
  readonly crew: Crew;
  private readonly throwaway = throwawayKey();
  private readonly sources = new Map<number, ByteSource>();
  private readonly held = new Map<number, HeldTable>();

  constructor(crew: Crew) {
    this.crew = crew;
  }

  /** The key of an export. */
  get key(): Key {
    return this.codeList ?? this.throwaway;
  }

  /** Opens a table without holding it. What it converts is put in `conversions`. */
  async read(
    { id, file }: Input,
    reading: ReadOptions & Pick<OpenOptions, "expectedNames" | "signal" | "onProgress">,
    conversions: Conversions,
  ): Promise<OpenTable> {
    const known = new Map([...this.held.values()].flatMap((table) => [...table.conversions]));
    const converted = [...new Set(known.values())].filter(
      ({ origin }) => origin.archive || origin.format !== "delimited",
    );
    const room = converted.reduce((rest, { source }) => rest - source.size, MOST_BYTES_IN_WORKER);
    const options = {
      ...reading,
      name: file.name,
      maxBytes: MOST_CONVERTED_BYTES,
      keepsScratch: true,
      scratch: pageScratches(room),
    };
    const keyOf = ({ entry, sheet }: Pick<ReadOptions, "entry" | "sheet">): string =>
      JSON.stringify([id, entry, sheet, Boolean(reading.hiddenRows), Boolean(reading.hiddenCells)]);
    const key = keyOf(reading);
    // What the tables of a file have in common is remembered with its source.
    const source = this.sources.get(id) ?? blobSource(file);
    this.sources.set(id, source);
    const unpacked = conversions.get(key) ?? known.get(key) ?? (await unpack(source, options));
    conversions.set(key, unpacked).set(keyOf(unpacked.origin), unpacked);
    return readLayout(unpacked, file.size, options);
  }

  hold(version: number, input: Input, table: OpenTable, conversions: Conversions): void {
    this.held.set(version, { input, study: new Study(table), index: new RowIndex(table, true), conversions });
  }

  close(version: number): void {
    this.held.get(version)?.study.close();
    const id = this.held.get(version)?.input.id as number;
    this.held.delete(version);
    if (![...this.held.values()].some(({ input }) => input.id === id)) this.sources.delete(id);
  }

  /** Columns are positions, so a request made for an earlier reading of a file must not run on a later one. */
  at(version: number): HeldTable {
    const table = this.held.get(version);
    if (!table) throw new DOMException("The table has been closed or read again since.", "AbortError");
    return table;
  }

  jobTables(tables: ChosenTable[]): JobTable[] {
    return tables.map(({ version, choice }) => ({ study: this.at(version).study, choice }));
  }

  /** For a look at the tables. It shows the codes that an export would give, and adds none to a code list. */
  job({ tables, hurried }: About, options: PlanOptions): Promise<PlannedJob> {
    const key = this.codeList?.peek ?? this.throwaway;
    return PlannedJob.of(this.jobTables(tables), { ...options, key, hurried, spoken: true, crew: this.crew });
  }

  /** For what no choice changes. */
  unchosen(version: number, options: PlanOptions): Promise<PlannedTable> {
    return this.planned({ tables: [{ version, choice: EMPTY_CHOICE }], table: 0 }, options);
  }

  async planned(about: About, options: PlanOptions): Promise<PlannedTable> {
    return (await this.job(about, options)).tables[about.table];
  }
}
