import { X } from "lucide-react";
import { formatCount } from "../../lib/base/wording.ts";
import { stepNamed } from "../../lib/cleaning/registry.ts";
import { clean } from "../../lib/projection/choice.ts";
import type { CleaningStep } from "../../lib/projection/made.ts";
import { IconButton } from "../controls/button.tsx";
import { BeforeAfter } from "../picker/before-after.tsx";
import { useTab } from "../workspace/use-tab.ts";
import { replacingsIn } from "./replacing.ts";
import { Setting } from "./setting.tsx";

const MOST_SHOWN = 4;

interface StepProps {
  step: CleaningStep;
  number: number;
  onChange(step: CleaningStep): void;
  onRemove(): void;
}

function Step({ step, number, onChange, onRemove }: StepProps) {
  const entry = stepNamed(step.name);
  const label = entry.label(step.settings);
  const replacings = replacingsIn(step);
  return (
    <li className="row">
      <span className="muted">{number}.</span>
      <div className="grow">
        {label}
        {entry.form?.setting && (
          <div className="form-settings row">
            <Setting
              kind={entry.form.setting}
              value={step.settings[0] ?? ""}
              onChange={(setting) => onChange({ ...step, settings: setting ? [setting] : [] })}
            />
          </div>
        )}
        {replacings.slice(0, MOST_SHOWN).map(({ old, fresh }) => (
          <BeforeAfter key={old} before={old} after={fresh} />
        ))}
        {replacings.length > MOST_SHOWN && (
          <span className="muted">and {formatCount(replacings.length - MOST_SHOWN)} more</span>
        )}
      </div>
      <IconButton icon={X} label={`Take back step ${number}: ${label}`} onClick={onRemove} />
    </li>
  );
}

/** A column's steps in the order in which they work. */
export function Steps({ column, onRemoved }: { column: number; onRemoved(): void }) {
  const { tab, choice } = useTab();
  const steps = choice.cleaned.get(column) ?? [];
  const remove = (at: number): void => {
    tab.edit((now) => clean(now, column, steps.toSpliced(at, 1)));
    onRemoved();
  };
  if (steps.length === 0) return null;
  return (
    <section className="stack" aria-label="Steps">
      <h3>Done to this column, in this order</h3>
      <ol className="list steps">
        {steps.map((step, at) => (
          <Step
            // biome-ignore lint/suspicious/noArrayIndexKey: a step may stand twice
            key={at}
            step={step}
            number={at + 1}
            onChange={(other) => tab.edit((now) => clean(now, column, steps.with(at, other)))}
            onRemove={() => remove(at)}
          />
        ))}
      </ol>
      {steps.some(({ name }) => stepNamed(name).holdsValues) && (
        <p className="muted">A saved recipe holds the old and the new values.</p>
      )}
    </section>
  );
}
