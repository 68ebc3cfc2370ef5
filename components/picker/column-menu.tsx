import { isKept, move, setKept, type Treatment, treat } from "../../lib/projection/choice.ts";
import { Menu, type MenuItem } from "../controls/menu.tsx";
import { useWork } from "../workspace/work.ts";

export interface MenuTarget {
  column: number;
  anchor: Element;
}

interface ColumnMenuProps extends MenuTarget {
  /** The columns on view, which a move steps through. */
  among: readonly number[];
  onClose(): void;
}

/** What can be done to one column, from the picker or from the preview's header. */
export function ColumnMenu({ column, anchor, among, onClose }: ColumnMenuProps) {
  const { editor, names, choice } = useWork();
  const kept = isKept(choice, column);
  const at = among.indexOf(column);
  const moveItem = (label: string, target: number | undefined): MenuItem => ({
    label,
    disabled: target === undefined || target === column,
    run: () => editor.edit((now) => move(now, column, target ?? column, names.length)),
  });
  const treatItem = (label: string, treatment: Treatment | undefined): MenuItem => ({
    label,
    checked: choice.treatments.get(column) === treatment,
    run: () =>
      editor.edit((now) => treat(treatment ? setKept(now, [column], true) : now, [column], treatment)),
  });
  return (
    <Menu
      label={names[column]}
      anchor={anchor}
      onClose={onClose}
      groups={[
        [
          {
            label: kept ? "Drop column" : "Keep column",
            run: () => editor.edit((now) => setKept(now, [column], !kept)),
          },
          { label: "Rename…", hint: "F2", run: () => editor.show({ kind: "rename", column }) },
        ],
        [
          moveItem("Move earlier", among[at - 1]),
          moveItem("Move later", among[at + 1]),
          moveItem("Move to the start", among[0]),
          moveItem("Move to the end", among.at(-1)),
        ],
        [
          treatItem("Leave values as they are", undefined),
          treatItem("Mask personal data in cells", "mask"),
          treatItem("Replace values with codes", "code"),
        ],
      ]}
    />
  );
}
