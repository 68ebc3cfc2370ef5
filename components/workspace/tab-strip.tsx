import {
  CircleAlert,
  CircleDashed,
  CircleSlash,
  type LucideIcon,
  PencilLine,
  Plus,
  ShieldAlert,
  Table2,
  X,
} from "lucide-react";
import { type KeyboardEvent, useEffect, useRef } from "react";
import { keepsAny } from "../../lib/projection/choice.ts";
import { Button } from "../controls/button.tsx";
import { useStore } from "../controls/use-store.ts";
import { needsReview } from "../export/questions.ts";
import { chooseMoreFiles, closeTab } from "../open/opener.tsx";
import { hasChoice } from "./batch.ts";
import { Tab } from "./tab.ts";
import type { TabSet } from "./tab-set.ts";
import type { BrokenTab } from "./tables.ts";

export const PANEL_ID = "table-panel";
export const tabId = (position: number): string => `table-tab-${position}`;

function statusOf(tab: Tab | BrokenTab): [icon: LucideIcon, look: string, text: string] {
  if (!(tab instanceof Tab)) return [CircleAlert, "problem", "Could not be opened"];
  const state = tab.get();
  const { info, choice, verdict, failure, question, checking } = state;
  if (failure) return [CircleAlert, "problem", failure.message];
  if (!keepsAny(choice, info.names))
    return [CircleSlash, "problem", "No column is left, so it is not exported"];
  if (verdict?.concerns.length) return [ShieldAlert, "to-decide", verdict.line];
  if (checking) return [CircleDashed, "muted", "Still checking"];
  if (needsReview(state)) return [ShieldAlert, "to-decide", question?.message ?? "It has damaged rows"];
  return [Table2, "muted", verdict?.line ?? ""];
}

/** The sheets of a single workbook need only their own names. */
function labelOf(tab: Tab | BrokenTab, tabs: (Tab | BrokenTab)[]): string {
  const partOf = (each: Tab | BrokenTab) => (each instanceof Tab ? each.get().info.origin : each.reading);
  const isOneWorkbook = tabs.every(
    (other) => other.input === tab.input && partOf(other).entry === partOf(tab).entry,
  );
  return (isOneWorkbook && partOf(tab).sheet) || tab.title;
}

export function TabStrip({ tabSet }: { tabSet: TabSet }) {
  const { tabs, active } = useStore(tabSet);
  const list = useRef<HTMLDivElement>(null);
  const at = active ? tabs.indexOf(active) : -1;
  useEffect(() => {
    list.current?.children[at]?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [at]);

  const focusActive = (): void => {
    const now = tabSet.get();
    if (now.active) document.getElementById(tabId(now.tabs.indexOf(now.active)))?.focus();
  };
  const close = (tab: Tab | BrokenTab): void =>
    void closeTab(tabSet, tab).then(() => requestAnimationFrame(focusActive));
  const onKeyDown = (event: KeyboardEvent): void => {
    const to = { ArrowRight: (at + 1) % tabs.length, ArrowLeft: at - 1, Home: 0, End: -1 }[event.key];
    const next = to === undefined ? undefined : tabs.at(to);
    if (next) {
      tabSet.activate(next);
      focusActive();
    } else if (event.key === "Delete") close(tabs[at]);
    else return;
    event.preventDefault();
  };

  return (
    <nav className="tab-strip" aria-label="Open tables">
      <div ref={list} className="tab-list" role="tablist" aria-label="Tables" onKeyDown={onKeyDown}>
        {[...tabs.entries()].map(([position, tab]) => {
          const [Icon, look, verdict] = statusOf(tab);
          const isChosen = tab instanceof Tab && hasChoice(tab.get());
          const choice = tab instanceof Tab && (isChosen ? "It has a choice" : "Nothing is chosen yet");
          const status = [verdict.replace(/\.$/, ""), choice].filter(Boolean).join(". ");
          const label = labelOf(tab, tabs);
          return (
            <button
              key={position}
              id={tabId(position)}
              type="button"
              role="tab"
              aria-selected={tab === active}
              aria-controls={tab === active ? PANEL_ID : undefined}
              aria-description={status}
              aria-keyshortcuts="Delete"
              title={`${tab.title}\n${status}`}
              tabIndex={tab === active ? 0 : -1}
              onClick={({ target }) =>
                (target as Element).closest(".tab-close") ? close(tab) : tabSet.activate(tab)
              }
            >
              <Icon className={look} />
              <bdi className="clip">{label}</bdi>
              {isChosen && <PencilLine className="has-choice" />}
              {/* A tab may hold no control of its own. The keyboard has Delete, and the menu "Close this table". */}
              <span className="tab-close" title={`Close ${label}`} aria-hidden>
                <X />
              </span>
            </button>
          );
        })}
      </div>
      <Button look="quiet small" aria-label="Add files" onClick={() => chooseMoreFiles(tabSet)}>
        <Plus />
        <span className="wide-only">Add files</span>
      </Button>
    </nav>
  );
}
