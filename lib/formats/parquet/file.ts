/** A Parquet file's footer, and the table's columns that it describes. */
import type { FileMetaData } from "hyparquet";
import { parquetMetadata, parquetSchema } from "hyparquet/src/metadata.js";
import { type ByteSource, readBytes, viewOf } from "../../base/bytes.ts";
import { ColanderError } from "../../base/errors.ts";
import { quoteNames } from "../../projection/names.ts";
import { checkColumnCount } from "../limits.ts";
import { damaged, unlessDamaged, unsupported } from "../refusals.ts";
import { canInflate } from "./codecs.ts";
import { type Field, fieldsOf, flatten, type Leaf, within } from "./fields.ts";
import { RANGE, rangeIndex } from "./range-index.ts";

/** As in JSON records: a struct's fields are columns, a list is one, and so is each key inside it. */
export interface Column {
  path: string[];
  field: Field;
  /** The structs that it stands in, the outermost first. */
  structs: Field[];
  /** For a key inside a list, that list's column. */
  list?: number;
  /** Why its cells are read as empty. No export may then use it. */
  refusal?: ColanderError;
}

export type FileLeaf = Leaf & { column: Column };

export interface ParquetFile {
  name: string;
  source: ByteSource;
  footer: FileMetaData;
  rows: number;
  columns: Column[];
  /** By chunk. */
  leaves: Map<number, FileLeaf>;
}

/** The key under which Arrow keeps its own schema. */
export const ARROW = "ARROW:schema";

export const metadataAt = ({ footer }: ParquetFile, wanted: string): string | undefined =>
  footer.key_value_metadata?.find(({ key }) => key === wanted)?.value;

export const titleOf = ({ name }: Pick<ParquetFile, "name">, { path }: Pick<Column, "path">): string =>
  `Column ${quoteNames([path.join(".")])} of ${name}`;

export async function openParquet(source: ByteSource, name: string): Promise<ParquetFile> {
  const tail = await readBytes(source, Math.max(0, source.size - 8));
  const magic = String.fromCharCode(...tail.subarray(4));
  if (magic === "PARE")
    throw new ColanderError(
      "protected-file",
      `${name} is encrypted. Decrypt it with the program that wrote it, and open that copy.`,
    );
  const start = magic === "PAR1" ? source.size - 8 - viewOf(tail).getUint32(0, true) : -1;
  if (start < 4) throw damaged(name);
  const bytes = await readBytes(source, start);
  const { footer, fields, rows } = unlessDamaged(name, () => {
    const footer = parquetMetadata(bytes, { geoparquet: false });
    const fields = fieldsOf(parquetSchema(footer));
    const chunks = footer.schema.filter(({ type, num_children }) => type && !num_children).length;
    const rows = footer.row_groups.reduce((sum, group) => sum + group.num_rows, 0n);
    const isSound = footer.row_groups.every(
      ({ columns, num_rows }) => columns.length === chunks && num_rows >= 0,
    );
    // Some writers leave the file's own count at zero.
    if (!isSound || (footer.num_rows !== rows && footer.num_rows > 0)) throw damaged(name);
    if (fields.length === 0)
      throw new ColanderError("empty-file", `${name} has no columns. Choose a file that has a table in it.`);
    if (footer.row_groups.some(({ columns }) => columns.some(({ file_path }) => file_path)))
      throw unsupported(name, "an index of other Parquet files", "Open those files.");
    footer.row_groups = footer.row_groups.filter(({ num_rows }) => num_rows > 0);
    return { footer, fields, rows: Number(rows) };
  });

  const file: ParquetFile = { name, source, footer, rows, columns: [], leaves: new Map() };
  const arrow = metadataAt(file, ARROW);
  if (arrow) (await import("./arrow-fields.ts")).attachArrow(fields, arrow);
  const index = rangeIndex(metadataAt(file, "pandas"), rows);
  if (index && fields.every(({ name }) => name !== index.name)) fields.push(index);
  for (const field of fields) addColumns(file, field, []);
  checkColumnCount(file.columns.length, name);
  return file;
}

function addColumns(file: ParquetFile, field: Field, structs: Field[]): void {
  if (field.fields && !field.unknown) {
    for (const inner of field.fields) addColumns(file, inner, [...structs, field]);
    return;
  }
  const path = [...structs, field].map(({ name }) => name);
  const column: Column = { path, field, structs, refusal: refusalOf(file, field, path) };
  const list = file.columns.push(column) - 1;
  if (column.refusal) return;
  const alone = structs.reduceRight((inner, struct) => ({ ...struct, fields: [inner] }), field);
  for (const leaf of flatten([alone]).leaves)
    file.leaves.set(leaf.field.chunk as number, { ...leaf, column });

  const addKeys = ({ item, fields = [] }: Field, above: string[]): void => {
    if (item) addKeys(item, above);
    for (const key of fields) {
      if (!key.fields) file.columns.push({ path: [...above, key.name], field: key, structs, list });
      addKeys(key, [...above, key.name]);
    }
  };
  addKeys(field, path);
}

function refusalOf(file: ParquetFile, field: Field, path: string[]): ColanderError | undefined {
  const title = titleOf(file, { path });
  const inside = within(field);
  const chunks = inside.flatMap(({ chunk }) =>
    chunk === undefined || chunk === RANGE ? [] : file.footer.row_groups.map(({ columns }) => columns[chunk]),
  );
  if (chunks.some(({ crypto_metadata }) => crypto_metadata))
    return new ColanderError("protected-file", `${title} is encrypted. Drop it, or decrypt the file first.`);
  const type = inside.find(({ unknown }) => unknown)?.unknown;
  const codec = chunks.find(({ meta_data }) => !canInflate(meta_data?.codec));
  const hasTwins = inside.some(
    ({ fields = [] }) => new Set(fields.map(({ name }) => name)).size < fields.length,
  );
  const cause = type
    ? `has the type ${type}`
    : codec
      ? `is compressed with ${codec.meta_data?.codec ?? "an unknown method"}`
      : hasTwins && "has two fields of one name";
  return cause
    ? new ColanderError(
        "unsupported-file",
        `${title} ${cause}, which Colander cannot read. Drop it, or save it as text first.`,
      )
    : undefined;
}
