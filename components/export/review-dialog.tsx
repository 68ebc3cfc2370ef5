import { type ReactNode, Suspense, useEffect, useEffectEvent, useState } from "react";
import { counted } from "../../lib/base/wording.ts";
import type { Assessment } from "../../lib/browser/verdict-jobs.ts";
import { isQuestion } from "../../lib/engine/job/questions.ts";
import { audienceOf, type Choice, isKept, keepsAny } from "../../lib/projection/choice.ts";
import { withWholeHeader } from "../../lib/projection/fitted.ts";
import { Button } from "../controls/button.tsx";
import { Dialog } from "../controls/dialog.tsx";
import { Progress } from "../controls/progress.tsx";
import { AudienceQuestion } from "../privacy/audience.tsx";
import { sharing } from "../privacy/draft.ts";
import { DraftRedact } from "../privacy/draft-redact.tsx";
import { TableReview } from "../privacy/table-review.tsx";
import { type Tone, ToneIcon, toneOf } from "../privacy/tone.tsx";
import { type TableDraft, useReview } from "../privacy/use-review.ts";
import { InTab } from "../workspace/in-tab.tsx";
import type { Tab } from "../workspace/tab.ts";
import { useTab } from "../workspace/use-tab.ts";
import { stopsExport } from "./questions.ts";
import "../privacy/review.css";

/** More tables than this start folded, but for the one on screen and those with something to answer. */
const MOST_UNFOLDED = 4;

interface Outcome {
  tone: Tone;
  text: string;
}

function outcomeOf({ verdict, problem }: Assessment = {}): Outcome {
  if (problem) {
    const text = isQuestion(problem.code) ? "There is a question to answer first" : problem.message;
    return { tone: "warn", text: text.replace(/\.$/, "") };
  }
  return { tone: toneOf(verdict), text: verdict?.line ?? "Still checking for personal data" };
}

/** The worst of the tables' outcomes. */
function outcomeOfAll(tables: TableDraft[]): Outcome {
  const all = tables.map((table) => ({ ...outcomeOf(table.ofDraft), title: table.tab.title }));
  if (all.length === 1) return all[0];
  const [first, ...others] = all.filter(({ tone }) => tone === "warn");
  if (!first) {
    const calm = { tone: "calm", text: `Nothing is left to decide in the ${all.length} tables` } as const;
    const limited = all.find(({ tone }) => tone === "limited");
    return (
      all.find(({ tone }) => tone === "checking") ??
      (limited && { ...limited, text: `${limited.title}: ${limited.text}` }) ??
      calm
    );
  }
  const more = others.length > 0 ? `. There is more in ${counted(others.length, "other table")}` : "";
  return { tone: "warn", text: `${first.title}: ${first.text}${more}` };
}

function TableSection({
  table,
  unfolded,
  children,
}: {
  table: TableDraft;
  unfolded: boolean;
  children: ReactNode;
}) {
  const [chosen, setChosen] = useState<boolean>();
  const { tone, text } = outcomeOf(table.ofDraft);
  const { own, draft, misfits, ofDraft } = table;
  const dropsTicked = own.mode === "select" && [...own.ticked].some((column) => !isKept(draft, column));
  const asks = misfits.count > 0 || stopsExport(ofDraft?.problem) || dropsTicked;
  // Answering must not fold it again.
  if (asks && chosen === undefined) setChosen(true);
  const open = chosen ?? unfolded;
  return (
    <details
      className="review-table"
      open={open}
      onToggle={({ currentTarget }) => setChosen(currentTarget.open)}
    >
      <summary>
        <strong>{table.tab.title}</strong>
        <ToneIcon tone={tone} />
        <span className="muted">{text}</span>
      </summary>
      {open && <div className="review-parts">{children}</div>}
    </details>
  );
}

/** The one review. Opened from Export, its primary button exports too. */
export function ReviewDialog() {
  const { tab, tabSet, dialog, choice } = useTab();
  const exporting = dialog?.kind === "review" && dialog.exporting;
  const [audience, setAudience] = useState(audienceOf(choice));
  const [redacting, setRedacting] = useState<{ tab: Tab; column: number }>();
  const [waitsToApply, setWaitsToApply] = useState(false);
  const { tables, pending, problem, progress } = useReview(audience);
  const isShown = tables.every(({ ofDraft }) => ofDraft);
  const judged = isShown && !pending ? tables.map(({ ofDraft }) => ofDraft?.choice as Choice) : undefined;
  const leavesAny = tables.some(({ draft, tab }) => keepsAny(draft, tab.get().info.names));
  const isStuck = [problem, ...tables.map(({ ofDraft }) => ofDraft?.problem)].some(stopsExport);
  const cannotApply = !isShown || !leavesAny || (!pending && isStuck);

  const apply = useEffectEvent(() => {
    setWaitsToApply(false);
    if (cannotApply) return;
    tabSet.commitChoices(
      tables.map(({ tab, own, draft, misfits }) => {
        const present = tab.get().choice;
        const whole = withWholeHeader(draft, present, tab.fileInfo.names);
        // An answer that was not on show must not hold for columns that it was not given for.
        return sharing(present, { ...whole, misfits: misfits.count > 0 ? (own.misfits ?? "skip") : null });
      }),
    );
    tab.hideDialog();
    if (exporting) void tabSet.exporter.run({ misfits: "skip" });
  });
  // A click that follows a change at once is carried out when the lines have followed it too.
  useEffect(() => {
    if (waitsToApply && !pending) apply();
  }, [waitsToApply, pending]);

  const failed = problem && !pending && !tables.some(({ ofDraft }) => ofDraft?.problem);
  const after = !leavesAny
    ? ({ tone: "warn", text: "No column is left" } as const)
    : failed
      ? outcomeOf({ problem })
      : outcomeOfAll(tables);
  const afterTone = pending && after.tone === "calm" ? "checking" : after.tone;

  return (
    <Dialog
      title="Review before you share"
      wide
      onClose={tab.hideDialog}
      actions={
        <>
          <Button look="quiet" onClick={tab.hideDialog}>
            Go back
          </Button>
          <Button
            look="primary"
            data-autofocus
            aria-disabled={cannotApply}
            // On a phone it opens under the second half of a double tap on Export.
            onClick={({ detail }) => detail > 1 || setWaitsToApply(!cannotApply)}
          >
            {waitsToApply && pending && <ToneIcon tone="checking" />}
            {exporting ? "Apply and export" : "Apply"}
          </Button>
        </>
      }
    >
      <AudienceQuestion value={audience} onChange={setAudience} />
      <div className="review-head">
        <div className={`review-outcome ${afterTone}`} aria-live="polite" aria-busy={pending}>
          <ToneIcon tone={pending ? "checking" : afterTone} />
          {isShown || failed ? (
            <p>
              <span className="muted">With the changes below</span>
              <strong>{after.text}</strong>
            </p>
          ) : (
            <>
              <p>Looking through every row</p>
              <Progress label="Checking for personal data" fraction={progress} />
            </>
          )}
        </div>
      </div>
      {tables.map((table) => {
        const review = (
          <InTab key={table.tab.get().version} tab={table.tab}>
            <TableReview
              table={table}
              judged={judged}
              unproposed={problem}
              onRedact={(column) => setRedacting({ tab: table.tab, column })}
            />
          </InTab>
        );
        if (tables.length === 1) return review;
        const unfolded = table.tab === tab || tables.length <= MOST_UNFOLDED;
        return (
          <TableSection key={table.tab.get().version} table={table} unfolded={unfolded}>
            {review}
          </TableSection>
        );
      })}
      {redacting && (
        <InTab tab={redacting.tab}>
          <Suspense>
            <DraftRedact
              review={{ tables, pending }}
              column={redacting.column}
              onClose={() => setRedacting(undefined)}
            />
          </Suspense>
        </InTab>
      )}
    </Dialog>
  );
}
