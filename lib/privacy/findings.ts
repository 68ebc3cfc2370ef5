// The page calls these on every tick, so this file imports no detector.

import { formatCount } from "../base/wording.ts";
import { type Plan, untouchedColumns } from "../projection/plan.ts";
import type { MatchKind } from "./kinds.ts";
import type { Judgement } from "./marks.ts";
import { type IsRemoved, searchedColumns } from "./search.ts";

export interface Finding {
  /** The source position of the column that holds the matches. */
  column: number;
  /** A kind of identifier such as "email", or "echo", or "word" for the user's own words. */
  kind: MatchKind;
  /** Plural, such as "email addresses". */
  label: string;
  /** The column that an echo repeats. Absent when too many columns echo here to list each. */
  echoOf?: number;
  /** None of those many columns is marked. */
  ofUnmarked?: boolean;
  /** The table that `echoOf` is a column of, if it is another. */
  echoTable?: number;
  /** The match is not in a row but in the column's name, or in a further header row. */
  inHeader?: "name" | "label";
  /** How many cells hold a match. */
  count: number;
  /** Counting stopped, because the column is a direct identifier itself and the count was large. */
  atLeast?: boolean;
  /** The first rows that hold one. */
  rows: number[];
}

/** What the check has seen so far, whatever the plan. It holds no cell values. */
export interface CheckFacts {
  rows: number;
  /** What a plan could make a finding, in the order of the columns. */
  found: Finding[];
  /** The columns whose values were looked for in the rest of their row. */
  identifiers: number[];
  /** Those of them that have no mark. */
  unmarked: number[];
  /** There were too many values to learn, so some were looked for only in their own rows. */
  knownInPart?: boolean;
}

/** The columns that the plan drops or changes, and whose values would be recognised elsewhere. */
export function echoSources(judgement: Judgement, plan: Plan): number[] {
  const untouched = untouchedColumns(plan);
  return searchedColumns(judgement).filter((column) => !untouched.has(column));
}

/** What is left in the columns that the plan exports as they are, and in the headers of all that it keeps. */
export function findingsFor(facts: CheckFacts, plan: Plan, isRemoved: IsRemoved = () => true): Finding[] {
  const kept = new Set(plan.columns.map(({ source }) => source));
  const untouched = untouchedColumns(plan);
  const removesAny = facts.identifiers.some((column) => !untouched.has(column));
  const removesUnmarked = facts.unmarked.some((column) => !untouched.has(column));
  return facts.found.filter(({ column, kind, echoOf, ofUnmarked, echoTable, inHeader }) => {
    if (!(inHeader ? kept : untouched).has(column)) return false;
    if (kind !== "echo") return true;
    if (echoOf === undefined) return ofUnmarked ? removesUnmarked : removesAny;
    return echoTable === undefined ? !untouched.has(echoOf) : isRemoved(echoTable, echoOf);
  });
}

/**
 * @param names The columns' names by source position.
 * @param nameElsewhere Names a column of another table.
 */
export function describeFinding(
  { column, kind, label, echoOf, echoTable, inHeader, count, atLeast }: Finding,
  names: string[],
  nameElsewhere: (table: number, column: number) => string = () => "another table",
): string {
  const nameOf = (source: number): string => names[source] || `column ${source + 1}`;
  // The name itself is what must not be repeated.
  if (inHeader) return `the header of column ${column + 1} holds ${label}`;
  const one = count === 1;
  const many = `${atLeast ? "At least " : ""}${formatCount(count)}`;
  if (kind !== "echo")
    return `${many} ${one ? "cell" : "cells"} of ${nameOf(column)} ${one ? "holds" : "hold"} ${label}`;
  const source =
    echoOf === undefined
      ? "other identifier columns"
      : echoTable === undefined
        ? nameOf(echoOf)
        : nameElsewhere(echoTable, echoOf);
  return `${many} ${one ? "value" : "values"} of ${source} also ${one ? "appears" : "appear"} in ${nameOf(column)}`;
}
