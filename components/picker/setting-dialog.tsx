import { useId, useState } from "react";
import { capitalised } from "../../lib/base/wording.ts";
import { type Choice, setKept, treat } from "../../lib/projection/choice.ts";
import { labelOf, TREATMENTS } from "../../lib/treatments/registry.ts";
import type { TreatmentEntry } from "../../lib/treatments/treatment.ts";
import { Button } from "../controls/button.tsx";
import { FormDialog } from "../controls/dialog.tsx";
import { DropdownField, TextField } from "../controls/fields.tsx";
import { useAnswer } from "../workspace/use-answer.ts";
import { useTab } from "../workspace/use-tab.ts";
import { OfferExample } from "./offer-example.tsx";

const ENTRIES = (TREATMENTS as readonly TreatmentEntry[]).filter(({ setting }) => setting);

/** A treatment with a setting that the menu does not offer, tried on the column as it is typed. */
export function SettingDialog({ column }: { column: number }) {
  const { tab, tabSet, names, choice, judgement } = useTab();
  const forms = useId();
  const present = choice.treatments.get(column);
  const suiting = (entry: TreatmentEntry): string[] =>
    (judgement
      ? entry.offers({ mark: judgement.marks[column], profile: judgement.profiles[column] })
      : []
    ).filter((setting) => setting !== undefined);
  const startOf = (entry: TreatmentEntry) => ({
    entry,
    typed: (entry.name === present?.name ? present.setting : suiting(entry)[0]) ?? "",
  });
  const [{ entry, typed }, setDraft] = useState(() =>
    startOf(
      ENTRIES.find(({ name }) => name === present?.name) ??
        ENTRIES.find(({ setting }) => setting?.required) ??
        ENTRIES[0],
    ),
  );

  const setting = [typed, typed.replace(/\s/g, "").toLowerCase()].find((text) =>
    entry.setting?.accepts(text),
  );
  const treatment = setting === undefined ? undefined : { name: entry.name, setting };
  const treated = (now: Choice): Choice => treat(setKept(now, [column], true), [column], treatment);
  const { value: offers, failure } = useAnswer(
    (signal) =>
      treatment && tab.offers(column, { signal, draft: tabSet.choices().with(tab.index, treated(choice)) }),
    [entry, setting],
  );

  const result = (
    <div className="setting-result" aria-live="polite">
      {treatment ? (
        <>
          <strong>{labelOf(treatment)}</strong>
          {failure ? failure.message : <OfferExample offers={offers} treatment={treatment} />}
        </>
      ) : typed === "" ? (
        <span className="muted">Type a setting to see what it does.</span>
      ) : (
        <span className="problem">“{typed}” is not one of these forms.</span>
      )}
    </div>
  );

  return (
    <FormDialog
      title={`Your own setting for ${names[column]}`}
      action="Use this setting"
      disabled={!treatment}
      below={result}
      onSubmit={() => tab.edit(treated)}
      onClose={tab.hideDialog}
    >
      <DropdownField
        label="What to do"
        value={entry.name}
        options={ENTRIES.map(({ name, help }) => [name, capitalised(help)])}
        onChange={(name) => setDraft(startOf(ENTRIES.find((each) => each.name === name) ?? entry))}
      />
      <TextField
        label="Setting"
        autoCapitalize="off"
        data-autofocus
        aria-describedby={forms}
        aria-invalid={typed !== "" && !treatment}
        value={typed}
        onChange={(typed) => setDraft({ entry, typed })}
      />
      <p id={forms} className="muted">
        It takes {entry.setting?.forms}. Put your own value in place of a word in capitals.
      </p>
      <div className="row wrap">
        {suiting(entry).map((each) => (
          <Button
            key={each}
            look="small"
            title={entry.label(each)}
            onClick={() => setDraft({ entry, typed: each })}
          >
            {each}
          </Button>
        ))}
      </div>
    </FormDialog>
  );
}
