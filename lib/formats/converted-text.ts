import Papa from "papaparse";
import { ColanderError } from "../projection/errors.ts";
import type { ByteSource, Scratch } from "./bytes.ts";
import { type CellType, CellTypes } from "./cell-types.ts";
import { checkColumnCount, checkConvertedSize, MAX_ROW_SIZE, rowTooLong } from "./limits.ts";
import type { UnpackOptions } from "./unpacked.ts";

const BATCH_SIZE = 1 << 18;
const LINE_BREAK = /\r\n?|\n/g;
const LINE_BREAK_OR_SURROGATE = /[\n\r\ud800-\udfff]/;
const LONE_SURROGATE = /\p{Surrogate}/u;

/** Turns rows of cells into comma-separated UTF-8 in a scratch, and remembers their types by line. */
export class ConvertedText {
  readonly #options: UnpackOptions;
  readonly #scratch: Scratch;
  readonly #cellTypes = new CellTypes();
  #rows: string[][] = [];
  #batch: string[] = [];
  #batchSize = 0;
  #written = 0;
  #line = 1;

  constructor(options: UnpackOptions) {
    this.#options = options;
    this.#scratch = options.scratch();
  }

  /** It is time to call `flush`. */
  get full(): boolean {
    return this.#batchSize >= BATCH_SIZE;
  }

  /** Holes in `cells` are empty cells. A row with every cell quoted is never taken for a blank line. */
  add(cells: string[], types: readonly CellType[], quoteAll = false): void {
    checkColumnCount(cells.length, this.#options.name);
    let size = cells.length + 1;
    let breaks = 0;
    for (let column = 0; column < types.length; column++) {
      const cell = cells[column];
      if (cell === undefined) continue;
      size += cell.length;
      if (size > MAX_ROW_SIZE) throw rowTooLong(this.#options.name);
      const type = types[column];
      this.#cellTypes.set(this.#line, column, type);
      if (type === "text" && LINE_BREAK_OR_SURROGATE.test(cell)) {
        if (LONE_SURROGATE.test(cell)) throw this.#halfCharacter(column);
        breaks += cell.match(LINE_BREAK)?.length ?? 0;
      }
    }
    this.#line += breaks + 1;
    this.#batchSize += size;
    if (quoteAll) this.#unparse(false);
    this.#rows.push(cells);
    if (quoteAll) this.#unparse(true);
  }

  addBlankLines(count: number): void {
    this.#unparse(false);
    this.#batch.push("\n".repeat(count));
    this.#batchSize += count;
    this.#line += count;
  }

  async flush(): Promise<void> {
    this.#options.signal?.throwIfAborted();
    this.#unparse(false);
    const bytes = new TextEncoder().encode(this.#batch.join(""));
    this.#batch = [];
    this.#batchSize = 0;
    this.#written += bytes.length;
    checkConvertedSize(this.#written, this.#options.name, this.#options.maxBytes);
    await this.#scratch.write(bytes);
  }

  async finish(): Promise<{ source: ByteSource; cellTypes: CellTypes }> {
    await this.flush();
    return { source: await this.#scratch.finish(), cellTypes: this.#cellTypes };
  }

  #unparse(quotes: boolean): void {
    if (this.#rows.length === 0) return;
    this.#batch.push(Papa.unparse(this.#rows, { newline: "\n", quotes }), "\n");
    this.#rows = [];
  }

  /** UTF-8 has no form for it, and an encoder would put U+FFFD there in silence. */
  #halfCharacter(column: number): ColanderError {
    return new ColanderError(
      "undecodable",
      `${this.#options.name} has half a character, such as a cut-off emoji, on line ${this.#line}, column ${column + 1}. Correct that cell and open the file again.`,
    );
  }
}
