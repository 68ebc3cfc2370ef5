import { type KeyboardEvent, useMemo, useState } from "react";
import { counted, formatCount } from "../../lib/base/wording.ts";
import { type Choice, isKept } from "../../lib/projection/choice.ts";
import { isMasked, masking } from "../../lib/projection/picks.ts";
import { labelOf } from "../../lib/treatments/registry.ts";
import { Button } from "../controls/button.tsx";
import { Dialog } from "../controls/dialog.tsx";
import { Radios } from "../controls/fields.tsx";
import { Problem } from "../controls/problem.tsx";
import { Progress } from "../controls/progress.tsx";
import { useTab } from "../workspace/use-tab.ts";
import { Releases, useWordUses } from "./own-words.tsx";
import { Picks, picksOf } from "./picks.tsx";
import { ReadingView } from "./reading-view.tsx";
import "./redact.css";
import type { Edit, Subject } from "./subject.ts";
import { useReview } from "./use-review.ts";
import { type WordKind, WordList } from "./word-list.tsx";

type View = WordKind | "cells" | "picks";

interface RedactProps {
  column: number;
  /** Without it, the choices as they stand. */
  draft?: Subject;
  onClose(): void;
}

function usePresent(): Subject {
  const { tab, tabSet, choice, past } = useTab();
  const [opening] = useState(choice);
  const undo = past.length > 0 && choice !== opening ? tabSet.undo : undefined;
  return { choices: tabSet.choices(), edit: tab.edit, undo, redo: tabSet.redo };
}

function stateOf(choice: Choice, column: number): string {
  if (isMasked(choice, column)) return "This column is now masked.";
  const treatment = choice.treatments.get(column);
  const fate = !isKept(choice, column)
    ? "dropped"
    : treatment
      ? `set to “${labelOf(treatment)}”, and not masked`
      : "not masked, so all of its text goes out";
  return `This column is ${fate}. Below is what a mask would do.`;
}

export function RedactDialog({ column, draft, onClose }: RedactProps) {
  const { tab, names, choice: own } = useTab();
  const present = usePresent();
  const subject = draft ?? present;
  const { choices, undo, redo } = subject;
  const choice = choices?.[tab.index] ?? own;
  const review = useReview(column, choices);
  const uses = useWordUses(review.whole && choices);
  const { whole, error } = review;
  const [chosenView, setView] = useState<View>();
  const words = useMemo(() => {
    const by = (kind: WordKind) =>
      (whole?.words ?? []).filter((word) => word[kind] > 0).sort((a, b) => b[kind] - a[kind]);
    return { doubtful: by("doubtful"), masked: by("masked") };
  }, [whole]);
  const picks = picksOf(choice, column, uses);
  const view = chosenView ?? (words.doubtful.length > 0 ? "doubtful" : "cells");
  const masked = isMasked(choice, column);
  const kept = isKept(choice, column);
  // It stays once the column is masked, or the first pick would move the list from under the pointer.
  const [showsState, setShowsState] = useState(false);
  if (choices && !masked && !showsState) setShowsState(true);
  // A pick would do nothing in a column that goes out as it is. One that is dropped or coded stays so.
  const readable = kept && (choice.treatments.get(column)?.name ?? "trim") === "trim";
  const edit: Edit = (change) =>
    subject.edit((now) => (readable ? masking(change(now), column) : change(now)));
  const onKeyDown = (event: KeyboardEvent): void => {
    const typing = event.target instanceof HTMLInputElement && event.target.type === "search";
    if (typing || !(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== "z") return;
    event.preventDefault();
    (event.shiftKey ? redo : undo)?.();
  };

  const withCount = (label: string, { length }: unknown[]): string => `${label} ${formatCount(length)}`;

  return (
    <Dialog
      title={`Read and redact: ${names[column]}`}
      wide
      onClose={onClose}
      done="primary"
      actions={
        <Button disabled={!undo} onClick={undo}>
          Undo
        </Button>
      }
    >
      {/* biome-ignore lint/a11y/noStaticElementInteractions: it only hears the keys of the controls inside */}
      <div className={readable ? "redact unmasked" : "redact"} onKeyDown={onKeyDown}>
        {showsState && (
          <div className={masked ? "redact-state row" : "redact-state row warn"}>
            <p className="grow" aria-live="polite">
              {stateOf(choice, column)}
            </p>
            {!masked && (
              <Button look="small" onClick={() => subject.edit((now) => masking(now, column))}>
                {kept ? "Mask it" : "Keep and mask it"}
              </Button>
            )}
          </div>
        )}
        <Problem>{error}</Problem>
        {!whole && !error && (
          <div className="redact-empty">
            <Progress label="Reading the column" fraction={review.progress} />
          </div>
        )}
        {whole && (
          <>
            <div className="redact-views row wrap">
              <Radios<View>
                label="Show"
                value={view}
                onChange={setView}
                options={[
                  ["doubtful", withCount("Doubtful", words.doubtful)],
                  ["masked", withCount("Masked", words.masked)],
                  ["cells", "Cells"],
                  ["picks", withCount("Picks", picks)],
                ]}
              />
              <p className="muted">
                {counted(whole.filled, "cell")} read{whole.partial && ". The rarest words are not listed."}
              </p>
            </div>
            {view === "cells" && <ReadingView review={review} column={column} masked={masked} edit={edit} />}
            {view === "picks" && <Picks picks={picks} edit={subject.edit} />}
            {(view === "doubtful" || view === "masked") && (
              <WordList key={view} words={words[view]} kind={view} choice={choice} uses={uses} edit={edit} />
            )}
            <Releases uses={uses} />
          </>
        )}
      </div>
    </Dialog>
  );
}
