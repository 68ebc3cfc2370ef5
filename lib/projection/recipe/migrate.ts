import { IDENTIFIER, UNASKED } from "../choice.ts";

type Fields = Record<string, unknown>;

/** Brings a stored recipe of an earlier version up to date. What is malformed is left for validation to name. */
export function migrateRecipe(value: unknown): unknown {
  let recipe = value as Fields | null;
  if (recipe?.version === 1) recipe = fromVersion1(recipe);
  if (recipe?.version === 2) recipe = fromVersion2(recipe);
  return recipe;
}

function each(list: unknown, change: (item: Fields) => Fields): unknown {
  return Array.isArray(list)
    ? list.map((item) => (item && typeof item === "object" ? change(item) : item))
    : list;
}

function fromVersion1(recipe: Fields): Fields {
  const columns = each(recipe.columns, (column) =>
    typeof column.treatment === "string" ? { ...column, treatment: { name: column.treatment } } : column,
  );
  return { ...recipe, version: 2, columns, warnsOfColumns: true };
}

/** `warnsOfColumns` said that its maker kept columns without being asked what they give away. */
function fromVersion2({ warnsOfColumns, ...saved }: Fields): Fields {
  const recipe: Fields = { ...saved, version: 3 };
  if (warnsOfColumns === true && recipe.source === "file") recipe.columns = each(recipe.columns, letStay);
  return recipe.moreTables ? { ...named(recipe), moreTables: each(recipe.moreTables, named) } : recipe;
}

function letStay(column: Fields): Fields {
  const { keep, accepted = [] } = column;
  if (keep !== true || !Array.isArray(accepted) || accepted.includes(IDENTIFIER)) return column;
  return { ...column, accepted: [...accepted, IDENTIFIER, UNASKED] };
}

/** Version 2 knew a part's table only by where it was read. */
function named(part: Fields): Fields {
  const { entry, sheet } = (part.reading ?? {}) as Fields;
  const name = [entry, sheet].filter(Boolean).join(" › ");
  return name ? { ...part, tables: [name] } : part;
}
