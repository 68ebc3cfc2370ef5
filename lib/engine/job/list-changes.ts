import { ColanderError } from "../../base/errors.ts";
import { changeInside, changeItems, columnsIn, innerKeys } from "../../formats/records/inner-keys.ts";
import { keyInList } from "../../formats/records/members.ts";
import { RecordTypes } from "../../formats/records/record-types.ts";
import { cover } from "../../privacy/mask.ts";
import { type Choice, isKept } from "../../projection/choice.ts";
import { isListKey } from "../../projection/list-keys.ts";
import { entryFor } from "../../treatments/registry.ts";
import type { CellFunction } from "../../treatments/treatment.ts";
import type { OpenTable } from "../open/table.ts";
import type { Change } from "../passes/rewriter.ts";

/** @param own The treatment of the whole list, which comes after those of its keys. */
export type ListChange = (own?: CellFunction) => Change;

/** Such as coordinates or an embedding, which are no IDs. */
const MEASURES = /^[^"]*\d\.\d/;
const BY_ITEM = ["code", "shift", "coarsen"];

/** By column: the function that drops and treats, inside a list, what the choice drops and treats as columns. */
export async function listChanges(
  { cellTypes, info }: OpenTable,
  choice: Choice,
  treatmentOf: (column: number) => Promise<CellFunction | undefined>,
): Promise<Map<number, ListChange>> {
  const changes = new Map<number, ListChange>();
  // Each ID of a list must still join, and each date be a date.
  for (const [column, { name, setting }] of choice.treatments) {
    if (!cellTypes?.has(column, "json") || !BY_ITEM.includes(name) || setting === "top") continue;
    const isCode = name === "code";
    changes.set(column, (own = (text) => text) => (cell, cellAt, tally) => {
      const whole = isCode && !MEASURES.test(cell) ? "" : own(cell, cellAt, tally);
      return whole || (changeItems(cell, (item) => own(item, cellAt, tally)) ?? own(cell, cellAt, tally));
    });
  }
  const byItem = new Map(changes);
  const columns = cellTypes instanceof RecordTypes ? cellTypes.columns : [];
  const objects = columns.map(({ path }) => JSON.stringify(path.slice(0, -1)));
  const renames = new Map<number, string>();
  for (const [column, name] of choice.renames)
    if (isListKey(info, column)) renames.set(column, keyInList(name, columns[column].path));
  for (const [column, name] of renames) {
    const isTwin = (other: number): boolean =>
      other !== column &&
      objects[other] === objects[column] &&
      (renames.get(other) ?? columns[other].path.at(-1)) === name;
    if (isKept(choice, column) && [...columns.keys()].some((other) => isKept(choice, other) && isTwin(other)))
      throw new ColanderError(
        "invalid-input",
        `Two keys of one list would be named ${JSON.stringify(name)}, and a reader would keep only one. Choose another name.`,
      );
  }
  const replaced = new Set(
    [...choice.treatments].flatMap(([column, treatment]) =>
      entryFor(treatment).leaves(treatment.setting, null) === "equality" ? column : [],
    ),
  );
  const found = innerKeys(
    columns,
    (column) => isKept(choice, column),
    (column) => choice.treatments.has(column) || renames.has(column),
  );
  for (const [outer, keys] of found) {
    if (isListKey(info, outer)) continue;
    const treatments = new Map<number, CellFunction>();
    for (const column of columnsIn(keys))
      if (isKept(choice, column)) {
        const own = (await treatmentOf(column)) ?? ((text) => text);
        treatments.set(column, byItem.get(column)?.(own) ?? own);
      }
    /** The stand-ins and codes in the current list. A mask would take them for real. */
    const given = new Set<string>();
    const inside: CellFunction = (cell, cellAt, tally) =>
      changeInside(
        cell,
        keys,
        (column, text, beside) => {
          // A mask judges a value by the key that stands beside it.
          const inObject = (other: number): string =>
            isListKey(info, other) && objects[other] === objects[column]
              ? beside(columns[other].path.at(-1) ?? "")
              : cellAt(other);
          const changed = treatments.get(column)?.(
            text,
            choice.treatments.get(column)?.name === "mask" ? inObject : cellAt,
            tally,
          );
          if (changed && replaced.has(column)) given.add(changed);
          return changed;
        },
        renames,
      );
    changes.set(outer, (own) => {
      const change: CellFunction = (cell, cellAt, tally) => {
        given.clear();
        const list = inside(cell, cellAt, tally);
        const left = own
          ?.pieces?.(list, cellAt)
          .filter(({ start, end }) => !given.has(list.slice(start, end)));
        return left ? cover(list, left, tally) : (own?.(list, cellAt, tally) ?? list);
      };
      return Object.assign(change, { countsByTally: own?.pieces !== undefined });
    });
  }
  return changes;
}
