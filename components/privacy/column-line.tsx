import { ArrowRight } from "lucide-react";
import { memo, useState } from "react";
import { capitalised } from "../../lib/base/wording.ts";
import { isKind, KIND_NAMES, KINDS } from "../../lib/privacy/kinds.ts";
import { DETECTORS } from "../../lib/privacy/text/detectors.ts";
import type { Treatment } from "../../lib/projection/choice.ts";
import { entryFor } from "../../lib/treatments/registry.ts";
import { Button } from "../controls/button.tsx";
import { Option } from "../controls/fields.tsx";
import { type Action, actionKey } from "./draft.ts";
import type { Line } from "./lines.ts";

export interface LineHandlers {
  /** `undefined` goes back to the suggestion. */
  act(column: number, action: Action | undefined): void;
  mark(column: number, mark: string): void;
  redact(column: number): void;
}

const PLAIN_MARKS: Record<string, string> = {
  none: "Not marked",
  direct: "Identifies a person",
  indirect: "Helps to single people out",
};

const markLabel = (kind: string): string =>
  PLAIN_MARKS[kind] ?? capitalised(isKind(kind) ? KINDS[kind].label : kind);

function MarkPicker({ line, onChange }: { line: Line; onChange(mark: string): void }) {
  // Hundreds of lines with every kind in each would be slow to draw.
  const [wanted, setWanted] = useState(false);
  const kinds = (level: string): string[] =>
    KIND_NAMES.filter(
      (kind) => KINDS[kind].level === level && !(kind in PLAIN_MARKS) && (wanted || kind === line.mark),
    );
  const options = (all: string[]) =>
    all.map((kind) => (
      <option key={kind} value={kind}>
        {markLabel(kind)}
      </option>
    ));
  return (
    <select
      className="mark-picker"
      aria-label={`What ${line.name} holds`}
      value={line.mark}
      onPointerDown={() => setWanted(true)}
      onFocus={() => setWanted(true)}
      onChange={(event) => onChange(event.target.value)}
    >
      {options(Object.keys(PLAIN_MARKS))}
      <optgroup label="Identifies a person">{options(kinds("direct"))}</optgroup>
      <optgroup label="Helps to single people out">{options(kinds("indirect"))}</optgroup>
    </select>
  );
}

function Kinds({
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
    );
    onChange({ name: treatment.name, ...(setting && { setting }) });
  };
  return (
    <fieldset className="line-kinds" aria-label={`What to hide in ${name}`}>
      {DETECTORS.map(({ kind, label }) => (
        <Option key={kind} checked={!off.includes(kind)} onChange={(on) => toggle(kind, on)}>
          {capitalised(label)}
        </Option>
      ))}
    </fieldset>
  );
}

function Example({ line: { example, action } }: { line: Line }) {
  if (!example.before) return null;
  const { before, after } = example;
  if (action === "drop") return <s className="line-value">{before}</s>;
  return (
    <>
      <span className="line-value">{before}</span>
      {after !== before && (
        <span className="line-after">
          <ArrowRight />
          <span className="unseen">becomes</span>
          <span className="line-value">{after || "(blank)"}</span>
        </span>
      )}
    </>
  );
}

function LineView({ line, handlers }: { line: Line; handlers: LineHandlers }) {
  const { column, name, action, options, source, why, warnings, costs } = line;
  const [showsKinds, setShowsKinds] = useState(false);
  const sparing = typeof action !== "string" && entryFor(action).sparing ? action : undefined;
  return (
    <li className={`review-line ${source ?? ""}`}>
      <div className="line-name">
        <strong>{name}</strong>
        {line.question && (
          <p className="line-question" title={line.question}>
            {line.question}
          </p>
        )}
        <div className="row wrap">
          <MarkPicker line={line} onChange={(mark) => handlers.mark(column, mark)} />
          {line.sensitive && <span className="tag">Sensitive: {line.sensitive}</span>}
        </div>
      </div>
      <div className="line-action">
        <select
          className="input"
          aria-label={`What happens to ${name}`}
          value={actionKey(action)}
          onChange={({ target }) => handlers.act(column, options[target.selectedIndex].action)}
        >
          {options.map((option) => (
            <option key={actionKey(option.action)} value={actionKey(option.action)}>
              {option.label}
            </option>
          ))}
        </select>
        <div className="row wrap">
          {source && (
            <span className="line-source">{source === "suggested" ? "Suggested" : "Your choice"}</span>
          )}
          {line.isEdited && (
            <Button
              look="small quiet link"
              aria-label={`Reset ${name}`}
              onClick={({ currentTarget }) => {
                currentTarget.closest(".line-action")?.querySelector("select")?.focus();
                handlers.act(column, undefined);
              }}
            >
              Reset
            </Button>
          )}
        </div>
      </div>
      <div className="line-effect">
        <p className="line-example" dir="auto">
          <Example line={line} />
          {costs.map(({ text, isHeavy }) => (
            <span key={text} className={isHeavy ? "tag warn" : "tag"}>
              {text}
            </span>
          ))}
        </p>
        {why && <p className="muted">{why}.</p>}
        {warnings.map((warning) => (
          <p key={warning} className="line-warning">
            {warning}.
          </p>
        ))}
        {(sparing || line.isReadable) && (
          <div className="line-tools row wrap">
            {sparing && (
              <Button
                look="small quiet link"
                aria-expanded={showsKinds}
                onClick={() => setShowsKinds(!showsKinds)}
              >
                Choose what to hide
              </Button>
            )}
            <Button look="small quiet link" onClick={() => handlers.redact(column)}>
              Read and redact…
            </Button>
          </div>
        )}
      </div>
      {sparing && showsKinds && (
        <Kinds name={name} treatment={sparing} onChange={(next) => handlers.act(column, next)} />
      )}
    </li>
  );
}

/** One column in the review. A change to one of hundreds draws only the lines that then read differently. */
export const ColumnLine = memo(
  LineView,
  (a, b) => a.handlers === b.handlers && JSON.stringify(a.line) === JSON.stringify(b.line),
);
