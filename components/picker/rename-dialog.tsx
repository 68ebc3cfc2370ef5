import { useState } from "react";
import { type Choice, rename, setKept } from "../../lib/projection/choice.ts";
import { resolvePlan, sharedNames } from "../../lib/projection/plan.ts";
import { PromptDialog } from "../controls/prompt-dialog.tsx";
import { useTab } from "../workspace/use-tab.ts";

export function RenameDialog({ column }: { column: number }) {
  const { tab, info, names, choice } = useTab();
  const original = info.names[column];
  const [typed, setTyped] = useState(choice.renames.get(column) ?? original);
  const name = typed === original ? original : typed.trim() || original;
  const renamed = (now: Choice): Choice => rename(now, column, name === original ? undefined : name);
  const plan = resolvePlan(info.names, setKept(renamed(choice), [column], true));
  const isShared = sharedNames(info.names, plan).includes(name);
  return (
    <PromptDialog
      title={`Rename ${names[column]}`}
      label="New name"
      action={isShared ? "Rename anyway" : "Rename"}
      input={{ value: typed, placeholder: original, onChange: setTyped }}
      onSubmit={() => tab.edit(renamed)}
      onClose={tab.hideDialog}
    >
      <p className="problem" aria-live="polite">
        {isShared && `Another column is already named “${name}”, so the export would have two.`}
      </p>
    </PromptDialog>
  );
}
