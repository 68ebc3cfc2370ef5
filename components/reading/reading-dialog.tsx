import { useState } from "react";
import { counted, listed } from "../../lib/base/wording.ts";
import { ENCODINGS } from "../../lib/csv/detect/encodings.ts";
import type { Dialect } from "../../lib/csv/dialect.ts";
import type { ReadOptions } from "../../lib/engine/open/table.ts";
import { Button } from "../controls/button.tsx";
import { Dialog } from "../controls/dialog.tsx";
import { DropdownField, Option, TextField } from "../controls/fields.tsx";
import { Problem, useAttempt } from "../controls/problem.tsx";
import { useTab } from "../workspace/use-tab.ts";
import { BelowTable } from "./below-table.tsx";
import { describeReading, SEPARATORS } from "./describe-reading.ts";
import { EncodingQuestion } from "./encoding-question.tsx";
import { RawLines } from "./raw-lines.tsx";
import "./reading.css";

interface FieldsProps {
  dialect: Dialect;
  change(changes: ReadOptions): void;
}

const OTHER = "other";

function SyntaxFields({ dialect, change }: FieldsProps) {
  const [custom, setCustom] = useState(false);
  const other = custom || !SEPARATORS.has(dialect.delimiter);
  return (
    <>
      <DropdownField
        label="Encoding"
        value={dialect.encoding}
        options={ENCODINGS.map(({ name, label }) => [name, label])}
        onChange={(encoding) => change({ encoding })}
      />
      <DropdownField
        label="Separator"
        value={other ? OTHER : dialect.delimiter}
        options={[...SEPARATORS, [OTHER, "Other"]]}
        onChange={(delimiter) => {
          setCustom(delimiter === OTHER);
          if (delimiter !== OTHER) change({ delimiter });
        }}
      />
      {other && (
        <TextField
          label="Character"
          value={dialect.delimiter}
          onChange={(typed) => typed && change({ delimiter: typed.replace(dialect.delimiter, "")[0] })}
        />
      )}
      <DropdownField
        label="Quotes"
        value={dialect.quote}
        options={[
          ['"', 'Double: "text"'],
          ["'", "Single: 'text'"],
          ["", "None"],
        ]}
        onChange={(quote) => change({ quote })}
      />
      <DropdownField
        label="A quote inside quotes"
        value={dialect.escape}
        options={[
          ["double", 'Doubled: ""'],
          ["backslash", 'After a backslash: \\"'],
        ]}
        onChange={(style) => change({ escape: style })}
      />
      <DropdownField
        label="Spaces by separators"
        value={dialect.padding}
        options={[
          ["none", "Are text"],
          ["after", "Padding after"],
          ["around", "Padding on both sides"],
        ]}
        onChange={(padding) => change({ padding })}
      />
    </>
  );
}

function LayoutFields({ dialect, change }: FieldsProps) {
  const [typed, setTyped] = useState<string | null>(null);
  return (
    <>
      <TextField
        label="The table starts on line"
        type="number"
        min={1}
        value={typed ?? dialect.firstLine}
        onBlur={() => setTyped(null)}
        onChange={(line, { validity }) => {
          setTyped(line);
          if (line !== "" && validity.valid) change({ firstLine: Number(line), table: undefined });
        }}
      />
      <DropdownField
        label="Header"
        value={String(dialect.headerRows)}
        options={[
          ["0", "No header"],
          ["1", "One row"],
          ["2", "Two rows"],
          ["3", "Three rows"],
        ]}
        onChange={(rows) => change({ headerRows: Number(rows) as Dialect["headerRows"] })}
      />
    </>
  );
}

export function ReadingDialog() {
  const { tab, info, reading, names, count, states } = useTab();
  const { origin, dialect } = info;
  const [problem, attempt] = useAttempt();
  const read = (next: ReadOptions): void => attempt(tab.reread(next));
  const change = (changes: ReadOptions): void => read({ ...tab.get().reading, ...changes });
  const { sheet, entry, table, ...overruled } = reading;
  const includeHidden = (option: "hiddenRows" | "hiddenCells", what: string) =>
    Boolean(origin[option]) && (
      <Option checked={Boolean(reading[option])} onChange={(on) => change({ [option]: on })}>
        Include the {counted(origin[option] ?? 0, what)}
      </Option>
    );

  return (
    <Dialog
      title="How the file is read"
      wide
      onClose={tab.hideDialog}
      done="primary"
      actions={
        Object.keys(overruled).length > 0 && (
          <Button onClick={() => read({ sheet, entry, table })}>Detect again</Button>
        )
      }
    >
      <p className="muted">{describeReading(info, count.rest, states)}</p>
      <EncodingQuestion />
      {origin.format !== "json" && (
        <div className="reading-fields">
          {origin.format === "delimited" && <SyntaxFields dialect={dialect} change={change} />}
          <LayoutFields dialect={dialect} change={change} />
        </div>
      )}
      {includeHidden("hiddenRows", "hidden row")}
      {includeHidden("hiddenCells", "hidden cell")}
      <BelowTable change={change} />
      <Problem>{problem}</Problem>
      <RawLines info={info} leftOut={count.rest?.leftOut} />
      <p>
        <strong>{counted(names.length, "column")}:</strong> {listed(names, 8)}
      </p>
    </Dialog>
  );
}
