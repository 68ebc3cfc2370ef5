import { ColanderError } from "../../base/errors.ts";
import { parseTemplate, template } from "../../cleaning/template.ts";
import { addColumn, type Choice } from "../../projection/choice.ts";
import { isListKey } from "../../projection/list-keys.ts";
import { namesWith } from "../../projection/made.ts";
import { quoteNames } from "../../projection/names.ts";
import type { TableInfo } from "../open/table.ts";
import type { TypedNames } from "./typed-names.ts";

function refuse(message: string): never {
  throw new ColanderError("invalid-input", message);
}

/**
 * Adds a column for each `NAME=TEMPLATE` whose names the table has. From then on, `typed` knows the choice's made
 * columns too.
 */
export function withAdded(
  first: Choice,
  info: TableInfo,
  typed: TypedNames,
  pairs: readonly string[] = [],
): Choice {
  let choice = first;
  typed.names = namesWith(info.names, choice.made);
  for (const pair of pairs) {
    const [, name, written] = /^([^=]*[^=\s][^=]*)=(.*)$/s.exec(pair) ?? [];
    if (name === undefined) refuse(`Write --add NAME=TEMPLATE, not ${quoteNames([pair])}.`);
    if (typed.names.includes(name))
      refuse(`There is a column named ${quoteNames([name])} already. Give the new one another name.`);
    const { names, texts } = parseTemplate(written);
    const sources = names.map((source) => {
      const [column, ...others] = typed.needed(source);
      if (others.length > 0)
        refuse(
          `Several columns are named ${quoteNames([source])}, so ${quoteNames([name])} cannot be made from it.`,
        );
      if (isListKey(info, column))
        refuse(
          `${quoteNames([name])} cannot be made from ${quoteNames([source])}, since it stands in a list and a row may have several.`,
        );
      return column;
    });
    if (sources.some((source) => source === undefined)) continue;
    choice = addColumn(choice, info.names, {
      name,
      sources,
      steps: [{ name: template.name, settings: texts }],
    });
    typed.names = namesWith(info.names, choice.made);
  }
  return choice;
}
