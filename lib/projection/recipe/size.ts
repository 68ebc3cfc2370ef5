import { ColanderError } from "../../base/errors.ts";
import { MAX_RECIPE_BYTES } from "./recipe.ts";

export function requireRecipeSize(content: string | Uint8Array, subject: string): void {
  const bytes = typeof content === "string" ? new TextEncoder().encode(content) : content;
  if (bytes.length <= MAX_RECIPE_BYTES) return;
  throw new ColanderError(
    "limit",
    `The ${subject} is larger than 5 MB, the most that Colander reads. A recipe needs only the names of columns, and no rows.`,
  );
}
