import { memoised } from "../../base/memoised.ts";
import { ceilingOf, readAge, unitIn } from "../../profile/ages.ts";
import { byValue, type CellFunction, type TreatmentContext } from "../treatment.ts";

/**
 * Leaves an age, or a range of ages, as it is unless it starts at 90 or more. Where later years imply such an age,
 * it says only as much as makes 90: somebody who was 85 eleven years before their death was `79+`.
 */
export async function agePooler(context: TreatmentContext): Promise<CellFunction> {
  const perYear = unitIn(context.name) ?? 1;
  const read = memoised((value) => readAge(value, perYear));
  const pool = (text: string, excess?: number): string => {
    const value = text.trim();
    const age = read(value);
    if (!age) return "";
    const ceiling = ceilingOf(age, excess);
    return ceiling === undefined ? value : `${Math.ceil(ceiling * perYear)}+`;
  };
  const excessOf = await context.excess();
  return excessOf ? (text, cellAt) => pool(text, excessOf(cellAt)) : byValue(pool);
}
