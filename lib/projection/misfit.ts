import { lineage, NONE_MADE } from "./made.ts";
import type { Plan } from "./plan.ts";

/**
 * What is wrong with a row whatever the plan: a quote that does not close, values past the last column,
 * or a stray separator in a file whose rows omit their empty last cells.
 */
export type Fault = "quote" | "extra" | "shifted" | null;

export interface RowShape {
  cells: number;
  fault: Fault;
}

/**
 * Tells whether a row of some shape could carry a dropped value into a kept column, or lose a value.
 * A masked or coded column counts as dropped here, since its values must not land in another column as they are.
 * The sources of a made column count as kept, since whatever lands in them goes out.
 */
export function misfitRule({
  width,
  columns,
  made = NONE_MADE,
}: Plan): (cells: number, fault: Fault) => boolean {
  const kept = new Uint8Array(width);
  const withheld = new Uint8Array(width).fill(1);
  for (const { source, treatment } of columns) {
    for (const read of [source, ...lineage(made, source)]) if (read < width) kept[read] = 1;
    if (!treatment && source < width) withheld[source] = 0;
  }

  // Too many cells push values right: the smallest push that puts a withheld value in a kept column.
  let leakingPush = Infinity;
  for (let column = 0, last = -Infinity; column < width; column++) {
    if (kept[column]) leakingPush = Math.min(leakingPush, column - last);
    if (withheld[column]) last = column;
  }

  // Too few pull them left: for each column, the smallest pull that leaks into it or into one before it.
  const leakingPull = new Float64Array(width);
  for (let column = width - 1, next = Infinity; column >= 0; column--) {
    leakingPull[column] = kept[column] ? next - column : Infinity;
    if (withheld[column]) next = column;
  }
  for (let column = 1; column < width; column++) {
    leakingPull[column] = Math.min(leakingPull[column], leakingPull[column - 1]);
  }

  return (cells, fault) =>
    fault !== null ||
    (cells < width ? width - cells >= leakingPull[cells - 1] : cells - width >= leakingPush);
}

export function describeShape({ cells, fault }: RowShape, width: number): string {
  if (fault === "quote") return "a quote that does not close properly";
  if (fault === "shifted") return "a separator too many, which has shifted its values";
  return `${cells} ${cells === 1 ? "cell" : "cells"} instead of ${width}`;
}
