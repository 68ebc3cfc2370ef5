import * as v from "valibot";
import { ColanderError } from "../../base/errors.ts";
import { exactly, text, validate } from "../table.ts";
import { migrateRecipe } from "./migrate.ts";
import { RECIPE_KIND, RECIPE_VERSION, type Recipe, recipeParts } from "./recipe.ts";
import { oneOf, tableFields } from "./schema.ts";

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
    if (!made && columns[index - 1]?.made) return `columns.${index} must come before the added columns`;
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
