import { useState } from "react";
import { capitalised } from "../../lib/base/wording.ts";
import { isKind, KINDS } from "../../lib/privacy/kinds.ts";
import { markAs } from "../../lib/projection/choice.ts";
import { Button } from "../controls/button.tsx";
import { FormDialog } from "../controls/dialog.tsx";
import { DropdownField, Option, Radios } from "../controls/fields.tsx";
import { useTab } from "../workspace/use-tab.ts";

const LEVELS = [
  ["direct", "Yes, by itself, as a name or an email does"],
  ["indirect", "Yes, together with other details, as an age or a ward does"],
  ["none", "No, it points to nobody"],
] as const;

/** Overrules the guess at what a column holds, and says which column tells whose row it is. */
export function MarkDialog({ column, onClose }: { column: number; onClose(): void }) {
  const { tab, names, choice, marks, judgement, person } = useTab();

  const mark = marks[column];
  const own = choice.marks.get(column);
  const [kind, setKind] = useState<string>();
  const [isPerson, setPerson] = useState(person === column || choice.person === column);
  const shown = kind ?? mark?.kind ?? "none";
  const level = isKind(shown) ? KINDS[shown].level : "none";
  // Left to itself, the rules take the column that is marked as a person's ID.
  const isPersonByMark = person === column && choice.person === null && shown === mark?.kind;
  const samples = judgement?.profiles[column].samples.join(", ");

  const save = (marked: string | undefined, whose: boolean): void => {
    onClose();
    const others = choice.person === column ? null : choice.person;
    const next = whose && !isPersonByMark ? column : others;
    if (marked === own && next === choice.person) return;
    tab.edit((now) => ({ ...markAs(now, [column], marked), person: next }));
  };

  const holds = (
    <p className="muted">
      {samples && (
        <>
          It holds values such as <bdi>{samples}</bdi>.{" "}
        </>
      )}
      {mark && `Marked as ${mark.label}. ${mark.reason}.`}
    </p>
  );
  const whose = (
    <fieldset disabled={isPersonByMark}>
      <Option checked={isPerson || isPersonByMark} onChange={setPerson}>
        It tells whose row it is
      </Option>
      <p className="muted">
        Rows with the same value here count as one person.
        {person !== undefined && person !== column && ` At present, ${names[person]} tells that.`}
        {isPersonByMark && " To change that, mark it otherwise or choose another column."}
      </p>
    </fieldset>
  );
  const isOverruled = own !== undefined || choice.person === column;

  return (
    <FormDialog
      title={`Can ${names[column]} identify someone?`}
      action="Save"
      actions={isOverruled && <Button onClick={() => save(undefined, false)}>Let Colander judge</Button>}
      above={holds}
      below={whose}
      onSubmit={() => save(kind ?? own, isPerson)}
      onClose={onClose}
    >
      <Radios
        listed
        label="It can identify someone"
        value={level}
        options={LEVELS}
        onChange={(next) => {
          setKind(next === mark?.level ? mark.kind : next);
          if (choice.person !== column) setPerson(false);
        }}
      />
      {level !== "none" && (
        <DropdownField
          label="Kind"
          value={shown}
          options={Object.entries(KINDS)
            .filter(([, entry]) => entry.level === level)
            .map(([each, { label }]) => [each, each === level ? "Something else" : capitalised(label)])}
          onChange={setKind}
        />
      )}
    </FormDialog>
  );
}
