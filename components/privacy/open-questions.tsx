import type { Choice, DateOrderAnswer, SpellingsAnswer } from "../../lib/projection/choice.ts";
import { Button } from "../controls/button.tsx";
import { type Choices, Dropdown, Radios } from "../controls/fields.tsx";
import { EncodingQuestion } from "../reading/encoding-question.tsx";
import { useTab } from "../workspace/use-tab.ts";
import { withSettings } from "./draft.ts";
import type { TableDraft } from "./use-review.ts";

/** The line that raised a question may be far below it. */
function bringIntoView(question: HTMLElement | null): void {
  question?.scrollIntoView({ block: "nearest" });
}

type QuestionProps<Value extends string> = Choices<Value> & { title: string; asked?: string };

function Question<Value extends string>({ title, asked, ...radios }: QuestionProps<Value>) {
  const { value } = radios;
  if (!asked && !value) return null;
  return (
    <div
      ref={value ? undefined : bringIntoView}
      className={value ? "question answered stack" : "question stack"}
    >
      <h3>{title}</h3>
      {!value && <p>{asked}</p>}
      <Radios listed {...radios} />
    </div>
  );
}

function withListsThatMiss(choice: Choice): Choice {
  const rules = choice.rows.rules.map((rule) => ({ ...rule, mayMiss: true }));
  return { ...choice, rows: { ...choice.rows, rules } };
}

export function PersonPicker({ table: { draft, ofDraft, edit } }: { table: TableDraft }) {
  const { names } = useTab();
  const found = draft.person === null ? ofDraft?.person : undefined;
  return (
    <Dropdown
      label="Column that says whose row it is"
      value={String(draft.person ?? "")}
      options={[
        ["", found === undefined ? "No column chosen" : `${names[found]} (found by Colander)`],
        ...names.map((name, column) => [String(column), name] as const),
      ]}
      onChange={(column) => edit((now) => withSettings(now, { person: column ? Number(column) : null }))}
    />
  );
}

/** What must be answered before the table can go out. An answer stays on show, so that it can be changed. */
export function OpenQuestions({ table, asksPerson }: { table: TableDraft; asksPerson: boolean }) {
  const { tab, question } = useTab();
  const { draft, ofDraft, ofOwn, edit } = table;
  const asked = (code: string): string | undefined =>
    [ofDraft?.problem, ofOwn.problem].find((problem) => problem?.code === code)?.message;
  return (
    <>
      {(asked("undecodable") || question?.code === "undecodable") && (
        <div className="question stack">
          <p>{asked("undecodable") ?? question?.message}</p>
          <EncodingQuestion />
          <p>
            <Button look="small" onClick={() => tab.show({ kind: "reading" })}>
              Change how the file is read…
            </Button>
          </p>
        </div>
      )}
      <Question<DateOrderAnswer | "">
        title="Which comes first in these dates, the day or the month?"
        label="Order of day and month"
        asked={asked("date-order")}
        value={draft.dateOrder ?? ""}
        options={[
          ["dmy", "Day first: 03/04/2024 is 3 April"],
          ["mdy", "Month first: 03/04/2024 is March 4"],
        ]}
        onChange={(dateOrder) => edit((now) => withSettings(now, { dateOrder: dateOrder || null }))}
      />
      <Question<SpellingsAnswer | "">
        title="Do capitals, dashes and leading zeros tell IDs apart?"
        label="IDs that are written in several ways"
        asked={asked("spellings")}
        value={draft.spellings ?? ""}
        options={[
          ["same", "No: 007 and 7 are one ID, and so are A1 and a1"],
          ["different", "Yes: each is another ID"],
        ]}
        onChange={(spellings) => edit((now) => withSettings(now, { spellings: spellings || undefined }))}
      />
      {asked("unmatched-list") && (
        <div ref={bringIntoView} className="question stack">
          <p>{asked("unmatched-list")}</p>
          <div className="row wrap">
            <Button look="small primary" onClick={() => tab.show({ kind: "rows" })}>
              Change the list…
            </Button>
            <Button look="small" onClick={() => tab.edit(withListsThatMiss)}>
              It is right: none of them is here
            </Button>
          </div>
        </div>
      )}
      {asksPerson && (
        <div
          ref={bringIntoView}
          className={draft.person === null ? "question stack" : "question answered stack"}
        >
          <h3>Which column says whose row it is?</h3>
          <p>
            All of one person's rows must be changed alike. Choose the column that is the same in all of them,
            such as a customer number.
          </p>
          <p>
            <PersonPicker table={table} />
          </p>
        </div>
      )}
    </>
  );
}
