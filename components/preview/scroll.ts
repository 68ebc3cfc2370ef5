/**
 * Browsers cap an element's height, at about 17 million pixels in Firefox, and 50 million rows need 1.5 billion.
 * So the scrollbar moves over a shorter spacer, and these functions relate its position to the rows'.
 */

/** Well under every cap, and small enough for positions to stay exact in the compositor's 32-bit floats. */
const TALLEST_SPACER = 4_000_000;
/** At each end the spacer and the rows move together, so that the wheel reaches the first and last row exactly. */
const TRUE_SCALE = 100_000;
/** The wheel, a finger and the arrows move less than this at a time. One pixel of a scrollbar's thumb moves more. */
const LONGEST_STEP = 1500;

export interface Extent {
  /** The height of all the rows. */
  content: number;
  /** The height in which rows show. */
  view: number;
}

export interface ScrollPosition {
  /** The element's `scrollTop`. */
  scroll: number;
  /** How far down the rows the view starts. */
  top: number;
}

export function spacerHeight({ content }: Extent): number {
  return Math.min(content, TALLEST_SPACER);
}

const clamp = (value: number, most: number): number => Math.max(0, Math.min(most, value));
const lastTop = ({ content, view }: Extent): number => Math.max(0, content - view);
const lastScroll = (extent: Extent): number => Math.max(0, spacerHeight(extent) - extent.view);

function rescale(position: number, fromLength: number, toLength: number): number {
  const value = clamp(position, fromLength);
  if (fromLength === toLength || value <= TRUE_SCALE) return value;
  if (value >= fromLength - TRUE_SCALE) return toLength - (fromLength - value);
  return Math.round(
    TRUE_SCALE + ((value - TRUE_SCALE) * (toLength - 2 * TRUE_SCALE)) / (fromLength - 2 * TRUE_SCALE),
  );
}

/** The position that shows the rows from `top` on, with the scrollbar where it belongs. */
export function positionAt(top: number, extent: Extent): ScrollPosition {
  return { top: clamp(top, lastTop(extent)), scroll: rescale(top, lastTop(extent), lastScroll(extent)) };
}

/** After the element has scrolled: a short step moves the rows by just as much, and a jump goes where the scrollbar points. */
export function afterScroll(before: ScrollPosition, scroll: number, extent: Extent): ScrollPosition {
  const step = scroll - before.scroll;
  const inside = scroll > 0 && scroll < lastScroll(extent) - 1;
  if (inside && Math.abs(step) < LONGEST_STEP)
    return { scroll, top: clamp(before.top + step, lastTop(extent)) };
  return { scroll, top: rescale(scroll, lastScroll(extent), lastTop(extent)) };
}

/** The nearest `top` at which the row from `rowTop` to `rowTop + height` shows whole. */
export function revealing(top: number, rowTop: number, height: number, { view }: Extent): number {
  return Math.min(rowTop, Math.max(top, rowTop + height - view));
}

/** A row's place among the rows and the lines that stand between them. `asides` has, in order, how many rows stand above each. */
export function slotOf(row: number, asides: readonly number[]): number {
  const below = asides.findIndex((after) => after > row);
  return row + (below < 0 ? asides.length : below);
}

/** The row in a slot, or the next one if the slot holds no row. */
export function rowIn(slot: number, asides: readonly number[]): number {
  const below = asides.findIndex((after, index) => after + index >= slot);
  return slot - (below < 0 ? asides.length : below);
}
