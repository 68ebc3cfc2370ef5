/** Readers of one column of a row group, which give its cells for some rows at a time. */
import { damaged, unlessDamaged } from "../refusals.ts";
import { type Cells, NULL } from "./cells.ts";
import { decodedPages, type Page, textsOf, type Values } from "./decode.ts";
import { type Field, within } from "./fields.ts";
import { type Column, type FileLeaf, titleOf } from "./file.ts";
import type { StoredGroup } from "./pages.ts";

/** One column's cells in the rows that were last taken. */
export interface Taken {
  cells: Cells;
  /** For each row, its cell. Where a struct above it is null, that is minus the struct's depth. */
  rows: Int32Array;
}

export interface Cursor {
  /** How many rows can be taken without reading more. It is at least one. */
  ready(): Promise<number>;
  take(count: number): void;
}

/** By definition level: what `Taken.rows` has for a column that has no value. */
function nullsOf({ structs }: Column): number[] {
  return [...structs.flatMap(({ optional }, depth) => (optional ? -depth - 1 : [])), NULL];
}

export class ValueCursor implements Cursor {
  readonly #pages: AsyncGenerator<Page>;
  readonly #leaf: FileLeaf;
  readonly #nulls: number[];
  readonly #taken: Taken;
  #page?: Page;
  #entry = 0;
  #value = 0;
  /** The dictionary whose cells `taken` holds, and each entry's cell once it has been met. */
  #dictionary?: Values;
  #known = new Int32Array(0);

  constructor(group: StoredGroup, column: Column, taken: Taken) {
    const chunk = column.field.chunk as number;
    this.#pages = decodedPages(group, chunk);
    this.#leaf = group.file.leaves.get(chunk) as FileLeaf;
    this.#nulls = nullsOf(column);
    this.#taken = taken;
  }

  async ready(): Promise<number> {
    if (!this.#page || this.#entry === this.#page.definitions.length) {
      this.#page = (await this.#pages.next()).value as Page;
      this.#entry = this.#value = 0;
    }
    return this.#page.definitions.length - this.#entry;
  }

  take(count: number): void {
    const { definitions, values, indices } = this.#page as Page;
    const { type, definition } = this.#leaf;
    const { cells, rows } = this.#taken;
    if (this.#dictionary !== values) {
      cells.clear();
      this.#dictionary = indices && values;
      if (indices) this.#known = new Int32Array(values.length);
    }
    const [known, nulls, first] = [this.#known, this.#nulls, this.#entry];
    let value = this.#value;
    for (let row = 0; row < count; row++) {
      const level = definitions[first + row];
      if (level < definition) rows[row] = nulls[level];
      else if (!indices) rows[row] = cells.value(type, values, value++);
      else {
        const index = indices[value++];
        rows[row] = known[index] ||= cells.value(type, values, index);
      }
    }
    this.#entry += count;
    this.#value = value;
  }
}

/** The entries of one value inside a list. A row may go on in the next page. */
class Entries {
  definitions: Uint8Array = new Uint8Array(0);
  repetitions: Uint8Array = new Uint8Array(0);
  texts: string[] = [];
  entry = 0;
  value = 0;
  /** The rows that are known to be whole. */
  rows = 0;
  #ended = false;

  constructor(
    readonly leaf: FileLeaf,
    private readonly pages: AsyncGenerator<Page>,
  ) {}

  async fill(title: string): Promise<void> {
    while (this.rows <= 0) {
      if (this.#ended) throw damaged(title);
      const { done, value: page } = await this.pages.next();
      if (done) this.#ended = true;
      else {
        const joined = (held: Uint8Array, more: Uint8Array): Uint8Array => {
          const all = new Uint8Array(held.length - this.entry + more.length);
          all.set(held.subarray(this.entry));
          all.set(more, held.length - this.entry);
          return all;
        };
        this.definitions = joined(this.definitions, page.definitions);
        this.repetitions = joined(this.repetitions, page.repetitions);
        this.texts = this.texts
          .slice(this.value)
          .concat(unlessDamaged(title, () => textsOf(page, this.leaf)));
        this.entry = this.value = 0;
      }
      this.rows = this.repetitions
        .subarray(this.entry)
        .reduce((rows, level) => rows + Number(level === 0), done ? 0 : -1);
    }
  }
}

/** A list is a cell of JSON, and each key inside it has its first value in the row. */
export class ListCursor implements Cursor {
  readonly #title: string;
  readonly #entries = new Map<Field, Entries>();
  readonly #taken: Map<Field, Taken>;
  readonly #column: Column;
  readonly #json: () => string;
  #row = 0;

  /** @param taken For the list, and for those of its keys that are wanted. */
  constructor(group: StoredGroup, column: Column, taken: Map<Field, Taken>) {
    this.#title = titleOf(group.file, column);
    this.#taken = taken;
    this.#column = column;
    for (const field of within(column.field))
      if (field.chunk !== undefined)
        this.#entries.set(
          field,
          new Entries(group.file.leaves.get(field.chunk) as FileLeaf, decodedPages(group, field.chunk)),
        );
    this.#json = this.#reader(column.field, column.structs.filter(({ optional }) => optional).length, 0);
  }

  async ready(): Promise<number> {
    let rows = Infinity;
    for (const entries of this.#entries.values()) {
      await entries.fill(this.#title);
      rows = Math.min(rows, entries.rows);
    }
    return rows;
  }

  take(count: number): void {
    const all = [...this.#entries.values()];
    const nulls = nullsOf(this.#column);
    for (const { cells, rows } of this.#taken.values()) {
      cells.clear();
      rows.fill(NULL, 0, count);
    }
    const { rows } = this.#taken.get(this.#column.field) as Taken;
    for (this.#row = 0; this.#row < count; this.#row++) {
      if (all.some(({ repetitions, entry }) => repetitions[entry] !== 0)) throw damaged(this.#title);
      rows[this.#row] = nulls[all[0].definitions[all[0].entry]] ?? NULL;
      this.#json();
    }
    for (const entries of all) entries.rows -= count;
  }

  /** Gives a function that reads the field's next value as JSON. */
  #reader(field: Field, defined: number, repetition: number): () => string {
    const inside = within(field).flatMap((each) => this.#entries.get(each) ?? []);
    const [first] = inside;
    const definition = defined + Number(field.optional);
    const taken = this.#taken.get(field);
    const pass = (json: string): string => {
      for (const entries of inside) entries.entry++;
      return json;
    };
    const note = (text: string): void => {
      if (taken?.rows[this.#row] === NULL && text !== "") taken.rows[this.#row] = taken.cells.text(text);
    };

    let read: () => string;
    if (field.item) {
      const item = this.#reader(field.item, definition + 1, repetition + 1);
      read = () => {
        let json = first.definitions[first.entry] === definition ? pass("") : item();
        while (first.repetitions[first.entry] === repetition + 1) json += `,${item()}`;
        note(`[${json}]`);
        return `[${json}]`;
      };
    } else if (field.fields) {
      const members = field.fields.map((each) => this.#reader(each, definition, repetition));
      const openings = field.fields.map(({ name }) => `${JSON.stringify(name)}:`);
      read = () => `{${members.map((member, at) => openings[at] + member()).join()}}`;
    } else {
      const { cell } = first.leaf.type;
      read = () => {
        const text = first.texts[first.value++];
        if (text === undefined) throw damaged(this.#title);
        note(text);
        return pass(
          cell === "boolean" || (cell === "number" && /\d$/.test(text)) ? text : JSON.stringify(text),
        );
      };
    }
    return () => (first.definitions[first.entry] < definition ? pass("null") : read());
  }
}
