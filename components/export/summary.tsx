import { FileCheck, KeyRound, X } from "lucide-react";
import { counted, formatCount, listed } from "../../lib/base/wording.ts";
import { displayName } from "../../lib/projection/names.ts";
import { Button, IconButton } from "../controls/button.tsx";
import { formatSize } from "../controls/file-size.ts";
import { type Tone, ToneIcon, toneOf, worstOf } from "../privacy/tone.tsx";
import { saveList, wayBack } from "../restore/way-back.ts";
import { useTab } from "../workspace/use-tab.ts";
import { type Exported, type ExportedTable, MOST_RECORDED_MB } from "./exporter.ts";

function sizeOf(table: ExportedTable): string {
  return "failure" in table
    ? ""
    : `${table.files ? `${counted(table.files.length, table.files[0].bytes === undefined ? "sheet" : "file")} · ` : ""}${counted(table.report.rowsWritten, "row")} · ${counted(table.plan.columns.length, "column")}`;
}

function toneOn(table: ExportedTable): Tone {
  return "failure" in table || !(table.verdict || table.checking) ? "warn" : toneOf(table.verdict);
}

function linesOn(table: ExportedTable): string[] {
  if ("failure" in table) return [`Not exported. ${table.failure.message}`];
  const { info, plan, notes, verdict, checking } = table;
  const kept = new Set(plan.columns.map(({ source }) => source));
  const removed = info?.names.map(displayName).filter((_, column) => !kept.has(column)) ?? [];
  const left = verdict?.state === "decide" ? "Personal data is left: " : "";
  const unchecked = `The check for personal data ${checking ? "has not finished yet" : "did not finish"}.`;
  return [
    verdict ? `${left}${verdict.line}.` : unchecked,
    removed.length > 0
      ? `Dropped ${counted(removed.length, "column")}: ${listed(removed, 8)}.`
      : "No column was dropped.",
    ...new Set([...notes, ...(verdict?.notes ?? [])]),
  ];
}

function Lines({ table }: { table: ExportedTable }) {
  const files = "failure" in table ? undefined : table.files;
  // Nothing else says what a number stands for.
  const isNumbered = files?.some(({ value }) => value !== undefined);
  return (
    <>
      <ul className={"failure" in table ? "problem" : toneOn(table)}>
        {linesOn(table).map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
      {files && (
        <table className="table wrapping split-files">
          <thead>
            <tr>
              <th>Name</th>
              {isNumbered && <th>For</th>}
              <th>Rows</th>
            </tr>
          </thead>
          <tbody>
            {files.map(({ name, value, rows }) => (
              <tr key={name}>
                <td>
                  <bdi>{name}</bdi>
                </td>
                {isNumbered && (
                  <td>
                    <bdi>{value === "" ? "blanks" : value}</bdi>
                  </td>
                )}
                <td>{formatCount(rows)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </>
  );
}

function WayBack({ undone }: Pick<Exported, "undone">) {
  if (!undone) return null;
  if (undone === "never")
    return (
      <p className="muted">
        The real values cannot be restored, since codes are remembered only up to {MOST_RECORDED_MB} MB. If
        you will need them, start a list under More → Code list, and export again.
      </p>
    );
  return (
    <div className="way-back stack">
      <p className="muted">
        {undone === "listed"
          ? "The code list restores the real values in whatever comes back."
          : "Save the code list, and keep it private, to get the same codes next time or to restore the real values later."}
      </p>
      <div className="row wrap">
        <Button look="small quiet link" onClick={wayBack.show}>
          Restore real values…
        </Button>
        {undone !== "listed" && (
          <Button look="small quiet link" onClick={() => saveList(undone)}>
            Save the code list
          </Button>
        )}
      </div>
    </div>
  );
}

/** The way back to a summary that is put away. */
export function LastExport({ undone }: Exported) {
  const { exporter } = useTab().tabSet;
  const isUnsaved = typeof undone === "object";
  const label = isUnsaved ? "Last export: its code list is not saved" : "Last export";
  return (
    <Button look="small quiet" aria-label={label} title={label} onClick={exporter.unfold}>
      {isUnsaved ? <KeyRound /> : <FileCheck />}
      <span className="wide-only">Last export</span>
    </Button>
  );
}

export function Summary({
  exported,
  busy,
  isStale,
}: {
  exported: Exported;
  busy: boolean;
  isStale?: boolean;
}) {
  const { tab, tabSet } = useTab();
  const { exporter } = tabSet;
  const { name, bytes, tables, codeList } = exported;
  const done = tables.filter((table) => !("failure" in table)).length;
  const isSet = tables.length > 1;
  const count = `${done < tables.length ? `${done} of ` : ""}${counted(tables.length, "table")}`;
  // What went wrong must not be below the fold.
  const listedTables = [...tables.entries()].sort(
    ([, a], [, b]) => Number("failure" in b) - Number("failure" in a),
  );
  return (
    <section className="summary" aria-label="Summary">
      <div className="row">
        <ToneIcon tone={worstOf(tables.map(toneOn))} />
        <div className="grow">
          <h2>{bytes === null ? "Nothing was downloaded" : `Downloaded ${name}`}</h2>
          <p className="muted">
            {isSet ? count : sizeOf(tables[0])}
            {bytes !== null && ` · ${formatSize(bytes)}`}
          </p>
        </div>
        <IconButton icon={X} label="Dismiss the summary" onClick={exporter.dismiss} />
      </div>
      {isStale && <p className="muted">Your later changes are not in this export.</p>}
      {codeList && (
        <p className="private-note row">
          <KeyRound />
          <span>
            <strong>{codeList}</strong> was downloaded too. Keep it private, and open it next time for the
            same codes.
          </span>
        </p>
      )}
      {isSet ? (
        listedTables.map(([at, table]) => (
          <div key={at}>
            <h3>
              {table.title} <span className="muted">{sizeOf(table)}</span>
            </h3>
            <Lines table={table} />
          </div>
        ))
      ) : (
        <Lines table={tables[0]} />
      )}
      {bytes !== null && (
        <div className="summary-actions">
          {/* Always in view: a list that is not saved now is lost. */}
          <WayBack undone={exported.undone} />
          <div className="row wrap">
            <Button
              look="small quiet link"
              title="A page on what was done, for whoever approves the export"
              aria-disabled={busy}
              onClick={() => exporter.saveRecord("report")}
            >
              Save a report
            </Button>
            <Button
              look="small quiet link"
              title="A record of this export, for other programs to read"
              aria-disabled={busy}
              onClick={() => exporter.saveRecord("receipt")}
            >
              Save a receipt
            </Button>
            <Button
              look="small quiet link"
              title="Do the same to the next file"
              onClick={() => tab.show({ kind: "recipes" })}
            >
              Save as a recipe…
            </Button>
          </div>
        </div>
      )}
    </section>
  );
}
