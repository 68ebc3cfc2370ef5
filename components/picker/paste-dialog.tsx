import { useMemo, useState } from "react";
import { counted, listed } from "../../lib/base/wording.ts";
import { setTicked } from "../../lib/projection/choice.ts";
import { matchNames, nearMatches, quoteNames, requireUnambiguous } from "../../lib/projection/names.ts";
import { FormDialog } from "../controls/dialog.tsx";
import { TextArea } from "../controls/fields.tsx";
import { ScrollBox } from "../controls/scroll-box.tsx";
import { useTab } from "../workspace/use-tab.ts";
import { splitNames } from "./name-list.ts";

/** Suggestions cost a pass over every column. */
const MOST_SUGGESTED = 20;

export function PasteDialog({ initialText }: { initialText: string }) {
  const { tab, info, names, choice } = useTab();
  const [text, setText] = useState(initialText);
  const matches = useMemo(() => matchNames(splitNames(text, info.names), info.names), [text, info]);
  const { positions, missing, loose, lookalikes } = matches;

  let problem = "";
  try {
    if (choice.mode === "select") requireUnambiguous(matches, info.names);
  } catch (error) {
    problem = (error as Error).message;
  }
  const suggestion = (name: string): string => {
    const near = nearMatches(name, info.names);
    return near.length > 0 ? ` Did you mean ${quoteNames(near)}?` : "";
  };
  const remarks = [
    ...missing.map(
      (name, index) =>
        `${quoteNames([name])} matches no column.${index < MOST_SUGGESTED ? suggestion(name) : ""}`,
    ),
    ...loose.map(
      ({ typed, columns }) =>
        `${quoteNames([typed])} is taken for ${listed(columns.map((column) => quoteNames([names[column]])))}.`,
    ),
    ...lookalikes.map(
      ({ typed, column }) =>
        `${quoteNames([names[column]])} looks like ${quoteNames([typed])}, and is not ticked.`,
    ),
  ];

  return (
    <FormDialog
      title={`Paste the names to ${choice.mode === "drop" ? "drop" : "keep"}`}
      action={`Tick ${counted(positions.length, "column")}`}
      disabled={positions.length === 0 || problem !== ""}
      onSubmit={() => tab.edit((now) => setTicked(now, positions, true))}
      onClose={tab.hideDialog}
    >
      <TextArea
        label="Column names, one to a line or between commas"
        rows={7}
        data-autofocus
        value={text}
        onChange={setText}
      />
      {problem && <p className="problem">{problem}</p>}
      {missing.length > 0 && <p className="problem">{counted(missing.length, "name")} did not match.</p>}
      {remarks.length > 0 && (
        <ScrollBox label="How the names matched">
          <ul className="remarks">
            {remarks.map((remark) => (
              <li key={remark}>{remark}</li>
            ))}
          </ul>
        </ScrollBox>
      )}
    </FormDialog>
  );
}
