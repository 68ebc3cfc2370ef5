import { useState } from "react";
import { formatCount } from "../../lib/base/wording.ts";
import type { Figures, Survival } from "../../lib/engine/job/survival.ts";
import { is } from "../../lib/privacy/kinds.ts";
import { gapText, gapWarning } from "../../lib/privacy/notes.ts";
import { type Choice, isKept } from "../../lib/projection/choice.ts";
import { Button } from "../controls/button.tsx";
import { Dropdown } from "../controls/fields.tsx";
import { percentOf } from "../picker/column-facts.ts";
import { useAnswer } from "../workspace/use-answer.ts";
import { useTab } from "../workspace/use-tab.ts";
import { withSettings } from "./draft.ts";
import type { TableDraft } from "./use-review.ts";

const FIRST_SHOWN = 10;
/** A share that moves by this many points, or a mean by this part of itself, is pointed out. */
const NOTABLE = 0.02;

const shareText = ({ share }: Figures): string => `${(100 * share).toFixed(1)}%`;

function ColumnSurvival({ survival, name, meanOf }: { survival: Survival; name: string; meanOf?: string }) {
  const [all, setAll] = useState(false);
  const { blanked, values, gap } = survival;
  const largest = Math.max(...values.map(({ before }) => Math.abs(before.mean ?? 0)));
  const digits = largest >= 1000 ? 0 : largest >= 1 ? 2 : 4;
  const meanText = ({ mean }: Figures): string =>
    mean?.toLocaleString("en", { minimumFractionDigits: digits, maximumFractionDigits: digits }) ?? "–";
  const folds = values.length > FIRST_SHOWN + 2;
  return (
    <div className="survival">
      <table>
        <caption>
          <strong>{name}</strong>{" "}
          <span className="muted">{blanked > 0 ? percentOf(blanked) : "none"} blanked</span>
        </caption>
        <thead>
          <tr>
            <th scope="col">Value</th>
            <th scope="col">Share before</th>
            <th scope="col">after</th>
            {meanOf && (
              <>
                <th scope="col">Mean before</th>
                <th scope="col">after</th>
              </>
            )}
          </tr>
        </thead>
        <tbody>
          {(folds && !all ? values.slice(0, FIRST_SHOWN) : values).map(({ value, before, after }) => (
            <tr key={value}>
              <th scope="row">
                <bdi>{value}</bdi>
              </th>
              <td>{shareText(before)}</td>
              <td
                className={
                  Math.abs(after.share - before.share) >= NOTABLE || after.share === 0 ? "moved" : undefined
                }
              >
                {shareText(after)}
              </td>
              {meanOf && (
                <>
                  <td>{meanText(before)}</td>
                  <td
                    className={
                      before.mean && Math.abs((after.mean ?? 0) / before.mean - 1) >= NOTABLE
                        ? "moved"
                        : undefined
                    }
                  >
                    {meanText(after)}
                  </td>
                </>
              )}
            </tr>
          ))}
        </tbody>
      </table>
      {meanOf && gap && (
        <p className={gapWarning(gap) ? "moved" : "muted"}>
          Gap between “<bdi>{gap.highest}</bdi>” and “<bdi>{gap.lowest}</bdi>”: {gapText(gap)}
          {gapWarning(gap) && `. ${gapWarning(gap)}.`}
        </p>
      )}
      {folds && (
        <Button look="small quiet link" onClick={() => setAll(!all)}>
          {all ? "Show fewer" : `Show ${formatCount(values.length - FIRST_SHOWN)} more`}
        </Button>
      )}
    </div>
  );
}

/** What an analysis of the starred columns would find, before and after. */
export function WhatSurvives({ table, judged }: { table: TableDraft; judged?: Choice[] }) {
  const { tab, tabSet, names } = useTab();
  const { draft, ofDraft, edit } = table;
  // It takes a pass of its own, which a large file makes only on request.
  const [open, setOpen] = useState(!tabSet.isLarge);
  const { value, failure, pending } = useAnswer(
    async (signal) => {
      // The last figures stay until there is a new draft to count.
      if (!judged || !open) return new Promise<never>(() => {});
      const { meanOf } = judged[tab.index];
      return { meanOf, columns: await tabSet.client.call("survival", tab.about(judged), { signal }) };
    },
    [judged && ofDraft, open],
  );
  const numbers = (ofDraft?.judgement?.profiles ?? []).flatMap(({ type }, column) => {
    const isAmount =
      (type === "integer" || type === "decimal") && !is(ofDraft?.judgement?.marks[column], "identifying");
    const isCoded = draft.treatments.get(column)?.name === "code";
    return isAmount && isKept(draft, column) && !isCoded ? [[String(column), names[column]] as const] : [];
  });
  const meanOf = value?.meanOf !== undefined && isKept(draft, value.meanOf) ? names[value.meanOf] : undefined;
  return (
    <details
      className="review-more"
      open={open}
      onToggle={({ currentTarget }) => setOpen(currentTarget.open)}
    >
      <summary>What survives</summary>
      {open && (
        <div className="review-parts">
          <div className="row wrap">
            <p className="muted survival-note">
              What an analysis by the starred columns finds, before and after the changes.
            </p>
            {numbers.length > 0 && (
              <div className="row">
                <span aria-hidden>Compare the mean of</span>
                <Dropdown
                  label="Compare the mean of"
                  value={String(draft.meanOf ?? "")}
                  options={[["", "No column"], ...numbers]}
                  onChange={(column) =>
                    edit((now) => withSettings(now, { meanOf: column ? Number(column) : undefined }))
                  }
                />
              </div>
            )}
          </div>
          {failure && <p className="problem">{failure.message}</p>}
          {!value && !failure && <p className="muted">Counting…</p>}
          <div className={meanOf ? "survivals with-mean" : "survivals"} aria-busy={pending}>
            {value?.columns.map((survival) => (
              <ColumnSurvival
                key={survival.column}
                survival={survival}
                name={names[survival.column]}
                meanOf={meanOf}
              />
            ))}
          </div>
        </div>
      )}
    </details>
  );
}
