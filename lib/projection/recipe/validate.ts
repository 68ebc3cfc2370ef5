import * as v from "valibot";
import { ColanderError } from "../../base/errors.ts";
import { exactly, flag, namesSchema, text, validate, wholeFrom } from "../table.ts";
import { migrateRecipe } from "./migrate.ts";
import { RECIPE_KIND, RECIPE_VERSION, type Recipe, recipeParts } from "./recipe.ts";

const yes = v.literal(true, "must be true");
const values = v.array(text, "must be an array of values");
// A mask writes a kind into cells.
const kind = v.pipe(text, v.regex(/^[a-z][a-z-]{0,19}$/, 'must be a kind such as "name"'));

function oneOf<const Options extends readonly (string | number)[]>(options: Options) {
  return v.picklist(options, `must be one of ${options.map((option) => JSON.stringify(option)).join(", ")}`);
}

const stepSchema = exactly({ name: text, settings: values });
const madeSchema = exactly({
  sources: v.array(wholeFrom(0), "must be an array of numbers"),
  steps: v.pipe(v.array(stepSchema, "must be an array of steps"), v.nonEmpty("must have a step")),
});

const columnSchema = exactly({
  name: text,
  occurrence: wholeFrom(1),
  keep: flag,
  made: v.optional(madeSchema),
  rename: v.optional(text),
  treatment: v.optional(exactly({ name: text, setting: v.optional(text) })),
  accepted: v.optional(namesSchema),
  identifier: v.optional(kind),
  mark: v.optional(kind),
  person: v.optional(yes),
  only: v.optional(values),
  without: v.optional(values),
  withoutList: v.optional(yes),
});

const unsureLines = v.optional(v.array(oneOf(["title", "footer", "header"]), "must be a list"));

const readingSchema = exactly({
  encoding: v.optional(text),
  delimiter: v.optional(v.pipe(text, v.length(1, "must be one character"))),
  quote: v.optional(oneOf(['"', "'", ""])),
  escape: v.optional(oneOf(["double", "backslash"])),
  padding: v.optional(oneOf(["none", "after", "around"])),
  firstLine: v.optional(wholeFrom(1)),
  headerRows: v.optional(oneOf([0, 1, 2, 3])),
  sheet: v.optional(text),
  entry: v.optional(text),
  hiddenRows: v.optional(flag),
  table: v.optional(wholeFrom(1)),
  keepFooter: v.optional(flag),
  oneTable: v.optional(flag),
  keepUnsure: unsureLines,
  skipUnsure: unsureLines,
  trailing: v.optional(wholeFrom(0)),
  hiddenCells: v.optional(flag),
  headerLine: v.optional(v.union([wholeFrom(1), v.literal("none")], 'must be a line number or "none"')),
});

const tableFields = {
  mode: oneOf(["select", "drop"]),
  source: oneOf(["file", "step"]),
  columns: v.array(columnSchema, "must be an array of columns"),
  order: v.nullable(v.array(wholeFrom(0), "must be null or an array of numbers")),
  words: exactly({ mask: namesSchema, exempt: namesSchema }),
  guardFormulas: flag,
  misfits: v.nullable(oneOf(["skip", "keep"])),
  reading: v.optional(readingSchema),
  format: v.optional(text),
  distinct: v.optional(flag),
  shuffle: v.optional(flag),
  groupSize: v.optional(wholeFrom(2)),
  spellings: v.optional(oneOf(["same", "different"])),
  dateOrder: v.optional(oneOf(["dmy", "mdy"])),
  tables: v.optional(v.array(text, "must be an array of names")),
  codeList: v.optional(v.array(text, "must be an array of fingerprints")),
};

// Unknown properties are refused because a slip such as `treatmnet` would otherwise unmask a column.
const recipeSchema = exactly({
  kind: oneOf([RECIPE_KIND]),
  version: oneOf([RECIPE_VERSION]),
  name: text,
  ...tableFields,
  moreTables: v.optional(v.array(exactly(tableFields), "must be an array of tables")),
});

const versionSchema = v.object({ version: v.number(), name: v.fallback(v.string(), "") });

/** Checks a stored or parsed value. `subject` is what errors call it. */
export function validateRecipe(value: unknown, subject = "recipe"): Recipe {
  const stamp = v.safeParse(versionSchema, value);
  if (stamp.success && stamp.output.version > RECIPE_VERSION) {
    const { name, version } = stamp.output;
    throw new ColanderError(
      "unsupported-file",
      `The ${name ? `recipe ${JSON.stringify(name)}` : subject} has version ${version}, and this Colander reads up to version ${RECIPE_VERSION}. Update Colander to use it.`,
    );
  }
  const recipe = validate(recipeSchema, migrateRecipe(value), subject);
  const fault = recipeParts(recipe).map(inconsistency).find(Boolean);
  if (fault) throw new ColanderError("invalid-input", `Invalid ${subject}: ${fault}.`);
  return recipe;
}

function inconsistency({ columns, order, source, mode }: Recipe): string | undefined {
  const seen = new Map<string, number>();
  for (const [index, { name, occurrence, keep, made }] of columns.entries()) {
    const expected = (seen.get(name) ?? 0) + 1;
    seen.set(name, expected);
    if (occurrence !== expected) return `columns.${index}.occurrence must be ${expected}`;
    if (made && (source === "step" || made.sources.some((other) => other >= index)))
      return `columns.${index} must be made from earlier columns of a file`;
    if (!made && columns[index - 1]?.made) return `columns.${index} must come before the made columns`;
    if (source === "file") continue;
    if (occurrence > 1) return `columns.${index} repeats a name, which a step cannot`;
    if (keep !== (mode === "select")) return `columns.${index}.keep must be ${!keep} in a ${mode} step`;
  }
  const complete = order?.length === columns.length && new Set(order).size === columns.length;
  if (order && !(complete && order.every((index) => index < columns.length))) {
    return "order must hold each index of columns once";
  }
  return undefined;
}
