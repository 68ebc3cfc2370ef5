import { RowReader } from "../csv/row-reader.ts";
import { RowText } from "../csv/row-text.ts";
import type { Job } from "../formats/bytes.ts";
import { type Mark, markColumns } from "../privacy/marks.ts";
import { feed } from "./feed.ts";
import { columnLabels, type OpenTable } from "./table.ts";

export interface Sample {
  rows: string[][];
  /** Whether these are all of the file's rows. */
  whole: boolean;
}

const MOST_ROWS = 2000;
const USUAL_BYTES = 1024 * 1024;
/** Long rows are read past the usual size, until there are enough of them to judge a column by. */
const FEWEST_ROWS = 30;
const MOST_BYTES = 8 * 1024 * 1024;

/** The first rows as strings. Damaged rows are passed over, since their cells may stand in the wrong columns. */
export async function readSample({ source, dialect, data, info }: OpenTable, job: Job = {}): Promise<Sample> {
  const reader = new RowReader(dialect, info.names.length, data);
  const text = new RowText(reader);
  const rows: string[][] = [];
  for await (const _ of feed(source, reader, { signal: job.signal })) {
    while (reader.next()) {
      const bytes = reader.position.offset - data.offset;
      if (rows.length >= MOST_ROWS || (rows.length >= FEWEST_ROWS && bytes > USUAL_BYTES))
        return { rows, whole: false };
      if (reader.fault === null) rows.push(text.all());
      if (bytes > MOST_BYTES) return { rows, whole: false };
    }
  }
  return { rows, whole: true };
}

/** Which columns hold personal data, judged on a sample. */
export function markTable({ info }: OpenTable, { rows }: Sample): Promise<(Mark | null)[]> {
  return markColumns({ fileName: info.origin.name, names: info.names, labels: columnLabels(info), rows });
}
