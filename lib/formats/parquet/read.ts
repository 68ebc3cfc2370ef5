import type { ByteSource } from "../../base/bytes.ts";
import { GrowingText, passingText } from "../growing-text.ts";
import { placesOf } from "../records/record-types.ts";
import type { Unpacked, UnpackOptions } from "../unpacked.ts";
import { openParquet, type ParquetFile } from "./file.ts";
import { ParquetTypes } from "./parquet-types.ts";
import { textOf } from "./to-text.ts";

/** A guess at the text of a value that is stored in a few bits. */
const USUAL_CELL = 8;

function expectedSize({ footer, columns }: ParquetFile): number {
  return footer.row_groups
    .flatMap((group) => group.columns)
    .reduce(
      (size, { meta_data }) =>
        size +
        Math.max(
          Number(meta_data?.total_uncompressed_size ?? 0),
          USUAL_CELL * Number(meta_data?.num_values ?? 0),
        ),
      columns.reduce((size, { path }) => size + 3 * (path.join().length + 1), 0),
    );
}

/** Reads the footer. Rows are decoded when they are asked for. */
export async function readParquet(source: ByteSource, options: UnpackOptions): Promise<Unpacked> {
  const { name } = options;
  const file = await openParquet(source, name);
  const cellTypes = new ParquetTypes(file);
  const expected = expectedSize(file);
  const text = new GrowingText(textOf(cellTypes, new Set(file.columns.keys())), expected, options);
  const unread = file.columns.flatMap(({ refusal }, column) =>
    refusal ? { column, code: refusal.code, message: refusal.message } : [],
  );
  return {
    origin: {
      format: "json",
      kind: "parquet",
      name,
      ...placesOf(file.columns),
      ...(unread.length > 0 && { unread }),
    },
    source: text,
    cellTypes,
    columnar: {
      only(columns) {
        if (text.isWhole) return undefined;
        const own = new ParquetTypes(file);
        return { cellTypes: own, source: passingText(() => textOf(own, new Set(columns)), expected) };
      },
      copy: async (...args) => (await import("./copy.ts")).copyColumns(file, ...args),
    },
  };
}
