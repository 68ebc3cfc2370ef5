import { type ReactNode, useId, useState } from "react";
import { counted, formatCount, listed } from "../../lib/base/wording.ts";
import type { Place } from "../../lib/engine/job/links.ts";
import { describeFinding } from "../../lib/privacy/findings.ts";
import { sentence, singledOutText } from "../../lib/privacy/notes.ts";
import { DETECTORS } from "../../lib/privacy/text/detectors.ts";
import type { Concern, Groups } from "../../lib/privacy/verdict.ts";
import { isKept, markAs } from "../../lib/projection/choice.ts";
import { displayName } from "../../lib/projection/names.ts";
import { Button } from "../controls/button.tsx";
import { useTab } from "../workspace/use-tab.ts";
import { GroupChart } from "./group-chart.tsx";
import { RowStepper } from "./row-stepper.tsx";
import { ToneIcon } from "./tone.tsx";

const FIRST_SHOWN = 6;
const MOST_NAMED = 12;

function Part({ title, intro, items }: { title: string; intro?: string; items: ReactNode[] }) {
  const [all, setAll] = useState(false);
  if (items.length === 0) return null;
  return (
    <div className="verdict-part">
      <h2>{title}</h2>
      {intro && <p className="muted">{intro}</p>}
      <ul>{all ? items : items.slice(0, FIRST_SHOWN)}</ul>
      {items.length > FIRST_SHOWN && (
        <Button look="small quiet link" onClick={() => setAll(!all)}>
          {all ? "Show fewer" : `Show ${formatCount(items.length - FIRST_SHOWN)} more`}
        </Button>
      )}
    </div>
  );
}

function GroupsPart({ groups, names }: { groups: Groups; names: string[] }) {
  const { columns, people, singledOut, smallest, rows, without } = groups;
  const by = listed(
    columns.map((column) => names[column]),
    MOST_NAMED,
  );
  const fewest = Math.min(...without);
  return (
    <div className="verdict-part">
      <h2>{singledOut > 0 ? "Who can be singled out" : "Groups"}</h2>
      {singledOut > 0 ? (
        <>
          <p>
            {singledOutText(groups)}: nobody else has the same <strong>{by}</strong>.
            {columns.length > 1 &&
              fewest < singledOut &&
              ` Without ${names[columns[without.indexOf(fewest)]]}, it would be ${formatCount(fewest)}.`}
          </p>
          <RowStepper rows={rows} count={singledOut} column={columns[0]} />
        </>
      ) : (
        <p>
          People with the same <strong>{by}</strong> make a group.{" "}
          {smallest > 0
            ? `Of ${counted(people, "person", "people")}, the smallest group has ${formatCount(smallest)}.`
            : "Every one of those cells is blank."}
        </p>
      )}
      {smallest > 0 && <GroupChart sizes={groups.sizes} />}
    </div>
  );
}

/** What the verdict rests on, and the way to the rows that it speaks of. */
export function VerdictDetails({ names }: { names: string[] }) {
  const { tab, tabSet, states, links, marks, choice, judgement, verdict } = useTab();
  const id = useId();
  if (!verdict) return <p className="muted">There is nothing to show until the check is done.</p>;
  const { concerns, accepted, groups, remarks, telling } = verdict;
  const ofKinds = (...kinds: Concern["kind"][]): Concern[] =>
    [...concerns, ...accepted].filter(({ kind }) => kinds.includes(kind));
  const keptTag = (concern: Concern): ReactNode =>
    accepted.includes(concern) && <span className="tag warn">Kept by your choice</span>;
  const elsewhere = (table: number, column: number): string =>
    `${displayName(states[table]?.info.names[column] ?? "", column)} in ${tabSet.tables[table]?.title}`;
  const isHere = ({ table }: Place): boolean => table === tab.index;
  const sought = DETECTORS.filter(({ kind }) => kind !== "word" || choice.words.mask.length > 0);

  return (
    <>
      {groups && <GroupsPart groups={groups} names={names} />}
      <Part
        title="Columns that give people away"
        items={[...concerns, ...accepted]
          .filter(({ kind }) => kind !== "copy" && kind !== "finding" && !(groups && kind === "singled-out"))
          .map((concern) => (
            <li key={concern.text}>
              <p>
                {concern.kind === "identifier" || concern.kind === "person-id" ? (
                  <>
                    <strong>{names[concern.columns[0]]}</strong>: {marks[concern.columns[0]]?.label}.{" "}
                    <span className="muted">{marks[concern.columns[0]]?.reason}</span>
                  </>
                ) : (
                  concern.text
                )}{" "}
                {keptTag(concern)}
              </p>
            </li>
          ))}
      />
      <Part
        title="Could somebody know these too?"
        intro="They are not counted, and would tell people apart."
        items={telling.map((column) => (
          <li key={column} className="telling">
            <p id={`${id}-${column}`}>
              <strong>{names[column]}</strong>{" "}
              <bdi className="muted">{judgement?.profiles[column].samples.join(", ")}</bdi>
            </p>
            <Button
              look="small"
              aria-describedby={`${id}-${column}`}
              onClick={() => tab.edit((now) => markAs(now, [column], "indirect"))}
            >
              They could know this
            </Button>
          </li>
        ))}
      />
      <Part
        title="Added columns"
        items={ofKinds("copy").map((concern) => (
          <li key={concern.text}>
            <p>
              {concern.text} {keptTag(concern)}
            </p>
          </li>
        ))}
      />
      <Part
        title="Personal data inside cells"
        items={ofKinds("finding").flatMap((concern) =>
          (concern.findings ?? []).map((finding) => (
            <li key={[finding.column, finding.kind, finding.echoTable, finding.echoOf].join()}>
              <p>
                {describeFinding(finding, names, elsewhere)} {keptTag(concern)}
              </p>
              <RowStepper rows={finding.rows} count={finding.count} column={finding.column} />
            </li>
          )),
        )}
      />
      <Part
        title="Text to read before you share"
        items={(judgement?.text ?? [])
          .filter((column) => isKept(choice, column))
          .map((column) => (
            <li key={column}>
              <p>
                <strong>{names[column]}</strong>
              </p>
              <Button look="small" onClick={() => tab.show({ kind: "redact", column })}>
                Read and redact…
              </Button>
            </li>
          ))}
      />
      <Part
        title="Sensitive columns"
        items={(judgement?.sensitive ?? []).flatMap((topic, column) => {
          if (!topic || !isKept(choice, column)) return [];
          const alike = groups?.alike.find((each) => each.column === column);
          return (
            <li key={names[column] + String(column)}>
              {alike && <ToneIcon tone="warn" />}
              <p>
                <strong>{names[column]}</strong>: {topic}.
                {alike &&
                  ` ${counted(alike.people, "person is", "people are")} in a group where everyone has the same value, so the group does not hide it.`}
              </p>
            </li>
          );
        })}
      />
      <Part
        title="Links to other tables"
        items={links
          .filter(({ places }) => places.some(isHere))
          .map(({ places }) => (
            <li key={JSON.stringify(places)}>
              <p>
                <strong>{listed(places.filter(isHere).map(({ column }) => names[column]))}</strong> has the
                same values as{" "}
                {listed(
                  places
                    .filter((place) => !isHere(place))
                    .map(({ table, column }) => elsewhere(table, column)),
                  3,
                )}
                .
              </p>
            </li>
          ))}
      />
      <Part
        title="What was searched for"
        items={[
          `${verdict.state === "checking" ? "Rows are still being searched" : "Every row was searched"} for ${listed(sought.map(({ label }) => label))}.`,
          // The others stand under "Sensitive columns".
          ...remarks.filter(({ code }) => code !== "sensitive" && code !== "alike").map(sentence),
          "No rule knows all that gives your people away. If a column does, mark it in its menu.",
        ].map((text) => (
          <li key={text} className="muted">
            {text}
          </li>
        ))}
      />
    </>
  );
}
