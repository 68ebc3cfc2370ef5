export { type DropInput, type DropOutput, drop, type Pdv } from "./projection/drop.ts";
export { ColanderError, type ErrorCode } from "./projection/errors.ts";
export type { DropExtras } from "./projection/extras.ts";
export { UnknownColumnsError } from "./projection/names.ts";
export { type ColumnDef, outputSchema } from "./projection/output-schema.ts";
export { type SelectInput, type SelectOutput, select } from "./projection/select.ts";
export type { Step } from "./projection/step.ts";
export type { Json, Table } from "./projection/table.ts";
