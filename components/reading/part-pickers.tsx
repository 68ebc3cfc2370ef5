import { CircleHelp } from "lucide-react";
import type { ReadOptions } from "../../lib/engine/open/table.ts";
import { Button } from "../controls/button.tsx";
import { Dropdown } from "../controls/fields.tsx";
import { clearNotices, showError } from "../controls/notices.tsx";
import { useTab } from "../workspace/use-tab.ts";
import "./reading.css";

const SHOWN_NAMES = 3;

/** The file within a zip, the sheet within a workbook and the table within either, where there is a choice. */
export function PartPickers() {
  const { tab, info, count, reading } = useTab();
  const tables = [
    ...info.tablesAbove,
    { names: info.names.filter(Boolean) },
    ...(count.rest?.tablesBelow ?? []),
  ];
  const { entries = [], entry = "", sheets = [], sheet = "" } = info.origin;
  // Guesses that were overruled for one sheet say nothing about the next.
  const open = (reading: ReadOptions): void => void tab.reread(reading).then(clearNotices, showError);
  return (
    <>
      {entries.length > 1 && (
        <Dropdown
          label="File in the zip"
          value={entry}
          options={entries.map((name) => [name, name])}
          onChange={(entry) => open({ entry })}
        />
      )}
      {sheets.length > 1 && (
        <Dropdown
          label={info.origin.format === "json" ? "List" : "Sheet"}
          value={sheet}
          options={sheets.map(({ name, hidden, empty }) => [
            name,
            name + (hidden ? " (hidden)" : empty ? " (empty)" : ""),
          ])}
          onChange={(sheet) => open({ entry: tab.get().reading.entry, sheet })}
        />
      )}
      {tables.length > 1 && (
        <Dropdown
          label="Table"
          value={String(info.table)}
          options={tables.map(({ names }, index) => [
            String(index + 1),
            `Table ${index + 1} of ${tables.length}: ${names.slice(0, SHOWN_NAMES).join(", ").slice(0, 40)}`,
          ])}
          onChange={(table) => {
            const { headerRows, keepFooter, keepUnsure, skipUnsure, trailing, ...ofTheFile } = reading;
            open({ ...ofTheFile, table: Number(table) });
          }}
        />
      )}
      {info.encodingCandidates && (
        <Button look="encoding-alert" onClick={() => tab.show({ kind: "reading" })}>
          <CircleHelp />
          Check the letters
        </Button>
      )}
    </>
  );
}
