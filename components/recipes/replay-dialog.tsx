import { type ReactNode, useState } from "react";
import { counted, listed } from "../../lib/base/wording.ts";
import { describePart } from "../../lib/engine/job/recipe-parts.ts";
import { setKept } from "../../lib/projection/choice.ts";
import { type ListValues, listValues } from "../../lib/projection/list-values.ts";
import { displayName } from "../../lib/projection/names.ts";
import type { RowRule } from "../../lib/projection/rows.ts";
import { Button } from "../controls/button.tsx";
import { Dialog } from "../controls/dialog.tsx";
import { Option, Radios } from "../controls/fields.tsx";
import { showError } from "../controls/notices.tsx";
import { Problem } from "../controls/problem.tsx";
import { useStore } from "../controls/use-store.ts";
import { useAnswer } from "../workspace/use-answer.ts";
import { useTab } from "../workspace/use-tab.ts";
import { CodeListNeeded, type ListAnswer, ListNeeded, Part } from "./needs.tsx";
import { codeListFault, differs, type PendingFit } from "./pending-fit.ts";

const MOST_LISTED = 200;

function missingNames({ missing }: PendingFit, blocking: boolean): string[] {
  return missing
    .filter((column) => column.blocking === blocking)
    .map(({ name }) => name || "a column without a name");
}

function Differences({
  fit,
  kept,
  onKept,
}: {
  fit: PendingFit;
  kept: number[];
  onKept(columns: number[]): void;
}) {
  const { info, marks, loose, added, undecided, lookalikes } = fit;
  const names = info.names.map(displayName);
  const needed = missingNames(fit, true);
  const gone = missingNames(fit, false);

  const toDecide = (columns: number[]): ReactNode => (
    <ul className="list">
      {columns.slice(0, MOST_LISTED).map((column) => (
        <li key={column} className="row">
          <Option
            checked={kept.includes(column)}
            onChange={(keep) => onKept(keep ? [...kept, column] : kept.filter((other) => other !== column))}
          >
            Keep <strong>{names[column]}</strong>
          </Option>
          <span className="muted">column {column + 1}</span>
          {info.origin.hiddenColumns?.includes(column) && <span className="tag">hidden</span>}
          {marks[column] && (
            <span className={marks[column].level === "direct" ? "tag warn" : "tag"}>
              {marks[column].label}
            </span>
          )}
        </li>
      ))}
      {columns.length > MOST_LISTED && (
        <li className="muted">
          And {counted(columns.length - MOST_LISTED, "more column")}, to decide in the column list.
        </li>
      )}
    </ul>
  );

  return (
    <>
      {needed.length > 0 && (
        <Problem>
          The recipe {fit.part.mode === "select" ? "selects" : "chooses rows by"}{" "}
          {counted(needed.length, "column")} missing from this file: {listed(needed, MOST_LISTED)}.
        </Problem>
      )}
      {added.length > 0 && (
        <Part title={counted(added.length, "new column")} note="A new column is dropped unless you keep it.">
          {toDecide(added)}
        </Part>
      )}
      {undecided.length > 0 && (
        <Part title="Columns that the recipe cannot tell apart" note="They are dropped unless you keep them.">
          {toDecide(undecided)}
        </Part>
      )}
      {loose.length + lookalikes.length > 0 && (
        <Part title="Loose matches" note="Names are matched ignoring case, spaces, _ and -.">
          <ul>
            {loose.slice(0, MOST_LISTED).map(({ saved, column }) => (
              <li key={column}>
                “{names[column]}” is taken for “{saved}”.
              </li>
            ))}
            {lookalikes.slice(0, MOST_LISTED).map(({ saved, column }) => (
              <li key={`${saved} ${column}`}>
                “{names[column]}” looks like “{saved}”, but is not taken for it.
              </li>
            ))}
          </ul>
        </Part>
      )}
      {gone.length > 0 && (
        <Part title={counted(gone.length, "missing column")} note="In the recipe, but not in this file.">
          <p>{listed(gone, MOST_LISTED)}</p>
        </Part>
      )}
    </>
  );
}

const UNTOUCHED = "none";

/** Everything that differs between some tables and those that their recipes were saved from, and all that the recipes need. */
export function ReplayDialog({ fits, settle }: { fits: PendingFit[]; settle(fits?: PendingFit[]): void }) {
  const { tabSet } = useTab();
  const { tables, codeList } = tabSet;
  const { list } = useStore(codeList);
  const [kept, setKeptColumns] = useState<Record<number, number[]>>({});
  const [parts, setParts] = useState<Record<number, string>>({});
  const [lists, setLists] = useState<ReadonlyMap<string, ListAnswer>>(new Map());
  const [afresh, setAfresh] = useState(false);

  const meant = (fit: PendingFit): PendingFit | undefined =>
    fit.rivals ? fit.rivals[Number(parts[fit.table])] : parts[fit.table] ? undefined : fit;
  const chosen = fits.flatMap((fit) => meant(fit) ?? []);
  const nameIn = ({ info }: PendingFit, column: number): string => displayName(info.names[column], column);
  const listNames = [...new Set(chosen.flatMap((fit) => fit.listed.map((column) => nameIn(fit, column))))];
  const listFor = (name: string): ListValues => {
    const examples = tabSet
      .get()
      .states.flatMap(({ info, judgement }) => judgement?.examples[info.names.indexOf(name)] ?? []);
    return listValues(lists.get(name) ?? "", name, examples);
  };
  const isGiven = (name: string): boolean => {
    const { values, fault } = listFor(name);
    return lists.get(name) === null || (values.length > 0 && !fault);
  };
  const hasCodes = chosen.some(({ part }) => part.codeList);
  const codes = useAnswer(() => codeListFault(tabSet, chosen), [list, hasCodes]);
  const isAnswered =
    fits.every(({ rivals, table }) => !rivals || parts[table]) &&
    listNames.every(isGiven) &&
    (!hasCodes || (!codes.pending && !codes.failure && (!codes.value || afresh)));

  const answered = (fit: PendingFit): PendingFit => {
    const choice = setKept(fit.choice, kept[fit.table] ?? [], true);
    // An empty list stays a rule, so that a recipe which is saved from here still asks for one.
    const given = fit.listed.map(
      (column): RowRule => ({
        kind: "list",
        column,
        values: listFor(nameIn(fit, column)).values,
      }),
    );
    return {
      ...fit,
      choice: { ...choice, rows: { ...choice.rows, rules: [...choice.rows.rules, ...given] } },
    };
  };
  const apply = async (): Promise<void> => {
    if (hasCodes && !list) await codeList.open().catch(showError);
    settle(chosen.map(answered));
  };

  const differing = fits.some(({ rivals }) => rivals) ? [] : fits.filter(differs);
  const isSet = tables.length > 1;
  const needed = chosen.flatMap((fit) => missingNames(fit, true)).length;
  const recipes = listed([
    ...new Set(
      (differing.length > 0 ? differing : fits.flatMap((fit) => fit.rivals ?? fit)).map(
        ({ part }) => `“${part.name}”`,
      ),
    ),
  ]);
  const subject = isSet ? counted(differing.length, "table differs", "tables differ") : "This file differs";

  return (
    <Dialog
      title={differing.length > 0 ? `${subject} from ${recipes}` : `Before you apply ${recipes}`}
      onClose={() => settle()}
      actions={
        <>
          <Button onClick={() => settle()}>Cancel</Button>
          {needed > 0 && (
            <Button disabled={!isAnswered} onClick={apply}>
              Go on without {needed === 1 ? "it" : "them"}
            </Button>
          )}
          <Button look="primary" data-autofocus disabled={needed > 0 || !isAnswered} onClick={apply}>
            Apply
          </Button>
        </>
      }
    >
      {fits
        .filter((fit) => fit.rivals || differs(fit))
        .map((fit) => {
          const { table, rivals } = fit;
          const { title } = tables[table];
          const part = meant(fit);
          const choose = (answer: string): void => setParts({ ...parts, [table]: answer });
          return (
            <fieldset key={table} className="differences" aria-label={title}>
              {isSet && <h3 className="differences-title">{title}</h3>}
              {rivals && (
                <Part
                  title="Which choice is meant?"
                  note="Several were saved for these columns, under other names."
                >
                  <Radios
                    listed
                    label={`The choice for ${title}`}
                    value={parts[table] ?? ""}
                    options={rivals.map((rival, at) => [`${at}`, describePart(rival)])}
                    onChange={choose}
                  />
                </Part>
              )}
              {isSet && fit.fitness === 0 && (
                <Option
                  checked={parts[table] === UNTOUCHED}
                  onChange={(other) => choose(other ? UNTOUCHED : "")}
                >
                  The recipe is not meant for this table
                </Option>
              )}
              {part && (
                <Differences
                  fit={part}
                  kept={kept[table] ?? []}
                  onKept={(columns) => setKeptColumns({ ...kept, [table]: columns })}
                />
              )}
            </fieldset>
          );
        })}
      {listNames.map((name) => (
        <ListNeeded
          key={name}
          name={name}
          answer={lists.get(name)}
          read={listFor(name)}
          onAnswer={(answer) => setLists(new Map(lists).set(name, answer))}
        />
      ))}
      {hasCodes && (codes.value || !codes.pending) && (
        <CodeListNeeded fault={codes.value} afresh={afresh} onAfresh={setAfresh} />
      )}
    </Dialog>
  );
}
