import { ArrowLeft, FolderOpen } from "lucide-react";
import { useState } from "react";
import { counted, formatCount, listed } from "../../lib/base/wording.ts";
import { isKept } from "../../lib/projection/choice.ts";
import { fitted } from "../../lib/projection/fitted.ts";
import { isListKey } from "../../lib/projection/list-keys.ts";
import { displayName } from "../../lib/projection/names.ts";
import { labelOf } from "../../lib/treatments/registry.ts";
import { FormDialog } from "../controls/dialog.tsx";
import { Dropdown } from "../controls/fields.tsx";
import { Problem } from "../controls/problem.tsx";
import { FileButton } from "../open/file-button.tsx";
import { useAnswer } from "../workspace/use-answer.ts";
import { useTab } from "../workspace/use-tab.ts";
import "./template.css";

const MOST_NAMED = 8;
/** Past this many in all, a list gets its options when it is reached. */
const MOST_OPTIONS = 20_000;

export function TemplateDialog() {
  const { tab, tabSet, info, names, choice, judgement, marks, plan } = useTab();
  const [file, setFile] = useState<File>();
  const [corrected, setCorrected] = useState(new Map<number, number | undefined>());
  const [reached, setReached] = useState(0);
  const { value, failure, pending } = useAnswer(
    (signal) => file && tabSet.client.call("matchTemplate", { ...tab.about(), file }, { signal }),
    [file],
  );
  const { template = [], matches = [] } = (!pending && value) || {};
  const sources = matches.map(({ source }, at) => (corrected.has(at) ? corrected.get(at) : source));
  const used = new Set(sources);
  const filled = sources.filter((source) => source !== undefined).length;
  const nameOf = (column: number): string => choice.renames.get(column) || names[column];
  const leftOut = plan.columns.flatMap(({ source }) => (used.has(source) ? [] : nameOf(source)));
  const options = names.flatMap((_, column) => {
    const isDropped = plan.columns.length > 0 && !isKept(choice, column);
    return isListKey(info, column)
      ? []
      : [[String(column), `${nameOf(column)}${isDropped ? " (dropped so far)" : ""}`] as const];
  });

  function example(at: number): string {
    const source = sources[at];
    if (source === undefined) {
      const { partOf } = matches[at];
      if (partOf !== undefined) return `Split ${nameOf(partOf)} first?`;
      const maybe = matches[at].maybe.filter((column) => !used.has(column)).map(nameOf);
      return maybe.length > 0 ? `Perhaps ${listed(maybe, 3, maybe.length, "or")}?` : "";
    }
    const treatment = choice.treatments.get(source);
    return treatment
      ? labelOf(treatment, marks[source])
      : (judgement?.examples[source]?.[0]?.slice(0, 200) ?? "");
  }

  const opener = (
    <FileButton
      label={file ? "Open another template" : "Open a template"}
      icon={FolderOpen}
      look={file ? "small" : "primary"}
      onFiles={([first]) => {
        setFile(first);
        setCorrected(new Map());
      }}
    />
  );

  return (
    <FormDialog
      title="Fit to a template"
      wide={template.length > 0}
      action="Apply"
      disabled={filled === 0}
      onSubmit={() => tab.edit((now) => fitted(now, info.names, template, sources))}
      onClose={tab.hideDialog}
    >
      {!file && (
        <p>
          Open the sample file that another program gives for its imports. Your table gets its columns, in the
          same order and spelling. Any rows in it are ignored.
        </p>
      )}
      <div className="row wrap">
        {file && (
          <p className="grow" role="status">
            <strong>{file.name}</strong>
            {pending
              ? " is being read…"
              : template.length > 0 &&
                `: ${formatCount(filled)} of ${counted(template.length, "column")} filled`}
          </p>
        )}
        {opener}
      </div>
      <Problem>{failure?.message}</Problem>
      {template.length > 0 && (
        <>
          {leftOut.length > 0 && (
            <p className="muted">Not used, and dropped: {listed(leftOut, MOST_NAMED)}.</p>
          )}
          <ul className="list template-list">
            <li aria-hidden className="template-head muted">
              <span>The template wants</span>
              <span />
              <span>Your column</span>
              <span>Example</span>
            </li>
            {template.map((name, at) => (
              <li
                // biome-ignore lint/suspicious/noArrayIndexKey: names may repeat
                key={at}
                className={sources[at] === undefined ? "unfilled" : undefined}
                onFocus={() => setReached(at)}
                onPointerDown={() => setReached(at)}
              >
                <bdi>{displayName(name, at)}</bdi>
                <ArrowLeft />
                <Dropdown
                  label={`Fill ${displayName(name, at)} from`}
                  value={String(sources[at] ?? "")}
                  options={[
                    ["", "Leave empty"],
                    ...(at === reached || template.length * options.length <= MOST_OPTIONS
                      ? options
                      : options.filter(([column]) => column === String(sources[at]))),
                  ]}
                  onChange={(column) =>
                    setCorrected(new Map(corrected).set(at, column === "" ? undefined : Number(column)))
                  }
                />
                <bdi className="clip template-example">{example(at)}</bdi>
              </li>
            ))}
          </ul>
        </>
      )}
    </FormDialog>
  );
}
