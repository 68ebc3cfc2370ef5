import type { Recipe } from "../../projection/recipe/recipe.ts";
import type { ReadOptions } from "../open/table.ts";
import type { ExportOptions } from "../passes/export.ts";
import type { OutputFormat } from "../passes/output/output-format.ts";
import type { JobTable } from "./planned-job.ts";

export interface TableToExport extends JobTable, Pick<ExportOptions, "formulasFrom"> {
  /** `same` unless given. */
  format?: OutputFormat;
  /** The guesses that the user overruled, for the receipt. */
  reading?: ReadOptions;
  /** The recipe that the choice came from. */
  recipe?: Pick<Recipe, "name"> & Partial<Pick<Recipe, "source">>;
}
