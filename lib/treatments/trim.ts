import { counted } from "../base/wording.ts";
import type { TreatmentEntry } from "./treatment.ts";

export const trim: TreatmentEntry<"trim"> = {
  name: "trim",
  help: "remove the spaces around a column's values",
  offers: ({ profile }) => (profile.padded ? [undefined] : []),
  label: () => "Trim spaces",
  done: "trimmed",
  summary: (cells) => `${counted(cells, "cell")} trimmed`,
  leaves: () => "value",
  prepare: async () => (text) => text.trim(),
};
