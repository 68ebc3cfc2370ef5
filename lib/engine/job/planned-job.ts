import { ColanderError } from "../../base/errors.ts";
import { once } from "../../base/once.ts";
import { listed } from "../../base/wording.ts";
import { type Cleaning, carriesDown } from "../../cleaning/cleaning.ts";
import { is } from "../../privacy/kinds.ts";
import type { KnownValues } from "../../privacy/text/known-values.ts";
import { type Choice, isCleaning } from "../../projection/choice.ts";
import { ALL_ROWS } from "../../projection/rows.ts";
import type { Key } from "../../treatments/key.ts";
import type { Excess } from "../../treatments/told.ts";
import type { Namer } from "../../treatments/treatment.ts";
import type { LinkedRule, ReadyRule, RowFilter } from "../passes/row-filter.ts";
import type { Sorted } from "../passes/sort.ts";
import { tableTitle } from "./export-notes.ts";
import * as facts from "./job-facts.ts";
import type { KeyedTable, Place, TableToKey } from "./key-columns.ts";
import type { Link } from "./links.ts";
import { PlannedTable, type PlanOptions, type WholeJob } from "./planned-table.ts";
import type { Fact, FindOptions, Study } from "./study.ts";

export interface JobTable {
  study: Study;
  choice: Choice;
}

type LearntTable = JobTable & { cleaning?: Cleaning };

export type { PlanOptions };

/** Tables with their choices resolved, and the facts that concern them all. Nothing is read until it is asked for. */
export class PlannedJob implements WholeJob {
  readonly tables: PlannedTable[];
  readonly options: PlanOptions;
  /** What every pass takes. */
  readonly pass: FindOptions;
  private ownKey?: Key;

  /** Cleaning steps may have to read their columns first. */
  static async of(tables: readonly JobTable[], options: PlanOptions = {}): Promise<PlannedJob> {
    const learnt: LearntTable[] = [];
    for (const { study, choice } of tables) {
      const learner = isCleaning(choice) ? await import("./learn-cleaning.ts") : undefined;
      const { signal, pace, onProgress, hurried } = options;
      learnt.push({
        study,
        choice,
        cleaning: await learner?.learnCleaning(study, choice, { signal, pace, onProgress, hurried }),
      });
    }
    if (!learnt.some(({ cleaning }) => carriesDown(cleaning))) return new PlannedJob(learnt, options);
    const plan = (pass: FindOptions) => new PlannedJob(learnt, { ...options, ...pass }).tables;
    return new PlannedJob(await (await import("./unfilled.ts")).withUnfilled(learnt, plan, options), options);
  }

  constructor(tables: readonly LearntTable[], options: PlanOptions = {}) {
    const { signal, pace, onProgress, crew, lasting } = options;
    this.options = options;
    this.ownKey = options.key;
    this.pass = { signal, pace, onProgress, crew, lasting };
    this.tables = tables.map(
      ({ study, choice, cleaning }, index) => new PlannedTable(this, index, study, choice, cleaning),
    );
  }

  /** The same tables and key under other choices. */
  async with(choices: readonly Choice[], options?: PlanOptions): Promise<PlannedJob> {
    const tables = this.tables.map(({ study }, index) => ({ study, choice: choices[index] }));
    return PlannedJob.of(tables, { ...this.options, ...options, key: await this.key() });
  }

  async withChoice(index: number, choice: Choice): Promise<PlannedTable> {
    return (await this.with(this.tables.map((planned) => planned.choice).with(index, choice))).tables[index];
  }

  /** Whether a column's values are withheld, so that they must not turn up anywhere else. */
  readonly isRemoved = (table: number, column: number): boolean =>
    this.tables[table].leaves(column, null) !== "value";

  async key(): Promise<Key> {
    const { throwawayKey } = await import("../../treatments/key.ts");
    this.ownKey ??= throwawayKey();
    return this.ownKey;
  }

  /** A fact from a pass over whole tables, kept with `study`. In a hurry it is undefined unless it is known already. */
  async fact<Inputs, Result, Aids>(
    study: Study,
    fact: Fact<Inputs, Result, Aids>,
    inputs: NoInfer<Inputs>,
    aids?: NoInfer<Aids>,
  ): Promise<Result | undefined> {
    return this.options.hurried
      ? study.known(fact, inputs)
      : study.find(fact, inputs, { ...this.pass, ...(aids as Aids) });
  }

  /** One of the tables by itself, as far as its first rows show it. */
  glanceAt(table: PlannedTable): PlannedTable {
    return new PlannedJob([table], { signal: this.pass.signal, hurried: true }).tables[0];
  }

  readonly links = once(async (): Promise<Link[]> => {
    const judged = await this.each((planned) => planned.ownJudgement());
    const sources = this.tables.map((planned, index) =>
      (judged[index]?.marks ?? []).flatMap((mark, column) =>
        is(mark, "personal") || planned.leaves(column, mark) === "equality" ? [column] : [],
      ),
    );
    if (this.tables.length === 1 && sources[0].length === 0) return [];
    const candidates = this.tables.map(({ table }, index) => ({
      table,
      marks: judged[index]?.marks ?? [],
      values: judged[index]?.examples ?? [],
      sources: sources[index],
    }));
    const { study } = this.tables[0];
    return (await this.fact(study, facts.links, { candidates, toKey: await this.toKey() }, { study })) ?? [];
  });

  /** The names and IDs of any row of any table, to look for inside cells. */
  readonly known = once(async (): Promise<KnownValues | undefined> => {
    const judged = await this.each((planned) => planned.judgement());
    const { searchedColumns } = await import("../../privacy/search.ts");
    const isSparing = this.tables.length === 1 && !judged[0]?.text.length;
    const straying = isSparing
      ? await (await import("./stray-ids.ts")).strayingColumns(this.tables[0])
      : undefined;
    if (straying?.length === 0) return undefined;
    const cleaning =
      this.tables.some((planned) => planned.cleaning) && (await import("../../cleaning/rewritten.ts"));
    const sources = judged.map(
      (judgement, index) =>
        judgement && {
          table: this.tables[index].table,
          judgement,
          columns: straying ?? searchedColumns(judgement),
          rewritten: cleaning ? cleaning.rewrittenIn(this.tables[index].choice) : [],
        },
    );
    return this.fact(this.tables[0].study, facts.known, sources);
  });

  private readonly toKey = once(async (): Promise<TableToKey[]> => {
    const judged = await this.each((planned) => planned.ownJudgement());
    return this.tables.map((planned, index) => {
      const { rules } = planned.choice.rows;
      const coded = [...planned.choice.treatments.keys()].filter(
        (column) => planned.leaves(column, null) === "equality",
      );
      const withList = rules.flatMap(({ kind, column }) => (kind === "list" ? column : []));
      const judgement = judged[index] && {
        ...judged[index],
        person: planned.choice.person ?? judged[index].person,
      };
      // A marked column is looked at anyway, so choosing it needs no further pass.
      const chosen = [...coded, ...withList].filter((column) => judgement?.marks[column]?.kind !== "id");
      return { table: planned.table, judgement, chosen };
    });
  });

  /** Each table's keys, and which columns hold those of the same things. */
  readonly relations = once(async (): Promise<KeyedTable[] | undefined> => {
    return this.fact(this.tables[0].study, facts.relations, await this.toKey());
  });

  async aliases(place: Place): Promise<Map<string, string> | undefined> {
    return (await import("./spellings.ts")).aliasesFor(this, place);
  }

  async standIns(place: Place): Promise<[(cell: string) => string, unknown]> {
    return (await import("./planned-people.ts")).standInsOf(this, place);
  }

  async namer(table: number): Promise<[Namer, unknown]> {
    return (await import("./planned-people.ts")).namerOf(this, table);
  }

  async excess({ table, column }: Place): Promise<Excess | undefined> {
    if (this.tables[table].choice.audience !== "safe-harbor") return undefined;
    return (await (await import("./implied-ages.ts")).excessIn(this))?.[table]?.get(column);
  }

  async apart(place: Place, listed?: readonly string[]): Promise<string[]> {
    return (await import("./spellings.ts")).keysApart(this, place, listed);
  }

  async readyRules(table: number): Promise<readonly ReadyRule[]> {
    const planned = this.tables[table];
    const { rules } = planned.choice.rows;
    if (rules.every(({ kind, column }) => kind !== "where" && !planned.cleaning?.steps.has(column)))
      return rules;
    return (await import("./conditions.ts")).readyRules(planned);
  }

  async repeats(table: number, filter?: RowFilter): Promise<Int32Array | undefined> {
    return (await import("./planned-rows.ts")).repeatsIn(this.tables[table], filter);
  }

  async sorted(table: number): Promise<Sorted | undefined> {
    return (await import("./planned-rows.ts")).sortedIn(this.tables[table]);
  }

  /** For each table, what the others' choices of rows mean for it. */
  readonly linkedRules = once(async (): Promise<LinkedRule[][] | undefined> => {
    const tables = this.tables.map(({ table, choice: { rows } }) => ({ table, rows }));
    const chosen = tables.map(({ rows: { rules, picked } }) => [...rules, ...picked]);
    // In a batch of like tables, each of which has its ticks, none has anything to tell another.
    const isBatch = tables.every(
      ({ table, rows }, index) =>
        chosen[index].length > 0 &&
        rows.rules.every(({ kind }) => kind !== "list") &&
        table.info.names.join() === tables[0].table.info.names.join(),
    );
    const isFollowed = tables.length > 1 && !isBatch && chosen.some(({ length }) => length > 0);
    const keyed = isFollowed && (await this.relations());
    if (!keyed) return undefined;
    const apart: Record<number, string[]>[] = [];
    for (const [table, { columns }] of keyed.entries()) {
      apart[table] = {};
      for (const { column, same, maybe } of columns)
        if (same.length + maybe.length > 0) apart[table][column] = await this.apart({ table, column });
      for (const { kind, column } of tables[table].rows.rules)
        if (kind === "list") apart[table][column] = await this.apart({ table, column });
    }
    const followed = [];
    for (const { table, choice, index } of this.tables)
      followed.push({
        table,
        rows: { ...ALL_ROWS, rules: await this.readyRules(index), picked: choice.rows.picked },
      });
    return this.fact(this.tables[0].study, facts.linkedRules, { tables: followed, keyed, apart });
  });

  /** A table that the recipe had, and this job lacks, may have been the only way from a listed person to their rows. */
  async heldBack(index: number): Promise<ColanderError | undefined> {
    const tables = this.tables.map(({ table, choice: { rows } }) => ({ table, rows }));
    const absent = tables
      .flatMap(({ rows }) =>
        rows.rules.flatMap(({ values, absent = [] }) => (values.length > 0 ? absent : [])),
      )
      .filter((title) => !tables.some(({ table }) => tableTitle(table.info) === title));
    const keyed = absent.length > 0 && tables.length > 1 && (await this.relations());
    if (!keyed || (await import("./follow.ts")).withinReach({ tables, keyed }).has(index)) return undefined;
    return new ColanderError(
      "invalid-input",
      `${tableTitle(tables[index].table.info)} is held back, since it may hold rows of the people on the list, and no link leads to them. The recipe was saved with ${listed([...new Set(absent)], 5)} too. Add what is missing, or leave this table out.`,
    );
  }

  private async each<Result>(
    work: (planned: PlannedTable) => Promise<Result>,
  ): Promise<(Result | undefined)[]> {
    const results: (Result | undefined)[] = [];
    for (const planned of this.tables) results.push(await facts.unlessUnreadable(work(planned)));
    return results;
  }
}
