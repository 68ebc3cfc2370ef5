import { counted } from "../base/wording.ts";
import { is } from "../privacy/kinds.ts";
import { byValue, type TreatmentEntry } from "./treatment.ts";

export const standIn: TreatmentEntry<"stand-in"> = {
  name: "stand-in",
  help: "replace a column by made-up values that look real",
  offers: ({ mark }) =>
    (is(mark, "identifying") && mark?.kind !== "coordinates") || mark?.kind === "city" ? [undefined] : [],
  label: (_, mark) =>
    mark?.kind === "birth-date"
      ? "Replace with made-up days of the same year"
      : "Replace with made-up values",
  done: "made-up",
  summary: (cells) => `${counted(cells, "value")} replaced by made-up ones`,
  usesKey: () => true,
  leaves: () => "equality",
  tellsAs: (mark) => (mark?.kind === "birth-date" ? { name: "coarsen", setting: "year" } : undefined),
  async prepare(context) {
    return byValue(await context.standIns());
  },
};
