import { safeHarbor } from "../../privacy/safe-harbor.ts";
import { type Draft, undecided } from "./draft.ts";
import type { PlannedTable } from "./planned-table.ts";

export async function applySafeHarbor(planned: PlannedTable, draft: Draft): Promise<void> {
  const { marks, profiles, text } = await planned.judgement();
  const unjudged: string[] = [];
  for (const column of await undecided(planned)) {
    const name = planned.nameOf(column);
    const ruling = safeHarbor({
      name,
      mark: marks[column],
      profile: profiles[column],
      isText: text.includes(column),
    });
    if (ruling.action === "drop") draft.drop(column, { code: "safe-harbor-rule", reason: ruling.reason });
    else if (ruling.action === "treat")
      draft.treat(column, ruling.treatment, { code: "safe-harbor-rule", reason: ruling.reason });
    else if (ruling.action === "unjudged") unjudged.push(name);
  }
  if (unjudged.length > 0) draft.notes.push({ code: "unjudged", names: unjudged });
  draft.notes.push({ code: "safe-harbor" });
}
