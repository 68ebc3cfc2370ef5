/** Colander's recipes and receipts. They would read as tables of nonsense, so they are refused with what to do instead. */
import { ColanderError } from "../base/errors.ts";

const ADVICE = {
  recipe: "To apply it, use colander run RECIPE FILE, or readRecipe in a program.",
  receipt: "To make a report of it, use colander report RECEIPT, or parseReceipts in a program.",
};

export type OwnKind = keyof typeof ADVICE;

/** `drop:` alone on the first line with its list below, or with a list that ends the line. */
const DROP_STEP = /^\s*(?:- +)?drop: *(?:[\r\n]\s*(?:columns:|- )|[[{].*[\]}] *(?:[\r\n]|$))/;
const YAML_ASIDE = /^---|(?<!\S)#.*/gm;

/** @param head The start of a file. */
export function ownKindOf(head: string): OwnKind | undefined {
  if (DROP_STEP.test(head.replace(YAML_ASIDE, ""))) return "recipe";
  if (!/^[\s[]*\{/.test(head)) return undefined;
  // A receipt has its recipe inside.
  if (/"colander_receipt"\s*:/.test(head)) return "receipt";
  // A select step may bring a table with rows.
  const isSelect = /"l2_data"\s*:\s*\{[^}]*"pontus"/.test(head) && !/"rows"\s*:\s*\[\s*\[/.test(head);
  const isStep = isSelect || /^\s*\{\s*"drop"\s*:\s*\{\s*"columns"/.test(head);
  return isStep || /"kind"\s*:\s*"colander-recipe"/.test(head) ? "recipe" : undefined;
}

export function refuseOwnFile(head: string, name: string): void {
  const kind = ownKindOf(head);
  if (kind)
    throw new ColanderError("unsupported-file", `${name} is a ${kind}, not a table.`, {
      advice: ADVICE[kind],
    });
}
