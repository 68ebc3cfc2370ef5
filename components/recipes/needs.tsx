/** What a recipe cannot hold, and so asks for as it is applied. */

import { Upload } from "lucide-react";
import type { ReactNode } from "react";
import { counted } from "../../lib/base/wording.ts";
import type { CodeListFault } from "../../lib/engine/job/recipe-needs.ts";
import type { ListValues } from "../../lib/projection/list-values.ts";
import { Option, TextArea } from "../controls/fields.tsx";
import { Problem, useAttempt } from "../controls/problem.tsx";
import { useStore } from "../controls/use-store.ts";
import { FileButton } from "../open/file-button.tsx";
import { useTab } from "../workspace/use-tab.ts";

/** What was pasted, or null for nobody. */
export type ListAnswer = string | null;

export function Part({ title, note, children }: { title: string; note: string; children: ReactNode }) {
  return (
    <div className="stack">
      <div>
        <h3>{title}</h3>
        <p className="muted">{note}</p>
      </div>
      {children}
    </div>
  );
}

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
    <Part
      title="The people to leave out"
      note="The recipe was saved with a list of them, and never holds it."
    >
      {answer !== null && (
        <TextArea
          label={`Leave out every row whose ${name} is one of these`}
          rows={4}
          placeholder="Paste the values here, one to a line"
          value={answer}
          onChange={onAnswer}
        />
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
    </Part>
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
  const [problem, attempt] = useAttempt();
  const open = ([file]: File[]): void => attempt(codeList.open(file).then(() => onAfresh(false)));
  const wrong = { absent: "", empty: "is empty", other: "is not the list that the recipe was saved with" };
  const alert = problem || (list && fault && wrong[fault] && `${list.name} ${wrong[fault]}.`);
  return (
    <Part
      title="The code list"
      note="With the list from last time, people get the same codes and date shifts."
    >
      <div className="row wrap">
        <FileButton label="Open the code list" icon={Upload} onFiles={open} />
        <p aria-live="polite">
          {list && !fault && `Using ${list.name}, with ${counted(list.values, "value")}.`}
        </p>
      </div>
      <Problem>{alert}</Problem>
      {fault && (
        <Option checked={afresh} onChange={onAfresh}>
          {fault === "other" ? "Use this list anyway. Its codes" : "Start new codes. They"} will not match
          earlier exports.
        </Option>
      )}
    </Part>
  );
}
