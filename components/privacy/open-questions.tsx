import type { Choice, DateOrderAnswer, SpellingsAnswer } from "../../lib/projection/choice.ts";
import { Button } from "../controls/button.tsx";
import { Dropdown, Radios } from "../controls/fields.tsx";
import { EncodingQuestion } from "../reading/encoding-question.tsx";
import { useTab } from "../workspace/use-tab.ts";
import { withSettings } from "./draft.ts";
import type { TableDraft } from "./use-review.ts";

/** The line that raised a question may be far below it. */
function bringIntoView(question: HTMLElement | null): void {
  question?.scrollIntoView({ block: "nearest" });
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
      {(asked("date-order") || draft.dateOrder) && (
        <div
          ref={draft.dateOrder ? undefined : bringIntoView}
          className={draft.dateOrder ? "question answered stack" : "question stack"}
        >
          <h3>Which comes first in these dates, the day or the month?</h3>
          {!draft.dateOrder && <p>{asked("date-order")}</p>}
          <Radios<DateOrderAnswer | "">
            listed
            label="Order of day and month"
            value={draft.dateOrder ?? ""}
            options={[
              ["dmy", "Day first: 03/04/2024 is 3 April"],
              ["mdy", "Month first: 03/04/2024 is March 4"],
            ]}
            onChange={(order) => edit((now) => withSettings(now, { dateOrder: order || null }))}
          />
        </div>
      )}
      {(asked("spellings") || draft.spellings) && (
        <div
          ref={draft.spellings ? undefined : bringIntoView}
          className={draft.spellings ? "question answered stack" : "question stack"}
        >
          <h3>Do capitals, dashes and leading zeros tell IDs apart?</h3>
          {!draft.spellings && <p>{asked("spellings")}</p>}
          <Radios<SpellingsAnswer | "">
            listed
            label="IDs that are written in several ways"
            value={draft.spellings ?? ""}
            options={[
              ["same", "No: 007 and 7 are one ID, and so are A1 and a1"],
              ["different", "Yes: each is another ID"],
            ]}
            onChange={(answer) => edit((now) => withSettings(now, { spellings: answer || undefined }))}
          />
        </div>
      )}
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
