/** Opens a job's files, and turns its options into a choice for each table. */
import type { ByteSource } from "../base/bytes.ts";
import { ColanderError } from "../base/errors.ts";
import type { TidyList } from "../cleaning/tidy/list.ts";
import { choose } from "../engine/job/choose.ts";
import type { TableToExport } from "../engine/job/run-job.ts";
import { Study } from "../engine/job/study.ts";
import { type Part, partsOf } from "../engine/job/table-set.ts";
import { TypedNames } from "../engine/job/typed-names.ts";
import type { OpenTable, ReadOptions } from "../engine/open/table.ts";
import type { Crew } from "../engine/parts/crew.ts";
import { checkTableCount } from "../formats/limits.ts";
import { sentenceFor } from "../projection/list-names.ts";
import { isForSet, type Recipe, readingOf, recipeParts } from "../projection/recipe/recipe.ts";
import type { Key } from "../treatments/key.ts";
import { optionOf, TREATMENTS } from "../treatments/registry.ts";
import { nodeCrew } from "./crew.ts";
import { type Input, openInput, requireParts } from "./open-file.ts";
import type { OpenFiles } from "./open-files.ts";
import type { ExportFileOptions } from "./options.ts";

/** Which table of which file. */
export interface Whence {
  input: string;
  /** The sheet or the zip's file, where the job takes several from one input. */
  part?: string;
}

export interface LoadedTable extends TableToExport, Whence {
  source: ByteSource;
  notes: string[];
  named?: string[];
  tidy?: TidyList;
  recipe?: Recipe;
}

export interface FailedTable extends Whence {
  error: unknown;
}

export interface LoadedJob {
  /** In the order of the inputs. */
  tables: (LoadedTable | FailedTable)[];
  key?: Key;
  crew: Crew;
  /** The files of people to leave out, and the template. */
  lists: string[];
}

type Opened = Omit<LoadedTable, "choice">;

export const isLoaded = <Table extends object>(table: Table | FailedTable): table is Table =>
  !("error" in table);

export async function loadJob(
  files: OpenFiles,
  inputs: readonly string[],
  options: ExportFileOptions,
): Promise<LoadedJob> {
  const tables: (Opened | FailedTable)[] = [];
  checkTableCount(inputs.length);
  for (const input of inputs) {
    try {
      tables.push(...(await tablesIn(input, await openInput(files, input, options), options)));
    } catch (error) {
      tables.push({ input, error });
    }
    options.signal?.throwIfAborted();
    checkTableCount(tables.length);
  }
  const opened = tables.filter(isLoaded);
  const names = new TypedNames(
    opened.flatMap(({ study }) => study.table.info.names),
    [],
  );
  const lists = (options.withoutList ?? []).map(
    (pair) => names.split(pair, "--without-list NAME=FILE") as [string, string],
  );
  const withoutValues = [...(options.withoutValues ?? [])];
  for (const [name, path] of lists) {
    const { readList } = await import("./read-list.ts");
    const { values, taken } = await readList(
      files,
      [name, path],
      opened.map(({ study }) => study.table),
    );
    // A recipe cannot run without its list, so there an empty one is how to say that nobody withdrew.
    if (values.length === 0 && !options.recipe && !options.ignoreUnmatched)
      throw new ColanderError("unmatched-list", `The list ${path} is empty, and so matches nobody.`);
    withoutValues.push([name, values]);
    if (taken) opened[0]?.notes.push(`${path}: ${taken}`);
  }
  const { like } = options;
  const template =
    like === undefined
      ? undefined
      : await (await import("../engine/template/template.ts")).templateNames(
          (await openInput(files, like, { signal: options.signal })).open,
        );
  // Only now, since the command that feeds standard input may need the list first.
  const key =
    options.codeList === undefined
      ? undefined
      : await (await import("./code-list-file.ts")).openCodeList(files, options.codeList, options);
  const crew = nodeCrew(options.workers);
  files.onClose(crew.close);
  const chosen = await choose(
    opened.map(({ study }) => study),
    { ...options, withoutValues, key, crew, template },
  );
  const loaded = tables.map((table): LoadedTable | FailedTable => {
    if (!isLoaded(table)) return table;
    const result = chosen[opened.indexOf(table)];
    return "error" in result
      ? { input: table.input, part: table.part, ...result }
      : { ...table, ...result, notes: [...table.notes, ...result.notes] };
  });
  return {
    key,
    crew,
    lists: [...lists.map(([, path]) => path), ...(like === undefined ? [] : [like])],
    tables: holdBack(loaded, { ...options, withoutValues }),
  };
}

/** A table that failed can tell no other whom to leave out, so only those go on that choose their own rows. */
function holdBack(tables: LoadedJob["tables"], options: ExportFileOptions): LoadedJob["tables"] {
  const { withoutValues = [], only = [], without = [], where = [], recipe } = options;
  const failed = tables.find((table) => !isLoaded(table));
  if (!failed) return tables;
  const saved = recipe ? recipeParts(recipe).flatMap(({ columns }) => columns) : [];
  const hasList = withoutValues.length > 0;
  if (
    !hasList &&
    only.length + without.length + where.length === 0 &&
    !saved.some((column) => column.only ?? column.without ?? column.where)
  )
    return tables;
  const error = new ColanderError(
    "invalid-input",
    `It is held back, since it may hold people whom ${failed.part ?? failed.input} would have left out. Correct that table first, or export this one apart.`,
  );
  return tables.map((table) =>
    !isLoaded(table) || table.choice.rows.rules.some(({ kind }) => !hasList || kind === "list")
      ? table
      : { input: table.input, part: table.part, error },
  );
}

async function tablesIn(
  input: string,
  { source, open }: Input,
  options: ExportFileOptions,
): Promise<(Opened | FailedTable)[]> {
  const typed = readingOf(options);
  const recipes = options.recipe && (await import("../engine/job/apply-recipe.ts"));
  const recipe = recipes?.checkedRecipe(options.recipe);
  const expectedNames = [
    options.select,
    options.drop,
    ...TREATMENTS.map(({ name }) => options[optionOf(name)]),
  ].flatMap((names) => names ?? []);
  const openPart = async (
    part: Part,
  ): Promise<{ table: OpenTable; reading: ReadOptions; meant?: Recipe }> => {
    const reading = { ...typed, ...part };
    if (!recipes || !recipe) return { reading, table: await open({ ...reading, expectedNames }) };
    const found = await recipes.openForRecipe(open, recipe, reading);
    const { partFor } = await import("../engine/job/recipe-parts.ts");
    const meant = partFor(recipe, found.table.info, options.part);
    return { ...(recipe.moreTables ? await recipes.openForPart(open, meant, found, reading) : found), meant };
  };
  const parts =
    (options.allSheets ?? (recipe && isForSet(recipe)))
      ? await partsOf(
          (part) => open({ ...typed, ...part }),
          readingOf({ entry: typed.entry, sheet: typed.sheet }),
        )
      : [{}];
  const tables: (Opened | FailedTable)[] = [];
  for (const each of parts) {
    const part = parts.length > 1 ? [each.entry, each.sheet].filter(Boolean).join(" › ") : undefined;
    try {
      const { table, reading, meant } = await openPart(each);
      requireParts(table, typed);
      const passedOver = (table.info.origin.sheets ?? []).filter((sheet) => !sheet.table && !sheet.empty);
      const notes =
        options.allSheets && each === parts[0]
          ? sentenceFor(
              "Sheets that are hidden or hold no table were left out",
              passedOver.map(({ name }) => name),
            )
          : [];
      tables.push({
        input,
        part,
        source,
        reading,
        notes,
        study: new Study(table),
        recipe: meant,
      });
    } catch (error) {
      tables.push({ input, part, error });
    }
  }
  return tables;
}
