import { capitalised } from "../../lib/base/wording.ts";
import { DETECTORS } from "../../lib/privacy/text/detectors.ts";
import type { Treatment } from "../../lib/projection/choice.ts";
import { masksWith, withExtra } from "../../lib/treatments/mask.ts";
import { entryFor } from "../../lib/treatments/registry.ts";
import { Option } from "../controls/fields.tsx";
import "./privacy.css";

interface MaskProps {
  name: string;
  treatment: Treatment;
  onChange(next: Treatment): void;
}

export function MaskCodes({ treatment, onChange }: Omit<MaskProps, "name">) {
  const isOn = masksWith(treatment, "codes");
  return (
    <div className="mask-codes">
      <Option checked={isOn} onChange={(on) => onChange(withExtra(treatment, "codes", on))}>
        Give each person a code, so that names can be restored
      </Option>
      <p className="muted">
        {isOn
          ? "A reader or an AI tool can tell people apart. Restore puts the real names into what comes back."
          : "Useful for a summary, such as one by an AI tool."}
      </p>
    </div>
  );
}

/** A switch for each kind of personal data that a mask hides. */
export function MaskKinds({ name, treatment, onChange }: MaskProps) {
  const off = entryFor(treatment).spares?.(treatment.setting) ?? [];
  const toggle = (kind: string, on: boolean): void => {
    const setting = entryFor(treatment).sparing?.(
      on ? off.filter((other) => other !== kind) : [...off, kind],
      treatment.setting,
    );
    onChange({ name: treatment.name, ...(setting && { setting }) });
  };
  return (
    <fieldset className="mask-kinds" aria-label={`What to mask in ${name}`}>
      <p className="muted">What to mask</p>
      {DETECTORS.map(({ kind, label }) => (
        <Option key={kind} checked={!off.includes(kind)} onChange={(on) => toggle(kind, on)}>
          {capitalised(label)}
        </Option>
      ))}
      <Option
        checked={masksWith(treatment, "dates")}
        onChange={(on) => onChange(withExtra(treatment, "dates", on))}
      >
        Dates, and ages over 89
      </Option>
    </fieldset>
  );
}
