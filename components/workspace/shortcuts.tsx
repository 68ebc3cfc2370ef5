import { useEffect } from "react";
import { Dialog } from "../controls/dialog.tsx";
import { ScrollBox } from "../controls/scroll-box.tsx";
import type { Tab } from "./tab.ts";
import type { TabSet } from "./tab-set.ts";
import { useTab } from "./use-tab.ts";

export function useShortcuts(tabSet: TabSet, tab: Tab): void {
  useEffect(() => {
    const onKeyDown = (event: KeyboardEvent): void => {
      if (document.querySelector("dialog[open]")) return;
      // A text box that holds text has its own undo.
      const box =
        event.target instanceof HTMLInputElement && /text|search/.test(event.target.type)
          ? event.target
          : null;
      const typing = box !== null && (box.value !== "" || !(event.ctrlKey || event.metaKey));
      const key = (event.ctrlKey || event.metaKey ? "Ctrl+" : "") + event.key.toLowerCase();
      const always: Record<string, () => void> = {
        "Ctrl+enter": () => event.repeat || tabSet.exporter.request(),
        "Ctrl+g": () => tab.show({ kind: "go-to" }),
      };
      const outsideText: Record<string, () => void> = {
        "Ctrl+z": event.shiftKey ? tabSet.redo : tabSet.undo,
        "Ctrl+y": tabSet.redo,
        "/": () => document.querySelector<HTMLElement>("input[type=search]")?.focus(),
        "?": () => tab.show({ kind: "shortcuts" }),
      };
      if (key === "escape" && !event.defaultPrevented) tabSet.exporter.fold();
      const action = always[key] ?? (typing ? undefined : outsideText[key]);
      if (!action) return;
      event.preventDefault();
      action();
    };
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, [tabSet, tab]);
}

const SHORTCUTS: Record<string, [keys: string, effect: string][]> = {
  Anywhere: [
    ["/", "Find columns"],
    ["Ctrl+Z, Ctrl+Shift+Z", "Undo, redo"],
    ["Ctrl+G", "Go to a row"],
    ["Ctrl+Enter", "Export"],
    ["Escape", "Put the summary away"],
  ],
  "On the tabs": [
    ["←, →", "Move between tables"],
    ["Delete", "Close the table"],
  ],
  "In the columns": [
    ["↑, ↓, Home, End", "Move between columns"],
    ["Space, Shift+Space", "Tick one, tick a range"],
    ["Alt+↑, Alt+↓", "Reorder"],
    ["F2", "Rename"],
    ["→", "Open the column's menu"],
  ],
  "In the preview": [
    ["Ctrl+Home, Ctrl+End", "First row, last row"],
    ["Enter", "Read or edit the cell, or open a header's menu"],
    ["F2", "Edit the cell, or rename the column from its header"],
    ["Shift+Enter", "Start a new line while editing"],
    ["Ctrl+C", "Copy the cell"],
    ["Delete", "Leave the row out, or drop the column from its header"],
    ["Shift+←, Shift+→", "Resize the column"],
  ],
};

export function ShortcutsDialog() {
  const { tab } = useTab();
  return (
    <Dialog title="Keyboard shortcuts" onClose={tab.hideDialog}>
      {Object.entries(SHORTCUTS).map(([place, shortcuts]) => (
        <div key={place} className="stack">
          <h3>{place}</h3>
          <ScrollBox label={place}>
            <table className="table wrapping shortcuts">
              <tbody>
                {shortcuts.map(([keys, effect]) => (
                  <tr key={keys}>
                    <td>{effect}</td>
                    <td>
                      {keys.split(", ").map((key) => (
                        <kbd key={key}>{key}</kbd>
                      ))}
                    </td>
                  </tr>
                ))}
              </tbody>
            </table>
          </ScrollBox>
        </div>
      ))}
      <p className="muted">On a Mac, ⌘ works as Ctrl.</p>
    </Dialog>
  );
}
