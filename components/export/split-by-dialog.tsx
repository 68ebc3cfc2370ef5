import { useState } from "react";
import { counted, formatCount } from "../../lib/base/wording.ts";
import type { Bundle } from "../../lib/browser/export-jobs.ts";
import { accept, type Choice, IDENTIFIER, isAccepted } from "../../lib/projection/choice.ts";
import { isListKey } from "../../lib/projection/list-keys.ts";
import { Button } from "../controls/button.tsx";
import { FormDialog } from "../controls/dialog.tsx";
import { DropdownField, Option, Radios } from "../controls/fields.tsx";
import { Problem } from "../controls/problem.tsx";
import { ScrollBox } from "../controls/scroll-box.tsx";
import { useAnswer } from "../workspace/use-answer.ts";
import { useTab } from "../workspace/use-tab.ts";
import { bundleOf } from "./exporter.ts";

export function SplitByDialog() {
  const { tab, tabSet, info, titles, choice, format } = useTab();
  const [column, setColumn] = useState(choice.splitBy);
  const [bundle, setBundle] = useState<Bundle>(bundleOf(tabSet) ?? "zip");
  const [isNamed, setNamed] = useState(false);
  const name = titles[column ?? -1];
  const unit = bundle === "zip" ? "file" : "sheet";

  function draft(now: Choice): Choice {
    const next = { ...now, splitBy: column };
    if (!isNamed || column === undefined || isAccepted(now, column, IDENTIFIER)) return next;
    return accept(next, column, [...(now.accepted.get(column) ?? []), IDENTIFIER]);
  }
  const ask = (judged: boolean, signal: AbortSignal) =>
    column === undefined
      ? undefined
      : tabSet.client.call(
          "listFiles",
          { ...tab.about(tabSet.choices().with(tab.index, draft(choice))), format, judged },
          { signal },
        );
  const quick = useAnswer((signal) => ask(false, signal), [column, isNamed]);
  const listed = quick.pending ? undefined : quick.value;
  const judged = useAnswer((signal) => listed && ask(true, signal), [listed]);
  const { files = [], numbered, joined } = (!judged.pending && judged.value) || listed || {};
  const hasAlone = files.some(({ alone }) => alone);

  return (
    <FormDialog
      title="A file for each value"
      action={files.length > 0 ? `Use ${counted(files.length, unit)}` : "Use these files"}
      disabled={files.length === 0}
      actions={
        choice.splitBy !== undefined && (
          <Button
            onClick={() => {
              tab.hideDialog();
              tab.edit((now) => ({ ...now, splitBy: undefined }));
            }}
          >
            Back to one file
          </Button>
        )
      }
      onSubmit={() => {
        tabSet.set({ bundle });
        tab.edit(draft);
      }}
      onClose={tab.hideDialog}
    >
      <DropdownField
        label="Put rows together that have the same"
        value={String(column ?? "")}
        options={[
          ...(column === undefined ? [["", "Choose a column…"] as const] : []),
          ...titles.flatMap((each, at) => (isListKey(info, at) ? [] : [[String(at), each] as const])),
        ]}
        onChange={(value) => {
          setColumn(Number(value));
          setNamed(false);
        }}
      />
      <Radios
        listed
        label="Download"
        value={bundle}
        options={[
          ["zip", "One zip, with a file for each"],
          ["workbook", "One workbook, with a sheet for each"],
        ]}
        onChange={(value: Bundle) => setBundle(value)}
      />
      <Problem>{quick.failure?.message}</Problem>
      {column !== undefined && quick.pending && <p className="muted">Counting…</p>}
      {files.length > 0 && (
        <ScrollBox label={`The ${unit}s`}>
          <table className="table wrapping split-files">
            <thead>
              <tr>
                <th>{bundle === "zip" ? "File" : "Sheet"}</th>
                <th>Rows</th>
                {hasAlone && <th>Could be recognised</th>}
              </tr>
            </thead>
            <tbody>
              {files.map((file) => (
                <tr key={file.label}>
                  <td>
                    <bdi>{bundle === "zip" ? file.name : file.label}</bdi>
                  </td>
                  <td>{formatCount(file.rows)}</td>
                  {hasAlone && (
                    <td className={file.alone ? "fault" : "muted"}>
                      {file.alone ? counted(file.alone, "person", "people") : "–"}
                    </td>
                  )}
                </tr>
              ))}
            </tbody>
          </table>
        </ScrollBox>
      )}
      {numbered && (
        <p className="muted">
          The {unit}s are numbered, since {name}{" "}
          {numbered === "dropped"
            ? "is dropped and may be personal. Keep it to name them after it."
            : "identifies people."}
        </p>
      )}
      {(numbered === "identifying" || isNamed) && (
        <Option checked={isNamed} onChange={setNamed}>
          {name} may be seen, so name the {unit}s after it
        </Option>
      )}
      {joined && (
        <p className="muted">
          Values with fewer than {choice.groupSize} people share one {unit}, so that nobody is singled out.
        </p>
      )}
    </FormDialog>
  );
}
