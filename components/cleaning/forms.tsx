import { useState } from "react";
import { counted } from "../../lib/base/wording.ts";
import { STEPS } from "../../lib/cleaning/registry.ts";
import type { StepEntry } from "../../lib/cleaning/step.ts";
import type { Trial, Trials } from "../../lib/engine/job/try-steps.ts";
import { addStep, type DateOrderAnswer } from "../../lib/projection/choice.ts";
import { Button } from "../controls/button.tsx";
import { Dropdown } from "../controls/fields.tsx";
import { Problem } from "../controls/problem.tsx";
import { useTab } from "../workspace/use-tab.ts";
import { Setting } from "./setting.tsx";
import { changesOf, soFar, TrialResult } from "./trial-result.tsx";
import { useTrials } from "./use-trials.ts";

const FORMS = STEPS.filter(({ form }) => form);

interface FormProps {
  column: number;
  entry: StepEntry;
  /** Without a setting. */
  plain: Trial;
  onApplied(): void;
}

function Form({ column, entry, plain, onApplied }: FormProps) {
  const { tab } = useTab();
  const [setting, setSetting] = useState("");
  const [order, setOrder] = useState<DateOrderAnswer | "">("");
  const step = { name: entry.name, settings: setting ? [setting] : [] };
  const own = useTrials(
    setting || order ? { column, steps: [step], dateOrder: order || undefined } : undefined,
  );
  const trial = own.value?.trials[0] ?? plain;
  const asksOrder = plain.question?.code === "date-order";
  const label = entry.label(step.settings);
  const apply = (): void => {
    tab.edit((now) => addStep(order ? { ...now, dateOrder: order } : now, column, step));
    onApplied();
  };
  return (
    <li className="form row" aria-label={label}>
      <div className="stack grow">
        <span className="row wrap">
          <strong>{label}</strong>
          <span className="muted">
            {changesOf(trial)}
            {own.value && soFar(own.value)}
          </span>
        </span>
        <TrialResult trial={trial} examples={1} />
        {asksOrder && !order && <span className="unread-values">{plain.question?.message}</span>}
        {entry.form?.setting && (
          <div className="form-settings row wrap">
            <Setting kind={entry.form.setting} value={setting} onChange={setSetting} />
            {asksOrder && (
              <Dropdown<DateOrderAnswer | "">
                label="Order of day and month in the file"
                value={order}
                options={[
                  ["", "In the file, 03/04 is…"],
                  ["dmy", "03/04 is 3 April"],
                  ["mdy", "03/04 is March 4"],
                ]}
                onChange={setOrder}
              />
            )}
          </div>
        )}
        <Problem>{own.failure?.message}</Problem>
      </div>
      <Button
        look="small"
        aria-label={`Apply: ${label}`}
        disabled={own.failure !== undefined || (asksOrder && !order)}
        onClick={apply}
      >
        Apply
      </Button>
    </li>
  );
}

/** Those that suit the column, the likeliest first, and then the others. */
function ranked({ trials, filled }: Trials, isPhone: boolean): [suited: number[], others: number[]] {
  const suits = (at: number): boolean => {
    const { changed, unread, question } = trials[at];
    // Few numbers can be read until their country is chosen.
    if (FORMS[at].form?.setting === "COUNTRY" && isPhone) return true;
    const mayChange = changed > 0 || (FORMS[at].form?.setting !== undefined && filled > 0);
    return question !== undefined || (mayChange && unread <= filled / 2);
  };
  const restyles = (at: number): boolean =>
    !trials[at].isReader &&
    trials[at].examples.every(({ before, after }) => before.toLowerCase() === after.toLowerCase());
  // A step that reads the values knows what they are. Then come those that mend, and last those that are a matter of taste.
  const rank = (at: number): number =>
    trials[at].isReader ? Number(!FORMS[at].form?.setting) : FORMS[at].carries ? 4 : restyles(at) ? 3 : 2;
  const all = [...FORMS.keys()];
  const isText = !all.some((at) => trials[at].isReader && suits(at));
  const suited = all
    .filter((at) => suits(at) && (isText || !restyles(at)))
    .sort((a, b) => rank(a) - rank(b) || trials[a].changed - trials[b].changed);
  return [suited, all.filter((at) => !suited.includes(at))];
}

/** Every cleaning form of the registry, tried on the column. */
export function Forms({ column, onApplied }: { column: number; onApplied(): void }) {
  const { marks, choice } = useTab();
  const [showsAll, setShowsAll] = useState(false);
  const { value, failure, pending } = useTrials({
    column,
    steps: FORMS.map(({ name }) => ({ name, settings: [] })),
  });
  if (failure) return <Problem>{failure.message}</Problem>;
  if (!value) return <p className="muted">Looking at the values…</p>;
  // Dates that are read a second time could swap day and month, so their form is changed in the list of steps.
  const isOpen = (at: number): boolean =>
    FORMS[at].form?.setting !== "PATTERN" ||
    !choice.cleaned.get(column)?.some(({ name }) => name === FORMS[at].name);
  const [suited, others] = ranked(value, marks[column]?.kind === "phone").map((some) => some.filter(isOpen));
  const shown = showsAll ? [...suited, ...others] : suited;
  return (
    <div className="stack" aria-busy={pending}>
      {suited.length === 0 && value.isWhole && (
        <p className="muted">Nothing {choice.cleaned.has(column) && "more "}to clean was found here.</p>
      )}
      {shown.length > 0 && (
        <ul className="list" aria-label="Ways to clean">
          {shown.map((at) => (
            <Form key={at} column={column} entry={FORMS[at]} plain={value.trials[at]} onApplied={onApplied} />
          ))}
        </ul>
      )}
      {!value.isWhole && <p className="muted">So far, this is what changes{soFar(value)}</p>}
      {!showsAll && others.length > 0 && (
        <Button look="small other-forms" onClick={() => setShowsAll(true)}>
          Show {counted(others.length, "other way")} to clean
        </Button>
      )}
    </div>
  );
}
