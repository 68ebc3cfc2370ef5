import { type KeyboardEvent, useMemo, useState } from "react";
import { counted, formatCount } from "../../lib/base/wording.ts";
import { isKept } from "../../lib/projection/choice.ts";
import { isMasked, masking } from "../../lib/projection/picks.ts";
import { Button } from "../controls/button.tsx";
import { Dialog } from "../controls/dialog.tsx";
import { Radios } from "../controls/fields.tsx";
import { Problem } from "../controls/problem.tsx";
import { Progress } from "../controls/progress.tsx";
import { useTab } from "../workspace/use-tab.ts";
import { type Edit, Picks, picksOf } from "./picks.tsx";
import { ReadingView } from "./reading-view.tsx";
import "./redact.css";
import { useReview } from "./use-review.ts";
import { type WordKind, WordList } from "./word-list.tsx";

type View = WordKind | "cells" | "picks";

export function RedactDialog({ column, onClose }: { column: number; onClose: () => void }) {
  const { tab, tabSet, choice, names, past } = useTab();
  const review = useReview(column);
  const { whole, error } = review;
  const [chosenView, setView] = useState<View>();
  const [opening] = useState(choice);
  const words = useMemo(() => {
    const by = (kind: WordKind) =>
      (whole?.words ?? []).filter((word) => word[kind] > 0).sort((a, b) => b[kind] - a[kind]);
    return { doubtful: by("doubtful"), masked: by("masked") };
  }, [whole]);
  const picks = picksOf(choice, column);
  const view = chosenView ?? (words.doubtful.length > 0 ? "doubtful" : "cells");
  const masked = isMasked(choice, column);
  const kept = isKept(choice, column);
  // A pick would do nothing in a column that goes out as it is. One that is dropped or coded stays so.
  const readable = kept && (choice.treatments.get(column)?.name ?? "trim") === "trim";
  const edit: Edit = (change) => tab.edit((now) => (readable ? masking(change(now), column) : change(now)));
  const canUndo = past.length > 0 && choice !== opening;
  const onKeyDown = (event: KeyboardEvent): void => {
    const typing = event.target instanceof HTMLInputElement && event.target.type === "search";
    if (typing || !(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== "z") return;
    event.preventDefault();
    if (event.shiftKey) tabSet.redo();
    else if (canUndo) tabSet.undo();
  };

  const withCount = (label: string, { length }: unknown[]): string => `${label} ${formatCount(length)}`;

  return (
    <Dialog
      title={`Read and redact: ${names[column]}`}
      wide
      onClose={onClose}
      done="primary"
      actions={
        <Button disabled={!canUndo} onClick={tabSet.undo}>
          Undo
        </Button>
      }
    >
      {/* biome-ignore lint/a11y/noStaticElementInteractions: it only hears the keys of the controls inside */}
      <div className="redact" onKeyDown={onKeyDown}>
        {/* It stays once the column is masked, or the first pick would move the list from under the pointer. */}
        {!(masked && isMasked(opening, column)) && (
          <div className={masked ? "redact-state row" : "redact-state row warn"}>
            <p className="grow" aria-live="polite">
              {masked
                ? "This column is now masked."
                : `This column is ${kept ? "not masked" : "dropped"}. Below is what a mask would do.`}
            </p>
            {!masked && (
              <Button look="small" onClick={() => tab.edit((now) => masking(now, column))}>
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
            {view === "cells" && <ReadingView review={review} column={column} edit={edit} />}
            {view === "picks" && <Picks picks={picks} />}
            {(view === "doubtful" || view === "masked") && (
              <WordList key={view} words={words[view]} kind={view} edit={edit} />
            )}
          </>
        )}
      </div>
    </Dialog>
  );
}
