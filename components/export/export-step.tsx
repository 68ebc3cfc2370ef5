import { useState } from "react";
import { formatCount, listed } from "../../lib/base/wording.ts";
import { spokenName } from "../../lib/engine/open/questions.ts";
import type { Concern } from "../../lib/privacy/verdict.ts";
import type { MisfitAnswer } from "../../lib/projection/choice.ts";
import { Button } from "../controls/button.tsx";
import { Dialog } from "../controls/dialog.tsx";
import { Progress } from "../controls/progress.tsx";
import { OpenQuestions } from "../privacy/open-questions.tsx";
import { InTab } from "../workspace/in-tab.tsx";
import { type TabState, titlesOf } from "../workspace/tab.ts";
import { useTab } from "../workspace/use-tab.ts";
import { MisfitReview } from "./misfit-review.tsx";
import { misfitsIn, needsReview, stopsExport } from "./questions.ts";

const MOST_LINES = 4;
const MOST_NAMED = 8;
const MOST_TABLES = 3;

const hasQuestion = (state: TabState): boolean =>
  Boolean(state.question || state.failure) || misfitsIn(state) > 0;

/** The columns that identify people share a line, so that the step stays short. */
function leftIn({ verdict, info }: TabState): string[] {
  const concerns = verdict?.concerns ?? [];
  const identifies = ({ kind }: Concern): boolean => kind === "identifier" || kind === "person-id";
  const names = concerns.filter(identifies).map(({ columns }) => spokenName(info, columns[0]));
  const lines = [
    ...(names.length > 0
      ? [`${listed(names, MOST_NAMED)} ${names.length === 1 ? "identifies" : "identify"} people`]
      : []),
    ...concerns
      .filter((concern) => !identifies(concern))
      .toSorted((a, b) => Number(b.kind === "singled-out") - Number(a.kind === "singled-out"))
      .map(({ text }) => text),
  ];
  const more = lines.length - MOST_LINES;
  return more > 1 ? [...lines.slice(0, MOST_LINES), `And ${formatCount(more)} more findings`] : lines;
}

/** One table's part. It is drawn in that table's `TabContext`. */
function TablePart({ exporting }: { exporting: boolean }) {
  const view = useTab();
  const { tab, choice, plan, misfits, person, question, failure, checking, progress, count } = view;
  const left = exporting ? leftIn(view) : [];
  const answerMisfits = (answer: MisfitAnswer): void => tab.edit((now) => ({ ...now, misfits: answer }));
  return (
    <>
      {failure && <p className="problem">{failure.message}</p>}
      {left.length > 0 && (
        <div className="still-in">
          <h3>Still in the file</h3>
          <ul>
            {left.map((line) => (
              <li key={line}>{line}.</li>
            ))}
          </ul>
        </div>
      )}
      {exporting && checking && (
        <div className="row wrap">
          <p className="muted grow">
            The check for personal data has not finished.
            {!count.done && choice.misfits === null && " Any damaged row is left out and counted."}
          </p>
          <Progress label="Checking for personal data" fraction={progress} />
        </div>
      )}
      <OpenQuestions
        choice={choice}
        problems={[question]}
        person={person}
        onAnswer={(settings) => tab.edit((now) => ({ ...now, ...settings }))}
      />
      {misfits.count > 0 && (
        <MisfitReview
          misfits={misfits}
          plan={plan}
          answer={choice.misfits ?? "skip"}
          onAnswer={answerMisfits}
        />
      )}
    </>
  );
}

/**
 * What Export opens while something is left to decide. It suggests nothing, and its answers hold at once.
 * Without `exporting` it has only the questions about the table on screen.
 */
export function ExportStep({ exporting }: { exporting: boolean }) {
  const { tab, tabSet, states } = useTab();
  const { tables } = tabSet;
  // Questions come first, and stay on show once they are answered, so that an answer can be changed.
  const [asked, setAsked] = useState(exporting ? [] : [tab]);
  const added = tables.filter((each, at) => exporting && !asked.includes(each) && hasQuestion(states[at]));
  if (added.length > 0) setAsked([...asked, ...added]);
  const others = tables.filter((each, at) => exporting && !asked.includes(each) && needsReview(states[at]));
  const shown = [...asked, ...others.slice(0, MOST_TABLES)];
  const unlisted = others.slice(MOST_TABLES);
  const isStuck = states.some(
    ({ question, failure, checking }) => !checking && stopsExport(question ?? failure),
  );
  const isPersonal = states.some(({ verdict }) => verdict?.concerns.length);
  const isSettled = !states.some(needsReview);

  const close = (): void => {
    // The answer that is on show has been given.
    tabSet.commitChoices(
      tabSet.choices().map((choice, at) => {
        const isShown = asked.includes(tables[at]) && misfitsIn(states[at]) > 0;
        return isShown && choice.misfits === null ? { ...choice, misfits: "skip" } : choice;
      }),
    );
    tab.hideDialog();
  };
  const exportAsItIs = (): void => {
    close();
    for (const [at, each] of tables.entries())
      each.letThrough = { choice: each.get().choice, concerns: states[at].verdict?.concerns ?? [] };
    void tabSet.exporter.run({ misfits: "skip" });
  };

  const actions = exporting ? (
    <>
      <Button
        look={isPersonal ? "" : "primary"}
        data-autofocus={isPersonal ? undefined : true}
        aria-disabled={isStuck}
        // On a phone it opens under the second half of a double tap on Export.
        onClick={({ detail }) => detail > 1 || isStuck || exportAsItIs()}
      >
        Export as it is
      </Button>
      <Button
        look={isPersonal ? "primary" : ""}
        data-autofocus={isPersonal || undefined}
        onClick={({ detail }) => detail > 1 || tab.show({ kind: "review", exporting: true })}
      >
        Protect…
      </Button>
    </>
  ) : (
    <Button look="primary" data-autofocus onClick={close}>
      Done
    </Button>
  );

  return (
    <Dialog
      title={exporting ? "Before you export" : `About ${tab.title}`}
      wide={states.some((state) => misfitsIn(state) > 0)}
      onClose={tab.hideDialog}
      actions={actions}
    >
      {shown.map((each) => (
        <section key={each.get().version} className="step-table" aria-label={each.title}>
          {exporting && tables.length > 1 && <h3>{each.title}</h3>}
          <InTab tab={each}>
            <TablePart exporting={exporting} />
          </InTab>
        </section>
      ))}
      {unlisted.length > 0 && <p>There is more to decide in {titlesOf(unlisted, MOST_NAMED)}.</p>}
      {exporting && isSettled && <p className="muted">Nothing is left to decide.</p>}
    </Dialog>
  );
}
