import { loadLegacyEncodings } from "../csv/decoder.ts";
import type { StepEntry } from "./step.ts";

export const letters: StepEntry<"letters"> = {
  name: "letters",
  form: {},
  sparesFrom: 0,
  label: () => "Fix garbled letters",
  async load() {
    const [{ mendLetters }] = await Promise.all([import("./mojibake.ts"), loadLegacyEncodings()]);
    return { prepare: () => (values) => mendLetters(values[0]) };
  },
};
