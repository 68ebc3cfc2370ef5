import type { CSSProperties } from "react";
import { formatCount } from "../../lib/base/wording.ts";
import type { ShownAside } from "../reading/left-out-lines.ts";

const ROLES: Record<ShownAside["role"], string> = {
  title: "Title",
  footer: "Total or note",
  header: "Header again",
  "another table": "Another table",
};

/** A line of the file that is no row of the table, struck out. */
export function AsideLine({ aside, style }: { aside: ShownAside; style?: CSSProperties }) {
  const { role, asked, line, text } = aside;
  return (
    <div className={asked ? "aside-line asked" : "aside-line"} style={style}>
      <span>
        <span className="aside-role" title={`Line ${formatCount(line)} of the file is left out`}>
          {asked ? "Keep it?" : ROLES[role]}
        </span>
        <s>{text.replaceAll("\t", " → ")}</s>
      </span>
    </div>
  );
}
