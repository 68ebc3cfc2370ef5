/** What the files of a split are called. A name says no more than a cell of its file does, and suits any system. */
import { ColanderError } from "../../base/errors.ts";
import { counted } from "../../base/wording.ts";
import { is } from "../../privacy/kinds.ts";
import { IDENTIFIER, isAccepted, isKept, setKept } from "../../projection/choice.ts";
import { isListKey } from "../../projection/list-keys.ts";
import type { RowFiles } from "../passes/split.ts";
import { filesByValue } from "./planned-files.ts";
import { blankingOf } from "./planned-groups.ts";
import type { PlannedTable } from "./planned-table.ts";

export interface NamedFiles extends RowFiles {
  /** Each is different, and names a sheet or ends a file's name. */
  labels: string[];
  /** Why they are numbers. */
  numbered?: "dropped" | "identifying";
}

/** In UTF-8. Two of them, an ending and a receipt's fit the 255 that most systems allow. */
const LONGEST = 90;

/** Without whatever a system, a shell or a reader of right-to-left text would take for more than text. */
function plain(text: string): string {
  const legal = text
    .normalize("NFKC")
    .replace(/^[<>](?= ?\d)/, (sign) => (sign === "<" ? "under " : "over "))
    .replace(/(?:[^\p{L}\p{M}\p{N} _().,+&'#@-]|\.{2,}|\p{DI})+/gu, "_")
    .replace(/^[ ._]+/, "");
  const { read } = new TextEncoder().encodeInto(legal, new Uint8Array(LONGEST));
  return legal.slice(0, read).replace(/[ ._]+$/, "");
}

function labelsOf(values: RowFiles["values"]): string[] {
  const taken = new Set<string>();
  return values.map((value) => {
    const wanted = value === null ? "_others" : value === "" ? "_blank" : plain(value) || "value";
    const fold = (label: string): string => label.toUpperCase().toLowerCase();
    let label = wanted;
    for (let copy = 2; taken.has(fold(label)); copy++) label = `${wanted} (${copy})`;
    taken.add(fold(label));
    return label;
  });
}

export function rowsIn({ values, byRow }: RowFiles): number[] {
  const rows = values.map(() => 0);
  for (const file of byRow) if (file > 0) rows[file - 1]++;
  return rows;
}

/** The largest first, since the input's order may be that of the values. Files of one size go by chance. */
async function numbersFor(planned: PlannedTable, files: RowFiles): Promise<string[]> {
  const rows = rowsIn(files);
  const { shuffledOrder } = await import("../passes/shuffle.ts");
  const order = [...shuffledOrder(rows.length, (await planned.job.key()).seed("files"))];
  order.sort((a, b) => rows[b] - rows[a]);
  return rows.map((_, file) => String(order.indexOf(file) + 1).padStart(String(rows.length).length, "0"));
}

/** Whoever splits by a column means the files to bear its values, unless it may have been dropped to hide them. */
async function isHarmless(planned: PlannedTable, column: number): Promise<boolean> {
  const { job, index, choice } = planned;
  const { marks, sensitive, text } = await planned.judgement();
  const isPersonal = is(marks[column], "echoing") || sensitive[column] || text.includes(column);
  if (isPersonal || choice.treatments.has(column) || choice.audience === "safe-harbor") return false;
  const { columnConcerns } = await import("./assess.ts");
  const ifKept = await columnConcerns(await job.withChoice(index, setKept(choice, [column], true)));
  return !ifKept.some(({ columns }) => columns[0] === column);
}

/** In the order of their names. */
export async function namedFiles(planned: PlannedTable): Promise<NamedFiles> {
  const { choice } = planned;
  const column = choice.splitBy as number;
  if (isListKey(planned.table.info, column))
    throw new ColanderError(
      "invalid-input",
      `No files can be made by ${planned.nameOf(column)}, since it stands in a list and a row may have several. Choose another column.`,
    );
  // Too many values are refused before anything else is read.
  const byValue = (await filesByValue(planned)) as RowFiles;
  const files = (await blankingOf(planned))?.blanking.files ?? byValue;
  const mark = (await planned.judgement()).marks[column];
  // A name is seen by many who never open the file.
  const identifies =
    is(mark, "identifying") &&
    planned.leaves(column, mark) === "value" &&
    !isAccepted(choice, column, IDENTIFIER);
  const isWithheld = !isKept(choice, column) && !(await isHarmless(planned, column));
  const numbered = isWithheld ? "dropped" : identifies ? "identifying" : undefined;
  const labels = numbered ? await numbersFor(planned, files) : labelsOf(files.values);
  const byLabel = new Intl.Collator("en", { numeric: true }).compare;
  const isRest = (file: number): number => Number(!numbered && !files.values[file]);
  const order = [...labels.keys()].sort((a, b) => isRest(a) - isRest(b) || byLabel(labels[a], labels[b]));
  const places = labels.map((_, file) => order.indexOf(file) + 1);
  return {
    numbered,
    labels: order.map((file) => labels[file]),
    values: order.map((file) => files.values[file]),
    byRow: files.byRow.map((file) => (file > 0 ? places[file - 1] : file)),
  };
}

/** `people-cleaned.csv` becomes `people-North.csv`. Its first word is then no device of Windows either. */
export function fileName(whole: string, label: string): string {
  const [, stem, copy = "", extension] = /^(.*)-cleaned(-\d+)?(\.\w+)$/s.exec(whole) as string[];
  return `${plain(stem).replace(/^(con|prn|aux|nul|com\d|lpt\d) *\./i, "$1_") || "table"}${copy}-${label}${extension}`;
}

export function splitNotes(planned: PlannedTable, { labels, values, numbered }: NamedFiles): string[] {
  const name = planned.nameOf(planned.choice.splitBy as number);
  const others = labels[values.indexOf(null)];
  return [
    `split by ${name} into ${counted(labels.length, "table")}`,
    numbered &&
      `they are numbered, the largest first, since ${name} ${numbered === "dropped" ? "is dropped and may be personal" : "identifies people"}`,
    others &&
      `the table named ${others} joins several values of ${name}, since some have fewer than ${planned.choice.groupSize} people`,
  ].filter((note) => typeof note === "string");
}
