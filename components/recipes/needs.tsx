/** What a recipe cannot hold, and so asks for as it is applied. */
import { Upload } from "lucide-react";
import { useState } from "react";
import { counted } from "../../lib/base/wording.ts";
import { toFailure } from "../../lib/browser/protocol.ts";
import type { CodeListFault } from "../../lib/engine/job/recipe-needs.ts";
import type { ListValues } from "../../lib/projection/list-values.ts";
import { Option } from "../controls/fields.tsx";
import { useStore } from "../controls/use-store.ts";
import { FileButton } from "../open/file-button.tsx";
import { useTab } from "../workspace/use-tab.ts";

/** What was pasted, or null for nobody. */
export type ListAnswer = string | null;

export function ListNeeded({
  name,
  answer = "",
  read: { values, fault, taken = "" },
  onAnswer,
}: {
  name: string;
  answer?: ListAnswer;
  read: ListValues;
  onAnswer(answer: ListAnswer): void;
}) {
  const count = values.length;
  return (
    <div className="stack">
      <div>
        <h3>The people to leave out</h3>
        <p className="muted">The recipe was saved with a list of them, and never holds it.</p>
      </div>
      {answer !== null && (
        <label className="field">
          <span>Leave out every row whose {name} is one of these</span>
          <textarea
            className="input"
            rows={4}
            autoComplete="off"
            spellCheck={false}
            placeholder="Paste the values here, one to a line"
            value={answer}
            onChange={(event) => onAnswer(event.target.value)}
          />
        </label>
      )}
      {count > 0 ? (
        <p className={fault ? "problem" : "muted"}>
          {fault ?? `${counted(count, "value")} on the list. ${taken}`}
        </p>
      ) : (
        <Option checked={answer === null} onChange={(nobody) => onAnswer(nobody ? null : "")}>
          There is nobody to leave out this time
        </Option>
      )}
    </div>
  );
}

export function CodeListNeeded({
  fault,
  afresh,
  onAfresh,
}: {
  fault?: CodeListFault;
  afresh: boolean;
  onAfresh(afresh: boolean): void;
}) {
  const { codeList } = useTab().tabSet;
  const { list } = useStore(codeList);
  const [problem, setProblem] = useState("");
  const open = ([file]: File[]): void =>
    void codeList.open(file).then(
      () => {
        setProblem("");
        onAfresh(false);
      },
      (error) => setProblem(toFailure(error).message),
    );
  const wrong = { absent: "", empty: "is empty", other: "is not the list that the recipe was saved with" };
  const alert = problem || (list && fault && wrong[fault] && `${list.name} ${wrong[fault]}.`);
  return (
    <div className="stack">
      <div>
        <h3>The code list</h3>
        <p className="muted">With the list from last time, people get the same codes and date shifts.</p>
      </div>
      <div className="row wrap">
        <FileButton label="Open the code list" onFiles={open}>
          <Upload />
          Open the code list
        </FileButton>
        <p aria-live="polite">
          {list && !fault && `Using ${list.name}, with ${counted(list.values, "value")}.`}
        </p>
      </div>
      {alert && (
        <p className="problem" role="alert">
          {alert}
        </p>
      )}
      {fault && (
        <Option checked={afresh} onChange={onAfresh}>
          {fault === "other" ? "Use this list anyway. Its codes" : "Start new codes. They"} will not match
          earlier exports.
        </Option>
      )}
    </div>
  );
}
