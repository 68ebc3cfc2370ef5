/** Turns options that name columns into choices, as ticks and menus do in the page. */

import { ColanderError } from "../../base/errors.ts";
import { partsOf } from "../../cleaning/split.ts";
import { type TidyList, withFixes } from "../../cleaning/tidy/list.ts";
import {
  type Audience,
  accept,
  type Choice,
  type DateOrderAnswer,
  EMPTY_CHOICE,
  EVERYTHING,
  IDENTIFIER,
  isAccepted,
  isKept,
  type MisfitAnswer,
  markAs,
  rename,
  type SpellingsAnswer,
  setKept,
  treat,
  withoutUnasked,
} from "../../projection/choice.ts";
import { isListKey, withListKeys } from "../../projection/list-keys.ts";
import { sentenceFor } from "../../projection/list-names.ts";
import { forgetting } from "../../projection/made.ts";
import { matchNames } from "../../projection/names.ts";
import type { Recipe } from "../../projection/recipe/recipe.ts";
import type { RowRule } from "../../projection/rows.ts";
import { entryFor, labelOf, optionOf, TREATMENTS, type TreatmentOption } from "../../treatments/registry.ts";
import type { TableInfo } from "../open/table.ts";
import { type AddingOptions, withAdded } from "./added-columns.ts";
import { hasNestedNames, tableTitle } from "./export-notes.ts";
import { withoutHiddenColumns } from "./initial-choice.ts";
import { PlannedJob, type PlanOptions } from "./planned-job.ts";
import type { PlannedTable } from "./planned-table.ts";
import type { Study } from "./study.ts";
import { type CleaningOptions, withCleaning } from "./typed-cleaning.ts";
import { requireKnownNames, TypedNames } from "./typed-names.ts";
import { type RowOptions, withTypedRows } from "./typed-rows.ts";

/** Which columns go. Names match as they do on the command line: exactly if possible, and otherwise loosely. */
export type Columns =
  | { select: readonly string[]; drop?: never; recipe?: never }
  | { drop: string | readonly string[]; select?: never; recipe?: never }
  | { recipe: Recipe; select?: never; drop?: never };

/** Each treatment takes columns as `NAME`, or as `NAME=SETTING`. */
export interface ChoiceSettings
  extends AddingOptions,
    CleaningOptions,
    RowOptions,
    Partial<Record<TreatmentOption, readonly string[]>> {
  /** Pass over names that the file lacks. Without it a slip is an error, since it could ship a column. */
  ignoreMissing?: boolean;
  /** What to do with columns that the recipe does not know. */
  newColumns?: "keep" | "drop";
  /** Which part of the recipe is meant where several fit, each as `TABLE=N`, or `N` for every such table. */
  part?: readonly string[];
  /** Go on without the code list that the recipe was saved with. */
  newCodes?: boolean;
  /** Export a workbook's hidden columns without their being named. */
  hiddenColumns?: boolean;
  /** Mend whatever needs no guess, after any other cleaning. */
  tidy?: boolean;
  /** Each as `OLD=NEW`. */
  rename?: readonly string[];
  /** Columns whose personal data is meant to stay. */
  accept?: readonly string[];
  /** Each as `NAME=direct`, `indirect`, `none` or a kind. */
  mark?: readonly string[];
  /** Each as `NAME=VALUE`. */
  only?: readonly string[];
  without?: readonly string[];
  /** People to leave out, by the name of the column that holds them. */
  withoutValues?: readonly (readonly [name: string, values: readonly string[]])[];
  /** Go on with a list that matches nobody. */
  ignoreUnmatched?: boolean;
  distinct?: boolean;
  /** The column for each of whose values a file is made. */
  splitBy?: string;
  shuffle?: boolean;
  groupSize?: number;
  person?: string;
  dateOrder?: DateOrderAnswer;
  spellings?: SpellingsAnswer;
  /** Who the file is for: anyone, unless given. */
  for?: Audience;
  /** The columns that the analysis is about. A group size blanks them last. */
  needs?: readonly string[];
  /** A column of numbers, whose mean is given for each value of those. */
  mean?: string;
  keepOrder?: boolean;
  protect?: boolean;
  safeHarbor?: boolean;
  maskWords?: readonly string[];
  exemptWords?: readonly string[];
  dropPersonal?: boolean;
  dropEmpty?: boolean;
  dropConstant?: boolean;
  keepFormulas?: boolean;
  misfits?: MisfitAnswer;
}

export type ChooseOptions = Columns &
  ChoiceSettings &
  PlanOptions & {
    check?: boolean;
    codeList?: string /** The names in the file that `like` gives. */;
    template?: readonly string[];
  };

export interface Chosen {
  study: Study;
  choice: Choice;
  /** Loose matches, and what was decided for the user, as sentences. */
  notes: string[];
  /** The names that were typed for it, here or in a published step. */
  named: string[];
  /** With `tidy`: what was mended, and what was not. It holds cell values, so it is no note. */
  tidy?: TidyList;
}

/** A choice for each table, or why there is none. A name applies to every table that has it, and is an error if none does. */
export async function choose(
  studies: readonly Study[],
  options: ChooseOptions,
): Promise<(Chosen | { error: unknown })[]> {
  const recipes = options.recipe && (await withRecipe(options.recipe, options));
  const infos = studies.map(({ table }) => table.info);
  const typed: TypedNames[] = [];
  const results: (Chosen | { error: unknown })[] = [];
  for (const study of studies) {
    const notes: string[] = [];
    const names = new TypedNames(study.table.info.names, notes, hasNestedNames(study.table.info));
    typed.push(names);
    try {
      const { info } = study.table;
      const part = recipes?.partFor(info, notes);
      const first = await firstChoice(info, part, options, names, notes);
      let choice = withRows(
        await withSettings(withCleaning(first, info, options, names), options, names),
        options,
        names,
        (name) => nameIn(info, name, infos),
      );
      if (options.template)
        choice = await (await import("./typed-template.ts")).withTemplate(
          { study, choice },
          options.template,
          notes,
          options,
        );
      if (part) recipes?.requireLists(part, info.names, choice);
      if (options.replace?.length)
        notes.push(
          ...(await (
            await import("./unmatched-replacements.ts")
          ).unmatchedReplacements(study, choice, options)),
        );
      const named = [...names.found, ...(part?.columns ?? []).map(({ name }) => name)];
      results.push({ study, notes, choice, named });
    } catch (error) {
      // The people on a missing list would go out in the linked tables.
      if (error instanceof ColanderError && error.code === "list") throw error;
      results.push({ error });
    }
  }
  // Other tables learn whom to leave out through the one that has the list, so they cannot go without it.
  const hasList = ({ table }: Study): boolean =>
    (options.withoutValues ?? []).some(([name]) => matchNames([name], table.info.names).positions.length > 0);
  const broken = results.find((result, at) => "error" in result && hasList(studies[at]));
  if (broken && "error" in broken && !studies.every(hasList)) throw broken.error;
  requireKnownNames(typed, Boolean(options.ignoreMissing));

  const chosen = results.filter((result): result is Chosen => "choice" in result);
  for (const each of chosen) each.choice = recipes?.withAbsent(each.choice) ?? each.choice;
  if (chosen.filter(({ choice }) => choice.rows.rules.some((rule) => rule.typed)).length > 1)
    await (await import("./typed-rules.ts")).dropStrayRules(chosen, options);
  const failed = new Map<unknown, unknown>();
  for (const planned of options.tidy ? (await PlannedJob.of(chosen, options)).tables : []) {
    const each = chosen[planned.index];
    try {
      each.tidy = await (await import("./tidy.ts")).tidyList(planned);
      each.choice = withFixes(each.choice, each.tidy.fixes);
    } catch (error) {
      if (!(error instanceof ColanderError)) throw error;
      failed.set(each, error);
    }
  }
  const asked = chosen.map(({ choice }) => choice);
  if (options.dropPersonal || options.dropEmpty || options.dropConstant) {
    for (const planned of (await PlannedJob.of(chosen, options)).tables)
      await dropUnwanted(planned, chosen[planned.index], options);
  }
  for (const planned of options.mean ? (await PlannedJob.of(chosen, options)).tables : [])
    await requireNumbers(planned);
  // With both, what Safe Harbor leaves is protected further.
  const audiences: (Audience | undefined)[] = [
    ...(options.safeHarbor ? (["safe-harbor"] as const) : []),
    ...(options.protect ? [options.safeHarbor ? (options.for ?? "anyone") : undefined] : []),
  ];
  for (const audience of audiences) {
    const { applyProposal } = await import("./apply-proposal.ts");
    for (const [index, { error }] of (await applyProposal(chosen, audience, options)).entries()) {
      if (error) failed.set(chosen[index], error);
    }
  }
  if (options.template) {
    const { withHeaderKept } = await import("./typed-template.ts");
    for (const [at, each] of chosen.entries()) each.choice = withHeaderKept(each, asked[at], each.notes);
  }
  return results.map((result) => (failed.has(result) ? { error: failed.get(result) } : result));
}

/** Refuses a job that lacks what its recipe needs, and gives the steps for each of its tables. */
async function withRecipe(given: Recipe, options: ChooseOptions) {
  const [{ checkedRecipe }, { requireAnyList, requireCodeList, requireLists, withAbsentTables }, parts] =
    await Promise.all([
      import("./apply-recipe.ts"),
      import("./recipe-needs.ts"),
      import("./recipe-parts.ts"),
    ]);
  const recipe = checkedRecipe(given);
  if (!options.withoutValues?.length) requireAnyList(recipe);
  if (!options.newCodes) requireCodeList(recipe, options.key?.codes, options.codeList);
  const used: Recipe[] = [];
  const partFor = (info: TableInfo, notes: string[]): Recipe => {
    notes.push(...parts.rivalNote(recipe, info, options.part));
    const part = parts.partFor(recipe, info, options.part);
    used.push(part);
    return part;
  };
  const withAbsent = (choice: Choice): Choice => withAbsentTables(choice, recipe, used);
  return { partFor, requireLists, withAbsent };
}

async function firstChoice(
  table: TableInfo,
  part: Recipe | undefined,
  options: ChooseOptions,
  typed: TypedNames,
  notes: string[],
): Promise<Choice> {
  const hidden = options.hiddenColumns
    ? []
    : (table.origin.hiddenColumns ?? []).filter((column) => column < table.names.length);
  const info = { ...table, origin: { ...table.origin, hiddenColumns: hidden } };
  const add = (choice: Choice): Choice => withAdded(choice, info, typed, options);
  if (options.select) {
    const none = add({ ...EMPTY_CHOICE, mode: "select" });
    // Naming a hidden column exports it, unless the name is also that of a column which the user can see.
    const isHidden = new Set(hidden);
    const visible = new Set(info.names.filter((_, column) => !isHidden.has(column)));
    const kept = typed
      .certain(options.select)
      .filter((column) => !isHidden.has(column) || !visible.has(info.names[column]));
    const placed = kept.flatMap((column) => [
      ...(isListKey(info, column) ? (info.origin.keys?.[column].above ?? []) : []),
      column,
      ...partsOf(none.made, column).filter((part) => !kept.includes(part)),
    ]);
    const order = [...new Set([...placed, ...typed.names.keys()])];
    return withListKeys(info, none, { ...none, ticked: new Set([...kept, ...none.ticked]), order });
  }
  const applied = part && (await import("./apply-recipe.ts")).applyPart(info, part, options.newColumns);
  const start = add(applied?.choice ?? EMPTY_CHOICE);
  const choice = applied
    ? start
    : withoutHiddenColumns(info, setKept(start, typed.all([options.drop ?? []].flat()), false));
  const leftOut = hidden.filter((column) => !isKept(choice, column));
  notes.push(...(applied?.notes ?? []), ...sentenceFor("Dropped as hidden", typed.shown(leftOut)));
  const { check, protect, safeHarbor, dropPersonal, groupSize } = options;
  const asksAnew = check || protect || safeHarbor || dropPersonal || groupSize;
  return asksAnew ? withoutUnasked(choice) : choice;
}

function withTreatments(first: Choice, options: ChoiceSettings, typed: TypedNames): Choice {
  let choice = first;
  const given = new Map<number, string>();
  for (const { name, setting: form } of TREATMENTS) {
    for (const argument of options[optionOf(name)] ?? []) {
      const [columnName, setting] = form
        ? typed.split(argument, form.required && `--${name} NAME=SETTING`)
        : [argument];
      const treatment = setting === undefined ? { name } : { name, setting };
      const entry = entryFor(treatment);
      for (const column of typed.all([columnName])) {
        const earlier = choice.treatments.get(column);
        // Codes hide the most, and whatever hides something does more than a treatment that leaves the value.
        const before = earlier && entryFor(earlier).leaves(earlier.setting, null);
        const leaves = entry.leaves(setting, null);
        if (before === "equality" ? leaves !== before : before && leaves === "value") continue;
        const rival = given.get(column);
        if (rival && rival !== labelOf(treatment) && (leaves !== "equality" || before === leaves)) {
          throw new ColanderError(
            "invalid-input",
            `${typed.quoted([column])} can have one treatment, and was given two: "${rival}" and "${labelOf(treatment)}".`,
          );
        }
        given.set(column, labelOf(treatment));
        choice = treat(choice, [column], treatment);
      }
    }
  }
  return choice;
}

async function withSettings(first: Choice, options: ChoiceSettings, typed: TypedNames): Promise<Choice> {
  let choice = withTreatments(first, options, typed);
  for (const pair of options.rename ?? []) {
    const [old, name] = typed.split(pair, "a rename as OLD=NEW");
    for (const column of typed.certain([old])) choice = rename(choice, column, name);
  }
  for (const pair of options.mark ?? []) {
    const [name, mark = ""] = typed.split(pair, "--mark NAME=MARK");
    (await import("../../privacy/user-marks.ts")).requireMarkName(mark);
    choice = markAs(choice, typed.certain([name]), mark);
  }
  for (const column of typed.certain(options.accept)) choice = accept(choice, column, [EVERYTHING]);
  const [person = choice.person] = typed.certain(options.person === undefined ? [] : [options.person]);
  const [meanOf = choice.meanOf] = typed.certain(options.mean === undefined ? [] : [options.mean]);
  const [splitBy = choice.splitBy, twin] = options.splitBy === undefined ? [] : typed.needed(options.splitBy);
  if (twin !== undefined)
    throw new ColanderError(
      "invalid-input",
      `Several columns are named ${typed.quoted([twin])}, so it cannot say which file a row goes into.`,
    );
  return {
    ...choice,
    splitBy,
    person,
    audience: options.safeHarbor ? "safe-harbor" : (options.for ?? choice.audience),
    needs: [...new Set([...choice.needs, ...typed.certain(options.needs)])].sort((a, b) => a - b),
    meanOf,
    keepOrder: options.keepOrder || choice.keepOrder,
    groupSize: options.groupSize ?? choice.groupSize,
    dateOrder: options.dateOrder ?? choice.dateOrder,
    cleaned: options.dateOrder ? forgetting(choice.cleaned, "date") : choice.cleaned,
    spellings: options.spellings ?? choice.spellings,
    words: {
      mask: [...choice.words.mask, ...(options.maskWords ?? [])],
      exempt: [...choice.words.exempt, ...(options.exemptWords ?? [])],
    },
    guardFormulas: choice.guardFormulas && !options.keepFormulas,
    misfits: options.misfits ?? choice.misfits,
  };
}

/** What a name that chooses rows means in one table: `visits.csv:id` means `id` there, and nothing in the others. */
export function nameIn(table: TableInfo, name: string, all: readonly TableInfo[]): string | undefined {
  const prefixIn = (info: TableInfo): string | undefined =>
    [tableTitle(info), info.origin.sheet].find((title) => title && name.startsWith(`${title}:`));
  if (table.names.includes(name) || !all.some(prefixIn)) return name;
  const own = prefixIn(table);
  return own && name.slice(own.length + 1);
}

function withRows(
  choice: Choice,
  options: ChoiceSettings,
  typed: TypedNames,
  ownName: (name: string) => string | undefined,
): Choice {
  let rows = withTypedRows(choice.rows, options, typed, ownName);
  const add = (kind: RowRule["kind"], name: string, values: readonly string[]): void => {
    const own = ownName(name);
    for (const column of own === undefined ? [] : typed.needed(own)) {
      const rule = { kind, column, values, typed: true, mayMiss: options.ignoreUnmatched };
      rows = { ...rows, rules: [...rows.rules, rule] };
    }
  };
  for (const kind of ["only", "without"] as const) {
    for (const pair of options[kind] ?? []) {
      const [name, value = ""] = typed.split(pair, `--${kind} NAME=VALUE`);
      add(kind, name, [value]);
    }
  }
  for (const [name, values] of options.withoutValues ?? []) add("list", name, values);
  return {
    ...choice,
    rows: { ...rows, distinct: options.distinct || rows.distinct, shuffle: options.shuffle || rows.shuffle },
  };
}

/** Drops the columns that go for what they hold. */
async function dropUnwanted(planned: PlannedTable, chosen: Chosen, options: ChooseOptions): Promise<void> {
  const drop = (lead: string, goes: (column: number) => boolean): void => {
    const columns = [...planned.table.info.names.keys()].filter(
      (column) => isKept(chosen.choice, column) && goes(column),
    );
    chosen.notes.push(
      ...sentenceFor(
        lead,
        columns.map((column) => planned.nameOf(column)),
      ),
    );
    chosen.choice = setKept(chosen.choice, columns, false);
  };
  if (options.dropPersonal) {
    const { marks } = await planned.judgement();
    drop(
      "Dropped as direct identifiers",
      (column) =>
        marks[column]?.level === "direct" &&
        planned.leaves(column, marks[column]) === "value" &&
        !isAccepted(planned.choice, column, IDENTIFIER),
    );
  }
  if (options.dropEmpty || options.dropConstant) {
    const tally = await (await import("../passes/tally.ts")).tallyTable(planned.table, planned.job.pass);
    const isAdded = (column: number): boolean => chosen.choice.made.get(column)?.sources.length === 0;
    if (options.dropEmpty)
      drop("Dropped as empty", (column) => !isAdded(column) && tally[column].filled === 0);
    if (options.dropConstant)
      drop("Dropped as constant", (column) => !isAdded(column) && tally[column].constant);
  }
}

async function requireNumbers(planned: PlannedTable): Promise<void> {
  const { meanOf } = planned.choice;
  if (meanOf !== undefined && !(await planned.judgement()).profiles[meanOf].range)
    throw new ColanderError(
      "invalid-input",
      `${planned.nameOf(meanOf)} is no column of numbers, so it has no mean.`,
    );
}
