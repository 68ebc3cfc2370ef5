import { ColanderError } from "../../base/errors.ts";
import { once } from "../../base/once.ts";
import type { Cleaning } from "../../cleaning/cleaning.ts";
import { is, type Kind, keyRankOf } from "../../privacy/kinds.ts";
import type { Mark } from "../../privacy/marks.ts";
import type { MaskSetup } from "../../privacy/mask.ts";
import type { Search } from "../../privacy/search.ts";
import type { KnownValues } from "../../privacy/text/known-values.ts";
import { usualValues } from "../../profile/distribution.ts";
import type { DecimalMark } from "../../profile/spelling.ts";
import { allWords, type Choice, isCleaning, isKept, USUAL_GROUP } from "../../projection/choice.ts";
import { isListKey } from "../../projection/list-keys.ts";
import { displayName } from "../../projection/names.ts";
import { type Plan, resolvePlan } from "../../projection/plan.ts";
import { columnsNamedBy, leavesRowsOut } from "../../projection/rows.ts";
import type { Key } from "../../treatments/key.ts";
import { withDates } from "../../treatments/mask.ts";
import { entryFor } from "../../treatments/registry.ts";
import type { Excess, PersonColumn } from "../../treatments/told.ts";
import type { Highest, Learner, Leaves, Namer } from "../../treatments/treatment.ts";
import { spokenName } from "../open/questions.ts";
import { typedTexts } from "../open/rows.ts";
import { requireSettledEncoding } from "../open/settled-encoding.ts";
import type { OpenTable } from "../open/table.ts";
import { BYTES_PER_MS } from "../parts/crew.ts";
import { finishFilter } from "../passes/each-row.ts";
import type { FilterRows, LinkedRule, ReadyRule, RowFilter } from "../passes/row-filter.ts";
import type { RowIndex } from "../passes/row-index.ts";
import { RowView } from "../passes/row-view.ts";
import type { JudgedTable } from "../passes/sample.ts";
import type { Sorted } from "../passes/sort.ts";
import type { Survey } from "../passes/survey.ts";
import * as facts from "./facts.ts";
import type { KeyedTable } from "./key-columns.ts";
import type { Link, Place } from "./links.ts";
import { PlannedCells } from "./planned-cells.ts";
import { asKey, type Fact, type FindOptions, type Study } from "./study.ts";

export interface PlanOptions extends FindOptions {
  /** One for all the tables. Without it, the job makes its own and throws it away. */
  key?: Key;
  /** Start no pass over a whole table, and make do with its first rows. For a screen that cannot wait, and never for an export. */
  hurried?: boolean;
  /** No verdict is expected, so a survey notes nothing for one. */
  onlyExports?: boolean;
  /** Verdicts name a survey's columns by their questions. Never for a receipt: such a row may turn out to be somebody's. */
  spoken?: boolean;
  /** Search the cells of every column, even where that could not change the verdict. */
  searchesAll?: boolean;
}

/** What a table needs of the `PlannedJob` that it belongs to. */
export interface WholeJob {
  tables: PlannedTable[];
  options: PlanOptions;
  pass: FindOptions;
  key(): Promise<Key>;
  fact<Inputs, Result, Aids>(
    study: Study,
    fact: Fact<Inputs, Result, Aids>,
    inputs: NoInfer<Inputs>,
    aids?: NoInfer<Aids>,
  ): Promise<Result | undefined>;
  glanceAt(table: PlannedTable): PlannedTable;
  links(): Promise<Link[]>;
  known(): Promise<KnownValues | undefined>;
  relations(): Promise<KeyedTable[] | undefined>;
  apart(place: Place, listed?: readonly string[]): Promise<string[]>;
  aliases(place: Place): Promise<Map<string, string> | undefined>;
  excess(place: Place): Promise<Excess | undefined>;
  standIns(place: Place): Promise<[(cell: string) => string, unknown]>;
  namer(table: number): Promise<[Namer, unknown]>;
  readyRules(table: number): Promise<readonly ReadyRule[]>;
  repeats(table: number, filter?: RowFilter): Promise<Int32Array | undefined>;
  sorted(table: number): Promise<Sorted | undefined>;
  linkedRules(): Promise<LinkedRule[][] | undefined>;
  heldBack(table: number): Promise<ColanderError | undefined>;
  isRemoved(table: number, column: number): boolean;
  with(choices: readonly Choice[], options?: PlanOptions): Promise<WholeJob>;
  withChoice(index: number, choice: Choice): Promise<PlannedTable>;
}

export const joinsTables = ({ places }: Link): boolean =>
  places.some(({ table }) => table !== places[0].table);

const GLANCED_ROWS = 2000;

/** The kinds of match that need the values of other rows. */
const USES_KNOWN = ["name", "address", "echo"];

/** One table of a job with its plan, and the facts that the plan needs. Each is found when it is first asked for. */
export class PlannedTable {
  readonly job: WholeJob;
  readonly index: number;
  readonly study: Study;
  readonly choice: Choice;
  readonly cleaning?: Cleaning;
  readonly plan: Plan;
  readonly cells: PlannedCells = new PlannedCells(this);

  constructor(job: WholeJob, index: number, study: Study, choice: Choice, cleaning?: Cleaning) {
    if (isCleaning(choice) && !cleaning) throw new Error("A job that cleans must come from PlannedJob.of.");
    this.job = job;
    this.index = index;
    this.study = study.making(choice.made, cleaning);
    this.cleaning = cleaning;
    this.choice = choice;
    this.plan = resolvePlan(this.table.info.names, choice);
  }

  get table(): OpenTable {
    return this.study.table;
  }

  /** Lets go of what is large, so that a job's memory does not grow with the tables that it has finished. */
  release(): void {
    this.cells.release();
    this.study.release();
  }

  nameOf(column: number): string {
    return displayName(this.table.info.names[column], column);
  }

  /** A column's name in a verdict. */
  titleOf(column: number): string {
    return this.job.options.spoken ? spokenName(this.table.info, column) : this.nameOf(column);
  }

  /** How much of a column the plan lets out. */
  leaves(column: number, mark: Mark | null): Leaves | "nothing" {
    if (!isKept(this.choice, column)) return "nothing";
    const treatment = this.choice.treatments.get(column);
    return treatment ? entryFor(treatment).leaves(treatment.setting, mark) : "value";
  }

  /** Whether a column's values can be read in the output, changed or not. */
  shows(column: number, mark: Mark | null): boolean {
    return !["nothing", "equality"].includes(this.leaves(column, mark));
  }

  /** The link that each of this table's linked columns belongs to. */
  readonly links = once(async (): Promise<Map<number, Link>> => {
    const own = (await this.job.links()).flatMap((link) =>
      link.places
        .filter(({ table }) => table === this.index)
        .map(({ column }): [number, Link] => [column, link]),
    );
    return new Map(own);
  });

  /**
   * Comes before any pass that reads text, since a file may show its encoding only far down.
   * @param typed What the user typed to be found. Under a wrong guess, its accents would be missed.
   */
  async readsText(typed: readonly string[] = []): Promise<void> {
    const { study } = this;
    const decoded =
      study.table.asciiUntil !== undefined && (await this.job.fact(study, facts.decoded, study.opened));
    // A survey may have ended meanwhile.
    if (decoded && study.table.asciiUntil !== undefined) study.table = decoded;
    if (typed.some((text) => /\P{ASCII}/u.test(text))) requireSettledEncoding(this.table.info);
  }

  async requireCleaningAnswers(): Promise<void> {
    if (!this.cleaning) return;
    await this.readsText(typedTexts(this.table.info).map(({ text }) => text));
    const isLinked = async (column: number): Promise<boolean> =>
      this.job.tables.length > 1 && (await this.links()).has(column);
    await (await import("./learn-cleaning.ts")).requireCleaningAnswers(
      this.table.info,
      this.choice,
      isLinked,
    );
  }

  /** @param index Counts on the way, for a screen. */
  async survey(index?: RowIndex): Promise<Survey | undefined> {
    const { study, job, choice } = this;
    const found = await job.fact(study, facts.survey, study.opened, {
      index,
      head: (table) => study.find(facts.head, asKey(table), job.pass),
      wishes: async (table) => {
        if (table !== study.opened) study.table = asKey(table);
        // The survey leaves a core idle, on which helpers can start in time for the export.
        if (choice.treatments.size > 0) job.pass.crew?.helpers(table.source.size / BYTES_PER_MS.export);
        const { wishesFor } = await import("./wishes.ts");
        const wishes = await wishesFor(
          job.glanceAt(this),
          !job.options.onlyExports || choice.groupSize !== null,
        );
        // Lists, conditions, repeats by a column and linked tables wait on the survey, and a filter's questions are for whoever needs its rows.
        const { rules, distinctBy = [] } = choice.rows;
        const waits =
          job.tables.length > 1 ||
          distinctBy.length > 0 ||
          rules.some(({ kind }) => kind === "list" || kind === "where");
        return { ...wishes, filter: waits ? undefined : await this.filterIn(table).catch(() => undefined) };
      },
    });
    if (found) study.table = found.table;
    return found;
  }

  /** The rules' marks with the user's, before any other table is heard. */
  readonly ownJudgement = once(async (): Promise<JudgedTable> => {
    const { withChosenMarks, withRawMarks } = await import("../../privacy/user-marks.ts");
    let judgement =
      (await this.survey())?.judgement ?? (await this.study.find(facts.head, this.table, this.job.pass));
    for (const sample of [judgement.profiles, judgement.examples, judgement.samples, judgement.ranked])
      asKey(sample);
    const { cleaned } = this.choice;
    const { plain } = this.study;
    if (cleaned.size > 0)
      judgement = withRawMarks(
        judgement,
        await plain.find(facts.head, plain.table, this.job.pass),
        cleaned.keys(),
      );
    const { withTwins } = await import("../../privacy/twins.ts");
    const isSpokenFor = (column: number): boolean =>
      this.choice.marks.has(column) || this.choice.made.has(column);
    return withTwins(
      withChosenMarks(judgement, this.choice),
      isSpokenFor,
      (column) => this.nameOf(column),
      (column) => isListKey(this.table.info, column),
    );
  });

  /** A column that holds another's IDs of people is marked as they are, and a made one as its sources are. */
  readonly judgement = once(async (): Promise<JudgedTable> => {
    const own = await this.ownJudgement();
    const { withInheritedMarks, withLinkedMarks } = await import("../../privacy/user-marks.ts");
    const kinds = [...(await this.links())].flatMap(([column, { kind }]): [number, Kind][] =>
      kind && !this.choice.marks.has(column) ? [[column, kind]] : [],
    );
    return withInheritedMarks(withLinkedMarks(own, new Map(kinds)), this.choice, (at) => this.nameOf(at));
  });

  /** The column that says whose row it is. A table may also hold a manager's or a doctor's ID. */
  readonly person = once(async (): Promise<number | undefined> => {
    if (this.choice.person !== null) return this.choice.person;
    const { marks, person } = await this.judgement();
    const links = await this.links();
    const isLinked = (column: number): number => Number(links.has(column));
    const rank = (column: number): number => keyRankOf(marks[column]?.kind);
    const isJudged = (column: number): number => Number(column === person);
    return [...marks.keys()]
      .slice(0, this.plan.width)
      .filter((column) => is(marks[column], "personal") && !isListKey(this.table.info, column))
      .sort((a, b) => rank(a) - rank(b) || isJudged(b) - isJudged(a) || isLinked(b) - isLinked(a))[0];
  });

  aliases(column: number): Promise<Map<string, string> | undefined> {
    return this.job.aliases({ table: this.index, column });
  }

  /** The plan as the search inside cells sees it: a treatment that leaves the text readable counts as none. */
  readonly readablePlan = once(async (): Promise<Plan> => {
    const { marks } = await this.judgement();
    const columns = this.plan.columns.map(({ treatment, ...column }) =>
      this.leaves(column.source, marks[column.source]) === "value" ? column : { ...column, treatment },
    );
    return { ...this.plan, columns };
  });

  async search(withKnown = true): Promise<Search> {
    const words = allWords(this.choice);
    const judgement = await this.judgement();
    await this.readsText([...words.mask, ...words.exempt]);
    const known = withKnown ? await this.job.known() : undefined;
    return {
      names: this.table.info.names,
      judgement,
      usual: judgement.profiles.map(usualValues),
      samples: judgement.samples,
      words,
      known,
      table: this.index,
    };
  }

  /** What a masker is made from. */
  async maskSetup(kindsOff?: readonly string[]): Promise<MaskSetup> {
    const { echoSources } = await import("../../privacy/findings.ts");
    const { marks, text } = await this.judgement();
    const columns = [...marks.keys()].filter((column) => this.leaves(column, marks[column]) === "remainder");
    // Learning every row's names takes a pass, which is of no use where whole cells go or names are not looked for.
    const goesWhole = (column: number): boolean =>
      marks[column]?.level === "direct" && !text.includes(column);
    const needsKnown =
      !kindsOff || !(columns.every(goesWhole) || USES_KNOWN.every((kind) => kindsOff.includes(kind)));
    const search = await this.search(needsKnown);
    const reach = this.choice.audience === "safe-harbor" ? "safe-harbor" : "dates";
    const dated = [...this.choice.treatments].filter(([, treatment]) => withDates(treatment) === treatment);
    return {
      search,
      echoSources: echoSources(search.judgement, await this.readablePlan()),
      off: new Map(kindsOff?.length ? search.names.map((_, column) => [column, kindsOff]) : []),
      reach: new Map(dated.map(([column]) => [column, reach])),
      // The preview also points out matches in columns that are not masked.
      columns: kindsOff ? columns : undefined,
      removed: this.job.tables.map(({ table, index }) =>
        table.info.names.map((_, column) => this.job.isRemoved(index, column)),
      ),
    };
  }

  /** Which rows go out, whatever their order. */
  private readonly rows = once(async (): Promise<FilterRows> => {
    const { rows } = this.plan;
    const { picked, distinct } = rows;
    const inList = columnsNamedBy(rows).find((column) => isListKey(this.table.info, column));
    if (inList !== undefined)
      throw new ColanderError(
        "invalid-input",
        `Rows cannot be chosen or sorted by ${this.nameOf(inList)}, since it stands in a list and a row may have several. Choose another column.`,
      );
    const rules = await this.job.linkedRules();
    const refusal = await this.job.heldBack(this.index);
    if (refusal) throw refusal;
    const linked = rules?.[this.index] ?? [];
    const apart: FilterRows["apart"] = {};
    for (const { kind, column } of rows.rules)
      if (kind === "list") apart[column] = await this.job.apart({ table: this.index, column });
    const ready = await this.job.readyRules(this.index);
    return {
      rules: ready,
      picked,
      distinct,
      shuffle: false,
      linked: linked.map((rule) => asKey(rule)),
      apart,
    };
  });

  private async filterIn({ dialect }: OpenTable, more?: Partial<FilterRows>): Promise<RowFilter | undefined> {
    const rows = { ...(await this.rows()), ...more };
    if (!leavesRowsOut(rows) && !rows.linked?.length && !rows.repeats) return undefined;
    return this.study.find(facts.filter, { rows, encoding: dialect.encoding }, {});
  }

  readonly filter = once(async (): Promise<RowFilter | undefined> => {
    const rows = await this.rows();
    if (leavesRowsOut(rows) || rows.linked?.length)
      await this.readsText(rows.rules.flatMap(({ values }) => values));
    if (!this.plan.rows.distinctBy?.length) return this.filterIn(this.table);
    await this.readsText();
    // A repeat of a row that was picked is a repeat still.
    const repeats = await this.job.repeats(this.index, await this.filterIn(this.table, { picked: [] }));
    return this.filterIn(this.table, { repeats });
  });

  async wholeFilter(): Promise<RowFilter | undefined> {
    const filter = await this.filter();
    await finishFilter(this.table, { ...this.job.pass, filter });
    return filter;
  }

  /** Undefined unless rows are shuffled. */
  async seed(): Promise<Uint8Array | undefined> {
    if (!this.plan.rows.shuffle) return undefined;
    const { fileName, origin } = this.table.info;
    return (await this.job.key()).seed(JSON.stringify([fileName, origin.entry, origin.sheet]));
  }

  /** Undefined unless rows are sorted. */
  async sorted(): Promise<Sorted | undefined> {
    return this.plan.rows.sort?.length ? this.job.sorted(this.index) : undefined;
  }

  async view(): Promise<RowView> {
    const filter = await this.filter();
    const sorted = await this.sorted();
    if (sorted) return new RowView(this.table, filter, sorted.rows);
    const seed = await this.seed();
    const { table, study, job } = this;
    if (!seed) return new RowView(table, filter);
    const inputs = { table, filter, seed: [...seed] };
    // Once the rows are counted it takes no pass, so even a screen in a hurry can wait for it.
    const isCounted = filter ? filter.done : table.checkpoints !== undefined;
    const shuffled = await (isCounted
      ? study.find(facts.order, inputs, job.pass)
      : job.fact(study, facts.order, inputs));
    return new RowView(this.table, filter, shuffled);
  }

  async personColumn(): Promise<PersonColumn | undefined> {
    const column = await this.person();
    if (column === undefined) return undefined;
    return { column, name: this.nameOf(column), mark: (await this.judgement()).marks[column] };
  }

  /** In a hurry, of the first rows. */
  async highest(column: number, mark: DecimalMark): Promise<Highest> {
    const { study, job } = this;
    const k = this.choice.groupSize ?? USUAL_GROUP;
    const [person, filter] = [await this.personColumn(), await this.filter()];
    const request = { table: this.table, column, mark, k, person, filter };
    const found = await job.fact(study, facts.highest, request);
    return found ?? study.find(facts.highest, { ...request, rows: GLANCED_ROWS }, job.pass);
  }

  /** Gives a learner a column's values, in every row unless in a hurry. */
  async learn<Learnt extends Learner>(column: number, topic: string, start: () => Learnt): Promise<Learnt> {
    const survey = await this.survey();
    const learnt =
      survey && (await this.job.fact(this.study, facts.learnt, { survey, column, topic }, { start }));
    if (learnt) return learnt as Learnt;
    const learner = start();
    (await this.judgement()).examples[column].some((value) => learner.add(value));
    return learner;
  }
}
