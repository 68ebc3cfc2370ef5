import type { Container } from "./files.ts";
import { SHAPES, type Shape, type ShapeName } from "./shapes.ts";

/** One export, in terms that Colander and every peer can be given. Columns are given by position. */
export interface BenchJob {
  name: string;
  shape: ShapeName;
  input: Container;
  output: "csv" | "csv.gz" | "zip" | "xlsx";
  header: string[];
  keep: number[];
  /** Only the first column, which is where a fingerprint looks for codes. */
  code?: 0;
  /** Dates that become years. */
  coarsen?: number;
  /** Text in which emails and phones are masked. */
  mask?: number;
  only?: { column: number; value: string };
}

/** Drops the shape's usual columns, unless `changes` say otherwise. */
export function job(name: string, shape: ShapeName, changes: Partial<BenchJob> = {}): BenchJob {
  const { header, drop }: Shape = SHAPES[shape];
  const keep = [...header.keys()].filter((column) => !drop.includes(header[column]));
  return { name, shape, header, keep, input: "csv", output: "csv", ...changes };
}

export const keepingAll = (job: BenchJob): BenchJob => ({ ...job, keep: [...job.header.keys()] });

export const PLAIN_JOBS = [
  job("mixed customer data", "mixed"),
  job("many short numbers", "numbers"),
  job("long quoted text", "text"),
];

const at = (name: string): number => SHAPES.people.header.indexOf(name);
const STEPS: Record<string, Partial<BenchJob>> = {
  code: { code: 0 },
  coarsen: { coarsen: at("birth_date") },
  "filter rows": { only: { column: at("plan"), value: "pro" } },
  "mask emails and phones": { mask: at("notes") },
};

export const DROP = job("drop", "people");
export const ALL_STEPS = job("all five together", "people", Object.assign({}, ...Object.values(STEPS)));
const WITHOUT_MASK = job("drop, code, coarsen and filter", "people", {
  ...STEPS.code,
  ...STEPS.coarsen,
  ...STEPS["filter rows"],
});
export const PROTECTING_JOBS = [
  DROP,
  ...Object.entries(STEPS).map(([name, step]) => keepingAll(job(name, "people", step))),
  WITHOUT_MASK,
  ALL_STEPS,
];

const MASKED_KINDS = "only:email,phone";

/** The job as arguments of the command. */
export function argumentsOf({ header, keep, code, coarsen, mask, only }: BenchJob): string[] {
  const flag = (name: string, column: number | undefined, setting = ""): string[] =>
    column === undefined ? [] : [name, header[column] + setting];
  return [
    "drop",
    ...header.flatMap((name, column) => (keep.includes(column) ? [] : ["-c", name])),
    ...flag("--code", code),
    ...flag("--coarsen", coarsen, "=year"),
    ...flag("--mask", mask, `=${MASKED_KINDS}`),
    ...flag("--only", only?.column, `=${only?.value}`),
  ];
}

/** The job as a recipe. One that only drops columns of CSV is a published step, which every release can import. */
export function recipeOf({ header, input, keep, code, coarsen, mask, only }: BenchJob): string {
  if (input === "csv" && [code, coarsen, mask, only].every((step) => step === undefined))
    return JSON.stringify({
      table: { headers: [], rows: [] },
      columns: keep.map((column) => header[column]),
    });
  const columns = header.map((name, column) => ({
    name,
    occurrence: 1,
    keep: keep.includes(column),
    ...(column === code && { treatment: { name: "code" } }),
    ...(column === coarsen && { treatment: { name: "coarsen", setting: "year" } }),
    ...(column === mask && { treatment: { name: "mask", setting: MASKED_KINDS } }),
    ...(column === only?.column && { only: [only.value] }),
  }));
  const settings = {
    order: null,
    words: { mask: [], exempt: [] },
    guardFormulas: true,
    misfits: null,
    format: "csv",
  };
  return JSON.stringify({
    kind: "colander-recipe",
    version: 2,
    name: "Job",
    mode: "drop",
    source: "file",
    ...settings,
    columns,
  });
}
