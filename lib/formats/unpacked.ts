import type { ByteSource, Job, Scratch } from "./bytes.ts";
import type { CellTypes } from "./cell-types.ts";
import type { Origin } from "./origin.ts";

export interface UnpackOptions extends Job {
  name: string;
  /** By default the first visible sheet that has a value. A hidden sheet opens only when named. */
  sheet?: string;
  /** The file to open inside a zip. By default the first usable one. */
  entry?: string;
  /** Includes a sheet's hidden and filtered rows. */
  hiddenRows?: boolean;
  /** May be called several times, and not every scratch is finished. */
  scratch: () => Scratch;
  /** The limit on converted bytes. */
  maxBytes?: number;
}

export interface Unpacked {
  origin: Origin;
  /** Delimited bytes. */
  source: ByteSource;
  cellTypes?: CellTypes;
}
