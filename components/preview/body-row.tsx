import { memo, type ReactNode } from "react";
import { capitalised } from "../../lib/base/wording.ts";
import type { MarkedCell, PreviewCell } from "../../lib/engine/passes/preview.ts";
import { ACTIVE_ID } from "./active-cell.ts";

/** How one column on view is drawn. */
export interface ColumnLook {
  source: number;
  /** Its number among all the columns, from 1. */
  place?: number;
  width: number;
  numeric: boolean;
  dropped: boolean;
}

/** These have a look of their own. */
const MARKED = {
  blanked: "Blanked, so that nobody is singled out",
  unreadable: "Left blank, since it could not be read",
  unread: "Left as it is, since it could not be read",
  edited: "Edited by hand",
};

const CHANGES: Record<string, string> = {
  ...MARKED,
  guarded: "A spreadsheet would run this, so it gets a leading ' and stays text",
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

/** Clipping is most of the cost of painting a cell, so short values and numbers go without. */
function surelyFits(value: PreviewCell = "", width: number): boolean {
  return (
    typeof value === "string" && value.length * (/^[ -$(-9a-ln-vx-z]*$/.test(value) ? 8.6 : 15) <= width - 20
  );
}

interface BodyCellProps extends ColumnLook {
  value?: PreviewCell;
  active: boolean;
}

const BodyCell = memo(function BodyCell({
  source,
  place,
  width,
  numeric,
  dropped,
  value,
  active,
}: BodyCellProps) {
  const change = typeof value === "object" ? value.change : undefined;
  return (
    <div
      id={active ? ACTIVE_ID : undefined}
      data-source={source}
      className={[
        "cell",
        !surelyFits(value, width) && "clipped",
        numeric && "numeric",
        dropped && "dropped",
        change && (change in MARKED ? change : "changed"),
        active && "active",
      ]
        .filter(Boolean)
        .join(" ")}
      role="gridcell"
      aria-colindex={place}
      title={change && (CHANGES[change] ?? capitalised(change))}
      style={{ width }}
    >
      {typeof value === "object" ? marked(value) : value}
    </div>
  );
});

interface BodyRowProps {
  row: number;
  looks: ColumnLook[];
  values: (PreviewCell | undefined)[];
  activeSource?: number;
  /** What is wrong with the row, if it is a misfit. */
  damage?: string;
  leftOut: boolean;
  /** The room above it for lines that are no rows. */
  gap: number;
}

function Row({ row, looks, values, activeSource, damage, leftOut, gap }: BodyRowProps) {
  return (
    <div
      className={["grid-row", damage && "damaged", leftOut && "left-out"].filter(Boolean).join(" ")}
      role="row"
      style={gap ? { marginTop: gap } : undefined}
      aria-rowindex={row + 2}
      aria-description={damage ?? (leftOut ? "Left out" : undefined)}
    >
      {looks.map((look, position) => (
        <BodyCell
          key={look.source}
          {...look}
          value={values[position]}
          active={look.source === activeSource}
        />
      ))}
    </div>
  );
}

/** The grid is drawn again when a verdict arrives, which seldom changes a cell. */
export const BodyRow = memo(
  Row,
  (before, after) =>
    (Object.keys(after) as (keyof BodyRowProps)[]).every(
      (key) => key === "values" || before[key] === after[key],
    ) && after.values.every((value, at) => value === before.values[at]),
);
