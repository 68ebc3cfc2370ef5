import type { ReactNode } from "react";
import type { Tab } from "./tab.ts";
import { TabContext, useTab, useViewIn } from "./use-tab.ts";

/** Draws a part of the screen for any tab, whether or not it is the one on screen. */
export function InTab({ tab, children }: { tab: Tab; children: ReactNode }) {
  return <TabContext value={useViewIn(useTab().tabSet, tab)}>{children}</TabContext>;
}
