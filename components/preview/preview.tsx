import { useMemo } from "react";
import { EMPTY_CHOICE } from "../../lib/projection/choice.ts";
import { writtenPlan } from "../../lib/projection/list-keys.ts";
import { resolvePlan } from "../../lib/projection/plan.ts";
import { Radios } from "../controls/fields.tsx";
import { useTab } from "../workspace/use-tab.ts";
import { Grid } from "./grid.tsx";
import { useCellStyle } from "./use-cell-style.ts";
import "./preview.css";

export function Preview() {
  const { tab, info, plan, view, choice } = useTab();
  const original = useMemo(
    () => writtenPlan(info, resolvePlan(tab.fileInfo.names, EMPTY_CHOICE)),
    [tab, info],
  );
  const result = useMemo(() => writtenPlan(info, plan), [info, plan]);
  const { columns } = view === "original" ? original : result;
  const style = useCellStyle();

  return (
    <div className="preview">
      {/* The cells that it holds are by position, and added columns change places. */}
      <Grid key={JSON.stringify([...choice.made])} columns={columns} style={style} />
    </div>
  );
}

/** It appears once the result can differ from the original. */
export function ViewSwitch() {
  const { tab, plan, view, edited } = useTab();
  if (view === "result" && !edited && plan.columns.length === plan.width) return null;
  return (
    <Radios
      label="View"
      value={view}
      options={[
        ["result", "Result"],
        ["original", "Original"],
      ]}
      onChange={(next) => tab.set({ view: next })}
    />
  );
}
