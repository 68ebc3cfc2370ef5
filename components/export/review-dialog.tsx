import { type ReactNode, Suspense, useEffect, useEffectEvent, useState } from "react";
import { counted } from "../../lib/base/wording.ts";
import type { Assessment } from "../../lib/browser/verdict-jobs.ts";
import { isQuestion } from "../../lib/engine/job/questions.ts";
import type { Audience } from "../../lib/projection/choice.ts";
import { type Choice, isKept, keepsAny } from "../../lib/projection/choice.ts";
import { Button } from "../controls/button.tsx";
import { Dialog } from "../controls/dialog.tsx";
import { Radios } from "../controls/fields.tsx";
import { Progress } from "../controls/progress.tsx";
import { sharing } from "../privacy/draft.ts";
import { TableReview } from "../privacy/table-review.tsx";
import { type Tone, ToneIcon, toneOf } from "../privacy/tone.tsx";
import { type TableDraft, useReview } from "../privacy/use-review.ts";
import type { Tab } from "../workspace/tab.ts";
import { TabContext, useTab, useViewIn } from "../workspace/use-tab.ts";
import "../privacy/review.css";
import { RedactDialog } from "../redact/lazy-dialog.ts";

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
function outcomeOfAll(tables: TableDraft[], side: "ofOwn" | "ofDraft"): Outcome {
  const all = tables.map((table) => ({ ...outcomeOf(table[side]), title: table.tab.title }));
  if (all.length === 1) return all[0];
  const [first, ...others] = all.filter(({ tone }) => tone === "warn");
  if (!first) {
    const calm = { tone: "calm", text: `Nothing is left to decide in the ${all.length} tables` } as const;
    return all.find(({ tone }) => tone === "checking") ?? calm;
  }
  const more = others.length > 0 ? `. There is more in ${counted(others.length, "other table")}` : "";
  return { tone: "warn", text: `${first.title}: ${first.text}${more}` };
}

/** No export could be made: a question is open, or something typed cannot be used. */
function isStuck({ problem }: Assessment = {}): boolean {
  return problem !== undefined && (isQuestion(problem.code) || problem.code === "invalid-input");
}

function Of({ tab, children }: { tab: Tab; children: ReactNode }) {
  return <TabContext value={useViewIn(useTab().tabSet, tab)}>{children}</TabContext>;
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
  const { own, draft, misfits, ofDraft, proposal } = table;
  const dropsTicked = own.mode === "select" && [...own.ticked].some((column) => !isKept(draft, column));
  const asks = misfits.count > 0 || isStuck(ofDraft) || Boolean(proposal?.tooSmall) || dropsTicked;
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
  const { tab, tabSet, dialog } = useTab();
  const exporting = dialog?.kind === "review" && dialog.exporting;
  const [preset, setPreset] = useState<Audience>("anyone");
  const [redacting, setRedacting] = useState<{ tab: Tab; column: number }>();
  const [waitsToApply, setWaitsToApply] = useState(false);
  const { tables, pending, problem, progress } = useReview(preset);
  const isShown = tables.every(({ ofDraft }) => ofDraft);
  const judged = isShown && !pending ? tables.map(({ ofDraft }) => ofDraft?.choice as Choice) : undefined;
  const leavesAny = (side: "own" | "draft"): boolean =>
    tables.some((table) => keepsAny(table[side], table.tab.get().info.names));
  const cannotApply =
    !isShown ||
    !leavesAny("draft") ||
    (!pending && (isStuck({ problem }) || tables.some(({ ofDraft }) => isStuck(ofDraft))));
  const cannotExport = !leavesAny("own") || tables.some(({ ofOwn }) => isStuck(ofOwn));

  const finish = (side: "own" | "draft", exports: boolean): void => {
    tabSet.commitChoices(
      tables.map((table) => {
        const present = table.tab.get().choice;
        // An answer that was not on show must not hold for columns that it was not given for.
        const misfits = table.misfits.count > 0 ? (table.own.misfits ?? "skip") : null;
        return sharing(present, { ...table[side], misfits });
      }),
    );
    tab.hideDialog();
    if (exports) void tabSet.exporter.run({ misfits: "skip" });
  };
  const apply = useEffectEvent(() => {
    setWaitsToApply(false);
    if (!cannotApply) finish("draft", Boolean(exporting));
  });
  // A click that follows a change at once is carried out when the lines have followed it too.
  useEffect(() => {
    if (waitsToApply && !pending) apply();
  }, [waitsToApply, pending]);

  const failed = problem && !pending && !tables.some(({ ofDraft }) => ofDraft?.problem);
  const after = !leavesAny("draft")
    ? ({ tone: "warn", text: "No column is left" } as const)
    : failed
      ? outcomeOf({ problem })
      : outcomeOfAll(tables, "ofDraft");
  const anyway = outcomeOfAll(tables, "ofOwn");
  const afterTone = pending && after.tone === "calm" ? "checking" : after.tone;

  return (
    <Dialog
      title="Review before you share"
      wide
      onClose={tab.hideDialog}
      actions={
        <>
          <p id="anyway-note" className="anyway-note muted">
            <strong>Export anyway</strong> uses your own choices and none of the suggestions
            {anyway.tone === "calm" ? "." : <span className={anyway.tone}>. {anyway.text}.</span>}
          </p>
          <Button look="quiet" onClick={tab.hideDialog}>
            Go back
          </Button>
          <Button
            aria-describedby="anyway-note"
            aria-disabled={cannotExport}
            onClick={({ detail }) => detail > 1 || cannotExport || finish("own", true)}
          >
            Export anyway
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
      <div className="review-presets row wrap">
        <Radios<Audience>
          label="Suggestions"
          value={preset}
          options={[
            ["anyone", "Standard"],
            ["safe-harbor", "Safe Harbor"],
          ]}
          onChange={setPreset}
        />
        <p className="muted">
          {preset === "anyone"
            ? "Removes what identifies people, and changes as little else as it can."
            : "The list of 18 identifiers in HIPAA, the US rule for health data."}
        </p>
      </div>
      {tables.map((table) => {
        const review = (
          <Of key={table.tab.get().version} tab={table.tab}>
            <TableReview
              table={table}
              judged={judged}
              onRedact={(column) => setRedacting({ tab: table.tab, column })}
            />
          </Of>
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
        <Of tab={redacting.tab}>
          <Suspense>
            <RedactDialog column={redacting.column} onClose={() => setRedacting(undefined)} />
          </Suspense>
        </Of>
      )}
    </Dialog>
  );
}
