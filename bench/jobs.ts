import type { Container } from "./files.ts";
import { SHAPES, type Shape, type ShapeName } from "./shapes.ts";

export type OutputKind = "csv" | "excel" | "tsv" | "json" | "xlsx";

/** One export, in terms that Colander and every peer can be given. */
export interface BenchJob {
  name: string;
  shape: ShapeName;
  input: Container;
  output: OutputKind;
  header: string[];
  /** Source positions in output order. */
  keep: number[];
  lineEnd: string;
  mask?: number;
  code?: number;
  /** Whether delimited text is only cut, which is where the bar is twice the best peer. */
  plain: boolean;
  /** Formats that are far slower than text get this share of each size. */
  scale: number;
}

function job(name: string, shape: ShapeName, changes: Partial<BenchJob> = {}): BenchJob {
  const { header, drop, lineEnd = "\n" }: Shape = SHAPES[shape];
  const dropped = new Set(drop);
  const keep = [...header.keys()].filter((column) => !dropped.has(header[column]));
  return {
    name,
    shape,
    header,
    keep,
    lineEnd,
    input: "csv",
    output: "csv",
    plain: true,
    scale: 1,
    ...changes,
  };
}

export const MAIN_JOBS = [
  job("mixed customer data", "mixed"),
  job("many short numbers", "numbers"),
  job("long quoted text", "text"),
];

export const LOG_JOB = job("log", "log");

export const OTHER_JOBS = [
  job("non-Latin text", "nonLatin"),
  job("CRLF", "crlf"),
  job("5,000 columns", "wide"),
  job("1 MB cells", "longCells"),
  job("one column kept", "mixed", { keep: [5] }),
  job("reordered", "mixed", { keep: [11, 9, 0, 7, 5, 10, 6, 3, 8] }),
  job("to TSV", "mixed", { output: "tsv" }),
  job("to CSV for Excel", "nonLatin", { output: "excel" }),
  job("masked", "mixed", { mask: 11, plain: false }),
  job("codes", "mixed", { code: 3, plain: false, scale: 0.2 }),
  job("from UTF-16", "mixed", { input: "utf16", output: "excel", plain: false }),
  job("from gzip", "mixed", { input: "gz", plain: false }),
  job("from JSON", "mixed", { input: "json", plain: false, scale: 0.5 }),
  job("from .xlsx", "mixed", { input: "xlsx", plain: false, scale: 0.1 }),
  job("from .ods", "mixed", { input: "ods", plain: false, scale: 0.1 }),
  job("to JSON", "mixed", { output: "json", plain: false }),
  job("to .xlsx", "mixed", { output: "xlsx", plain: false, scale: 0.2 }),
];

export const keptNames = ({ header, keep }: BenchJob): string[] => keep.map((column) => header[column]);

/** The job's columns as a recipe to import. */
export const selectStep = (job: BenchJob): string =>
  JSON.stringify({ table: { headers: [], rows: [] }, columns: keptNames(job) });

/** Masks and codes are each tool's own, and so is the layout of JSON and of a workbook. */
export function sameBytesExpected({ mask, code, output }: BenchJob): boolean {
  return mask === undefined && code === undefined && output !== "json" && output !== "xlsx";
}
