export type { ChoiceSettings, Columns } from "./choose.ts";
export { type ExportFileOptions, exportFile, type FileExport } from "./export-file.ts";
export { type Inspection, type InspectOptions, inspectFile } from "./inspect-file.ts";
export { type OpenFiles, withFiles } from "./open-files.ts";
export { readRecipe } from "./read-recipe.ts";
