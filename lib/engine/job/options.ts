/** Checks a program's options. Without types, a slip such as `masks` or `columns` would otherwise export raw values. */
import { ColanderError } from "../../base/errors.ts";
import { nearMatches, quoteNames } from "../../projection/names.ts";
import { TREATMENTS } from "../../treatments/registry.ts";
import type { Columns } from "./choose.ts";

type Test = [accepts: (value: unknown) => boolean, expected: string];

const isText = (value: unknown): boolean => typeof value === "string";
const isList = (value: unknown): boolean => Array.isArray(value) && value.every(isText);
const oneOf = (...values: string[]): Test => [
  (value) => values.includes(value as string),
  `one of ${quoteNames(values)}`,
];

const KINDS = {
  texts: [isText, "a string"],
  lists: [isList, "an array of strings"],
  flags: [(value) => typeof value === "boolean", "true or false"],
  counts: [(value) => Number.isSafeInteger(value) && (value as number) >= 1, "a whole number from 1"],
  others: [() => true, ""],
} satisfies Record<string, Test>;

export type OptionNames = Partial<Record<keyof typeof KINDS, readonly string[]>>;

function testsFor(names: OptionNames): [string, Test][] {
  return Object.entries(KINDS).flatMap(([kind, test]) =>
    (names[kind as keyof OptionNames] ?? []).map((name): [string, Test] => [name, test]),
  );
}

const CHOICE_OPTIONS: [string, Test][] = [
  ...testsFor({
    texts: ["person"],
    lists: [
      ...TREATMENTS.map(({ name }) => name),
      "select",
      "part",
      "rename",
      "accept",
      "mark",
      "only",
      "without",
      "maskWords",
      "exemptWords",
    ],
    flags: [
      "ignoreMissing",
      "ignoreUnmatched",
      "newCodes",
      "hiddenColumns",
      "distinct",
      "shuffle",
      "protect",
      "safeHarbor",
      "dropPersonal",
      "dropEmpty",
      "dropConstant",
      "keepFormulas",
    ],
    others: ["recipe", "withoutValues", "signal", "onProgress"],
  }),
  ["drop", [(value) => isText(value) || isList(value), "a name or an array of names"]],
  ["newColumns", oneOf("keep", "drop")],
  ["misfits", oneOf("skip", "keep")],
  ["spellings", oneOf("same", "different")],
  ["dateOrder", oneOf("dmy", "mdy")],
  ["groupSize", [(value) => Number.isSafeInteger(value) && (value as number) >= 2, "a whole number from 2"]],
];

/** @param more The options that the caller takes beside those of a choice. */
export function requireKnownOptions(options: Columns, more: OptionNames = {}): void {
  const tests = new Map([...CHOICE_OPTIONS, ...testsFor(more)]);
  for (const [name, value] of Object.entries(options ?? {})) {
    const test = tests.get(name);
    if (!test) {
      const near = nearMatches(name, [...tests.keys()]);
      throw new ColanderError(
        "invalid-input",
        `${quoteNames([name])} is not an option.${near.length > 0 ? ` Did you mean ${quoteNames(near)}?` : ""}`,
      );
    }
    if (value !== undefined && !test[0](value))
      throw new ColanderError("invalid-input", `The option ${name} must be ${test[1]}.`);
  }
  if (
    [options?.select, options?.drop, options?.recipe].filter((columns) => columns !== undefined).length !== 1
  ) {
    throw new ColanderError("invalid-input", "Give exactly one of select, drop and recipe.");
  }
}
