// Parquet to CSV by hyparquet and Papa Parse, a row group at a time: `node hyparquet.js INPUT OUTPUT COLUMN...`.
import { openSync, writeSync } from "node:fs";
import { asyncBufferFromFile, parquetMetadataAsync, parquetReadObjects } from "hyparquet";
import { compressors } from "hyparquet-compressors";
import Papa from "papaparse";

const [input, output, ...columns] = process.argv.slice(2);
const file = await asyncBufferFromFile(input);
const metadata = await parquetMetadataAsync(file);
const written = openSync(output, "w");
let rowStart = 0;
for (const group of metadata.row_groups) {
  const rowEnd = rowStart + Number(group.num_rows);
  const rows = await parquetReadObjects({ file, metadata, columns, compressors, rowStart, rowEnd });
  writeSync(written, `${Papa.unparse(rows, { header: rowStart === 0, newline: "\n" })}\n`);
  rowStart = rowEnd;
}
