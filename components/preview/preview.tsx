import { useMemo } from "react";
import { echoSources } from "../../lib/privacy/findings.ts";
import { recalled } from "../../lib/privacy/remembered.ts";
import { Radios } from "../controls/fields.tsx";
import { useWork } from "../workspace/work.ts";
import { Grid } from "./grid.tsx";
import "./preview.css";

export function Preview() {
  const { info, plan, choice, view, marks, findings } = useWork();
  const original = view === "original";
  const { guardFormulas, identifiers, words } = choice;

  const everyColumn = useMemo(() => info.names.map((name, source) => ({ source, name })), [info]);
  const columns = original ? everyColumn : plan.columns;
  const style = useMemo(
    () => ({
      guardFormulas: guardFormulas && !original,
      highlight: new Set(findings.map(({ column }) => column)),
      echoSources: echoSources(recalled(marks, identifiers), plan),
      identifiers,
      words,
    }),
    [guardFormulas, original, findings, marks, plan, identifiers, words],
  );

  return (
    <div className="preview">
      <Grid columns={columns} style={style} />
    </div>
  );
}

/** It appears once the result can differ from the original. */
export function ViewSwitch() {
  const { editor, plan, view, past } = useWork();
  if (view === "result" && past.length === 0 && plan.columns.length === plan.width) return null;
  return (
    <Radios
      label="View"
      value={view}
      options={[
        ["result", "Result"],
        ["original", "Original"],
      ]}
      onChange={(next) => editor.set({ view: next })}
    />
  );
}
