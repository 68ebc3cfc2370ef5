import type { ByteSink, ByteSource, Job, Scratch } from "../base/bytes.ts";
import type { PacedJob } from "../csv/feed.ts";
import type { PlanColumn } from "../projection/plan.ts";
import type { CellTypes } from "./cell-types.ts";
import type { Origin } from "./origin.ts";

/** What the platform provides for converting a file. */
export interface Converting extends Job {
  /** May be called several times, and not every scratch is finished. */
  scratch: () => Scratch;
  /** A scratch stays readable as long as the file does. */
  keepsScratch?: boolean;
  /** The limit on converted bytes. */
  maxBytes?: number;
}

/** What to take from a file that has several tables, or hides some of one. */
export interface Selection {
  /** By default the first visible sheet that has a value. A hidden sheet opens only when named. */
  sheet?: string;
  /** The file to open inside a zip. By default the first usable one. */
  entry?: string;
  /** Includes a sheet's hidden and filtered rows. */
  hiddenRows?: boolean;
  /** Includes the cells that their format conceals. */
  hiddenCells?: boolean;
}

export interface UnpackOptions extends Converting, Selection {
  name: string;
  /** Overrules the encoding of an HTML page. */
  encoding?: string;
}

export interface Unpacked {
  origin: Origin;
  /** Delimited bytes. */
  source: ByteSource;
  cellTypes?: CellTypes;
  columnar?: Columnar;
}

/** What a file can do that stores each column apart. */
export interface Columnar {
  /** The text for one pass, with every other column's cells empty. Undefined once the whole text is at hand. */
  only(columns: number[]): Pick<Unpacked, "source" | "cellTypes"> | undefined;
  /** Writes these columns in the file's own format without decoding them, if it can, and then gives the number of rows. */
  copy(columns: PlanColumn[], sink: ByteSink, job: PacedJob): Promise<number | undefined>;
}
