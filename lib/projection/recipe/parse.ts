import { ColanderError } from "../../base/errors.ts";
import { savedText } from "../../base/saved-text.ts";
import { readDropStep } from "./drop-step.ts";
import { type Recipe, recipeFromStep } from "./recipe.ts";
import { readSelectStep } from "./select-step.ts";
import { requireRecipeSize } from "./size.ts";
import { validateRecipe } from "./validate.ts";

/** Reads a recipe or a published step, judged by its content. `fileName` names a step that has no name. */
export async function parseRecipe(given: string | Uint8Array, fileName: string): Promise<Recipe> {
  const subject = `recipe ${JSON.stringify(fileName)}`;
  requireRecipeSize(given, subject);
  const refusal = `The ${subject} is not text in UTF-8. Save it so, and use it again.`;
  const content = typeof given === "string" ? given.replace(/^\ufeff/, "") : savedText(given, refusal);
  const stem = fileName.replace(/^.*[\\/]/s, "").replace(/(?:\.recipe)?\.(?:json|ya?ml|txt)$/i, "");

  const values = parseJson(content);
  const [first] = values ?? [];
  if (values?.length === 1 && isOurs(first)) return validateRecipe(first, subject);
  if (values?.flat().some((value) => (value as { colander_receipt?: unknown } | null)?.colander_receipt)) {
    const problem = "is a receipt, which records an export and cannot repeat it. Use a recipe";
    throw new ColanderError("invalid-input", `${JSON.stringify(fileName)} ${problem}.`);
  }
  const select = values && readSelectStep(values.flat(), subject);
  if (select) return recipeFromStep(select.name || stem, "select", select.columns);
  // A drop step in JSON goes to the YAML reader too, since `JSON.parse` forgets all but the last of a repeated key.
  const dropped = await readDropStep(content, subject);
  if (dropped) return recipeFromStep(stem, "drop", dropped);

  const problem =
    !values && /^\s*[{[]/.test(content)
      ? "is not valid JSON. It may have been cut off: export it again"
      : 'is not a Colander recipe, a YAML "drop:" step or a select step. Choose a file that is one of those';
  throw new ColanderError("invalid-input", `${JSON.stringify(fileName)} ${problem}.`);
}

function isOurs(value: unknown): boolean {
  return (
    typeof value === "object" &&
    value !== null &&
    ("kind" in value || ("version" in value && "mode" in value))
  );
}

/** The JSON values in a text. A step and its input are published apart, so they may be pasted one below the other. */
function parseJson(text: string): unknown[] | undefined {
  try {
    // No JSON string holds a line break, so this cannot touch a name.
    return JSON.parse(`[${text.replace(/\}[ \t]*[\r\n]\s*\{/g, "},{")}]`);
  } catch {
    return undefined;
  }
}
