import fc from "fast-check";
import { expect, test } from "vitest";
import { ByteBuffer } from "../../base/byte-buffer.ts";
import { Cell } from "../../csv/cell.ts";
import { PLAIN_CSV } from "../../csv/dialect.ts";
import { RowReader } from "../../csv/row-reader.ts";
import { bytesOf } from "../testing/files.ts";
import { copyCell } from "./copy-cell.ts";
import { CellEncoder } from "./write-cell.ts";

test("a cell that is copied as bytes is written as its text would be", () => {
  const digits = fc.string({ unit: fc.constantFrom(..."001599..,-+ "), minLength: 1, maxLength: 13 });
  const words = fc.string({
    unit: fc.constantFrom(...'ab1 é\u00a0😀_\t\n&<"\uffff', "_x0041_"),
    minLength: 1,
    maxLength: 4,
  });
  let copied = 0;
  const property = fc.property(
    fc.oneof(digits, words),
    fc.record({ mark: fc.constantFrom(".", ",", undefined), amounts: fc.boolean() }),
    (text, style) => {
      const reader = new RowReader({ ...PLAIN_CSV, encoding: "utf-8" }, 1, { offset: 0, line: 1 });
      reader.feed(bytesOf(`"${text.replaceAll('"', '""')}"\n`), true);
      reader.next();
      const buffer = new ByteBuffer();
      if (!copyCell(buffer, reader.scanner, new Cell(reader.scanner).at(0), style)) return;
      copied++;
      expect(new TextDecoder().decode(buffer.take())).toBe(new CellEncoder().encode(text, "number", style));
    },
  );
  fc.assert(property, { seed: 1, numRuns: 5000 });
  expect(copied).toBeGreaterThan(500);
});
