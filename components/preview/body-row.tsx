import { TriangleAlert } from "lucide-react";
import { memo, type ReactNode } from "react";
import type { MarkedCell, PreviewCell } from "../../lib/engine/preview.ts";
import { formatCount } from "../../lib/projection/counted.ts";
import { cellId } from "./active-cell.ts";

/** How one column on view is drawn. */
export interface ColumnLook {
  index: number;
  left: number;
  width: number;
  numeric: boolean;
  dropped: boolean;
}

const CHANGES = {
  guard: "A spreadsheet would run this, so it gets a leading ' and stays text",
  mask: "Masked",
  code: "Replaced by a code",
};

function marked({ text, matches = [], cut }: MarkedCell): ReactNode[] {
  const parts: ReactNode[] = [];
  let at = 0;
  for (const { start, end } of matches) {
    parts.push(text.slice(at, start), <mark key={start}>{text.slice(start, end)}</mark>);
    at = end;
  }
  return [...parts, text.slice(at), cut ? "…" : ""];
}

interface BodyCellProps extends ColumnLook {
  row: number;
  value?: PreviewCell;
  active: boolean;
}

const BodyCell = memo(function BodyCell({
  row,
  index,
  left,
  width,
  numeric,
  dropped,
  value,
  active,
}: BodyCellProps) {
  const change = typeof value === "object" ? value.change : undefined;
  return (
    <div
      id={cellId({ row, column: index })}
      className={["cell", numeric && "numeric", dropped && "dropped", change && "changed", active && "active"]
        .filter(Boolean)
        .join(" ")}
      role="gridcell"
      aria-colindex={index + 1}
      title={change && CHANGES[change]}
      style={{ left, width }}
    >
      {typeof value === "object" ? marked(value) : value}
    </div>
  );
});

interface BodyRowProps {
  row: number;
  top: number;
  gutter: number;
  looks: ColumnLook[];
  values: (PreviewCell | undefined)[];
  activeColumn: number;
  /** What is wrong with the row, if it is a misfit. */
  damage?: string;
  leftOut: boolean;
}

export function BodyRow({ row, top, gutter, looks, values, activeColumn, damage, leftOut }: BodyRowProps) {
  return (
    <div
      className={["grid-row", damage && "damaged", leftOut && "left-out"].filter(Boolean).join(" ")}
      role="row"
      aria-rowindex={row + 2}
      style={{ top }}
    >
      <div className="gutter" role="rowheader" title={damage} style={{ width: gutter }}>
        {damage && <TriangleAlert role="img" aria-label={damage} aria-hidden={false} />}
        {formatCount(row + 1)}
      </div>
      {looks.map((look, position) => (
        // Keyed by position on screen, so that a tick rewrites cells rather than moving them.
        <BodyCell
          key={look.index}
          {...look}
          row={row}
          value={values[position]}
          active={look.index === activeColumn}
        />
      ))}
    </div>
  );
}
