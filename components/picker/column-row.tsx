import { EllipsisVertical, GripVertical } from "lucide-react";
import { type KeyboardEvent, memo } from "react";
import type { Mark } from "../../lib/privacy/marks.ts";
import type { ColumnProfile } from "../../lib/profile/profile.ts";
import type { Treatment } from "../../lib/projection/choice.ts";
import { entryFor, labelOf } from "../../lib/treatments/registry.ts";
import { IconButton } from "../controls/button.tsx";
import { LongName } from "../controls/long-name.tsx";
import { briefly, percentOf, TYPE_WORDS } from "./column-facts.ts";

export const ROW_HEIGHT = 48;
const DRAG_TYPE = "application/x-colander-column";

export interface RowActions {
  tick(column: number, ticked: boolean, range: boolean): void;
  key(column: number, event: KeyboardEvent<HTMLElement>): void;
  enter(column: number): void;
  menu(column: number, anchor: Element): void;
  dragStart(column: number): void;
  dragOver(column: number): void;
  dragEnd(): void;
  moveTo(column: number, target: number): void;
}

interface ColumnRowProps {
  column: number;
  index: number;
  name: string;
  question: string;
  renamed?: string;
  ticked: boolean;
  kept: boolean;
  treatment?: Treatment;
  profile?: ColumnProfile;
  filled?: number;
  mark?: Mark | null;
  sensitive?: string | null;
  hidden: boolean;
  added: boolean;
  /** Its cleaning steps, in words. */
  cleaned?: string;
  edited: boolean;
  inList: boolean;
  linked: boolean;
  /** A rename has given another column its name. */
  nameShared: boolean;
  /** It is the list's one Tab stop. */
  current: boolean;
  hasFindings: boolean;
  dropSide?: "above" | "below";
  actions: RowActions;
}

export const ColumnRow = memo(function ColumnRow(props: ColumnRowProps) {
  const {
    column,
    name,
    renamed,
    ticked,
    kept,
    treatment,
    profile,
    filled,
    mark,
    sensitive,
    question,
    actions,
  } = props;
  const id = `column-${column}`;
  // A sample with no values in it does not make the whole column empty.
  const type = profile?.type === "empty" && filled ? "text" : profile?.type;
  const samples = profile?.samples.join(", ");
  return (
    <li
      className={kept ? "column-row" : "column-row removed"}
      style={{ top: props.index * ROW_HEIGHT }}
      data-column={column}
      data-drop={props.dropSide}
      draggable
      onDragStart={(event) => {
        event.dataTransfer.setData(DRAG_TYPE, String(column));
        event.dataTransfer.effectAllowed = "move";
        actions.dragStart(column);
      }}
      onDragOver={(event) => {
        if (!event.dataTransfer.types.includes(DRAG_TYPE)) return;
        event.preventDefault();
        actions.dragOver(column);
      }}
      onDrop={(event) => {
        const dragged = event.dataTransfer.getData(DRAG_TYPE);
        if (dragged !== "" && Number(dragged) !== column) actions.moveTo(Number(dragged), column);
        actions.dragEnd();
      }}
      onDragEnd={actions.dragEnd}
      onFocus={() => actions.enter(column)}
    >
      <GripVertical className="grip" />
      <label>
        <input
          type="checkbox"
          aria-label={name}
          aria-describedby={`${id}-tags ${id}-facts`}
          tabIndex={props.current ? 0 : -1}
          checked={ticked}
          onChange={(event) => actions.tick(column, !ticked, (event.nativeEvent as MouseEvent).shiftKey)}
          onKeyDown={(event) => actions.key(column, event)}
        />
        <span className="column-title row">
          <LongName className="column-name" text={name} />
          <span id={`${id}-tags`} className="column-tags row">
            {renamed !== undefined && <bdi className="clip muted">→ {renamed}</bdi>}
            {kept && props.nameShared && <span className="tag warn">name used twice</span>}
            {props.hidden && <span className="tag">hidden</span>}
            {props.added && <span className="tag">added</span>}
            {kept && props.cleaned && (
              <span className="tag good" title={props.cleaned}>
                cleaned
              </span>
            )}
            {kept && props.edited && <span className="tag good">edited</span>}
            {props.inList && <span className="tag">in a list</span>}
            {props.linked && <span className="tag">linked</span>}
            {kept && treatment && (
              <span className="tag good clip" title={labelOf(treatment, mark)}>
                {treatment.setting === undefined
                  ? entryFor(treatment).done
                  : briefly(labelOf(treatment, mark))}
              </span>
            )}
            {!kept && <span className="tag danger">dropped</span>}
          </span>
        </span>
        <span id={`${id}-facts`} className="column-facts row">
          {mark && (
            <span
              className={mark.level === "direct" && kept && !treatment ? "tag warn" : "tag"}
              title={mark.reason}
            >
              {mark.label}
            </span>
          )}
          {sensitive && (
            <span
              className="tag sensitive"
              title={`It gives away the ${sensitive} of anyone who is recognised`}
            >
              {mark ? "sensitive" : `sensitive: ${sensitive}`}
            </span>
          )}
          {!mark && !treatment && props.hasFindings && <span className="tag warn">personal data inside</span>}
          {question ? (
            <LongName className="grow" text={question} title={`${question}\n${samples ?? ""}`} />
          ) : (
            <bdi className="clip grow" title={samples}>
              {samples}
            </bdi>
          )}
          {type && filled !== undefined && !(question && (mark || sensitive)) && (
            <span title={`${percentOf(filled)} of the cells have a value`}>
              {type === "empty"
                ? type
                : `${TYPE_WORDS[type]}${filled < 1 ? ` · ${percentOf(filled)} full` : ""}`}
            </span>
          )}
        </span>
      </label>
      <IconButton
        icon={EllipsisVertical}
        label={`Options for column ${column + 1}`}
        tabIndex={-1}
        aria-haspopup="menu"
        onClick={(event) => actions.menu(column, event.currentTarget)}
        onKeyDown={(event) => actions.key(column, event)}
      />
    </li>
  );
});
