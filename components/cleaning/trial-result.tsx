import { counted, formatCount } from "../../lib/base/wording.ts";
import type { Trial, Trials } from "../../lib/engine/job/try-steps.ts";
import { BeforeAfter, ExampleValue } from "../picker/before-after.tsx";

export const changesOf = ({ changed }: Trial): string =>
  changed > 0 ? `Changes ${counted(changed, "cell")}` : "Changes nothing";

export const soFar = ({ isWhole, rows }: Trials): string =>
  isWhole ? "" : ` in the first ${counted(rows, "row")}. Counting the others…`;

/** Real values before and after a step, and those that it cannot read. */
export function TrialResult({ trial, examples = 3 }: { trial: Trial; examples?: number }) {
  return (
    <>
      {trial.examples.slice(0, examples).map((example) => (
        <BeforeAfter key={example.before} {...example} />
      ))}
      {trial.unread > 0 && (
        <span className="unread-values row wrap">
          <span>
            Cannot read {formatCount(trial.unread)}, left as {trial.unread === 1 ? "it is" : "they are"}:
          </span>
          {trial.unreadValues.slice(0, examples).map((value) => (
            <ExampleValue key={value} text={value} />
          ))}
        </span>
      )}
    </>
  );
}
