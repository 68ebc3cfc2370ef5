import { counted } from "../../lib/base/wording.ts";
import type { ReadOptions } from "../../lib/engine/open/table.ts";
import { Option } from "../controls/fields.tsx";
import { ScrollBox } from "../controls/scroll-box.tsx";
import { useTab } from "../workspace/use-tab.ts";

/** The footer and the further tables that were found, each with a way to have them as rows after all. */
export function BelowTable({ change }: { change(changes: ReadOptions): void }) {
  const { reading, count } = useTab();
  const { lines = [], leftOut } = count.rest ?? {};
  const footer = lines.filter(({ role }) => role === "footer").map(({ text }) => text);
  return (
    <>
      {(reading.keepFooter || footer.length > 0) && (
        <Option checked={Boolean(reading.keepFooter)} onChange={(keepFooter) => change({ keepFooter })}>
          Keep the footer{footer.length > 0 && ` (${counted(footer.length, "line")} below the table)`}
        </Option>
      )}
      {footer.length > 0 && (
        <ScrollBox label="The footer">
          <div className="raw-lines">
            <div data-role="left out">
              <span className="raw-text">{footer.join("\n").replaceAll("\t", " → ")}</span>
            </div>
          </div>
        </ScrollBox>
      )}
      {(reading.oneTable || leftOut?.nextTableLine !== undefined) && (
        <Option checked={Boolean(reading.oneTable)} onChange={(oneTable) => change({ oneTable })}>
          {leftOut?.nextTableLine === undefined
            ? "Read all that follows as rows of this table"
            : `Read the table on line ${leftOut.nextTableLine} as more rows of this one`}
        </Option>
      )}
    </>
  );
}
