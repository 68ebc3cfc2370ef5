import { counted } from "../base/wording.ts";
import { sameValue } from "../privacy/same-value.ts";
import { byValue, type TreatmentEntry } from "./treatment.ts";

export const code: TreatmentEntry<"code"> = {
  name: "code",
  help: "replace a column's values by codes",
  offers: ({ profile }) => (profile.type === "empty" ? [] : [undefined]),
  label: () => "Replace with codes",
  done: "coded",
  summary: (cells) => `${counted(cells, "value")} replaced by codes`,
  usesKey: true,
  leaves: () => "equality",
  type: () => "text",
  async prepare(context) {
    const key = await context.key();
    const plain = sameValue(await context.mark(), context.name, await context.aliases());
    return byValue((text) => {
      const value = plain(text);
      return value && key.code(value);
    });
  },
};
