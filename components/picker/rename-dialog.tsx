import { useState } from "react";
import { type Choice, rename, setKept } from "../../lib/projection/choice.ts";
import { resolvePlan, sharedNames } from "../../lib/projection/plan.ts";
import { FormDialog } from "../controls/dialog.tsx";
import { TextField } from "../controls/fields.tsx";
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
    <FormDialog
      title={`Rename ${names[column]}`}
      action={isShared ? "Rename anyway" : "Rename"}
      onSubmit={() => tab.edit(renamed)}
      onClose={tab.hideDialog}
    >
      <TextField
        label="New name"
        data-autofocus
        placeholder={original}
        value={typed}
        onFocus={({ target }) => target.select()}
        onChange={setTyped}
      />
      <p className="problem" aria-live="polite">
        {isShared && `Another column is already named “${name}”, so the export would have two.`}
      </p>
    </FormDialog>
  );
}
