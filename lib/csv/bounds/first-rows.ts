import { type Answers, findBreak } from "./find-break.ts";
import { addRecord, emptyShape, type Heading, type TableShape } from "./shape.ts";
import { fold, JUDGED_COLUMNS, type TextRow } from "./text-row.ts";

export interface FirstRows {
  shape: TableShape;
  /** The indexes of the records. */
  records: number[];
  /** The index of the first row that is not known to be one. */
  settled: number;
  /** The index at which the table ends, if another follows. */
  nextTable?: number;
}

/** The records that a shape is taken from. */
export const SHAPED_ROWS = 200;
const PAST_THE_ROWS = Symbol();

/** Which cells are empty, and which hold a digit. */
const outline = ({ cells }: TextRow): string =>
  cells
    .slice(0, JUDGED_COLUMNS)
    .map((cell) => cell && (/\d/.test(cell) ? "9" : "a"))
    .join();

/**
 * Learns a table's shape from the rows below its header. Each is judged by those above it, so no footer vouches for itself.
 * @param whole They reach to the end of the file.
 * @param answers Null where the format says itself that every line is a record.
 */
export function readFirstRows(
  heading: Heading,
  rows: TextRow[],
  whole: boolean,
  answers: Answers | null,
): FirstRows {
  const shape = emptyShape(heading);
  const names = new Set(heading.header[0]?.cells.map(fold));
  const outlines = rows.map(outline);
  const found: FirstRows = { shape, records: [], settled: 0 };
  for (let index = 0; index < rows.length; index++) {
    const row = rows[index];
    const at = (offset: number): TextRow | undefined => {
      if (!whole && index + offset >= rows.length) throw PAST_THE_ROWS;
      return rows[index + offset];
    };
    const isLike = (other: number): boolean => outlines[other] === outlines[index];
    const isPlain =
      isLike(index - 1) &&
      isLike(index + 1) &&
      !row.afterGap &&
      !rows[index + 1].afterGap &&
      !names.has(fold(row.lead));
    try {
      const next = isPlain || !answers ? null : findBreak(shape, { at, totals: () => shape.totals }, answers);
      if (next?.followedBy === "another table") found.nextTable = index;
      if (next && next.followedBy !== "same header") break;
      if (next) {
        index += next.lines.length - 1;
        continue;
      }
    } catch (thrown) {
      if (thrown !== PAST_THE_ROWS) throw thrown;
      break;
    }
    if (found.settled === index) found.settled++;
    if (found.records.push(index) <= SHAPED_ROWS) addRecord(shape, row);
  }
  return found;
}
