import { RowText } from "../../csv/row-text.ts";
import { emailNames } from "../../privacy/columns/names.ts";
import { is, type MatchKind } from "../../privacy/kinds.ts";
import type { Judgement } from "../../privacy/marks.ts";
import { kindOfSource } from "../../privacy/search.ts";
import { KnownNotes } from "../../privacy/text/known-notes.ts";
import { KnownValues } from "../../privacy/text/known-values.ts";
import { plain } from "../../privacy/text/letters.ts";
import { NONE_MADE } from "../../projection/made.ts";
import { infoWith } from "../open/made-table.ts";
import { rowReader } from "../open/rows.ts";
import type { OpenTable } from "../open/table.ts";
import type { SharedJob } from "../parts/crew.ts";
import { runPass } from "../parts/lead.ts";
import type { PartWork } from "../parts/part-work.ts";

export { KnownValues };

export interface GatherOptions extends SharedJob {
  /** The table's place in its job, as in `Search.table`. */
  table?: number;
  /** The columns whose old values were replaced or typed over, which other cells may still hold. */
  rewritten?: number[];
  /** Some table of the job has text, in which the names inside email addresses may stand. */
  hasText?: boolean;
}

interface Source {
  column: number;
  kind: MatchKind;
  /** Without one, only the names inside its email addresses are learnt. */
  owner?: number;
  hasWords?: boolean;
  /** Only the values under these keys are of that kind. */
  under?: { by: number; keys: string[] };
}

type Sampled = Judgement & { examples?: string[][] };

/** Most addresses only repeat their row's name, and reading them would slow the pass for nothing. */
function addsNames({ marks, examples }: Sampled, column: number): boolean {
  if (!examples) return true;
  const names = examples.filter((_, other) => marks[other]?.kind === "name").flat();
  const known = new Set(names.flatMap((name) => plain(name).split(/\P{L}+/u)));
  return names.length === 0 || examples[column].flatMap(emailNames()).some((word) => !known.has(plain(word)));
}

/** Learns the names and values of some columns from every row, so that they are found in any other row or table. */
export async function gatherKnown(
  table: OpenTable,
  judgement: Sampled,
  columns: number[],
  into: KnownValues,
  job: GatherOptions = {},
): Promise<void> {
  const sources = columns.flatMap((column): Source[] => {
    const kind = kindOfSource(judgement, column);
    // Whatever a column is marked as, no less is found of it than without the mark.
    const hasWords = judgement.distinctive.includes(column) || kind === "direct" || kind === "unknown";
    if (is(kind, "ownRow") && !hasWords) return [];
    const owner = into.admit({ table: job.table ?? 0, column, kind, hasWords });
    return owner ? [{ column, kind, owner, hasWords }] : [];
  });
  for (const { column, by, kinds } of judgement.keyed ?? []) {
    for (const kind of new Set(kinds.map(([, kind]) => kind))) {
      const isSought = is(kind, "identifying") && !is(kind, "ownRow");
      const owner = isSought && into.admit({ table: job.table ?? 0, column, kind, keyed: true });
      const keys = kinds.flatMap(([key, its]) => (its === kind ? key : []));
      if (owner) sources.push({ column, kind, owner, under: { by, keys } });
    }
  }
  for (const column of job.hasText ? columns : [])
    if (kindOfSource(judgement, column) === "email" && addsNames(judgement, column))
      sources.push({ column, kind: "email" });
  if (sources.length === 0) return;
  const learn = ({ bytes }: { bytes: Uint8Array }): void => into.learn(bytes);
  const read = (from: OpenTable, setup: Source[]): Promise<unknown> =>
    runPass(from, { task: "known", setup }, knownWork(from, setup), learn, job);
  await read(table, sources);
  const rewritten = sources.filter(({ column }) => job.rewritten?.includes(column));
  if (rewritten.length > 0) await read({ ...table, info: infoWith(table.info, NONE_MADE) }, rewritten);
}

export function knownWork(table: OpenTable, sources: Source[]): PartWork<{ bytes: Uint8Array }> {
  const notes = new KnownNotes();
  const readers = sources.map(({ owner, kind, hasWords }) =>
    owner ? notes.reader(owner, kind, hasWords) : notes.emailReader(),
  );
  const reader = rowReader(table);
  const text = new RowText(reader);
  return {
    reader,
    drain(first) {
      let row = first;
      for (; reader.next(); row++) {
        // In a shifted row the name column may hold a sentence, whose words would all become names.
        if (reader.fault !== null || reader.cells > reader.width) continue;
        for (let index = 0; index < sources.length; index++) {
          const { column, under } = sources[index];
          if (!under || under.keys.includes(text.cell(under.by).trim())) readers[index](text.cell(column));
        }
      }
      return row;
    },
    take: () => ({ bytes: notes.take() }),
  };
}
