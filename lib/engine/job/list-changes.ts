import { changeInside, type InnerKeys, innerKeys } from "../../formats/records/inner-keys.ts";
import { RecordTypes } from "../../formats/records/record-types.ts";
import { type Choice, isKept } from "../../projection/choice.ts";
import type { CellFunction } from "../../treatments/treatment.ts";
import type { OpenTable } from "../open/table.ts";

const columnsIn = (keys: InnerKeys): number[] =>
  [...keys.values()].flatMap(({ column, inner }) => [
    ...(column === undefined ? [] : [column]),
    ...columnsIn(inner),
  ]);

/** By column: the function that drops and treats, inside a list, what the choice drops and treats as columns. */
export async function listChanges(
  { cellTypes }: OpenTable,
  choice: Choice,
  treatmentOf: (column: number) => Promise<CellFunction | undefined>,
): Promise<Map<number, CellFunction>> {
  const changes = new Map<number, CellFunction>();
  const columns = cellTypes instanceof RecordTypes ? cellTypes.columns : [];
  const found = innerKeys(
    columns,
    (column) => isKept(choice, column),
    (column) => choice.treatments.has(column),
  );
  for (const [outer, keys] of found) {
    const treatments = new Map<number, CellFunction | undefined>();
    for (const column of columnsIn(keys))
      if (isKept(choice, column)) treatments.set(column, await treatmentOf(column));
    changes.set(outer, (cell, cellAt, tally) =>
      changeInside(cell, keys, (column, text) => treatments.get(column)?.(text, cellAt, tally)),
    );
  }
  return changes;
}
