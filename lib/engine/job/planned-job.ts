import { ColanderError } from "../../base/errors.ts";
import { once } from "../../base/once.ts";
import type { KnownValues } from "../../privacy/text/known-values.ts";
import type { Choice } from "../../projection/choice.ts";
import { ALL_ROWS, type RowRule, ruleKey } from "../../projection/rows.ts";
import type { Key } from "../../treatments/key.ts";
import type { SharedJob } from "../parts/crew.ts";
import { eachRow } from "../passes/each-row.ts";
import { RowFilter } from "../passes/row-filter.ts";
import type { Link } from "./links.ts";
import { PERSON_KINDS, PlannedTable, type PlanOptions, type WholeJob } from "./planned-table.ts";
import type { Study } from "./study.ts";

export interface JobTable {
  study: Study;
  choice: Choice;
}

export type { PlanOptions };

/** A table that cannot be read fails on its own turn, and must not take the others with it. */
async function unlessUnreadable<Result>(work: Promise<Result>): Promise<Result | undefined> {
  try {
    return await work;
  } catch (error) {
    if (error instanceof ColanderError && error.code !== "limit") return undefined;
    throw error;
  }
}

/** Tables with their choices resolved, and the facts that concern them all. Nothing is read until it is asked for. */
export class PlannedJob implements WholeJob {
  readonly tables: PlannedTable[];
  readonly options: PlanOptions;
  /** What every pass takes. */
  readonly pass: SharedJob;
  private ownKey?: Key;

  constructor(tables: readonly JobTable[], options: PlanOptions = {}) {
    const { signal, pace, onProgress, crew } = options;
    this.options = options;
    this.ownKey = options.key;
    this.pass = { signal, pace, onProgress, crew };
    this.tables = tables.map(({ study, choice }, index) => new PlannedTable(this, index, study, choice));
  }

  /** The same tables and key under other choices. */
  async with(choices: readonly Choice[], options?: PlanOptions): Promise<PlannedJob> {
    const tables = this.tables.map(({ study }, index) => ({ study, choice: choices[index] }));
    return new PlannedJob(tables, { ...this.options, ...options, key: await this.key() });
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
  async fact<Fact>(
    study: Study,
    topic: string,
    inputs: unknown,
    pass: () => Promise<Fact>,
  ): Promise<Fact | undefined> {
    return this.options.hurried ? study.known<Fact>(topic, inputs) : study.find(topic, inputs, pass);
  }

  readonly links = once(async (): Promise<Link[]> => {
    if (this.tables.length < 2) return [];
    const judged = await this.each((planned) => planned.ownJudgement());
    const sources = this.tables.map((planned, index) =>
      (judged[index]?.marks ?? []).flatMap((mark, column) =>
        (mark && PERSON_KINDS.includes(mark.kind)) || planned.leaves(column, mark) === "equality"
          ? [column]
          : [],
      ),
    );
    const inputs = this.tables.map(({ study }, index) => [study.id, sources[index], judged[index]?.marks]);
    const found = await this.fact(this.tables[0].study, "links", inputs, async () => {
      const { findLinks } = await import("./links.ts");
      const candidates = this.tables.map(({ table }, index) => ({
        table,
        marks: judged[index]?.marks ?? [],
        values: judged[index]?.examples ?? [],
        sources: sources[index],
      }));
      return findLinks(candidates, this.pass);
    });
    return found ?? [];
  });

  /** The names and IDs of any row of any table, to look for inside cells. `inputs` tells one such set from another. */
  readonly known = once(async (): Promise<{ values?: KnownValues; inputs?: unknown }> => {
    const judged = await this.each((planned) => planned.judgement());
    const several = this.tables.length > 1;
    if (!several && !judged[0]?.text.length) return {};
    const { searchedColumns } = await import("../../privacy/search.ts");
    const columns = judged.map((judgement) => (judgement ? searchedColumns(judgement) : []));
    const inputs = this.tables.map(({ study }, index) => [study.id, columns[index], judged[index]?.marks]);
    const values = await this.fact(this.tables[0].study, "known", inputs, async () => {
      const { gatherKnown, KnownValues } = await import("../passes/known-values.ts");
      const known = new KnownValues();
      await this.each(async ({ table, index }) => {
        const judgement = judged[index];
        if (judgement && columns[index].length > 0)
          await gatherKnown(table, judgement, columns[index], known, { ...this.pass, table: index });
      });
      return known;
    });
    return { values, inputs: values && inputs };
  });

  /** For each table, the rules that leave out the people whom a list leaves out of a linked table. */
  readonly linkedRules = once(async (): Promise<RowRule[][]> => {
    const rules = this.tables.map((): RowRule[] => []);
    for (const planned of this.tables) {
      const lists = planned.choice.rows.rules.filter(({ kind }) => kind === "list");
      if (lists.length === 0) continue;
      for (const { places } of await this.links()) {
        const from = await planned.placeIn(places);
        if (from === undefined) continue;
        const values = await planned.study.find("listed", [lists, from], () =>
          this.listedIn(planned, lists, from),
        );
        for (const other of this.tables) {
          const column = other === planned ? undefined : await other.placeIn(places);
          if (column !== undefined) rules[other.index].push({ kind: "list", column, values });
        }
      }
    }
    return rules;
  });

  /** The values of `column` that belong to listed people. A list of emails so becomes a list of IDs. */
  private async listedIn({ table }: PlannedTable, lists: RowRule[], column: number): Promise<string[]> {
    const values = new Set(lists.flatMap((list) => (list.column === column ? list.values.map(ruleKey) : [])));
    const others = lists.filter((list) => list.column !== column);
    if (others.length > 0) {
      const filter = new RowFilter({ ...ALL_ROWS, rules: others });
      await eachRow(table, this.pass, (text) => (row) => {
        if (!filter.keeps(row, text)) values.add(ruleKey(text.at(column)));
      });
    }
    values.delete("");
    return [...values];
  }

  private async each<Result>(
    work: (planned: PlannedTable) => Promise<Result>,
  ): Promise<(Result | undefined)[]> {
    const results: (Result | undefined)[] = [];
    for (const planned of this.tables) results.push(await unlessUnreadable(work(planned)));
    return results;
  }
}
