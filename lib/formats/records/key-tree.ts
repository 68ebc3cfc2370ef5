import { ColanderError } from "../../base/errors.ts";
import { formatCount } from "../../base/wording.ts";
import { CLOSE_ARRAY, COMMA, type JsonText, OPEN_ARRAY, OPEN_OBJECT, QUOTE } from "../json/spans.ts";
import { checkColumnCount } from "../limits.ts";

/** An object nested deeper than this stays whole, in one cell. */
const MAX_DEPTH = 32;
/** More keys than this in one key's lists, or in all lists, are IDs rather than names. Such lists stay whole. */
const MAX_LIST_KEYS = 500;
const MAX_ALL_LIST_KEYS = 5000;
export const LETTER_N = 0x6e;

/** One key at one place in the records, such as `plan` within `user`. */
export class Key {
  readonly parent: Key | undefined;
  readonly path: string[];
  /** In the order first seen. */
  readonly children = new Map<string, Key>();
  /** In the order that the records give them. */
  readonly written: Key[] = [];
  /** Some record has a value here other than null or an object. */
  holdsValues = false;
  /** The last record that had this key, and where its value started. */
  record = 0;
  start = 0;
  /** The key as it was last spelt, with its quotes, and the keys that then came after it and first inside it. */
  spelling: Uint8Array = new Uint8Array(0);
  next: Key | undefined;
  first: Key | undefined;
  /** Holds the keys of the objects in its lists. Null once they have proved too many. */
  listed: Key | null | undefined;
  listedKeys = 0;
  /** For a key inside lists, the key that holds those. Its `start` is that of the record's first value. */
  list: Key | undefined;

  constructor(parent?: Key, name = "") {
    this.list = parent?.list;
    this.parent = parent;
    this.path = parent ? [...parent.path, name] : [];
  }

  /** Where other records have an object, a null is no column: dropping it would seem to drop the object. */
  get isColumn(): boolean {
    return this.parent !== undefined && (this.holdsValues || this.children.size === 0);
  }
}

/** Learns the keys of records, and finds their values in the latest. The records must be valid JSON. */
export class KeyTree {
  readonly root = new Key();
  /** Set when the columns change. */
  changed = false;
  /** Keys met since the file was begun. */
  members = 0;
  /** Keys with no others inside them. */
  width = 0;
  /** `root.record` when the file was last begun. */
  #before = 0;
  #listedKeys = 0;
  readonly #name: string;

  constructor(name: string) {
    this.#name = name;
  }

  /** The records read since the file was begun. */
  get records(): number {
    return this.root.record - this.#before;
  }

  /** Keeps the keys, to read the same file again. */
  rewind(): void {
    this.#before = this.root.record;
    this.members = 0;
  }

  read(json: JsonText, start: number): void {
    this.root.record++;
    this.root.start = start;
    this.#object(json, start, this.root);
  }

  columns(order: (key: Key) => Iterable<Key>, key = this.root): Key[] {
    const inner = [...order(key)].flatMap((child) => this.columns(order, child));
    if (key.listed) {
      const known = new Set(inner.map(({ path }) => JSON.stringify(path)));
      for (const each of this.columns(order, key.listed))
        if (!known.has(JSON.stringify(each.path))) inner.push(each);
    }
    return key.isColumn ? [key, ...inner] : inner;
  }

  #object(json: JsonText, start: number, parent: Key): number {
    const { bytes } = json;
    const { record } = this.root;
    let previous: Key | undefined;
    // How many keys in a row have been new.
    let added = 0;
    let at = json.skipSpace(start + 1);
    while (bytes[at] === QUOTE) {
      const key = this.#keyAt(json, at, parent, previous);
      if (key.record === record) throw this.#twice(key);
      if (key.record === 0) added++;
      else if (added > 0) {
        const { written } = parent;
        written.splice(written.indexOf(key), 0, ...written.splice(-added));
        added = 0;
      }
      at = json.skipSpace(json.skipSpace(at + key.spelling.length) + 1);
      key.record = record;
      key.start = at;
      this.members++;
      if (bytes[at] === OPEN_OBJECT && key.path.length < MAX_DEPTH) at = this.#object(json, at, key);
      else {
        if (!key.holdsValues && bytes[at] !== LETTER_N) this.#holdValue(key);
        const end = json.valueEnd(at);
        if (bytes[at] === OPEN_ARRAY && key.listed !== null) this.#list(json, at, end, key);
        at = end;
      }
      at = json.skipSpace(at);
      if (bytes[at] === COMMA) at = json.skipSpace(at + 1);
      previous = key;
    }
    return at + 1;
  }

  /** Learns the keys in a list, and in the lists inside it. */
  #list(json: JsonText, start: number, end: number, outer: Key): void {
    const { bytes } = json;
    for (let at = start; at < end && (outer.list ?? outer).listed !== null; at = json.skipSpace(at)) {
      const byte = bytes[at];
      if (byte === OPEN_ARRAY || byte === CLOSE_ARRAY || byte === COMMA) at++;
      else if (byte !== OPEN_OBJECT || outer.path.length >= MAX_DEPTH) at = json.valueEnd(at);
      else {
        if (!outer.list) outer.listed ??= Object.assign(new Key(), { path: outer.path, list: outer });
        at = this.#listedObject(json, at, outer.listed ?? outer);
      }
    }
  }

  #listedObject(json: JsonText, start: number, parent: Key): number {
    const { bytes } = json;
    let previous: Key | undefined;
    let at = json.skipSpace(start + 1);
    while (bytes[at] === QUOTE) {
      const key = this.#keyAt(json, at, parent, previous);
      if (parent.list?.listed === null) return json.valueEnd(start);
      at = json.skipSpace(json.skipSpace(at + key.spelling.length) + 1);
      if (bytes[at] === OPEN_OBJECT && key.path.length < MAX_DEPTH) at = this.#listedObject(json, at, key);
      else {
        const end = json.valueEnd(at);
        if (bytes[at] !== LETTER_N) {
          this.#holdValue(key);
          const isEmpty = bytes[at] === QUOTE && end === at + 2;
          if (key.record !== this.root.record && !isEmpty) [key.record, key.start] = [this.root.record, at];
        }
        if (bytes[at] === OPEN_ARRAY) this.#list(json, at, end, key);
        at = end;
      }
      at = json.skipSpace(at);
      if (bytes[at] === COMMA) at = json.skipSpace(at + 1);
      previous = key;
    }
    return at + 1;
  }

  #holdValue(key: Key): void {
    this.changed ||= !key.holdsValues && key.children.size > 0;
    key.holdsValues = true;
  }

  /** Keys mostly come in the order of the last record, which spares a look-up. */
  #keyAt(json: JsonText, at: number, parent: Key, previous: Key | undefined): Key {
    const expected = previous ? previous.next : parent.first;
    if (expected && isSpelt(expected.spelling, json.bytes, at)) return expected;
    const key = this.#lookUp(json, at, parent);
    if (previous) previous.next = key;
    else parent.first = key;
    return key;
  }

  #lookUp(json: JsonText, start: number, parent: Key): Key {
    const end = json.valueEnd(start);
    const name = json.parse(start, end) as string;
    let key = parent.children.get(name);
    if (!key) {
      const { list } = parent;
      if (list) {
        if (++list.listedKeys > MAX_LIST_KEYS || ++this.#listedKeys > MAX_ALL_LIST_KEYS) list.listed = null;
      } else if (parent === this.root || parent.children.size > 0) checkColumnCount(++this.width, this.#name);
      key = new Key(parent, name);
      parent.children.set(name, key);
      parent.written.push(key);
      this.changed = true;
    }
    if (!isSpelt(key.spelling, json.bytes, start) || key.spelling.length === 0)
      key.spelling = json.bytes.slice(start, end);
    return key;
  }

  #twice(key: Key): ColanderError {
    return new ColanderError(
      "damaged-file",
      `Record ${formatCount(this.records)} of ${this.#name} has the key "${key.path.join(".")}" twice, so one of its values would be lost. Correct that record.`,
    );
  }
}

function isSpelt(spelling: Uint8Array, bytes: Uint8Array, start: number): boolean {
  for (let at = 1; at < spelling.length; at++) if (bytes[start + at] !== spelling[at]) return false;
  return true;
}
