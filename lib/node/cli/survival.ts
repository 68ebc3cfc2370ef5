import type { Survival } from "../../engine/job/survival.ts";
import { gapText, gapWarning, percentOf } from "../../privacy/notes.ts";

const meanOf = (mean?: number): string =>
  mean?.toLocaleString("en", { maximumSignificantDigits: 6 }) ?? "none";

/** A small table for each needed column. It is apart from the notes, since it holds values. */
export function survivalLines({ name, meanName, blanked, values, gap }: Survival): string[] {
  const rows = values.map(({ value, before, after }) => [
    value,
    `${percentOf(before.share)} → ${percentOf(after.share)}`,
    meanName === undefined ? "" : `mean ${meanName} ${meanOf(before.mean)} → ${meanOf(after.mean)}`,
  ]);
  const widths = [0, 1].map((at) => Math.max(...rows.map((row) => row[at].length)));
  const warning = gap && gapWarning(gap);
  return [
    `What survives of ${name}, with ${percentOf(blanked)} blanked:`,
    ...rows.map((row) => `  ${row.map((cell, at) => cell.padEnd(widths[at] ?? 0)).join("  ")}`.trimEnd()),
    ...(gap ? [`  Gap between "${gap.highest}" and "${gap.lowest}": ${gapText(gap)}`] : []),
    ...(warning ? [`  Warning: ${warning}.`] : []),
  ];
}
