import {
  type ColumnDef,
  type ColumnSizingState,
  columnResizingFeature,
  columnSizingFeature,
  tableFeatures,
  useTable,
} from "@tanstack/react-table";
import { useVirtualizer } from "@tanstack/react-virtual";
import { type RefObject, useCallback, useMemo, useState } from "react";
import type { PreviewCache } from "../../lib/browser/preview-cache.ts";
import { questionOf } from "../../lib/engine/open/questions.ts";
import type { TableInfo } from "../../lib/engine/open/table.ts";
import type { Treatment } from "../../lib/projection/choice.ts";
import type { PlanColumn } from "../../lib/projection/plan.ts";
import { labelOf } from "../../lib/treatments/registry.ts";
import { useStore } from "../controls/use-store.ts";

const features = tableFeatures({ columnSizingFeature, columnResizingFeature });
export type Features = typeof features;

/** Rows are fetched apart from the table, which knows each by its number. */
export interface RowKey {
  row: number;
}

const NARROWEST = 64;
const WIDEST = 1200;
const CHARACTER = 7.8;
/** A table this narrow is drawn whole, so that screen readers and find-in-page reach all of it. */
const DRAWN_WHOLE = 20;

/** Room for the start of a survey's question, in characters. */
const QUESTION = 22;

function naturalWidth(info: TableInfo, source: number): number {
  const heading = Math.max(info.names[source].length, Math.min(QUESTION, questionOf(info, source).length));
  const content = Math.max((info.cellBytes[source] ?? 0) * CHARACTER + 26, heading * CHARACTER + 40);
  return Math.round(Math.max(136, Math.min(360, innerWidth / 2, content)));
}

/** Room for the treatment's label in the header, and for a unit after it. */
function treatedWidth(treatment: Treatment): number {
  return Math.round(
    Math.min(220, innerWidth / 2, (labelOf(treatment).length + (treatment.setting ? 6 : 0)) * CHARACTER + 72),
  );
}

interface GridTableOptions {
  scroller: RefObject<HTMLElement | null>;
  info: TableInfo;
  cache: PreviewCache;
  columns: PlanColumn[];
  firstRow: number;
  lastRow: number;
  gutter: number;
}

/** A table of just the rows and columns on view, so that its cost does not depend on the file. */
export function useGridTable({
  scroller,
  info,
  cache,
  columns,
  firstRow,
  lastRow,
  gutter,
}: GridTableOptions) {
  const [columnSizing, setColumnSizing] = useState<ColumnSizingState>({});
  const { fetches } = useStore(cache);

  const natural = useMemo(() => info.names.map((_, source) => naturalWidth(info, source)), [info]);
  const widthOf = ({ source, treatment }: PlanColumn): number => {
    const unsized = treatment ? Math.max(natural[source], treatedWidth(treatment)) : natural[source];
    return Math.max(NARROWEST, Math.min(WIDEST, columnSizing[source] ?? unsized));
  };
  const virtualizer = useVirtualizer({
    horizontal: true,
    count: columns.length,
    getScrollElement: () => scroller.current,
    estimateSize: (index) => widthOf(columns[index]),
    // The virtualizer measures afresh when this function is another.
    // biome-ignore lint/correctness/useExhaustiveDependencies: so it must follow the sizes too
    getItemKey: useCallback((index: number) => columns[index].source, [columns, columnSizing]),
    paddingStart: gutter,
    scrollPaddingStart: gutter,
    overscan: columns.length <= DRAWN_WHOLE ? DRAWN_WHOLE : 1,
    initialRect: { width: innerWidth, height: innerHeight },
    useFlushSync: false,
  });
  const items = virtualizer.getVirtualItems();

  const definitions = useMemo(
    () =>
      items.map(
        ({ key, size }): ColumnDef<Features, RowKey> => ({
          id: String(key),
          accessorFn: ({ row }) => cache.cell(row, Number(key)),
          size,
          minSize: NARROWEST,
          maxSize: WIDEST,
        }),
      ),
    [items, cache],
  );
  // biome-ignore lint/correctness/useExhaustiveDependencies: a row remembers its values, so each fetch needs new rows
  const data = useMemo(
    () => Array.from({ length: lastRow - firstRow + 1 }, (_, index) => ({ row: firstRow + index })),
    [firstRow, lastRow, fetches],
  );

  const table = useTable({
    features,
    data,
    columns: definitions,
    getRowId: ({ row }) => String(row),
    columnResizeMode: "onChange",
    state: { columnSizing },
    onColumnSizingChange: setColumnSizing,
  });

  return {
    table,
    items,
    width: virtualizer.getTotalSize(),
    revealColumn: (index: number): void => virtualizer.scrollToIndex(index),
    widen: (column: PlanColumn, by: number): void =>
      setColumnSizing({ ...columnSizing, [column.source]: widthOf(column) + by }),
  };
}
