import Papa from "papaparse";
import type { CSSProperties } from "react";
import { formatCount } from "../../lib/base/wording.ts";
import type { ShownAside } from "../reading/left-out-lines.ts";
import { useTab } from "../workspace/use-tab.ts";

const ROLES: Record<ShownAside["role"], string> = {
  title: "Title",
  footer: "Total or note",
  header: "Header again",
  "another table": "Another table",
};

/** A line of the file that is no row of the table, struck out. */
export function AsideLine({ aside, style }: { aside: ShownAside; style?: CSSProperties }) {
  const { role, asked, line, text } = aside;
  const { origin, dialect } = useTab().info;
  // A sheet is read as delimited text, whose commas and quotes nobody typed.
  const shown =
    origin.format === "workbook"
      ? Papa.parse<string[]>(text, { delimiter: dialect.delimiter }).data.flat().filter(Boolean).join(" · ")
      : text.replaceAll("\t", " → ");
  return (
    <div className={asked ? "aside-line asked" : "aside-line"} style={style}>
      <span>
        <span className="aside-role" title={`Line ${formatCount(line)} of the file is left out`}>
          {asked ? "Keep it?" : ROLES[role]}
        </span>
        <s>{shown}</s>
      </span>
    </div>
  );
}
