import { capitalised } from "../../lib/base/wording.ts";
import { DETECTORS } from "../../lib/privacy/text/detectors.ts";
import type { Treatment } from "../../lib/projection/choice.ts";
import { withDates } from "../../lib/treatments/mask.ts";
import { entryFor } from "../../lib/treatments/registry.ts";
import { Option } from "../controls/fields.tsx";
import "./privacy.css";

/** A switch for each kind of personal data that a mask hides. */
export function MaskKinds({
  name,
  treatment,
  onChange,
}: {
  name: string;
  treatment: Treatment;
  onChange(next: Treatment): void;
}) {
  const off = entryFor(treatment).spares?.(treatment.setting) ?? [];
  const toggle = (kind: string, on: boolean): void => {
    const setting = entryFor(treatment).sparing?.(
      on ? off.filter((other) => other !== kind) : [...off, kind],
      treatment.setting,
    );
    onChange({ name: treatment.name, ...(setting && { setting }) });
  };
  const toggleDates = (on: boolean): void => {
    const setting = entryFor(treatment).sparing?.(off);
    onChange(on ? withDates(treatment) : { name: treatment.name, ...(setting && { setting }) });
  };
  return (
    <fieldset className="mask-kinds" aria-label={`What to hide in ${name}`}>
      <p className="muted">What to hide</p>
      {DETECTORS.map(({ kind, label }) => (
        <Option key={kind} checked={!off.includes(kind)} onChange={(on) => toggle(kind, on)}>
          {capitalised(label)}
        </Option>
      ))}
      <Option checked={withDates(treatment) === treatment} onChange={toggleDates}>
        Dates, and ages over 89
      </Option>
    </fieldset>
  );
}
