import { Pencil, Undo2 } from "lucide-react";
import { memo, useCallback } from "react";
import { formatCount } from "../../lib/base/wording.ts";
import { type Choice, isKept, setKept } from "../../lib/projection/choice.ts";
import { Button, IconButton } from "../controls/button.tsx";
import { LongName } from "../controls/long-name.tsx";
import { useNarrow } from "../controls/use-narrow.ts";
import { ownTicks } from "../picker/bulk.ts";
import { useTab } from "../workspace/use-tab.ts";
import { EditsButton } from "./edits-button.tsx";
import type { LeaveOut } from "./use-leave-out.ts";

const MOST_NAMED = 4;

const RemovedColumn = memo(function RemovedColumn({
  column,
  name,
  onPutBack,
}: {
  column: number;
  name: string;
  onPutBack(column: number): void;
}) {
  return (
    <Button look="small removed-column" aria-label={`Put back ${name}`} onClick={() => onPutBack(column)}>
      <LongName text={name} title={`Put back ${name}`} />
      <Undo2 />
    </Button>
  );
});

/** The columns that are not in the result. In Drop the latest comes first, so that a tick always shows here. */
function removedColumns(choice: Choice, width: number): number[] {
  if (choice.mode === "drop") return [...choice.ticked].slice(-MOST_NAMED).reverse();
  const removed: number[] = [];
  for (let column = 0; column < width && removed.length < MOST_NAMED; column++) {
    if (!isKept(choice, column)) removed.push(column);
  }
  return removed;
}

/** @param isCrowded The bar has buttons for a row too. */
function Removed({ isCrowded, onDone }: { isCrowded: boolean; onDone(): void }) {
  const { tab, info, names, choice, plan, recipe, marks } = useTab();
  const putBack = useCallback(
    (column: number) => {
      tab.edit((now) => setKept(now, [column], true));
      onDone();
    },
    [tab, onDone],
  );
  const [isNarrow, isPhone] = [useNarrow(1000), useNarrow(420)];
  const count = names.length - plan.columns.length;
  if (count === 0) return <span className="clip muted">No column is dropped.</span>;
  // Someone may have ticked the columns that they want, unless they have gone on to protect, or ticked only identifiers.
  const isEarly =
    choice.mode === "drop" && choice.treatments.size === 0 && choice.groupSize === null && !recipe;
  const own = isEarly && plan.columns.length > 0 ? ownTicks(choice, info) : [];
  const keepInstead = (): void => {
    tab.edit((now) => ({ ...now, mode: "select", ticked: new Set(own) }));
    onDone();
  };
  const offersKeeping = own.some((column) => marks[column]?.level !== "direct") && !(isNarrow && isCrowded);
  // On a phone there is no room for a name beside another button, and the list is just above.
  const room = offersKeeping || isCrowded ? Number(!isPhone) : 2;
  const named = removedColumns(choice, names.length).slice(0, isNarrow ? room : MOST_NAMED);
  return (
    <>
      <strong>
        {formatCount(count)} dropped{named.length > 0 && ":"}
      </strong>
      {named.map((column) => (
        <RemovedColumn key={column} column={column} name={names[column]} onPutBack={putBack} />
      ))}
      {named.length > 0 && count > named.length && (
        <span className="muted">and {formatCount(count - named.length)} more</span>
      )}
      {offersKeeping && (
        <Button look="quiet small" onClick={keepInstead}>
          Keep only {own.length === 1 ? "this" : "these"} instead
        </Button>
      )}
    </>
  );
}

interface PreviewBarProps {
  /** The file's row under the cursor. */
  activeRow?: number;
  leaveOut: LeaveOut;
  /** Opens the cell under the cursor. */
  onEdit(): void;
  /** Gives the focus back to the grid, after a button that may go away. */
  onDone(): void;
}

/** What the preview lacks of the file: a grid cannot show what is not in it. */
export function PreviewBar({ activeRow, leaveOut, onEdit, onDone }: PreviewBarProps) {
  const { tab, view, question } = useTab();
  const { last } = leaveOut;
  const isOut = view === "original" && leaveOut.has(activeRow);
  const andReturn = (act: () => void) => (): void => {
    act();
    onDone();
  };
  return (
    <section className="preview-bar row" aria-label="Not in the result">
      <div className="removed-columns row grow">
        {question && view === "result" ? (
          <Button look="small waiting" title={question.message} onClick={() => tab.show({ kind: "step" })}>
            Not the result yet: answer a question
          </Button>
        ) : (
          <Removed isCrowded={activeRow !== undefined || last !== undefined} onDone={onDone} />
        )}
      </div>
      <div className="cell-edits row">
        <EditsButton onDone={onDone} />
        {activeRow !== undefined && view === "result" && (
          <IconButton
            icon={Pencil}
            look="small"
            label="Edit this cell"
            aria-keyshortcuts="F2"
            onClick={andReturn(onEdit)}
          />
        )}
      </div>
      {last !== undefined && !(isOut && last === activeRow) && (
        <Button look="quiet small" onClick={andReturn(() => leaveOut.putBack(last))}>
          <Undo2 />
          Put back row {formatCount(last + 1)}
        </Button>
      )}
      {activeRow !== undefined && (
        <Button look="small" aria-keyshortcuts="Delete" onClick={andReturn(() => leaveOut.toggle(activeRow))}>
          {isOut ? "Put back" : "Leave out"} row {formatCount(activeRow + 1)}
        </Button>
      )}
      <span className="unseen" aria-live="polite">
        {last !== undefined && `Row ${formatCount(last + 1)} is left out.`}
      </span>
    </section>
  );
}
