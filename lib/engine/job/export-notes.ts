import { counted, listed } from "../../base/wording.ts";
import { writtenPlan } from "../../projection/list-keys.ts";
import { listNames } from "../../projection/list-names.ts";
import { displayName, namesAbove } from "../../projection/names.ts";
import type { Plan } from "../../projection/plan.ts";
import { TREATMENTS } from "../../treatments/registry.ts";
import { readingNotes } from "../open/reading-notes.ts";
import type { TableInfo } from "../open/table.ts";
import type { ExportReport } from "../passes/export.ts";
import { listLines } from "../passes/misfits.ts";
import { inputFormat } from "../passes/output/output-format.ts";
import type { RowsLeftOut } from "../passes/row-filter.ts";

/**
 * What does not travel from a workbook or an archive, as in "Only sheet Jan; formulas become values".
 * @param job The tables that go with it, which may be the file's other parts.
 */
export function originNotes(info: TableInfo, job: readonly TableInfo[] = []): string[] {
  const { origin, names, hiddenRowsLeftOut } = info;
  const lists = origin.sheets?.length ?? 1;
  const files = origin.entries?.length ?? 1;
  const among = lists > 1 ? `, one of ${lists}` : "";
  const parts = [info, ...job]
    .filter(({ fileName }) => fileName === info.fileName)
    .map((each) => each.origin);
  const entries = new Set(parts.map(({ entry }) => entry)).size;
  const sheets = new Set(parts.filter(({ entry }) => entry === origin.entry).map(({ sheet }) => sheet)).size;
  const isWorkbook = origin.format === "workbook";
  return [
    entries < files && `only ${entries > 1 ? entries : origin.entry} of ${counted(files, "file")}`,
    isWorkbook && `${sheets === 1 && lists > 1 ? "only" : "from"} sheet ${origin.sheet}`,
    isWorkbook && sheets > 1 && sheets < lists && `only ${sheets} of ${lists} sheets`,
    origin.beside !== undefined &&
      `${sheets === 1 ? "only" : "from"} the list ${listNames([origin.sheet as string])}${among}`,
    // A key may be somebody's address or ID, and these notes go into reports.
    origin.beside && `${counted(origin.beside, "key")} beside it dropped`,
    isWorkbook && origin.formulas !== 0 && "formulas become values",
    Boolean(origin.formulasWithoutResult) &&
      `${counted(origin.formulasWithoutResult ?? 0, "formula")} saved without a result left blank`,
    Boolean(origin.hiddenCellsLeftOut) &&
      `${counted(origin.hiddenCellsLeftOut ?? 0, "hidden cell")} left blank`,
    origin.unread && `${listNames(origin.unread.map(({ column }) => names[column]))} cannot be read`,
    origin.shortRows && `${counted(origin.shortRows, "row")} left short by a hidden cell`,
    hiddenRowsLeftOut > 0 && `${counted(hiddenRowsLeftOut, "hidden row")} left out`,
  ].filter((note) => typeof note === "string");
}

/** What a table is called beside the others of its job. */
export function tableTitle({ fileName, origin }: TableInfo): string {
  const several = (origin.sheets?.length ?? 0) > 1;
  return [origin.entry ?? fileName, several && origin.sheet].filter(Boolean).join(" › ");
}

/** How many cells one treatment changed. */
export function treatedCells({ cells }: ExportReport, { columns }: Plan, name: string): number {
  const sources = new Set(
    columns.filter(({ treatment }) => treatment?.name === name).map(({ source }) => source),
  );
  return cells.reduce((sum, { source, changed }) => sum + (sources.has(source) ? changed : 0), 0);
}

function changeNotes({ names }: TableInfo, report: ExportReport, plan: Plan): (string | false)[] {
  const blanked = report.cells.reduce((sum, cells) => sum + cells.blanked, 0);
  const added = plan.columns.filter(({ source }) => source >= plan.width).map(({ name }) => name);
  const cleaned = report.cleaned ?? [];
  const [changed, edited] = (["changed", "edited"] as const).map((count) =>
    cleaned.reduce((sum, each) => sum + each[count], 0),
  );
  const changedIn = cleaned.flatMap(({ source, changed }) =>
    changed > 0 ? displayName(names[source], source) : [],
  );
  return [
    changed > 0 && `${counted(changed, "cell")} cleaned, in ${listNames(changedIn)}`,
    edited > 0 && `${counted(edited, "cell")} edited by hand`,
    ...cleaned.map(
      ({ source, unread, unreadLines }) =>
        unread > 0 &&
        `${counted(unread, "value")} of ${displayName(names[source], source)} could not be read, and ${unread === 1 ? "stays as it is, on line" : "stay as they are, on lines"} ${listed(unreadLines.map(String), Infinity, unread)}`,
    ),
    added.length > 0 && `${counted(added.length, "column")} added: ${listNames(added)}`,
    plan.rows.shuffle && !plan.rows.sort?.length && "rows shuffled",
    ...TREATMENTS.map(
      ({ name, summary }) =>
        treatedCells(report, plan, name) > 0 && summary(treatedCells(report, plan, name)),
    ),
    ...report.cells.map(
      ({ source, unreadable }) =>
        unreadable > 0 &&
        `${counted(unreadable, "unreadable or placeholder value")} of ${displayName(names[source], source)} left blank`,
    ),
    ...report.cells.map(
      ({ source, changed }) =>
        changed > 0 &&
        !plan.columns.some((column) => column.source === source && column.treatment) &&
        `keys dropped or changed inside ${counted(changed, "list")} of ${displayName(names[source], source)}`,
    ),
    blanked > 0 && `${counted(blanked, "cell")} blanked, so that nobody is singled out`,
  ];
}

export function hasNestedNames(info: TableInfo): boolean {
  return ["records", "jsonl", "parquet"].includes(inputFormat(info));
}

/** A key may hold a value in one record, and an object or a list in the next, which makes several columns of it. */
function nestingNote(info: TableInfo, plan: Plan): string | false {
  if (!hasNestedNames(info)) return false;
  const kept = new Set(plan.columns.map(({ source }) => info.names[source]));
  const dropped = new Set(info.names.filter((name) => !kept.has(name)));
  const related = writtenPlan(info, plan)
    .columns.map(({ source }) => info.names[source])
    .filter((name) => namesAbove(name).some((parent) => dropped.has(parent)));
  return related.length > 0 && `kept, though the key above it is dropped: ${listNames(related)}`;
}

const WHY_LEFT_OUT: Record<keyof RowsLeftOut, string> = {
  list: "for being on a list",
  only: "for lacking a chosen value",
  without: "for having a chosen value",
  where: "for failing a condition",
  picked: "by hand",
  repeated: "for repeating an earlier one",
  repeatedBy: "for repeating another's value",
};

/** Every way in which an export differs from its input, the dropped columns aside. */
export function exportNotes(
  info: TableInfo,
  report: ExportReport,
  plan: Plan,
  job?: readonly TableInfo[],
): string[] {
  const { misfits, blankLines, rowsPadded, cellsGuarded, rowsLeftOut } = report;
  const fate = report.misfitsKept ? "exported as found" : "left out";
  return [
    misfits.count > 0 && `${counted(misfits.count, "damaged row")} ${fate} (${listLines(misfits, 10)})`,
    ...Object.entries(rowsLeftOut).map(
      ([why, rows]) =>
        rows > 0 && `${counted(rows, "row")} left out ${WHY_LEFT_OUT[why as keyof RowsLeftOut]}`,
    ),
    ...changeNotes(info, report, plan),
    nestingNote(info, plan),
    cellsGuarded > 0 && `${counted(cellsGuarded, "formula")} kept as text with a leading '`,
    report.quotedId && "first cell put in quotes, since Excel misreads a file that starts with ID",
    rowsPadded > 0 && `${counted(rowsPadded, "short row")} padded`,
    ...readingNotes(info, report.leftOut),
    blankLines > 0 && `${counted(blankLines, "blank line")} left out`,
    ...originNotes(info, job),
    report.hiddenColumns > 0 && `${counted(report.hiddenColumns, "hidden column")} exported`,
    report.recodedFrom && `converted from ${report.recodedFrom.toUpperCase()} to UTF-8`,
  ].filter((note) => typeof note === "string");
}
