import { ColanderError } from "../../base/errors.ts";
import { sentenceFor } from "../list-names.ts";
import { writeDropStep } from "./drop-step.ts";
import { AS_IT_IS, exposure, type Recipe, type RecipeColumn, TREATED } from "./recipe.ts";
import { writeSelectStep } from "./select-step.ts";
import { requireRecipeSize } from "./size.ts";

export type RecipeForm = "colander" | "drop" | "select";

export interface Published {
  text: string;
  /** Without a dot. */
  extension: string;
  /** What the form cannot carry, in sentences. */
  losses: string[];
}

/** The forms that can express a recipe. One step cannot become the other, since it knows no other columns. */
export function formsFor(recipe: Recipe): RecipeForm[] {
  if (recipe.moreTables) return ["colander"];
  return recipe.source === "step" ? ["colander", recipe.mode] : ["colander", "drop", "select"];
}

/** Writes a recipe in one of its forms. What a step cannot change or tell apart, it removes. */
export async function publishRecipe(recipe: Recipe, form: RecipeForm): Promise<Published> {
  if (!formsFor(recipe).includes(form)) {
    throw new ColanderError(
      "invalid-input",
      recipe.moreTables
        ? "A step holds one table, and this recipe holds several. Export it as a Colander recipe."
        : `A ${recipe.mode} step knows no other columns, so it cannot become a ${form} step. Apply it to a file and save that as a recipe first.`,
    );
  }
  const published = form === "colander" ? asRecipe(recipe) : await asStep(recipe, form);
  requireRecipeSize(published.text, `recipe ${JSON.stringify(recipe.name)}`);
  return published;
}

/** One column to a line, which reads well in a diff and keeps 50,000 columns within the size limit. */
function asRecipe({ columns, ...settings }: Recipe): Published {
  const lines = Object.entries(settings)
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => `  "${key}": ${JSON.stringify(value)},\n`);
  const list = columns.map((column) => `\n    ${JSON.stringify(column)}`).join(",");
  return { text: `{\n${lines.join("")}  "columns": [${list}\n  ]\n}\n`, extension: "json", losses: [] };
}

const namesOf = (columns: RecipeColumn[]) => columns.map(({ name }) => name);

async function asStep(recipe: Recipe, form: "drop" | "select"): Promise<Published> {
  const { order } = recipe;
  const columns = recipe.columns.filter(({ made }) => !made);
  const removed = new Set(namesOf(columns.filter((column) => exposure(column) !== AS_IT_IS)));
  const passes = ({ name }: RecipeColumn) => !removed.has(name);
  const inFile = columns.filter(passes);
  const wanted = order ? order.flatMap((index) => columns[index] ?? []).filter(passes) : inFile;
  const selected = [...new Set(namesOf(wanted))];
  // A select step puts the columns of one name side by side, in the file's order.
  const rank = new Map(selected.map((name, index) => [name, index]));
  const rankOf = ({ name }: RecipeColumn) => rank.get(name) ?? 0;
  const result = form === "drop" ? inFile : inFile.toSorted((a, b) => rankOf(a) - rankOf(b));

  const losses = [
    ...sentenceFor(
      "A step cannot change values, so these columns are dropped instead",
      namesOf(columns.filter((column) => exposure(column) === TREATED)),
    ),
    ...sentenceFor(
      "A step cannot tell columns of one name apart, so the kept ones are dropped too",
      namesOf(columns.filter((column) => exposure(column) === AS_IT_IS && !passes(column))),
    ),
    ...sentenceFor(
      "A step cannot rename, so these columns keep the file's names",
      namesOf(inFile.filter(({ rename }) => rename !== undefined)),
    ),
    ...otherLosses(
      recipe,
      form,
      result.some((column, index) => column !== wanted[index]),
    ),
  ];
  return form === "drop"
    ? { text: await writeDropStep([...removed]), extension: "yaml", losses }
    : { text: writeSelectStep(recipe.name, namesOf(columns), selected), extension: "json", losses };
}

function otherLosses(recipe: Recipe, form: "drop" | "select", reordered: boolean): string[] {
  const { columns, words, source } = recipe;
  const unnamed = columns.some((column) => column.name === "" && exposure(column) !== AS_IT_IS);
  const losses: [applies: boolean, sentence: string][] = [
    [
      source === "file" && form === "drop",
      "A drop step keeps every column that it does not name, so a new column is exported without a question.",
    ],
    [
      source === "file" && form === "select",
      "A select step drops new columns without a question, but keeps a further column of a name that it selects.",
    ],
    [
      unnamed && form === "drop",
      "A tool that makes up names for unnamed columns will not find them, and will keep them.",
    ],
    [columns.some(({ made }) => made), "The added columns are not carried."],
    [
      columns.some(({ clean }) => clean),
      "The cleaning is not carried, so values go out as the file has them, replaced ones too.",
    ],
    [reordered, "The order of the columns is not carried."],
    [words.mask.length + words.exempt.length > 0, "The words to mask and to spare are not carried."],
    [columns.some(({ accepted }) => accepted?.length), "The answers to keep personal data are not carried."],
    [!recipe.guardFormulas, "The choice to leave formulas as they are is not carried."],
    [
      Boolean(recipe.distinct || recipe.shuffle) ||
        columns.some(({ only, without, where, distinctBy }) => only || without || where || distinctBy),
      "The choice of rows is not carried, so every row goes out.",
    ],
    [columns.some(({ sort }) => sort), "The sorting of the rows is not carried."],
    [
      columns.some(({ splitBy }) => splitBy),
      "A file for each value is not carried, so all rows go into one.",
    ],
    [recipe.groupSize !== undefined, "The group size is not carried, so no cell is blanked."],
    [recipe.for !== undefined, "Who the file is for is not carried."],
    [columns.some(({ mark, person }) => mark || person), "Your own marks are not carried."],
    [recipe.misfits !== null, "The answer about damaged rows is not carried."],
    [recipe.reading !== undefined, "The settings for reading the file are not carried."],
    [recipe.format !== undefined && recipe.format !== "same", "The output format is not carried."],
  ];
  return losses.filter(([applies]) => applies).map(([, sentence]) => sentence);
}
