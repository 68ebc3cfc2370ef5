import { useState } from "react";
import { counted, formatCount } from "../../lib/base/wording.ts";
import { planSchema } from "../../lib/engine/job/receipt.ts";
import { labelOf } from "../../lib/treatments/registry.ts";
import { Button } from "../controls/button.tsx";
import { Dialog } from "../controls/dialog.tsx";
import { showError } from "../controls/notices.tsx";
import { ScrollBox } from "../controls/scroll-box.tsx";
import { useTab } from "../workspace/use-tab.ts";

const MOST_SHOWN = 1000;

export function SchemaDialog() {
  const { tab, plan, names, judgement } = useTab();
  const [copied, setCopied] = useState(false);
  const schema = planSchema(plan, judgement?.profiles.map(({ type }) => type) ?? []);
  const copy = (): Promise<void> =>
    navigator.clipboard.writeText(JSON.stringify(schema, null, 2)).then(() => setCopied(true), showError);
  return (
    <Dialog
      title="Output schema"
      onClose={tab.hideDialog}
      actions={<Button onClick={copy}>{copied ? "Copied" : "Copy as JSON"}</Button>}
    >
      <p className="muted">
        {counted(schema.length, "column")}
        {schema.length > MOST_SHOWN && `, of which the first ${formatCount(MOST_SHOWN)} are shown`}. A type is
        only a label
        {judgement?.whole === false && `, judged on a sample of ${counted(judgement.sampledRows, "row")}`}:
        values are never converted.
      </p>
      <ScrollBox label="Output columns">
        <table className="table wrapping">
          <thead>
            <tr>
              <th>Name</th>
              <th>Type</th>
              <th>From</th>
            </tr>
          </thead>
          <tbody>
            {plan.columns.slice(0, MOST_SHOWN).map(({ source, treatment }, index) => (
              <tr key={source}>
                <td>{schema[index].name}</td>
                <td>{schema[index].type}</td>
                <td className="muted">
                  {names[source]}
                  {treatment && ` (${labelOf(treatment)})`}
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      </ScrollBox>
    </Dialog>
  );
}
