import { ArrowDown, ArrowUp, ChevronDown, Link2, Plus, X } from "lucide-react";
import { type MouseEvent, memo, useState } from "react";
import { counted } from "../../lib/base/wording.ts";
import { questionOf } from "../../lib/engine/open/questions.ts";
import { is } from "../../lib/privacy/kinds.ts";
import type { ColumnProfile } from "../../lib/profile/profile.ts";
import { setKept } from "../../lib/projection/choice.ts";
import { displayName } from "../../lib/projection/names.ts";
import type { PlanColumn } from "../../lib/projection/plan.ts";
import { labelOf } from "../../lib/treatments/registry.ts";
import { IconButton } from "../controls/button.tsx";
import { LongName } from "../controls/long-name.tsx";
import { briefly, linkedTo } from "../picker/column-facts.ts";
import type { MenuTarget } from "../picker/column-menu.tsx";
import type { Tab } from "../workspace/tab.ts";
import { useTab } from "../workspace/use-tab.ts";
import { ACTIVE_ID } from "./active-cell.ts";
import type { ColumnLook } from "./body-row.tsx";
import { Distribution } from "./distribution.tsx";

/** The focus belongs to the grid, and would be lost with a header that scrolls away or is dropped. */
function focusGrid(event: MouseEvent<HTMLElement>): void {
  event.preventDefault();
  event.currentTarget.closest<HTMLElement>("[role=grid]")?.focus();
}

interface ContentProps {
  tab: Tab;
  source: number;
  shown: string;
  dropped: boolean;
  linked: boolean;
  sorted?: "ascending" | "descending";
  pointedAt: boolean;
  /** Stands in place of the chart. */
  note?: string;
  noteLook: string;
  profile?: ColumnProfile;
  basis: string;
  onMenu(target: MenuTarget): void;
}

const Content = memo(function Content(props: ContentProps) {
  const { tab, source, dropped, linked, note, profile, onMenu } = props;
  return (
    <>
      <span className="header-title row" title={linked ? "Linked to another table" : undefined}>
        {linked && <Link2 />}
        <LongName className="header-name" text={props.shown} />
        {props.sorted && (props.sorted === "ascending" ? <ArrowUp /> : <ArrowDown />)}
      </span>
      <span className="header-foot row">
        {note === undefined ? (
          profile && <Distribution profile={profile} basis={props.basis} />
        ) : (
          // The style sheet draws the note, so that a header's own text, as it is copied, is just its name.
          <span className={`header-note clip ${props.noteLook}`} data-text={note} title={note} />
        )}
        <span className="header-actions">
          {props.pointedAt && (
            <IconButton
              icon={dropped ? Plus : X}
              label={dropped ? "Keep this column" : "Drop this column"}
              tabIndex={-1}
              onMouseDown={focusGrid}
              onClick={() => tab.edit((now) => setKept(now, [source], dropped))}
            />
          )}
          <IconButton
            icon={ChevronDown}
            label="Column menu"
            tabIndex={-1}
            aria-haspopup="menu"
            onMouseDown={focusGrid}
            onClick={(event) => onMenu({ column: source, anchor: event.currentTarget })}
          />
        </span>
      </span>
    </>
  );
});

interface HeaderCellProps {
  column: PlanColumn;
  look: ColumnLook;
  active: boolean;
  onResize(event: unknown): void;
  onMenu(target: MenuTarget): void;
}

export function HeaderCell({
  column: { source, name, treatment },
  look,
  active,
  onResize,
  onMenu,
}: HeaderCellProps) {
  const { tab, info, judgement, links, view, choice } = useTab();
  const { place, width, dropped } = look;
  const [pointedAt, setPointedAt] = useState(false);
  const shown = displayName(name, source);
  // The chart of a list would show the keys that it has lost.
  const isList = view === "result" && info.origin.keys?.some(({ above }) => above.includes(source));
  const profile = isList ? undefined : judgement?.profiles[source];
  const mark = judgement?.marks[source];
  const linked = linkedTo(links, tab.index, source).length > 0;
  const question = questionOf(info, source);
  const state = dropped ? "dropped" : treatment && labelOf(treatment, mark);
  const [key] = view === "result" ? (choice.rows.sort ?? []) : [];
  const sorted = key?.column === source ? (key.descending ? "descending" : "ascending") : undefined;
  const note = state ? briefly(state) : question || undefined;
  // A chart of names or IDs says nothing.
  const isIds = profile?.labelling || linked || is(mark ?? null, "identifying");
  return (
    <div
      id={active ? ACTIVE_ID : undefined}
      data-source={source}
      className={["header-cell", dropped && "dropped", active && "active", shown !== name && "unnamed"]
        .filter(Boolean)
        .join(" ")}
      role="columnheader"
      aria-label={shown}
      aria-description={[state, linked && "linked", question].filter(Boolean).join(", ") || undefined}
      aria-sort={sorted}
      aria-colindex={place}
      style={{ width }}
      onPointerEnter={({ pointerType }) => setPointedAt(pointerType === "mouse")}
      onPointerLeave={() => setPointedAt(false)}
    >
      <Content
        {...{ tab, source, shown, dropped, linked, sorted, pointedAt, note, onMenu }}
        profile={isIds ? undefined : profile}
        noteLook={dropped ? "tag danger" : treatment ? "tag good" : ""}
        basis={`${judgement?.whole ? "" : "a sample of "}${counted(judgement?.sampledRows ?? 0, "row")}`}
      />
      <span className="resizer" aria-hidden onMouseDown={onResize} onTouchStart={onResize} />
    </div>
  );
}
