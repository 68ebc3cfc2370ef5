import { useState } from "react";
import { formatCount } from "../../lib/base/wording.ts";
import { FormDialog } from "../controls/dialog.tsx";
import { TextField } from "../controls/fields.tsx";
import { useTab } from "../workspace/use-tab.ts";

export function GoToDialog() {
  const { tab, count } = useTab();
  const [typed, setTyped] = useState("");
  const row = Math.max(0, Math.min(count.rows, Number(typed.replace(/\D/g, ""))) - 1);
  return (
    <FormDialog title="Go to row" action="Go" onSubmit={() => tab.showRow(row)} onClose={tab.hideDialog}>
      <TextField
        label={`Row number, from 1 to ${formatCount(count.rows)}${count.done ? "" : " so far"}`}
        data-autofocus
        inputMode="numeric"
        required
        pattern="\s*\d[\d,. ]*"
        value={typed}
        onChange={setTyped}
      />
    </FormDialog>
  );
}
