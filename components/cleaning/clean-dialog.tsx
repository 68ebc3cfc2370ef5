import { type MouseEvent, useEffect, useRef, useState } from "react";
import { counted } from "../../lib/base/wording.ts";
import { Button } from "../controls/button.tsx";
import { Dialog } from "../controls/dialog.tsx";
import { Radios } from "../controls/fields.tsx";
import type { CleaningPart } from "../workspace/open-dialog.ts";
import { useTab } from "../workspace/use-tab.ts";
import { Forms } from "./forms.tsx";
import { Replace } from "./replace.tsx";
import { Split } from "./split.tsx";
import { Steps } from "./steps.tsx";
import { Values } from "./values.tsx";
import "./cleaning.css";

const PARTS = { forms: Forms, values: Values, replace: Replace, split: Split };

/** A list closes up after a click, so the second click of a double one would hit another step. */
function onlyOnce(event: MouseEvent): void {
  if (event.detail > 1 && (event.target as Element).closest("li button")) event.stopPropagation();
}

/** All that is done to a column's values by hand. Each change holds at once, as one step that can be undone. */
export function CleanDialog({ column, part: first }: { column: number; part: CleaningPart }) {
  const { tab, names } = useTab();
  const [part, setPart] = useState(first);
  const [news, setNews] = useState("");
  const top = useRef<HTMLDivElement>(null);
  const Part = PARTS[part];

  // The button that made the news may go, and the keyboard must stay in the dialog.
  // biome-ignore lint/correctness/useExhaustiveDependencies: so it follows the news
  useEffect(
    () => top.current?.querySelector<HTMLElement>(":checked")?.focus({ preventScroll: true }),
    [news],
  );
  const tell = (text: string) => (): void => {
    setNews(
      `${text}. This column has ${counted(tab.get().choice.cleaned.get(column)?.length ?? 0, "step")}.`,
    );
  };

  return (
    <Dialog
      title={`Clean ${names[column]}`}
      actions={<Button onClick={tab.hideDialog}>Close</Button>}
      onClose={tab.hideDialog}
    >
      <div ref={top} className="cleaning-parts">
        <Radios<CleaningPart>
          label="What to do"
          value={part}
          options={[
            ["forms", "Clean"],
            ["values", "Values"],
            ["replace", "Replace"],
            ["split", "Split"],
          ]}
          onChange={setPart}
        />
      </div>
      <div className="cleaning-part" onClickCapture={onlyOnce}>
        <Part column={column} onApplied={tell("Applied")} />
        <Steps column={column} onRemoved={tell("Taken back")} />
      </div>
      <p className="unseen" aria-live="polite">
        {news}
      </p>
    </Dialog>
  );
}
