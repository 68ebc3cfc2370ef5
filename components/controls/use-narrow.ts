import { useSyncExternalStore } from "react";

function onResize(listener: () => void): () => void {
  addEventListener("resize", listener);
  return () => removeEventListener("resize", listener);
}

/** Whether the window is no wider than this many pixels. */
export const useNarrow = (width: number): boolean =>
  useSyncExternalStore(onResize, () => innerWidth <= width);
