import Papa from "papaparse";
import { judgeColumns } from "../columns/judge.ts";
import type { Judgement, TableSample } from "../marks.ts";

/** A table written on one line, with `|` between rows, perhaps after its file's name and `> `. */
export function sampleOf(table: string): TableSample {
  const [text, fileName = "in.csv"] = table.split("> ").reverse();
  const [names, ...rows] = Papa.parse<string[]>(text.replaceAll("|", "\n"), { delimiter: "," }).data;
  return { fileName, names, labels: [], rows };
}

/** Such a table, with a row for each number below `count`. */
export function rowsOf(header: string, count: number, row: (at: number) => unknown[]): string {
  return [header, ...Array.from({ length: count }, (_, at) => row(at).join())].join("|");
}

export function judged(table: string): Judgement & { names: string[] } {
  const sample = sampleOf(table);
  return { names: sample.names, ...judgeColumns(sample) };
}

export function kinds(table: string): string {
  return judged(table)
    .marks.map((mark) => mark?.kind ?? "-")
    .join(" ");
}
