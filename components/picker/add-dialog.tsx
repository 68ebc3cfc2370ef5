import { X } from "lucide-react";
import { Fragment, useState } from "react";
import { cleanFor } from "../../lib/cleaning/cleaning.ts";
import { template } from "../../lib/cleaning/template.ts";
import { addColumn } from "../../lib/projection/choice.ts";
import { isListKey } from "../../lib/projection/list-keys.ts";
import { useUnwritable } from "../cleaning/use-unwritable.ts";
import { IconButton } from "../controls/button.tsx";
import { FormDialog } from "../controls/dialog.tsx";
import { Dropdown, TextField } from "../controls/fields.tsx";
import { Problem } from "../controls/problem.tsx";
import { useAnswer } from "../workspace/use-answer.ts";
import { useTab } from "../workspace/use-tab.ts";

const EXAMPLES = 3;
const EXAMPLE_LENGTH = 80;

/** @param column The one whose value it starts with. */
export function AddDialog({ column }: { column?: number }) {
  const { tab, info, names, choice } = useTab();
  const [typed, setTyped] = useState("");
  const [sources, setSources] = useState(column === undefined ? [] : [column]);
  const [texts, setTexts] = useState(column === undefined ? [""] : ["", ""]);
  const name = typed.trim();
  const made = { name, sources, steps: [{ name: template.name, settings: texts }] };
  const isTaken = name !== "" && [...info.names, ...choice.renames.values()].includes(name);
  const problem = useUnwritable(texts.join(""));
  const options = names.flatMap((each, at) => (isListKey(info, at) ? [] : [[String(at), each] as const]));

  const { value: rows = [], pending } = useAnswer(
    () => (sources.length > 0 ? tab.originalCells(0, EXAMPLES, sources, EXAMPLE_LENGTH) : undefined),
    [sources],
  );
  const inputs = sources.length === 0 ? [[]] : pending ? [] : rows;

  function insert(source: string): void {
    // Two values seldom touch.
    const gap = texts.at(-1) || (sources.length > 0 ? " " : "");
    setSources([...sources, Number(source)]);
    setTexts([...texts.with(-1, gap), ""]);
  }

  function takeOut(at: number): void {
    setSources(sources.toSpliced(at, 1));
    setTexts(texts.toSpliced(at, 2, (texts[at].trim() && texts[at]) + texts[at + 1]));
  }

  function add(): void {
    tab.edit((now) => addColumn(now, info.names, made));
    tab.set({ target: { row: 0, column: names.length } });
  }

  const examples = (
    <div className="setting-result" aria-live="polite">
      <strong>{sources.length > 0 ? "The first rows get" : "Every row gets"}</strong>
      {inputs
        .map((values) => String(cleanFor(made.name, made.steps, values.length)(values, "")))
        .map((cell, at) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: examples may be equal
          <bdi key={at} className="clip">
            {cell || <span className="muted">a blank cell</span>}
          </bdi>
        ))}
    </div>
  );

  return (
    <FormDialog
      title="Add a column"
      action="Add column"
      disabled={name === "" || isTaken || problem !== ""}
      below={examples}
      onSubmit={add}
      onClose={tab.hideDialog}
    >
      <TextField label="Name" data-autofocus value={typed} onChange={setTyped} />
      {isTaken && <p className="problem">Another column is already named “{name}”.</p>}
      <div className="field">
        <span>Fill it with your own text, the values of other columns, or both</span>
        <div className="add-parts row wrap">
          {texts.map((text, at) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: a part has nothing but its place
            <Fragment key={at}>
              <input
                className="input"
                aria-label={at < sources.length ? `Text before ${names[sources[at]]}` : "Text at the end"}
                placeholder="Text"
                autoComplete="off"
                size={sources.length === 0 ? 24 : Math.max(3, text.length)}
                value={text}
                onChange={(event) => setTexts(texts.with(at, event.target.value))}
              />
              {at < sources.length && (
                <span className="add-source row">
                  <bdi className="clip">{names[sources[at]]}</bdi>
                  <IconButton
                    icon={X}
                    label={`Take back ${names[sources[at]]}`}
                    onClick={() => takeOut(at)}
                  />
                </span>
              )}
            </Fragment>
          ))}
          <Dropdown
            label="Insert a column's value"
            value=""
            options={[["", "Insert a column…"], ...options]}
            onChange={insert}
          />
        </div>
      </div>
      <Problem>{problem}</Problem>
    </FormDialog>
  );
}
