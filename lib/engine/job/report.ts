/** Receipts made readable: one page that prints, and loads and runs nothing. */
import { capitalised, counted, formatCount, listed } from "../../base/wording.ts";
import { displayName } from "../../projection/names.ts";
import type { Receipt, ReceiptColumn, ReceiptGroups } from "./receipt.ts";
import { STAND_IN } from "./table-to-export.ts";

/** Markup. Whatever else goes into a template is text. */
class Html {
  readonly source: string;

  constructor(source: string) {
    this.source = source;
  }
}

type Part = Html | string | number | false | undefined | null | Part[];

function sourceOf(part: Part): string {
  if (part instanceof Html) return part.source;
  if (Array.isArray(part)) return part.map(sourceOf).join("");
  if (typeof part === "number") return formatCount(part);
  return String(part || "").replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

function html(strings: TemplateStringsArray, ...parts: Part[]): Html {
  return new Html(strings.map((text, at) => text + sourceOf(parts[at])).join(""));
}

const STYLE = new Html(`
body { font: 14px/1.45 system-ui, sans-serif; color: #1b1f24; background: #fff; max-width: 56rem; margin: 2rem auto; padding: 0 1rem; overflow-wrap: anywhere; }
h1 { font-size: 1.6rem; margin-bottom: 0; }
h2 { margin: 2.5rem 0 .5rem; padding-top: 1rem; border-top: 2px solid; }
h3 { font-size: 1rem; margin: 1.4rem 0 .3rem; }
h2, h3 { break-after: avoid; }
table { border-collapse: collapse; width: 100%; }
th, td { text-align: left; vertical-align: top; padding: .25rem .75rem .25rem 0; border-bottom: 1px solid #d5d9de; }
th { font-weight: 600; }
tr { break-inside: avoid; }
ul { margin: 0; padding-left: 1.2rem; }
code { font-size: .8rem; }
.verdict { font-weight: 600; padding: .5rem .75rem; border-left: 4px solid #5c6570; background: #f2f4f6; }
.open { border-color: #a35200; background: #fff3e2; }
.sign { display: flex; gap: 2rem; margin-top: 4rem; break-inside: avoid; }
.sign span { flex: 1; border-top: 1px solid; }
@page { margin: 18mm; }
@media print { body { margin: 0; } }
`);

function table(head: Part[], rows: Part[][]): Html {
  const line = (cells: Part[]): Html =>
    html`<tr>${cells.map((cell) => html`<td><bdi>${cell}</bdi></td>`)}</tr>\n`;
  return html`<table><thead><tr>${head.map((cell) => html`<th>${cell}</th>`)}</tr></thead><tbody>\n${rows.map(line)}</tbody></table>`;
}

function list(title: string, items: readonly (string | false | undefined)[]): Part {
  const shown = items.filter(Boolean);
  return shown.length > 0 && html`<h3>${title}</h3><ul>${shown.map((item) => html`<li>${item}</li>`)}</ul>\n`;
}

function columnRow(column: ReceiptColumn, position: number): Part[] {
  const { name, output, made_from: from, mark, treatment, changed, unreadable, blanked, kinds = {} } = column;
  const masks = Object.entries(kinds).map(([kind, count]) => `${formatCount(count)} × ${kind}`);
  const added = from && (from.length > 0 ? `made from ${listed(from)}` : "added, with one text throughout");
  const done = [added, treatment, output !== name && `renamed to ${output}`].filter(Boolean).join(", ");
  const cells = [
    changed && `${formatCount(changed)} changed${masks.length > 0 ? ` (${masks.join(", ")})` : ""}`,
    unreadable && `${formatCount(unreadable)} unreadable, and left blank`,
    blanked && `${formatCount(blanked)} blanked for the group size`,
  ];
  const fate = output === null ? "Dropped" : capitalised(done) || (blanked ? "Kept" : "Kept as it is");
  return [displayName(name, position), mark, fate, cells.filter(Boolean).join("; ")];
}

function groupsTable(before?: ReceiptGroups, after?: ReceiptGroups): Part {
  const row = (title: string, read: (groups: ReceiptGroups) => Part): Part[] => [
    title,
    ...[before, after].map((groups) => (groups ? read(groups) : "–")),
  ];
  const bars = (before ?? after)?.sizes.slice(1);
  if (!bars) return false;
  return html`<h3>Group sizes</h3>${table(
    ["People with the same details", "Before", "After"],
    [
      row("Details", ({ columns }) => listed(columns)),
      row("People", ({ people }) => people),
      row("Singled out", (groups) => groups.singled_out),
      ...bars.map(({ from, to }, at) => {
        const size = to === from ? `${from}` : `${from} ${to ? `to ${to}` : "or more"}`;
        return row(`In a group of ${size}`, ({ sizes }) => sizes[at + 1].people);
      }),
      row("Smallest group", ({ smallest }) => smallest || "–"),
    ],
  )}\n`;
}

function section({ input, output, extras, columns, rows, cells, notes, verdict, recipe }: Receipt): Html {
  const title = [input.name, input.entry, input.sheet].filter(Boolean).join(" › ");
  const chosenBy = recipe.columns.flatMap(({ name, only, without, withoutList }, at) =>
    only || without || withoutList ? [displayName(name, at)] : [],
  );
  // A receipt of version 1 has only the totals.
  const totals = verdict
    ? []
    : Object.entries({ ...cells, damaged: rows.damaged }).filter(([, count]) => count > 0);
  const isOpen = !verdict || verdict.open.length + verdict.accepted.length > 0;
  return html`<h2><bdi>${title}</bdi></h2>
<p class="verdict${isOpen && " open"}">${verdict?.line ?? "This export was not checked"}</p>
<p>${extras.columns_before} → ${counted(extras.columns_after, "column")}, ${rows.read} → ${counted(rows.written, "row")}.</p>
${list("Not decided", verdict?.open ?? [])}${list("Accepted", verdict?.accepted ?? [])}
<h3>Columns</h3>${table(["Column", "Marked as", "What was done", "Cells"], columns.map(columnRow))}
${list("Rows left out, and other changes", [
  ...notes,
  chosenBy.length > 0 && `Rows were chosen by ${listed(chosenBy)}.`,
  ...totals.map(([what, count]) => `${capitalised(what)}: ${formatCount(count)}.`),
])}${groupsTable(verdict?.before, verdict?.after)}${list("To bear in mind", verdict?.notes ?? [])}
<h3>Files</h3>${table(
    ["File", "Bytes", "SHA-256"],
    [input, output].map(({ name, bytes, sha256 }, at) => [
      `${at === 0 ? "In" : "Out"}: ${name}`,
      bytes,
      html`<code>${sha256 ?? "not recorded"}</code>`,
    ]),
  )}\n`;
}

/** @param failed The tables of the job that were not exported. */
export function reportHtml(receipts: readonly Receipt[], failed: readonly string[] = []): string {
  const finished = receipts
    .map(({ extras }) => extras.drop_applied)
    .sort()
    .at(-1);
  // Where tables are named after what they hold, so may be one that was never read.
  const hidesNames = receipts.some(({ input }) =>
    [input.name, input.entry, input.sheet].join().includes(`[${STAND_IN}]`),
  );
  const notExported =
    hidesNames && failed.length > 0 ? [`${counted(failed.length, "table")}, not named here`] : failed;
  return html`<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>Report on a data release</title><style>${STYLE}</style></head><body>
<h1>Report on a data release</h1>
<p>${counted(receipts.length, "table")}, exported with Colander${finished && ` on ${finished.slice(0, 10)} at ${finished.slice(11, 16)} UTC`}. This page holds no values from any of them.</p>
${list("Not exported", notExported)}${receipts.map(section)}<h2>What was not checked</h2>
<ul><li>Personal data is found by rules, which can miss a column or a name.</li>
<li>Groups are counted by the marked columns only. Anything else that an outsider knows of a person can tell them apart.</li>
${receipts.length > 1 && html`<li>Groups are counted in each table alone. Tables that are joined can tell more people apart.</li>`}
<li>Nothing here was compared with other releases, or judged against a law.</li></ul>
<p class="sign"><span>Approved by</span><span>Date</span></p>
</body></html>
`.source;
}
