import { TriangleAlert } from "lucide-react";
import { memo } from "react";
import { formatCount } from "../../lib/base/wording.ts";

interface Numbered {
  /** Its place in the preview. */
  row: number;
  /** Its place among the file's data rows, once it has been read. */
  inputRow?: number;
  damage?: string;
  /** The room above it for lines that are no rows. */
  gap: number;
}

const RowNumber = memo(function RowNumber({ row, inputRow, damage, gap }: Numbered) {
  return (
    <div
      className={damage ? "damaged" : undefined}
      title={damage}
      data-place={row}
      style={gap ? { marginTop: gap } : undefined}
    >
      {damage && <TriangleAlert />}
      {inputRow !== undefined && formatCount(inputRow + 1)}
    </div>
  );
});

/**
 * Each row's number in the file, so that rows left out show as gaps, and a shuffle as disorder.
 * One sticky element for all of them is far cheaper to paint than one in each row.
 */
export function Gutter({ rows, width }: { rows: Numbered[]; width: number }) {
  return (
    <div className="gutter" style={{ width }} aria-hidden>
      {rows.map(({ row, inputRow, damage, gap }) => (
        <RowNumber key={row} row={row} inputRow={inputRow} damage={damage} gap={gap} />
      ))}
    </div>
  );
}
