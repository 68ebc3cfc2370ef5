const TAB_STOPS = ":is(a, button, input, select, summary, [tabindex]):not(:disabled, [tabindex='-1'])";
/** A phone would answer these with its keyboard or a list. */
const ASKS_FOR_INPUT = "select, input:not([type=checkbox], [type=radio])";

/** Tries the controls after `place` and then those before it, in ever wider parts of `layer`. */
function focusNear(place: Range, layer: Element): boolean {
  const isTouch = matchMedia("(pointer: coarse)").matches;
  for (let area: Node | null = place.startContainer; layer.contains(area); area = area.parentNode) {
    if (!(area instanceof Element)) break;
    const controls = [...area.querySelectorAll<HTMLElement>(TAB_STOPS)];
    const isAfter = (control: Element): boolean => place.comparePoint(control, 0) >= 0;
    for (const control of [
      ...controls.filter(isAfter),
      ...controls.filter((each) => !isAfter(each)).reverse(),
    ]) {
      if (isTouch && control.matches(ASKS_FOR_INPUT)) continue;
      control.focus({ preventScroll: true });
      if (document.activeElement === control) return true;
    }
  }
  return false;
}

/**
 * When the focused control goes or is disabled, as the button of an offer that is taken does, the nearest one that
 * is left gets the focus. Returns the function that ends this.
 */
export function keepFocus(): () => void {
  /** Where the focus last was in the page, and in each dialog or menu. A range keeps its place when nodes go. */
  const places = new Map<Element, Range>();
  let last: Element | undefined;
  const isGone = (): boolean => Boolean(last && (!last.isConnected || last.matches(":disabled")));

  const note = ({ target }: FocusEvent): void => {
    if (!(target instanceof Element) || !target.isConnected) return;
    last = target;
    const layer = target.closest("dialog, [popover]") ?? document.body;
    for (const other of places.keys()) if (other === layer || !other.isConnected) places.delete(other);
    const place = new Range();
    place.setStartBefore(target);
    place.collapse(true);
    places.set(layer, place);
  };
  const mend = (): void => {
    const { activeElement, body } = document;
    if (!isGone() || (activeElement !== body && activeElement !== last)) return;
    last = undefined;
    [...places].reverse().some(([layer, place]) => focusNear(place, layer));
  };
  // A frame later, whatever has a better place for the focus has moved it there.
  const observer = new MutationObserver(() => isGone() && requestAnimationFrame(mend));
  observer.observe(document.body, { subtree: true, childList: true, attributeFilter: ["disabled"] });
  addEventListener("focusin", note);
  return () => {
    observer.disconnect();
    removeEventListener("focusin", note);
  };
}
