import { ColanderError } from "../../base/errors.ts";
import { once } from "../../base/once.ts";
import { listed } from "../../base/wording.ts";
import type { KnownValues } from "../../privacy/text/known-values.ts";
import type { Choice } from "../../projection/choice.ts";
import type { Key } from "../../treatments/key.ts";
import type { SharedJob } from "../parts/crew.ts";
import type { LinkedRule } from "../passes/row-filter.ts";
import { tableTitle } from "./export-notes.ts";
import type { KeyedTable, Place } from "./key-columns.ts";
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
    const judged = await this.each((planned) => planned.ownJudgement());
    const sources = this.tables.map((planned, index) =>
      (judged[index]?.marks ?? []).flatMap((mark, column) =>
        (mark && PERSON_KINDS.includes(mark.kind)) || planned.leaves(column, mark) === "equality"
          ? [column]
          : [],
      ),
    );
    if (this.tables.length === 1 && sources[0].length === 0) return [];
    const inputs = this.tables.map(({ study }, index) => [study.id, sources[index], judged[index]?.marks]);
    const found = await this.fact(this.tables[0].study, "links", inputs, async () => {
      const { findLinks } = await import("./links.ts");
      const candidates = this.tables.map(({ table }, index) => ({
        table,
        marks: judged[index]?.marks ?? [],
        values: judged[index]?.examples ?? [],
        sources: sources[index],
      }));
      return findLinks(candidates, this.relations, this.pass);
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

  private readonly keyed = once(async () => {
    const judged = await this.each((planned) => planned.ownJudgement());
    const tables = this.tables.map((planned, index) => {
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
    const inputs = tables.map(({ judgement, chosen }, index) => [
      this.tables[index].study.id,
      judgement?.marks,
      judgement?.person,
      chosen,
    ]);
    return { tables, inputs };
  });

  /** Each table's keys, and which columns hold those of the same things. */
  readonly relations = once(async (): Promise<KeyedTable[] | undefined> => {
    const { tables, inputs } = await this.keyed();
    return this.fact(this.tables[0].study, "relations", inputs, async () =>
      (await import("./relations.ts")).findRelations(tables, this.pass),
    );
  });

  async aliases(place: Place): Promise<Map<string, string> | undefined> {
    return (await import("./spellings.ts")).aliasesFor(this, place);
  }

  async apart(place: Place, listed?: readonly string[]): Promise<string[]> {
    return (await import("./spellings.ts")).keysApart(this, place, listed);
  }

  /** For each table, what the others' choices of rows mean for it. `inputs` tells one such result from another. */
  readonly linkedRules = once(async (): Promise<{ rules?: LinkedRule[][]; inputs?: unknown }> => {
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
    if (!keyed) return {};
    // A table that cannot be read may be the link between a listed person and their rows.
    const unread = (await this.keyed()).tables.find(({ judgement }) => !judgement);
    if (unread && tables.some(({ rows }) => rows.rules.some(({ kind }) => kind === "list"))) {
      throw new ColanderError(
        "invalid-input",
        `The people on the list cannot be followed through ${tableTitle(unread.table.info)}, which cannot be read. Mend that table first, or leave it out.`,
      );
    }
    const inputs = [(await this.keyed()).inputs, chosen, this.tables.map(({ choice }) => choice.spellings)];
    const found = await this.fact(this.tables[0].study, "linked rules", inputs, async () => {
      const { follow } = await import("./follow.ts");
      const apart = (table: number, column: number): Promise<string[]> => this.apart({ table, column });
      return { rules: await follow({ tables, keyed, apart, job: this.pass }), inputs: Math.random() };
    });
    return found ?? {};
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
    for (const planned of this.tables) results.push(await unlessUnreadable(work(planned)));
    return results;
  }
}
