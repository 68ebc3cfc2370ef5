import {
  type KeyboardEvent,
  useEffect,
  useEffectEvent,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
} from "react";
import { type CellStyle, PreviewCache } from "../../lib/browser/preview-cache.ts";
import type { PreviewCell } from "../../lib/engine/preview.ts";
import { isKept, setKept } from "../../lib/projection/choice.ts";
import { formatCount } from "../../lib/projection/counted.ts";
import { describeShape, misfitRule } from "../../lib/projection/misfit.ts";
import type { PlanColumn } from "../../lib/projection/plan.ts";
import { showError } from "../controls/notices.tsx";
import { ColumnMenu, type MenuTarget } from "../picker/column-menu.tsx";
import { useWork } from "../workspace/work.ts";
import { type ActiveCell, afterKey, cellAt, cellId, withinGrid } from "./active-cell.ts";
import { BodyRow, type ColumnLook } from "./body-row.tsx";
import { CellDialog, type WholeCell } from "./cell-dialog.tsx";
import { HeaderCell } from "./header-cell.tsx";
import { useGridTable } from "./use-grid-table.ts";
import { useRowScroll } from "./use-row-scroll.ts";

const RESIZE_STEP = 40;
/** Cells this far outside the view are fetched too, so that a tick or a short scroll finds them. */
const COLUMNS_AHEAD = 6;
const ROWS_AHEAD = 12;

/** An ARIA grid of positioned elements, since a table cannot be windowed both ways. The focus stays on the grid itself. */
export function Grid({ columns, style }: { columns: PlanColumn[]; style: CellStyle }) {
  const { editor, info, names, count, plan, choice, insight, view, target } = useWork();
  const scroller = useRef<HTMLDivElement>(null);
  const [cache] = useState(() => new PreviewCache(editor.file));
  const [wish, setWish] = useState<ActiveCell | null>(null);
  const [menu, setMenu] = useState<MenuTarget | null>(null);
  const [opened, setOpened] = useState<WholeCell | null>(null);

  const rowCount = columns.length > 0 ? count.rows : 0;
  const gutter = 30 + 7 * Math.max(2, formatCount(count.rows).length);
  const { first, last, pageRows, spacer, offsetOf, reveal, centre } = useRowScroll(scroller, rowCount);
  const { table, items, width, revealColumn, widen } = useGridTable({
    scroller,
    info,
    cache,
    columns,
    firstRow: first,
    lastRow: last,
    gutter,
  });
  const size = { rows: rowCount, columns: columns.length, pageRows };
  const active = wish && columns.length > 0 ? withinGrid(wish, size) : null;

  const firstColumn = items[0]?.index ?? 0;
  const lastColumn = items.at(-1)?.index ?? 0;
  useEffect(() => {
    cache.want({
      firstRow: first,
      lastRow: Math.max(0, Math.min(count.rows - 1, last + ROWS_AHEAD)),
      columns: columns.slice(Math.max(0, firstColumn - COLUMNS_AHEAD), lastColumn + 1 + COLUMNS_AHEAD),
      style,
    });
  }, [cache, first, last, count.rows, columns, firstColumn, lastColumn, style]);

  const goToTarget = useEffectEvent(({ row, column }: NonNullable<typeof target>) => {
    const index = columns.findIndex(({ source }) => source === column);
    setWish({ row, column: index < 0 ? (active?.column ?? 0) : index });
    centre(row);
    if (index >= 0) revealColumn(index);
    else scroller.current?.focus();
  });
  useEffect(() => {
    if (target) goToTarget(target);
  }, [target]);
  const followEnd = useEffectEvent((rows: number) => reveal(rows - 1));
  useLayoutEffect(() => {
    if (wish?.row === Infinity && rowCount > 0) followEnd(rowCount);
  }, [wish, rowCount]);

  const readCell = async ({ row, column }: ActiveCell): Promise<WholeCell> => {
    const [{ values }] = await cache.read(
      row,
      1,
      [columns[column]],
      { ...style, highlight: new Set() },
      Infinity,
    );
    return {
      row,
      name: names[columns[column].source],
      text: typeof values[0] === "string" ? values[0] : values[0].text,
    };
  };
  const openCell = (cell: ActiveCell): void => {
    const anchor = document.getElementById(cellId(cell));
    if (cell.row >= 0) readCell(cell).then(setOpened, showError);
    else if (anchor) setMenu({ column: columns[cell.column].source, anchor });
  };

  const onKeyDown = (event: KeyboardEvent): void => {
    if (columns.length === 0) return;
    const from = active ?? { row: Math.min(first, rowCount - 1), column: 0 };
    const { source } = columns[from.column];
    const control = event.ctrlKey || event.metaKey;
    const sideways = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const to = afterKey(from, event.key, control, size);
    if (event.shiftKey && sideways) widen(source, sideways * RESIZE_STEP);
    else if (to) {
      setWish(to);
      reveal(Math.max(0, withinGrid(to, size).row));
      revealColumn(to.column);
    } else if (event.key === "Enter" && !control) openCell(from);
    else if (event.key === "F2") editor.show({ kind: "rename", column: source });
    else if (event.key === "Delete" && from.row < 0) editor.edit((now) => setKept(now, [source], false));
    else if (event.key === "c" && control && from.row >= 0 && getSelection()?.isCollapsed !== false) {
      readCell(from)
        .then(({ text }) => navigator.clipboard.writeText(text))
        .catch(showError);
    } else return;
    event.preventDefault();
  };

  const isMisfit = useMemo(() => misfitRule(plan), [plan]);
  const looks = items.map(({ index, start, size }): ColumnLook => {
    const { source } = columns[index];
    const type = insight?.profiles[source].type;
    const numeric = (type === "integer" || type === "decimal") && !columns[index].treatment;
    return {
      index,
      left: start,
      width: size,
      numeric,
      dropped: view === "original" && !isKept(choice, source),
    };
  });
  const activeDrawn =
    active &&
    active.row <= last &&
    (active.row >= first || active.row < 0) &&
    looks.some(({ index }) => index === active.column);

  return (
    <>
      <div
        ref={scroller}
        className="grid"
        role="grid"
        aria-label="Preview"
        aria-rowcount={count.rows + 1}
        aria-colcount={columns.length}
        aria-busy={!count.done}
        aria-activedescendant={activeDrawn ? cellId(active) : undefined}
        tabIndex={0}
        onKeyDown={onKeyDown}
        onKeyUp={({ key }) =>
          key === "Tab" &&
          !wish &&
          setWish({ row: first === 0 ? 0 : Math.floor((first + last) / 2), column: 0 })
        }
        onWheel={() => wish?.row === Infinity && setWish(active)}
        onPointerDown={(event) => setWish(cellAt(event.target) ?? active)}
        onDoubleClick={(event) => {
          const cell = cellAt(event.target);
          if (cell && cell.row >= 0) openCell(cell);
        }}
      >
        <div className="grid-head" role="row" aria-rowindex={1} style={{ width }}>
          {columns.length === 0 ? (
            <div className="grid-note" role="gridcell">
              {choice.mode === "select"
                ? "Tick the columns to keep."
                : "Every column is removed. Untick one to keep it."}
            </div>
          ) : (
            <div className="gutter" style={{ width: gutter }} aria-hidden />
          )}
          {table.getFlatHeaders().map((header, position) => (
            <HeaderCell
              key={header.id}
              column={columns[looks[position].index]}
              look={looks[position]}
              active={active?.row === -1 && active.column === looks[position].index}
              onResize={header.getResizeHandler()}
              onMenu={(next) => setMenu(menu?.column === next.column ? null : next)}
            />
          ))}
        </div>
        <div className="grid-body" role="rowgroup" style={{ width, height: spacer }}>
          {table.getRowModel().rows.map((tableRow) => {
            const { row } = tableRow.original;
            const facts = cache.row(row);
            const damaged = facts && isMisfit(facts.cells, facts.fault);
            return (
              <BodyRow
                key={row}
                row={row}
                top={offsetOf(row)}
                gutter={gutter}
                looks={looks}
                values={tableRow.getAllCells().map((cell) => cell.getValue() as PreviewCell | undefined)}
                activeColumn={active?.row === row ? active.column : -1}
                damage={
                  damaged
                    ? `Damaged row: line ${facts.line} has ${describeShape(facts, plan.width)}`
                    : undefined
                }
                leftOut={Boolean(damaged) && choice.misfits !== "keep"}
              />
            );
          })}
        </div>
      </div>
      {count.done && count.rows === 0 && columns.length > 0 && (
        <p className="grid-note below">This file has a header and no rows.</p>
      )}
      {menu && (
        <ColumnMenu {...menu} among={columns.map(({ source }) => source)} onClose={() => setMenu(null)} />
      )}
      {opened && <CellDialog {...opened} onClose={() => setOpened(null)} />}
    </>
  );
}
