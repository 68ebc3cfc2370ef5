import { type RefObject, useEffect, useEffectEvent, useLayoutEffect, useRef, useState } from "react";
import {
  afterScroll,
  type Extent,
  positionAt,
  revealing,
  rowIn,
  type ScrollPosition,
  slotOf,
  spacerHeight,
} from "./scroll.ts";

const ROW_HEIGHT = 30;
const HEADER_HEIGHT = 58;
const OVERSCAN = 3;
/** Once scrolling has rested this long, the scrollbar is put back in step with the rows. */
const REST_MS = 250;

/** The lines below the last row that come into view with it. */
const REVEALED_BELOW = 3;

/**
 * Which rows of a scrolling element to draw, and where.
 * @param asides For each line that is drawn among them, how many rows stand above it.
 */
export function useRowScroll(
  scroller: RefObject<HTMLElement | null>,
  rowCount: number,
  asides: readonly number[],
) {
  const [view, setView] = useState(() => innerHeight);
  const [position, setPosition] = useState<ScrollPosition>({ scroll: 0, top: 0 });
  const current = useRef(position);
  const extent: Extent = { content: (rowCount + asides.length) * ROW_HEIGHT, view };

  const place = (next: ScrollPosition): void => {
    if (next.top === current.current.top && next.scroll === current.current.scroll) return;
    current.current = next;
    setPosition(next);
  };

  const goTo = (top: number): void => {
    const element = scroller.current;
    if (!element) return;
    const next = positionAt(top, extent);
    if (Math.abs(element.scrollTop - next.scroll) >= 1) element.scrollTop = next.scroll;
    // The browser may round what it was given.
    place({ top: next.top, scroll: element.scrollTop });
  };

  const onScroll = useEffectEvent((element: HTMLElement) =>
    place(afterScroll(current.current, element.scrollTop, extent)),
  );
  const settle = useEffectEvent(() => spacerHeight(extent) < extent.content && goTo(current.current.top));

  useEffect(() => {
    const element = scroller.current;
    if (!element) return;
    let timer: ReturnType<typeof setTimeout>;
    const listener = (): void => {
      if (element.scrollTop === current.current.scroll) return;
      onScroll(element);
      clearTimeout(timer);
      timer = setTimeout(settle, REST_MS);
    };
    const observer = new ResizeObserver(() =>
      setView(Math.max(ROW_HEIGHT, element.clientHeight - HEADER_HEIGHT)),
    );
    observer.observe(element);
    element.addEventListener("scroll", listener, { passive: true });
    return () => {
      clearTimeout(timer);
      observer.disconnect();
      element.removeEventListener("scroll", listener);
    };
  }, [scroller]);

  // While rows are still being counted the scale changes, and the rows on view must stay.
  // biome-ignore lint/correctness/useExhaustiveDependencies: a new extent is the reason to run
  useLayoutEffect(() => {
    if (scroller.current?.scrollTop === current.current.scroll) settle();
  }, [extent.content, view]);

  const firstSlot = Math.max(0, Math.floor(position.top / ROW_HEIGHT) - OVERSCAN);
  const lastSlot = Math.ceil((position.top + view) / ROW_HEIGHT) + OVERSCAN;
  const offsetOfSlot = (slot: number): number =>
    Math.round(slot * ROW_HEIGHT - position.top + position.scroll);
  const topOf = (row: number): number => slotOf(row, asides) * ROW_HEIGHT;
  const first = Math.max(0, Math.min(rowCount - 1, rowIn(firstSlot, asides)));

  return {
    first,
    last: Math.min(rowCount - 1, rowIn(lastSlot, asides)),
    /** The lines on view, each with its place in the spacer. */
    asides: asides.flatMap((after, index) =>
      after + index >= firstSlot && after + index <= lastSlot
        ? { index, top: offsetOfSlot(after + index) }
        : [],
    ),
    /** The room to leave above a drawn row. */
    gapAbove: (row: number): number => (row === first ? 0 : topOf(row) - topOf(row - 1) - ROW_HEIGHT),
    pageRows: Math.max(1, Math.floor(view / ROW_HEIGHT)),
    spacer: spacerHeight(extent),
    /** Where a row stands within the spacer. */
    offsetOf: (row: number): number => offsetOfSlot(slotOf(row, asides)),
    reveal(row: number): void {
      const below =
        row === rowCount - 1
          ? Math.min(REVEALED_BELOW * ROW_HEIGHT, extent.content - topOf(row) - ROW_HEIGHT)
          : 0;
      goTo(revealing(current.current.top, topOf(row), ROW_HEIGHT + below, extent));
    },
    centre: (row: number): void => goTo(topOf(row) - Math.floor(view / ROW_HEIGHT / 2) * ROW_HEIGHT),
  };
}

export type RowScroll = ReturnType<typeof useRowScroll>;
