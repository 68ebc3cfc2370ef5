import type { ByteSource } from "../../base/bytes.ts";
import { BACKSLASH, LF, SPACE } from "../../csv/scanner.ts";
import type { UnpackOptions } from "../unpacked.ts";
import { CLOSE_ARRAY, CLOSE_OBJECT, COLON, COMMA, OPEN_ARRAY, OPEN_OBJECT, QUOTE } from "./spans.ts";
import { notJson, utf8Pieces } from "./utf8-text.ts";

/** An array of objects, which only objects lead to. */
export interface RecordList {
  path: string[];
  /** The objects on that path, with how many keys each has. */
  around: { keys: number }[];
  /** In the file as UTF-8, without its BOM. */
  start: number;
  end: number;
}

export interface Wrapping {
  lists: RecordList[];
  /** What is wrong with the file around the lists. A fault inside one is better named by its reader. */
  fault?: Error;
}

/** As deep as the keys of a record become columns. */
const MAX_DEPTH = 32;
const LONGEST_KEY = 1000;
/** Where a JSON table keeps its headers and rows. */
const TABLE_KEY = /^((result_)?table\.)?(headers|rows)$/;

/** Follows the objects of a file, and passes over every other value. */
class Outline {
  readonly lists: RecordList[] = [];
  /** The arrays that a JSON table has. */
  readonly tableKeys = new Set<string>();
  state: "value" | "first key" | "key" | "colon" | "comma" | "end" | "more" | "fault" = "value";
  line = 1;
  /** The key that each open object is at. */
  readonly #path: string[] = [];
  readonly #around: RecordList["around"] = [];
  #offset = 0;
  /** Of the value that is being passed over. */
  #depth = 0;
  #quoted = false;
  #escaped = false;
  #bare = false;
  #opened: number | undefined;
  #list: RecordList | undefined;
  #key: number[] | undefined;

  get isTable(): boolean {
    return ["", "table.", "result_table."].some(
      (at) => this.tableKeys.has(`${at}headers`) && this.tableKeys.has(`${at}rows`),
    );
  }

  add(piece: Uint8Array): void {
    for (let at = 0; at < piece.length && this.state !== "more" && this.state !== "fault"; at++) {
      const byte = piece[at];
      if (byte === LF) this.line++;
      if (this.#quoted) this.#inString(byte);
      else if (this.#depth > 0) this.#inValue(byte, this.#offset + at);
      else if (byte <= SPACE) this.#bare = false;
      else if (!this.#bare || byte === COMMA || byte === CLOSE_OBJECT || byte === QUOTE)
        this.#sign(byte, this.#offset + at);
    }
    this.#offset += piece.length;
  }

  #inString(byte: number): void {
    this.#quoted = this.#escaped || byte !== QUOTE;
    this.#escaped = !this.#escaped && byte === BACKSLASH;
    const key = this.#key;
    if (!key) return;
    if (!this.#quoted) {
      const spelt = new TextDecoder().decode(Uint8Array.from(key));
      let name = spelt;
      try {
        name = JSON.parse(`"${spelt}"`);
      } catch {
        // A key that was cut short keeps its spelling.
      }
      this.#path[this.#path.length - 1] = name;
      this.#around[this.#around.length - 1].keys++;
      this.#key = undefined;
    } else if (key.length < LONGEST_KEY) key.push(byte);
  }

  #inValue(byte: number, offset: number): void {
    if (this.#opened !== undefined && byte > SPACE) {
      const name = this.#path.join(".");
      if (byte === OPEN_OBJECT) {
        this.#list = { path: [...this.#path], around: [...this.#around], start: this.#opened, end: Infinity };
        this.lists.push(this.#list);
      } else if (TABLE_KEY.test(name)) this.tableKeys.add(name);
      this.#opened = undefined;
    }
    if (byte === QUOTE) this.#quoted = true;
    else if (byte === OPEN_ARRAY || byte === OPEN_OBJECT) this.#depth++;
    else if ((byte === CLOSE_ARRAY || byte === CLOSE_OBJECT) && --this.#depth === 0 && this.#list) {
      this.#list.end = offset + 1;
      this.#list = undefined;
    }
  }

  #sign(byte: number, offset: number): void {
    const { state } = this;
    this.#bare = false;
    if (state === "end") this.state = "more";
    else if (state === "value") this.#value(byte, offset);
    else if (byte === COLON && state === "colon") this.state = "value";
    else if (byte === COMMA && state === "comma") this.state = "key";
    else if (byte === QUOTE && (state === "key" || state === "first key")) {
      [this.#quoted, this.#key, this.state] = [true, [], "colon"];
    } else if (byte === CLOSE_OBJECT && (state === "comma" || state === "first key")) {
      this.#path.pop();
      this.#around.pop();
      this.state = this.#path.length > 0 ? "comma" : "end";
    } else this.state = "fault";
  }

  #value(byte: number, offset: number): void {
    this.state = "comma";
    if (byte === OPEN_OBJECT && this.#path.length < MAX_DEPTH) {
      this.#path.push("");
      this.#around.push({ keys: 0 });
      this.state = "first key";
    } else if (byte === OPEN_OBJECT || byte === OPEN_ARRAY) {
      this.#depth = 1;
      if (byte === OPEN_ARRAY) this.#opened = offset;
    } else if (byte === QUOTE) this.#quoted = true;
    else if (/[\dtfn-]/.test(String.fromCharCode(byte))) this.#bare = true;
    else this.state = "fault";
  }
}

/**
 * Streams a file that starts with an object, to tell what that is: the first of several records, a JSON table or
 * one record, or the wrapping of lists of records.
 */
export async function findLists(
  source: ByteSource,
  options: UnpackOptions,
): Promise<Wrapping | "lines" | "whole"> {
  const outline = new Outline();
  for await (const piece of utf8Pieces(source, options.name, { signal: options.signal })) {
    outline.add(piece);
    if (outline.state === "more") return "lines";
    if (outline.isTable) return "whole";
    if (outline.state === "fault") break;
  }
  const { lists, state, line } = outline;
  if (lists.length === 0) return "whole";
  return {
    lists,
    fault: state === "end" ? undefined : notJson(options.name, state === "fault" ? line : undefined),
  };
}
