import { Info } from "lucide-react";
import { useStore } from "../controls/use-store.ts";
import { useTab } from "../workspace/use-tab.ts";
import { isSample } from "./sample.ts";

/** With the sample open, says what to try next. */
export function SampleGuide() {
  const { tab, tabSet, choice } = useTab();
  const { exported } = useStore(tabSet.exporter);
  if (!isSample(tab.input.file)) return null;
  const next = (): [string, string, string] => {
    if (exported || (choice.suggested && !tab.hasUnsaved))
      return ["That is all. Now", "Open", "a file of your own."];
    if (choice.suggested) return ["The preview shows what goes out.", "Export", "downloads it."];
    if (choice.cleaned.size > 0)
      return ["Tinted cells were fixed. Next,", "Protect", "hides who these people are."];
    return ["These people are made up. Start with", "Tidy", "to fix their typing slips."];
  };
  const [before, button, after] = next();
  return (
    <div className="bar">
      <Info />
      <p aria-live="polite">
        {before} <strong>{button}</strong> {after}
      </p>
    </div>
  );
}
