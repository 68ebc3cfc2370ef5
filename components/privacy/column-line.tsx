import { ArrowRight, ChevronDown, ChevronUp, Star } from "lucide-react";
import { memo, useState } from "react";
import { capitalised } from "../../lib/base/wording.ts";
import { isKind, KIND_NAMES, KINDS } from "../../lib/privacy/kinds.ts";
import { looseKey } from "../../lib/projection/names.ts";
import { entryFor } from "../../lib/treatments/registry.ts";
import { Button, IconButton } from "../controls/button.tsx";
import { type Action, actionKey } from "./draft.ts";
import type { Line } from "./lines.ts";
import { MaskCodes, MaskKinds } from "./mask-kinds.tsx";

export interface LineHandlers {
  /** `undefined` goes back to the suggestion. */
  act(column: number, action: Action | undefined): void;
  mark(column: number, mark: string): void;
  need(column: number, isNeeded: boolean): void;
  redact(column: number): void;
}

const PLAIN_MARKS: Record<string, string> = {
  none: "Not marked",
  direct: "Identifies people",
  indirect: "Helps to single people out",
};

const markLabel = (kind: string): string =>
  PLAIN_MARKS[kind] ?? capitalised(isKind(kind) ? KINDS[kind].label : kind);

function MarkPicker({ line, onChange }: { line: Line; onChange(mark: string): void }) {
  const kinds = (level: string): string[] =>
    KIND_NAMES.filter((kind) => KINDS[kind].level === level && !(kind in PLAIN_MARKS));
  const options = (all: string[]) =>
    all.map((kind) => (
      <option key={kind} value={kind}>
        {markLabel(kind)}
      </option>
    ));
  return (
    <select
      className="input"
      aria-label={`What ${line.name} holds`}
      value={line.mark}
      onChange={(event) => onChange(event.target.value)}
    >
      {options(Object.keys(PLAIN_MARKS))}
      <optgroup label="Identifies people">{options(kinds("direct"))}</optgroup>
      <optgroup label="Helps to single people out">{options(kinds("indirect"))}</optgroup>
    </select>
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

/** The menus, which a line shows only when it is asked to. */
function Controls({ line, handlers }: { line: Line; handlers: LineHandlers }) {
  const { column, name, action, options } = line;
  const sparing = typeof action !== "string" && entryFor(action).sparing ? action : undefined;
  return (
    <div className="line-controls">
      <div className="field">
        <span aria-hidden>What happens to it</span>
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
      </div>
      <div className="field">
        <span aria-hidden>What it holds</span>
        <MarkPicker line={line} onChange={(mark) => handlers.mark(column, mark)} />
      </div>
      {line.isEdited && (
        <Button
          look="quiet link"
          aria-label={`Reset ${name}`}
          onClick={() => handlers.act(column, undefined)}
        >
          Reset
        </Button>
      )}
      {sparing && (
        <MaskKinds name={name} treatment={sparing} onChange={(next) => handlers.act(column, next)} />
      )}
    </div>
  );
}

function LineView({ line, handlers }: { line: Line; handlers: LineHandlers }) {
  const { column, name, action, options, source, isNeeded, why, warnings, costs } = line;
  const [isOpen, setOpen] = useState(false);
  const holds = [
    line.mark !== "none" && looseKey(markLabel(line.mark)) !== looseKey(name) && markLabel(line.mark),
    line.sensitive && `Sensitive: ${line.sensitive}`,
  ];
  return (
    <li className={`review-line ${source ?? ""}`}>
      {isNeeded !== undefined && (
        <IconButton
          icon={Star}
          look="small quiet line-star"
          label={`The analysis needs ${name}`}
          aria-pressed={isNeeded}
          onClick={() => handlers.need(column, !isNeeded)}
        />
      )}
      <div className="line-name">
        <strong>{name}</strong>
        {line.question && (
          <p className="line-question" title={line.question}>
            {line.question}
          </p>
        )}
        {holds.some(Boolean) && <p className="muted">{holds.filter(Boolean).join(" · ")}</p>}
      </div>
      <p className="line-action">
        <span>{options.find((option) => actionKey(option.action) === actionKey(action))?.label}</span>
        {source === "suggested" && <span className="unseen">Suggested</span>}
        {source === "own" && <span className="line-source">Your choice</span>}
      </p>
      <div className="line-effect">
        <p className="line-example" dir="auto">
          <Example line={line} />
          {costs.map(({ text, isHeavy }) => (
            <span key={text} className={isHeavy ? "tag warn" : "tag"}>
              {text}
            </span>
          ))}
        </p>
        {why && <p className="line-why muted">{why}.</p>}
        {warnings.map((warning) => (
          <p key={warning} className="line-warning">
            {warning}.
          </p>
        ))}
        {line.isUnanswered && (
          <p>
            <Button
              look="small quiet link"
              aria-label={`Let ${name} stay`}
              onClick={() => handlers.act(column, "keep")}
            >
              Let it stay
            </Button>
          </p>
        )}
        {line.isReadable && typeof action !== "string" && (
          <MaskCodes treatment={action} onChange={(next) => handlers.act(column, next)} />
        )}
        {line.isReadable && (
          <p>
            <Button look="small quiet link" onClick={() => handlers.redact(column)}>
              Read and redact…
            </Button>
          </p>
        )}
      </div>
      <Button
        look="small quiet line-change"
        aria-label={`Change ${name}`}
        aria-expanded={isOpen}
        onClick={() => setOpen(!isOpen)}
      >
        <span>Change</span>
        {isOpen ? <ChevronUp /> : <ChevronDown />}
      </Button>
      {isOpen && <Controls line={line} handlers={handlers} />}
    </li>
  );
}

/** One column in the review. A change to one of hundreds draws only the lines that then read differently. */
export const ColumnLine = memo(
  LineView,
  (a, b) => a.handlers === b.handlers && JSON.stringify(a.line) === JSON.stringify(b.line),
);
