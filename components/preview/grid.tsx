import { useCallback, useEffect, useMemo, useRef, useState } from "react";
import { formatCount } from "../../lib/base/wording.ts";
import { type CellStyle, cellText, PreviewCache } from "../../lib/browser/preview-cache.ts";
import type { PreviewCell } from "../../lib/engine/passes/preview.ts";
import { isKept } from "../../lib/projection/choice.ts";
import { describeShape, misfitRule } from "../../lib/projection/misfit.ts";
import type { PlanColumn } from "../../lib/projection/plan.ts";
import { movesRows } from "../../lib/projection/rows.ts";
import { showError } from "../controls/notices.tsx";
import { ScrollBox } from "../controls/scroll-box.tsx";
import { ColumnMenu, type MenuTarget } from "../picker/column-menu.tsx";
import { linesAbove, linesBelow } from "../reading/left-out-lines.ts";
import { useTab } from "../workspace/use-tab.ts";
import { ACTIVE_ID, type ActiveCell } from "./active-cell.ts";
import { AsideLine } from "./aside-lines.tsx";
import { BodyRow, type ColumnLook } from "./body-row.tsx";
import { CellDialog, MOST_SHOWN, type WholeCell } from "./cell-dialog.tsx";
import { cleanedCell, type EditableCell, EditDialog } from "./edit-dialog.tsx";
import { Gutter } from "./gutter.tsx";
import { HeaderCell } from "./header-cell.tsx";
import { PreviewBar } from "./preview-bar.tsx";
import { useActiveCell } from "./use-active-cell.ts";
import { useGridTable } from "./use-grid-table.ts";
import { useLeaveOut } from "./use-leave-out.ts";
import { useRowScroll } from "./use-row-scroll.ts";

/** Cells this far outside the view are fetched too, so that a tick or a short scroll finds them. */
const COLUMNS_AHEAD = 6;
const ROWS_AHEAD = 12;

/** An ARIA grid of plain elements, since a table cannot be windowed both ways. The focus stays on the grid itself. */
export function Grid({ columns, style }: { columns: PlanColumn[]; style: CellStyle }) {
  const { tab, info, names, count: all, rows: kept, plan, choice, judgement, view } = useTab();
  const count = view === "original" ? all : { rows: kept.count, done: kept.done };
  const scroller = useRef<HTMLDivElement>(null);
  const [cache] = useState(() => new PreviewCache(tab.rowSource()));
  const [menu, setMenu] = useState<MenuTarget | null>(null);
  const toggleMenu = useCallback(
    (next: MenuTarget) => setMenu((open) => (open?.column === next.column ? null : next)),
    [],
  );
  const focus = useCallback(() => scroller.current?.focus(), []);
  const leaveOut = useLeaveOut();
  const [opened, setOpened] = useState<WholeCell | EditableCell | null>(null);

  const rowCount = columns.length > 0 ? count.rows : 0;
  const gutterWidth = 30 + 7 * Math.max(2, formatCount(all.rows).length);
  const above = useMemo(() => linesAbove(info), [info]);
  const below = useMemo(() => linesBelow(info, all.rest), [info, all.rest]);
  // Once rows are left out or moved, a line has no place among them, and stands below the last.
  const isInPlace = rowCount === all.rows && (view === "original" || !movesRows(choice.rows));
  const asides = useMemo(
    () => (columns.length > 0 ? below.map(({ after }) => (isInPlace ? after : rowCount)) : []),
    [below, isInPlace, rowCount, columns.length],
  );
  const rows = useRowScroll(scroller, rowCount, asides);
  const { first, last } = rows;
  const { table, items, width, revealColumn, widen } = useGridTable({
    scroller,
    info,
    cache,
    columns,
    firstRow: first,
    lastRow: last,
    gutter: gutterWidth,
  });
  const firstColumn = items[0]?.index ?? 0;
  const lastColumn = items.at(-1)?.index ?? 0;
  // The margin stands in for the columns to the left that are not drawn.
  const skipped = (items[0]?.start ?? gutterWidth) - gutterWidth;

  useEffect(() => {
    cache.want({
      firstRow: first,
      lastRow: Math.max(0, Math.min(count.rows - 1, last + ROWS_AHEAD)),
      columns: columns.slice(Math.max(0, firstColumn - COLUMNS_AHEAD), lastColumn + 1 + COLUMNS_AHEAD),
      style,
    });
  }, [cache, first, last, count.rows, columns, firstColumn, lastColumn, style]);

  const readCell = async ({ row, column }: ActiveCell): Promise<WholeCell & { line: number }> => {
    const { source } = columns[column];
    const [read] = await cache.source.read(row, 1, [source], { original: style.original }, Infinity);
    const text = cellText(read.values[0]);
    const isCleaned = choice.cleaned.has(source) || choice.edits.some((edit) => edit.column === source);
    const [before] =
      isCleaned && !choice.made.has(source)
        ? (await tab.originalCells(read.row, 1, [source], Infinity))[0]
        : [];
    return {
      row: read.row,
      line: read.line,
      name: names[source],
      text,
      before: before === text ? undefined : before,
    };
  };
  const openCell = async (at: ActiveCell): Promise<void> => {
    const cell = await readCell(at);
    const column = columns[at.column].source;
    const value = style.original ? undefined : await cleanedCell(tab, cell.row, column);
    setOpened(value === undefined || value.length > MOST_SHOWN ? cell : { ...cell, column, value });
  };
  const { active, handlers } = useActiveCell({
    columns,
    rowCount,
    rows,
    revealColumn,
    widen,
    focus,
    leaveOut: (place) => leaveOut.toggle(cache.row(place)?.row),
    copy: (cell) =>
      readCell(cell)
        .then(({ text }) => navigator.clipboard.writeText(text))
        .catch(showError),
    open(cell) {
      const anchor = document.getElementById(ACTIVE_ID);
      if (cell.row >= 0) openCell(cell).catch(showError);
      else if (anchor) setMenu({ column: columns[cell.column].source, anchor });
    },
  });
  const activeSource =
    active && active.column >= firstColumn && active.column <= lastColumn
      ? columns[active.column].source
      : undefined;
  const activeDrawn =
    active && activeSource !== undefined && (active.row < 0 || (active.row >= first && active.row <= last));

  const isMisfit = useMemo(() => misfitRule(plan), [plan]);
  const drawn = table.getRowModel().rows.map((tableRow) => {
    const { row } = tableRow.original;
    const facts = cache.row(row);
    const damaged = facts && isMisfit(facts.cells, facts.fault);
    return {
      tableRow,
      row,
      gap: rows.gapAbove(row),
      inputRow: facts?.row,
      picked: view === "original" && leaveOut.has(facts?.row),
      damage: damaged ? `Damaged row: line ${facts.line} has ${describeShape(facts, plan.width)}` : undefined,
    };
  });
  const profiles = judgement?.profiles;
  const looks = useMemo(
    () =>
      items.map(({ index, size }): ColumnLook => {
        const { source, treatment } = columns[index];
        const type = profiles?.[source].type;
        return {
          source,
          // With every column drawn it is not needed, and a tick then changes no cell that stays.
          place: items.length < columns.length ? index + 1 : undefined,
          width: size,
          numeric: (type === "integer" || type === "decimal") && !treatment,
          dropped: view === "original" && !isKept(choice, source),
        };
      }),
    [items, columns, profiles, view, choice],
  );

  return (
    <>
      <PreviewBar
        activeRow={active && active.row >= 0 ? cache.row(active.row)?.row : undefined}
        leaveOut={leaveOut}
        onEdit={() => active && openCell(active).catch(showError)}
        onDone={focus}
      />
      {above.length > 0 && (
        <ScrollBox label="Left out above the table">
          {above.map((aside) => (
            <AsideLine key={aside.line} aside={aside} />
          ))}
        </ScrollBox>
      )}
      <div
        ref={scroller}
        className="grid"
        role="grid"
        aria-label="Preview"
        aria-rowcount={count.rows + 1}
        aria-colcount={columns.length}
        aria-busy={!count.done}
        aria-activedescendant={activeDrawn ? ACTIVE_ID : undefined}
        tabIndex={0}
        {...handlers}
      >
        <div className="grid-head" role="row" aria-rowindex={1} style={{ width }}>
          {columns.length === 0 ? (
            <div className="grid-note" role="gridcell">
              {choice.mode === "select"
                ? "Tick the columns to keep."
                : "Every column is dropped. Untick one to keep it."}
            </div>
          ) : (
            <div className="gutter" style={{ width: gutterWidth, marginRight: skipped }} aria-hidden />
          )}
          {table.getFlatHeaders().map((header, position) => (
            <HeaderCell
              key={header.id}
              column={columns[firstColumn + position]}
              look={looks[position]}
              active={active?.row === -1 && activeSource === looks[position].source}
              onResize={header.getResizeHandler()}
              onMenu={toggleMenu}
            />
          ))}
        </div>
        <div className="grid-body" style={{ width, height: rows.spacer }}>
          <div className="grid-window" style={{ top: rows.offsetOf(first) }}>
            {drawn.length > 0 && <Gutter rows={drawn} width={gutterWidth} />}
            <div className="grow" role="rowgroup" style={{ marginLeft: skipped }}>
              {drawn.map(({ tableRow, row, damage, picked, gap }) => (
                <BodyRow
                  key={row}
                  row={row}
                  looks={looks}
                  values={looks.map(({ source }) =>
                    tableRow.getValue<PreviewCell | undefined>(String(source)),
                  )}
                  activeSource={active?.row === row ? activeSource : undefined}
                  damage={damage}
                  gap={gap}
                  leftOut={picked || (damage !== undefined && choice.misfits !== "keep")}
                />
              ))}
            </div>
          </div>
          {/* They are no rows of the grid. "How the file is read" lists them for a screen reader. */}
          <div aria-hidden>
            {rows.asides.map(({ index, top }) => (
              <AsideLine key={index} aside={below[index]} style={{ top }} />
            ))}
          </div>
        </div>
      </div>
      {count.done && count.rows === 0 && columns.length > 0 && (
        <p className="grid-note below">
          {all.rows === 0 ? "This file has a header and no rows." : "Every row is left out."}
        </p>
      )}
      {menu && (
        <ColumnMenu
          key={menu.column}
          {...menu}
          among={columns.map(({ source }) => source)}
          onClose={() => setMenu(null)}
        />
      )}
      {opened &&
        ("value" in opened ? (
          <EditDialog cell={opened} onClose={() => setOpened(null)} />
        ) : (
          <CellDialog {...opened} onClose={() => setOpened(null)} />
        ))}
    </>
  );
}
