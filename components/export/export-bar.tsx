import { ChevronUp, Download, Files, KeyRound, TriangleAlert } from "lucide-react";
import { counted, formatCount } from "../../lib/base/wording.ts";
import { isDelimited, type OutputFormat, outputName } from "../../lib/engine/passes/output/output-format.ts";
import { FORMATS, OUTPUT_CHOICES } from "../../lib/formats/registry.ts";
import { keepsAny } from "../../lib/projection/choice.ts";
import { Button } from "../controls/button.tsx";
import { MenuButton, type MenuGroups } from "../controls/menu.tsx";
import { Progress } from "../controls/progress.tsx";
import { useStore } from "../controls/use-store.ts";
import { ViewSwitch } from "../preview/preview.tsx";
import { countLeftOut } from "../reading/left-out-lines.ts";
import { RowsButton } from "../rows/rows-button.tsx";
import { useAnswer } from "../workspace/use-answer.ts";
import { type TabView, useTab } from "../workspace/use-tab.ts";
import { bundleOf, downloadName } from "./exporter.ts";
import { LastExport, Summary } from "./summary.tsx";
import "./export.css";

function formatMenu({ tab, tabSet, info, choice, states, receiptsInZip }: TabView): MenuGroups {
  const bundle = bundleOf(tabSet);
  const formats: OutputFormat[] = bundle === "workbook" ? [] : ["same", ...OUTPUT_CHOICES];
  const guardFormulas = !choice.guardFormulas;
  const { tables } = tabSet;
  const isSet = tabSet.get().tabs.length > 1;
  return [
    [
      isSet && {
        label: "One zip, with a file for each table",
        checked: bundle === "zip",
        run: () => tabSet.set({ bundle: "zip" }),
      },
      isSet && {
        label: "One workbook, with a sheet for each",
        checked: bundle === "workbook",
        run: () => tabSet.set({ bundle: "workbook" }),
      },
    ],
    formats.map((format) => ({
      label: format === "same" ? "Same as the input" : FORMATS[format].label,
      hint: outputName(info, format).replace(/.*\./, "."),
      checked: states.every((state) => state.format === format),
      run: () => tabSet.commit(new Map(tables.map((each) => [each, { format }]))),
    })),
    [
      bundle !== "workbook" &&
        states.some((state) => isDelimited(state.info, state.format)) && {
          label: "Keep formulas as text",
          hint: "'=1+1",
          toggle: true,
          checked: choice.guardFormulas,
          run: () => tabSet.commitChoices(tabSet.choices().map((each) => ({ ...each, guardFormulas }))),
        },
      bundle === "zip" && {
        label: isSet ? "Add a receipt for each table" : "Add a receipt",
        toggle: true,
        checked: receiptsInZip,
        run: () => tabSet.set({ receiptsInZip: !receiptsInZip }),
      },
      { label: "A file for each value…", run: () => tab.show({ kind: "split-by" }) },
      { label: "Keep codes for next time…", run: () => tab.show({ kind: "code-list" }) },
    ],
  ];
}

function RowCounts() {
  const { info, count, rows, failure } = useTab();
  if (!count.done) return `${counted(count.rows, "row")} so far${failure ? "" : "…"}`;
  const before = count.rows + countLeftOut(info, count.rest);
  if (rows.count === before) return counted(before, "row");
  return `${formatCount(before)} → ${counted(rows.count, "row")}`;
}

export function ExportBar() {
  const view = useTab();
  const { tab, tabSet, tabs, states, names, choice, plan, rows, misfits, failure } = view;
  const { exporter } = tabSet;
  const { running, exported, isFolded, isStale } = useStore(exporter);
  const { list } = useStore(tabSet.codeList);
  const { value: aliases } = useAnswer(
    (signal) =>
      tabs.length === 1 ? tabSet.client.call("aliases", tab.about().tables, { signal }) : undefined,
    [tabSet, view.revision],
  );
  const forEach =
    choice.splitBy !== undefined &&
    `A ${bundleOf(tabSet) === "zip" ? "file" : "sheet"} for each ${choice.renames.get(choice.splitBy) || names[choice.splitBy]}`;
  const nothingLeft = !states.some(({ info, choice }) => keepsAny(choice, info.names));
  const blocked =
    plan.columns.length === 0 && (nothingLeft ? "Keep at least one column" : "Left out: no column is kept");

  return (
    <footer className="export-bar">
      <div className="export-counts row wrap">
        <p role="status" aria-busy={!rows.done && !failure}>
          <strong>
            {plan.width} → {plan.columns.length} {plan.columns.length === 1 ? "column" : "columns"}
          </strong>{" "}
          <span className="muted">
            <span className="wide-only">{"· "}</span>
            <RowCounts />
          </span>
        </p>
        <RowsButton />
        {forEach && (
          <Button
            look="small quiet split-chip"
            aria-label={forEach}
            onClick={() => tab.show({ kind: "split-by" })}
          >
            <Files />
            <span className="clip wide-only">{forEach}</span>
          </Button>
        )}
        {misfits.count > 0 && (
          <Button look="small quiet damage-chip" onClick={() => tab.show({ kind: "step" })}>
            <TriangleAlert />
            {counted(misfits.count, "damaged row")}
          </Button>
        )}
        {list && (
          <Button look="small quiet" aria-label="Code list" onClick={() => tab.show({ kind: "code-list" })}>
            <KeyRound />
            <span className="wide-only">Code list</span>
          </Button>
        )}
        {exported && isFolded && <LastExport {...exported} />}
        <ViewSwitch />
      </div>
      <div className="export-actions row">
        {running ? (
          <span className="export-progress row">
            <Progress label={running.label} fraction={running.fraction} />
            <Button onClick={running.cancel}>Cancel</Button>
          </span>
        ) : (
          <span id="export-note" className={blocked ? "export-blocked" : "clip muted wide-only"}>
            {blocked ||
              `${tabs.length > 1 ? `${counted(states.length, "table")} in ` : ""}${downloadName(tabSet, aliases?.find(Boolean))}`}
          </span>
        )}
        <div className="split-button">
          <Button
            look="primary"
            disabled={nothingLeft}
            aria-disabled={running ? true : undefined}
            aria-describedby={running ? undefined : "export-note"}
            // A small export is done before the second half of a double click.
            onClick={({ detail }) => detail < 2 && exporter.request()}
          >
            <Download />
            Export
          </Button>
          <MenuButton icon={ChevronUp} label="Output format" look="primary" groups={() => formatMenu(view)} />
        </div>
      </div>
      <div aria-live="polite">
        {exported && !isFolded && <Summary exported={exported} busy={Boolean(running)} isStale={isStale} />}
      </div>
    </footer>
  );
}
