/** The public API. It touches no platform: "colander/node" adds files. */

export { type ExportReport, MisfitError } from "./engine/export.ts";
export { type ChoiceOptions, exportChoice } from "./engine/export-choice.ts";
export { exportNotes } from "./engine/export-notes.ts";
export { withoutHiddenColumns } from "./engine/initial-choice.ts";
export { type OpenOptions, openTable } from "./engine/open.ts";
export type { OutputFormat } from "./engine/output-format.ts";
export type { OpenTable, ReadOptions, TableInfo } from "./engine/table.ts";
export { type ByteSink, type ByteSource, type Job, memorySource, type Scratch } from "./formats/bytes.ts";
export { type Choice, EMPTY_CHOICE, setKept } from "./projection/choice.ts";
export { type DropInput, type DropOutput, drop, type Pdv } from "./projection/drop.ts";
export { ColanderError, type ErrorCode } from "./projection/errors.ts";
export type { DropExtras } from "./projection/extras.ts";
export { matchNames, UnknownColumnsError } from "./projection/names.ts";
export { type ColumnDef, outputSchema } from "./projection/output-schema.ts";
export type { Plan } from "./projection/plan.ts";
export type { Recipe } from "./projection/recipe/recipe.ts";
export { type SelectInput, type SelectOutput, select } from "./projection/select.ts";
export type { Step } from "./projection/step.ts";
export type { Json, Table } from "./projection/table.ts";
