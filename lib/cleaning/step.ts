/** Makes a cell from the values of a column's sources, or from the one result of the step before. */
export type Clean = (values: readonly string[]) => string;

export interface StepEntry<Name extends string = string> {
  name: Name;
  /**
   * The function must depend on its values alone, since any thread may be given any rows.
   * @param inputs How many values it will be given.
   * @returns Undefined if the settings do not suit the step.
   */
  prepare(settings: readonly string[], inputs: number): Clean | undefined;
}
