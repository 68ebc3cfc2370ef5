import { Link2 } from "lucide-react";
import { listed } from "../../lib/base/wording.ts";
import type { Place } from "../../lib/engine/job/links.ts";
import { isKept, type Treatment, treat } from "../../lib/projection/choice.ts";
import { displayName } from "../../lib/projection/names.ts";
import { entryFor, labelOf } from "../../lib/treatments/registry.ts";
import { Button } from "../controls/button.tsx";
import { useTab } from "./use-tab.ts";
import "../rows/rows.css";

const MOST_SHOWN = 3;

/** The columns that tie the table on screen to others, and the rows that go with theirs. If one of them hides its values and still joins, so can the rest. */
export function LinkLine() {
  const { tab, tabSet, links, states, linkedRows = [] } = useTab();
  const own = links.filter(({ places }) => places.some(({ table }) => table === tab.index));
  if (own.length + linkedRows.length === 0) return null;
  const nameOf = ({ table, column }: Place): string => displayName(states[table].info.names[column], column);
  const treatmentAt = ({ table, column }: Place): Treatment | undefined =>
    states[table].choice.treatments.get(column);
  const isIn = ({ table, column }: Place): boolean => isKept(states[table].choice, column);
  const described = own.map(({ places }) => {
    const hiding = places
      .filter(isIn)
      .map(treatmentAt)
      .find((treatment) => treatment && entryFor(treatment).leaves(treatment.setting, null) === "equality");
    const raw = places.filter((place) => isIn(place) && !treatmentAt(place));
    return { places, hiding, raw: hiding ? raw : [] };
  });
  described.sort((a, b) => Math.sign(b.raw.length) - Math.sign(a.raw.length));

  return (
    <section className="bar link-line" aria-label="Links">
      <Link2 />
      <ul className="grow">
        {described.slice(0, MOST_SHOWN).map(({ places, hiding, raw }) => {
          const here = places.filter(({ table }) => table === tab.index);
          const others = places.filter((place) => !here.includes(place));
          const treatAll = (): void =>
            tabSet.commitChoices(
              tabSet.choices().map((choice, index) => {
                const columns = raw.filter(({ table }) => table === index).map(({ column }) => column);
                return columns.length > 0 ? treat(choice, columns, hiding) : choice;
              }),
            );
          return (
            <li key={here[0].column} className="row wrap">
              <p>
                <strong>{listed(here.map(nameOf))}</strong> {here.length > 1 ? "hold" : "holds"} the same IDs
                as{" "}
                {listed(
                  others.map((place) => `${nameOf(place)} in ${tabSet.tables[place.table].title}`),
                  3,
                )}
                .
              </p>
              {hiding && raw.length > 0 && (
                <Button look="small" onClick={treatAll}>
                  {labelOf(hiding)} in every table
                </Button>
              )}
            </li>
          );
        })}
        {own.length > MOST_SHOWN && (
          <li className="muted">
            Also linked:{" "}
            {listed(
              described
                .slice(MOST_SHOWN)
                .flatMap(({ places }) => places.filter(({ table }) => table === tab.index).map(nameOf)),
              8,
            )}
            .
          </li>
        )}
        {linkedRows.map(({ text, stays }) => (
          <li key={text} className={stays ? "linked-rows stay" : "linked-rows"}>
            {text}.
          </li>
        ))}
      </ul>
    </section>
  );
}
