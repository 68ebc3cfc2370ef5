// Scores the marks, Protect and the masks against labelled data: npx tsx bench/privacy-accuracy.ts [FOLDER] [--misses]
// The folder holds `tables/*.csv` and `labels.json`, as `{ file: { columns: { name: kind } } }`: `none` is not personal,
// `quasi` is indirect, `ambiguous` is not scored and the rest are direct. With a `sentences.jsonl` of
// `{ text, found: [{ kind, value }] }`, the masks are scored too. "Without headers" renames the columns and the file.
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import Papa from "papaparse";
import { type ExportFileOptions, exportFile } from "../lib/node/index.ts";
import { judgeColumns } from "../lib/privacy/columns/judge.ts";
import { createMasker } from "../lib/privacy/mask.ts";
import { searchOf } from "../lib/privacy/testing/searches.ts";
import { isPlaceholder } from "../lib/privacy/text/stand-ins.ts";

interface Sentence {
  text: string;
  found: { kind: string; value: string }[];
}

interface Export {
  headers: string[];
  rows: unknown[][];
}

const { positionals, values: flags } = parseArgs({
  allowPositionals: true,
  options: { misses: { type: "boolean" } },
});
const [folder = "lib/privacy/testing/invented"] = positionals;

const scratch = mkdtempSync(join(tmpdir(), "colander-accuracy-"));
const scores = new Map<string, { hits: number; total: number }>();

function score(check: string, hit: boolean, wanted: boolean, subject: string): void {
  const { hits, total } = scores.get(check) ?? { hits: 0, total: 0 };
  scores.set(check, { hits: hits + Number(hit), total: total + 1 });
  if (flags.misses && hit !== wanted) console.log(`${check}: ${subject}`);
}

const read = (...path: string[]): string => readFileSync(join(folder, ...path), "utf8");

async function scoreTable(fileName: string, kinds: Record<string, string>): Promise<void> {
  const [names, ...rows] = Papa.parse<string[]>(read("tables", fileName), {
    skipEmptyLines: true,
    preview: 2001,
  }).data;
  const { marks, aboutPeople } = await judgeColumns({ fileName, names, labels: [], rows });
  const numbered = names.map((_, column) => `c${column + 1}`);
  const { marks: blind } = await judgeColumns({ fileName: "table.csv", names: numbered, labels: [], rows });
  if (Object.values(kinds).every((kind) => kind === "none")) {
    score("Tables of things taken to be about people", aboutPeople, false, fileName);
  }
  names.forEach((name, column) => {
    const kind = kinds[name];
    const subject = `${fileName} ${name}`;
    const [direct, blindly] = [marks, blind].map((list) => list[column]?.level === "direct");
    if (kind === undefined || kind === "ambiguous") return;
    if (kind === "quasi") {
      score("Indirect columns marked indirect", marks[column]?.level === "indirect", true, subject);
    } else if (kind === "none") {
      score("Other columns marked direct", direct, false, subject);
      score("Other columns marked indirect", marks[column]?.level === "indirect", false, subject);
      score("Other columns marked direct, without headers", blindly, false, subject);
    } else {
      score("Direct columns marked direct", direct, true, subject);
      score("Direct columns marked direct, without headers", blindly, true, subject);
    }
  });
}

/** What `--protect --for partner` does to a table's columns. */
async function scoreExport(fileName: string, kinds: Record<string, string>): Promise<void> {
  const exported = async (
    ending: string,
    settings: Pick<ExportFileOptions, "protect" | "for"> = {},
  ): Promise<string> => {
    const output = join(scratch, `out.${ending}`);
    await exportFile(join(folder, "tables", fileName), output, { drop: [], ...settings });
    return readFileSync(output, "utf8");
  };
  const before: Export = JSON.parse(await exported("json"));
  const after: Export = JSON.parse(await exported("json", { protect: true, for: "partner" }));
  const ofThings = Object.values(kinds).every((kind) => kind === "none");
  if (ofThings) {
    const same = (await exported("csv")) === (await exported("csv", { protect: true }));
    score("Tables of things unchanged, for anyone", same, true, fileName);
  }
  before.headers.forEach((name, column) => {
    const kind = kinds[name];
    const at = after.headers.indexOf(name);
    const filled = [...before.rows.keys()].filter(
      (row) => !isPlaceholder(`${before.rows[row][column] ?? ""}`),
    );
    const same = filled.filter((row) => at >= 0 && before.rows[row][column] === after.rows[row][at]).length;
    const subject = `${fileName} ${name}`;
    if (kind === "none") {
      if (!ofThings)
        score("Other columns among people changed, for a partner", same < filled.length, false, subject);
    } else if (kind !== undefined && kind !== "ambiguous" && kind !== "quasi") {
      score("Direct columns with a raw cell, for a partner", same > 0, false, subject);
    }
  });
}

async function scoreSentences(sentences: Sentence[]): Promise<void> {
  const masker = await createMasker(searchOf([null]), []);
  for (const { text, found } of sentences) {
    const matches = masker.matches(text, 0, () => text);
    if (found.length === 0) score("Other sentences touched", matches.length > 0, false, text);
    for (const { kind, value } of found) {
      const from = text.indexOf(value);
      const covered = matches.some(({ start, end }) => start <= from && end >= from + value.length);
      score("Labelled values masked whole", covered, true, text);
      if (kind === "email") score("Emails masked whole", covered, true, text);
    }
  }
}

const labels: Record<string, { columns: Record<string, string> }> = JSON.parse(read("labels.json"));
for (const [fileName, { columns }] of Object.entries(labels)) {
  await scoreTable(fileName, columns);
  await scoreExport(fileName, columns);
}
rmSync(scratch, { recursive: true });
if (existsSync(join(folder, "sentences.jsonl"))) {
  await scoreSentences(
    read("sentences.jsonl")
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line)),
  );
}
for (const [check, { hits, total }] of [...scores].sort(([a], [b]) => a.localeCompare(b))) {
  console.log(
    `${check.padEnd(52)}${`${hits} of ${total}`.padStart(12)}  ${((100 * hits) / total).toFixed(1)}%`,
  );
}
