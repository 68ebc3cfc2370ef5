import { capitalised, counted, listed } from "../../lib/base/wording.ts";
import { questionOf } from "../../lib/engine/open/questions.ts";
import { removeColumn } from "../../lib/projection/carry.ts";
import { isKept, move, setKept, type Treatment, treat } from "../../lib/projection/choice.ts";
import { isListKey } from "../../lib/projection/list-keys.ts";
import { displayName } from "../../lib/projection/names.ts";
import { isMasked } from "../../lib/projection/picks.ts";
import { labelOf, offersFor } from "../../lib/treatments/registry.ts";
import { LongName } from "../controls/long-name.tsx";
import { Menu, type MenuItem } from "../controls/menu.tsx";
import type { CleaningPart } from "../workspace/open-dialog.ts";
import { useAnswer } from "../workspace/use-answer.ts";
import { useTab } from "../workspace/use-tab.ts";
import { linkedTo } from "./column-facts.ts";
import { isSame, OfferExample } from "./offer-example.tsx";

export interface MenuTarget {
  column: number;
  anchor: Element;
}

interface ColumnMenuProps extends MenuTarget {
  /** The columns on view, which a move steps through. */
  among: readonly number[];
  onClose(): void;
}

function About({ column }: { column: number }) {
  const { tab, tabSet, info, names, choice, marks, judgement, person, links, states } = useTab();
  const mark = marks[column];
  const sensitive = judgement?.sensitive[column];
  const question = questionOf(info, column);
  const linked = linkedTo(links, tab.index, column).map(
    (at) =>
      `${displayName(states[at.table].info.names[at.column], at.column)} in ${tabSet.tables[at.table].title}`,
  );
  const sources = choice.made.get(column)?.sources.map((source) => names[source]);
  const notes = [
    sources && (sources.length > 0 ? `Added, from ${listed(sources)}.` : "Added, with your own text."),
    mark && `${capitalised(mark.label)}. ${mark.reason}.`,
    person === column && "It tells whose row it is.",
    sensitive && `Sensitive: it gives away the ${sensitive} of anyone who is recognised.`,
    linked.length > 0 && `Linked to ${listed(linked, 3)}.`,
  ].filter(Boolean);
  return (
    <>
      <strong className="menu-title" dir="auto">
        {names[column]}
      </strong>
      {question && <LongName text={question} />}
      {notes.length > 0 && <p className="menu-notes muted">{notes.join(" ")}</p>}
    </>
  );
}

/** What can be done to one column, from the picker or from the preview's header. */
export function ColumnMenu({ column, anchor, among, onClose }: ColumnMenuProps) {
  const { tab, names, choice, judgement } = useTab();
  const profile = judgement?.profiles[column];
  const mark = judgement?.marks[column] ?? null;
  const { value: tried } = useAnswer(
    (signal) => profile && tab.offers(column, { signal }),
    [column, profile],
  );
  const present = choice.treatments.get(column);
  const offers = profile ? offersFor({ mark, profile }) : [];
  if (present && !offers.some((offer) => isSame(offer, present))) offers.unshift(present);

  const kept = isKept(choice, column);
  const at = among.indexOf(column);
  const moveItem = (label: string, target: number | undefined): MenuItem | false =>
    target !== undefined &&
    target !== column && {
      label,
      lead: "Move",
      run: () => tab.edit((now) => move(now, column, target, names.length)),
    };
  const treatItem = (treatment: Treatment | undefined): MenuItem => ({
    label: treatment ? labelOf(treatment, mark) : "Leave values as they are",
    detail: treatment && <OfferExample offers={tried} treatment={treatment} />,
    checked: isSame(present, treatment),
    run: () => tab.edit((now) => treat(treatment ? setKept(now, [column], true) : now, [column], treatment)),
  });
  const dialogItem = (
    label: string,
    kind: "add" | "rename" | "setting" | "mark" | "redact" | "rows",
  ): MenuItem => ({
    label,
    run: () => tab.show({ kind, column }),
  });
  const cleanItem = (label: string, part: CleaningPart): MenuItem => ({
    label,
    run: () => tab.show({ kind: "clean", column, part }),
  });
  const sortItem = (label: string, descending: boolean): MenuItem => {
    const [first] = choice.rows.sort ?? [];
    const checked = first?.column === column && first.descending === descending;
    const sort = checked ? [] : [{ column, descending }];
    return {
      label,
      lead: "Sort",
      checked,
      toggle: true,
      run: () => tab.edit((now) => ({ ...now, rows: { ...now.rows, sort } })),
    };
  };
  const steps = choice.cleaned.get(column);
  const isInList = isListKey(tab.get().info, column);
  const isText = judgement?.text.includes(column) || isMasked(choice, column);

  return (
    <Menu
      label={names[column]}
      anchor={anchor}
      onClose={onClose}
      groups={[
        [
          {
            label: kept ? "Drop column" : "Keep column",
            run: () => tab.edit((now) => setKept(now, [column], !kept)),
          },
          { ...dialogItem("Rename…", "rename"), hint: "F2" },
        ],
        [
          offers.length > 0 && treatItem(undefined),
          ...offers.map(treatItem),
          offers.length > 0 && dialogItem("Your own setting…", "setting"),
          isText && dialogItem("Read and redact…", "redact"),
          dialogItem("Mark as personal or not…", "mark"),
        ],
        [
          !isInList && {
            ...cleanItem("Clean, replace or split…", "forms"),
            hint: steps && counted(steps.length, "step"),
          },
          !isInList && cleanItem("Rename or merge values…", "values"),
          !isInList && dialogItem("Add a column from this…", "add"),
          !isInList && dialogItem("Choose rows by value…", "rows"),
          choice.made.has(column) && {
            label: "Delete this added column",
            run: () => tab.edit((now) => removeColumn(now, column)),
          },
        ],
        isInList ? [] : [sortItem("Sort ascending", false), sortItem("Sort descending", true)],
        [
          moveItem("Move earlier", among[at - 1]),
          moveItem("Move later", among[at + 1]),
          moveItem("Move to the start", among[0]),
          moveItem("Move to the end", among.at(-1)),
        ],
      ]}
    >
      <About column={column} />
    </Menu>
  );
}
