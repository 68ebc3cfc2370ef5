/** What a table's choice of rows met, and what it missed. */

import { ColanderError } from "../../base/errors.ts";
import { detached } from "../../base/memoised.ts";
import { counted, listed } from "../../base/wording.ts";
import { inWords } from "../../privacy/notes.ts";
import { standsForNobody } from "../../privacy/same-value.ts";
import { quoteNames } from "../../projection/names.ts";
import { idKey, type RowRule, ruleKey } from "../../projection/rows.ts";
import { eachRow } from "../passes/each-row.ts";
import type { RowsLeftOut } from "../passes/row-filter.ts";
import { tableTitle } from "./export-notes.ts";
import type { KeyColumn } from "./key-columns.ts";
import type { PlannedTable, WholeJob } from "./planned-table.ts";

const MOST_NAMED = 20;
const MOST_COMPARED = 1_000_000;

/** A rule's values that no row holds. A listed person or a typed value may be missing here, and be found in a linked table. */
export async function unmatchedIn(planned: PlannedTable, rule: RowRule): Promise<string[]> {
  const unmet = (await planned.wholeFilter())?.unmet(rule) ?? [];
  let values = [...new Map(unmet.map((value) => [ruleKey(value), value])).values()];
  const name = ruleKey(planned.nameOf(rule.column));
  for (const other of rule.kind === "list" || rule.typed ? planned.job.tables : []) {
    if (other === planned || values.length === 0 || (await planned.job.heldBack(other.index))) continue;
    const filter = await other.wholeFilter();
    const tests = [
      ...(filter?.tests ?? []).filter(
        ({ kind, column }) => kind === rule.kind && ruleKey(other.nameOf(column)) === name,
      ),
      ...(filter?.linked ?? []).filter((test) => test.rule.listed && rule.kind === "list"),
    ];
    values = values.filter((value) => !tests.some(({ met, keyOf }) => met.has(keyOf(value))));
  }
  return values;
}

/** A list that matches nobody is a slip: the wrong file, or the wrong column. An empty one says that nobody withdrew. */
export async function requireSoundLists(planned: PlannedTable): Promise<void> {
  for (const rule of planned.plan.rows.rules.filter(({ kind }) => kind === "list")) {
    await planned.job.apart({ table: planned.index, column: rule.column }, rule.values);
    const missing = await unmatchedIn(planned, rule);
    if (rule.mayMiss || missing.length === 0 || missing.length < new Set(rule.values.map(ruleKey)).size)
      continue;
    const some = missing.slice(0, 3).map((value) => quoteNames([value.slice(0, 80)]));
    throw new ColanderError(
      "unmatched-list",
      `The list for ${planned.nameOf(rule.column)} matches nobody: no row has ${listed(some, 3, missing.length)}. Check that it is the right list, and the right column.`,
    );
  }
}

/** A typed value that matches no row of any table may be a slip, which would let the meant rows out. */
export async function requireMatches(job: WholeJob): Promise<void> {
  const met = new Set<string>();
  const unmet = new Map<string, string>();
  for (const planned of job.tables) {
    await requireSoundLists(planned);
    for (const rule of planned.plan.rows.rules.filter(
      ({ kind, typed }) => typed && (kind === "only" || kind === "without"),
    )) {
      const missing = new Set(await unmatchedIn(planned, rule));
      const name = planned.nameOf(rule.column);
      const when = planned.choice.cleaned.has(rule.column) ? " once its values are cleaned or replaced" : "";
      for (const value of rule.values) {
        const key = JSON.stringify([ruleKey(name), ruleKey(value)]);
        if (missing.has(value)) unmet.set(key, `${quoteNames([value])} in ${name}${when}`);
        else met.add(key);
      }
    }
  }
  const slips = [...unmet].filter(([key]) => !met.has(key)).map(([, slip]) => slip);
  if (slips.length > 0) {
    throw new ColanderError(
      "unmatched-value",
      `No row has ${listed(slips, MOST_NAMED)}. Check the spelling.`,
    );
  }
}

/** Rows that went, or that stay, for what another table leaves out. */
export interface LinkedRows {
  text: string;
  stays: boolean;
}

async function isOutOfReach(planned: PlannedTable): Promise<boolean> {
  const { job, index } = planned;
  const hasList = ({ plan }: PlannedTable): boolean =>
    plan.rows.rules.some(({ kind, values }) => kind === "list" && values.length > 0);
  if (hasList(planned) || !job.tables.some(hasList)) return false;
  const { columns = [] } = (await job.relations())?.[index] ?? {};
  return columns.every(({ same, maybe }) => [...same, ...maybe].every(({ table }) => table === index));
}

/** Once every row has been judged. */
export async function linkedRows(planned: PlannedTable): Promise<LinkedRows[]> {
  if (await isOutOfReach(planned)) {
    const text =
      "No row is left out here for the list, since no column was found to link this table to the others";
    return [{ text, stays: true }];
  }
  const tests = ((await planned.filter())?.linked ?? []).filter(({ rows }) => rows > 0);
  return tests
    .map(({ rows, rule: { kind, from, column, listed, stays } }) => {
      const key = `${rows === 1 ? "its" : "their"} ${planned.nameOf(column)}`;
      const table = from === planned.index ? "this table" : tableTitle(planned.job.tables[from].table.info);
      const gone = `rows ${kind === "list" ? "that a list leaves" : "left"} out of ${table}`;
      const text = stays
        ? `${counted(rows, "row stays", "rows stay")}, although ${key} matches ${gone}`
        : `${counted(rows, "row")} left out, since ${key} ${listed ? `is on the list for ${table}` : `belongs to ${gone}`}`;
      return { text, stays };
    })
    .sort((a, b) => Number(a.stays) - Number(b.stays));
}

/** How many different IDs of `key` no row of `home` has. Undefined if they are too many to hold. */
async function countStrays(job: WholeJob, key: KeyColumn, home: KeyColumn): Promise<number | undefined> {
  const ids = new Set<string>();
  await eachRow(job.tables[key.table].table, job.pass, (text) => () => {
    const id = idKey(text.cell(key.column));
    if (ids.size < MOST_COMPARED && !ids.has(id) && !standsForNobody(id)) ids.add(detached(id));
  });
  if (ids.size === MOST_COMPARED) return undefined;
  await eachRow(job.tables[home.table].table, job.pass, (text) => () => {
    ids.delete(idKey(text.cell(home.column)));
  });
  return ids.size;
}

/** Where codes will not join as somebody might expect. It comes before the export, which adds to the code list. */
export async function codeNotes(planned: PlannedTable): Promise<string[]> {
  const { job, index: table, choice } = planned;
  if (choice.treatments.size === 0) return [];
  const notes = (await (await import("./planned-people.ts")).standInNotes(planned)).map((note) =>
    inWords(note),
  );
  for (const column of choice.treatments.keys()) {
    if (planned.leaves(column, null) !== "equality") continue;
    const name = planned.nameOf(column);
    let lost = 0;
    if (job.options.key?.stored)
      await (await import("./spellings.ts")).aliasesFor(job, { table, column }, () => lost++);
    if (lost > 0)
      notes.push(
        `${counted(lost, "ID")} of the code list could not be matched in ${name}, since several people now have it in other spellings. They got new codes`,
      );
    if (job.tables.length === 1) continue;
    const { keyAt, poolOf } = await import("./relations.ts");
    const keyed = (await job.relations()) ?? [];
    const key = keyAt(keyed, { table, column });
    if (!key) continue;
    const titleOf = (other: KeyColumn): string => tableTitle(job.tables[other.table].table.info);
    const [home] = key.same
      .filter((other) => other.claim > key.claim && other.unique)
      .sort((a, b) => b.claim - a.claim);
    const strays = home && (await countStrays(job, key, home));
    if (strays) notes.push(`${counted(strays, "ID")} of ${name} matched no row of ${titleOf(home)}`);
    const pool = new Set(poolOf(key, "maybe"));
    const twin = [...(key === keyed[table].home ? key.holds.keys() : [])].find(
      (other) =>
        other === keyed[other.table].home &&
        !pool.has(other) &&
        job.tables[other.table].leaves(other.column, null) === "equality",
    );
    if (twin)
      notes.push(
        `equal values of ${name} and of ${twin.name} in ${titleOf(twin)} have the same code, although the two are not linked`,
      );
  }
  return notes;
}

export interface RowNotes {
  /** Without those that `notes` explain. */
  rowsLeftOut: RowsLeftOut;
  /** They hold no values. */
  notes: string[];
  unmatched: Unmatched[];
}

/** The values of a list, or of a recipe's choice of rows, that no row holds. No record keeps them. */
export interface Unmatched {
  column: string;
  values: string[];
}

export async function rowNotes(planned: PlannedTable, all: RowsLeftOut): Promise<RowNotes> {
  const rowsLeftOut = { ...all };
  for (const { rule, rows } of (await planned.filter())?.linked ?? [])
    if (!rule.stays) rowsLeftOut[rule.kind] -= rows;
  const notes = (await linkedRows(planned)).map(({ text }) => text);
  for (const [column, { count }] of planned.cleaning?.unfilled ?? [])
    notes.push(
      `${counted(count, "blank")} in ${planned.nameOf(column)} not filled, since the value above belongs to a row that is left out`,
    );
  const unmatched: Unmatched[] = [];
  for (const rule of planned.plan.rows.rules) {
    const column = planned.nameOf(rule.column);
    const values = await unmatchedIn(planned, rule);
    if (rule.kind === "list" && rule.values.length === 0)
      notes.push(`the list for ${column} is empty, so it left nobody out`);
    if (values.length === 0) continue;
    unmatched.push({ column, values });
    const what = counted(values.length, rule.kind === "list" ? "listed value" : "chosen value");
    notes.push(`${what} of ${column} matched no row`);
  }
  const { rules, sort = [], distinctBy = [] } = planned.plan.rows;
  if (sort.length + distinctBy.length > 0 || rules.some(({ kind }) => kind === "where")) {
    notes.unshift(...(await (await import("./planned-rows.ts")).notesOnRows(planned, all.repeatedBy)));
    rowsLeftOut.repeatedBy = 0;
  }
  return { rowsLeftOut, notes, unmatched };
}
