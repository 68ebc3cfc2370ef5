import { counted } from "../base/wording.ts";
import type { TreatmentEntry } from "./treatment.ts";

export const shift: TreatmentEntry<"shift"> = {
  name: "shift",
  help: "shift each person's dates by a secret number of days",
  offers: ({ mark, profile }) =>
    !profile.period && (profile.type === "date" || mark?.kind.endsWith("-date")) ? [undefined] : [],
  label: () => "Shift each person's dates",
  done: "shifted",
  summary: (cells) => `${counted(cells, "date")} shifted`,
  usesKey: () => true,
  byPerson: true,
  leaves: () => "likeness",
  prepare: async (context) => (await import("./shift-cells.ts")).shifter(context),
};
