import { ByteBuffer } from "../../base/byte-buffer.ts";
import type { ByteSource } from "../../base/bytes.ts";
import type { ColanderError } from "../../base/errors.ts";
import { exactDecoder } from "../../csv/decoder.ts";
import { MAX_ROW_BYTES } from "../../csv/dialect.ts";
import { LF, SLACK } from "../../csv/scanner.ts";
import { CLOSE_ARRAY, COMMA, isJson, JsonText, OPEN_ARRAY, OPEN_OBJECT } from "../json/spans.ts";
import { notJson, notUtf8, utf8Pieces } from "../json/utf8-text.ts";
import { rowTooLong } from "../limits.ts";
import { unsupported } from "../refusals.ts";
import type { UnpackOptions } from "../unpacked.ts";

/** Whole records that JSON.parse has passed. They last until the next batch is asked for. */
export interface Batch {
  json: JsonText;
  starts: number[];
}

/** The bytes of a file that hold its records. */
export interface Range {
  start: number;
  end: number;
}

/** Cuts an array of objects, or objects one after another, into records. Memory holds one piece of the file. */
export class RecordReader {
  inArray = false;
  /** What may come next. */
  #expects: "anything" | "first" | "record" | "comma" | "nothing" = "anything";
  /** The bytes before the buffer's first. */
  #passed: number;
  readonly #source: ByteSource;
  readonly #options: UnpackOptions;
  readonly #range: Range;
  readonly #decode = exactDecoder("utf-8", () => notUtf8(this.#options.name));

  constructor(source: ByteSource, options: UnpackOptions, range: Range = { start: 0, end: Infinity }) {
    this.#range = range;
    this.#passed = range.start;
    this.#source = source;
    this.#options = options;
  }

  async *batches(): AsyncGenerator<Batch> {
    const buffer = new ByteBuffer();
    // A long record is scanned again only when there is twice as much of it.
    let wanted = 0;
    for await (const piece of this.#pieces()) {
      buffer.append(piece);
      if (buffer.length < wanted && piece.length > 0) continue;
      buffer.bytes.fill(0, buffer.length, buffer.length + SLACK);
      const json = new JsonText(buffer.bytes.subarray(0, buffer.length));
      const starts: number[] = [];
      const { at, fault } = this.#cut(json, starts);
      if (fault) throw await this.#explain(json, at);
      if (starts.length > 0) yield { json, starts };
      buffer.bytes.copyWithin(0, at, buffer.length);
      buffer.length -= at;
      this.#passed += at;
      wanted = Math.min(2 * buffer.length, MAX_ROW_BYTES);
      if (buffer.length >= MAX_ROW_BYTES)
        throw await this.#unfinished(buffer, rowTooLong(this.#options.name));
    }
    if (buffer.length > 0 || (this.inArray && this.#expects !== "nothing"))
      throw await this.#unfinished(buffer, notJson(this.#options.name));
  }

  /** The last is empty. */
  async *#pieces(): AsyncGenerator<Uint8Array> {
    const { start, end } = this.#range;
    let offset = 0;
    for await (const piece of utf8Pieces(this.#source, this.#options.name, this.#options)) {
      const part = piece.subarray(Math.max(0, start - offset), end - offset);
      if (part.length > 0) yield part;
      offset += piece.length;
      if (offset >= end) break;
    }
    yield new Uint8Array(0);
  }

  #cut(json: JsonText, starts: number[]): { at: number; fault?: boolean } {
    for (let at = json.skipSpace(0); ; at = json.skipSpace(at)) {
      if (at >= json.length) return { at };
      const byte = json.bytes[at];
      const expects = this.#expects;
      if (byte === OPEN_OBJECT && expects !== "comma" && expects !== "nothing") {
        const end = json.valueEnd(at);
        if (end === Infinity) return { at };
        if (!isJson(this.#decode(json.bytes.subarray(at, end)))) return { at, fault: true };
        starts.push(at);
        this.#expects = this.inArray ? "comma" : "record";
        at = end;
        continue;
      }
      if (byte === OPEN_ARRAY && expects === "anything") {
        this.inArray = true;
        this.#expects = "first";
      } else if (byte === COMMA && expects === "comma") this.#expects = "record";
      else if (byte === CLOSE_ARRAY && (expects === "comma" || expects === "first"))
        this.#expects = "nothing";
      else return { at, fault: true };
      at++;
    }
  }

  async #explain(json: JsonText, at: number): Promise<ColanderError> {
    const { name } = this.#options;
    const line = await this.#lineAt(at);
    const awaited = this.#expects === "first" || this.#expects === "record";
    if (!awaited || !/["[\dntf-]/.test(json.slice(at, at + 1))) return notJson(name, line);
    return unsupported(
      name,
      `JSON with something other than an object on line ${line}`,
      'Make each record an object, such as { "id": 1 }, or save the table as CSV.',
    );
  }

  /** A line that lacks its end swallows those after it, and is the fault to name. */
  async #unfinished({ bytes, length }: ByteBuffer, otherwise: ColanderError): Promise<ColanderError> {
    const lineEnd = bytes.subarray(0, length).indexOf(LF);
    const swallows = !this.inArray && lineEnd >= 0 && bytes[lineEnd + 1] === OPEN_OBJECT;
    return swallows ? notJson(this.#options.name, await this.#lineAt(0)) : otherwise;
  }

  /** The line of a position in the current batch. Lines are counted only when there is a fault to place. */
  async #lineAt(position: number): Promise<number> {
    let line = 1;
    let left = this.#passed + position;
    for await (const piece of utf8Pieces(this.#source, this.#options.name)) {
      for (const byte of piece.subarray(0, left)) if (byte === LF) line++;
      left -= piece.length;
      if (left <= 0) break;
    }
    return line;
  }
}
