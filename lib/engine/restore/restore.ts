/** The way back: puts the real values into whatever came back, and changes nothing else. */
import { type ByteSink, type ByteSource, memoryScratch, pieces, readBytes } from "../../base/bytes.ts";
import { ColanderError } from "../../base/errors.ts";
import {
  bomLength,
  decoderFor,
  decodeStream,
  encoderFor,
  encodingName,
  UTF8_BOM,
} from "../../csv/decoder.ts";
import { PLAIN_CSV } from "../../csv/dialect.ts";
import type { ZipFile } from "../../formats/archive/zip-reader.ts";
import { createZip } from "../../formats/compress.ts";
import type { ReadContext } from "../../formats/format.ts";
import { decodeHead, HEAD_SIZE } from "../../formats/head.ts";
import { identify } from "../../formats/identify.ts";
import { unsupported } from "../../formats/refusals.ts";
import { FORMATS, type FormatName } from "../../formats/registry.ts";
import type { Converting, UnpackOptions } from "../../formats/unpacked.ts";
import type { Replacement } from "../../treatments/code-list.ts";
import { isCodeList } from "../open/code-list.ts";
import { guessEncoding, guessFrom } from "../open/encoding.ts";
import { readHead } from "../open/head.ts";
import { transcode } from "../open/transcode.ts";
import { restoreDelimited, syntaxOf } from "./delimited.ts";
import { RealValues } from "./real-values.ts";
import { type Restore, type RestoreCounts, Restorer } from "./restorer.ts";
import { jsonRewrite, markupRewrite, rewrite } from "./tokens.ts";

export interface RestoreOptions extends Partial<Converting> {
  /** The file's name. Only for text does its ending count: `.csv` is a table, and `.md` is not. */
  name: string;
  /** By default the file's own, or `xlsx` for a workbook that is not one. Plain text stays as it is. */
  format?: "csv" | "tsv" | "xlsx";
  /** The format for a workbook or a Parquet file alone, unless `format` is given. */
  workbookAs?: "csv";
  /** Of text. Guessed unless given. */
  encoding?: string;
}

export interface Restored extends RestoreCounts {
  /** What was written. A gzip gives its content. */
  format: "text" | "delimited" | "json" | "html" | "xlsx" | "zip" | "parquet";
  /** Of text that was written. */
  encoding?: string;
  /** The counts, and any other way in which the result differs, as sentences. */
  notes: string[];
}

type Written = Pick<Restored, "format" | "encoding">;
type Settings = RestoreOptions & UnpackOptions;

const PIECE = 1 << 18;
const MOST_NESTED = 3;
const NOWHERE: ByteSink = { write() {} };

/** If it fails, the sink holds part of a result: discard it. */
export async function restore(
  source: ByteSource,
  list: RealValues | { replacements(): Iterable<Replacement> },
  sink: ByteSink,
  options: RestoreOptions,
): Promise<Restored> {
  const values = list instanceof RealValues ? list : new RealValues(list);
  await values.names.load();
  const job = new RestoreJob(new Restorer(values));
  const written = await job.file(source, sink, { ...options, scratch: options.scratch ?? memoryScratch });
  return { ...job.restorer.counts, ...written, notes: [...job.restorer.notes(), ...job.notes] };
}

function formatOf(head: Uint8Array, name: string): FormatName {
  if (/\.(?:md|markdown)$/i.test(name) && decodeHead(head)) return "delimited";
  // No table reader takes it, but it can be restored as a page is.
  if (/^\s*<\?xml\s/.test(decodeHead(head)?.text ?? "")) return "html";
  const input = identify(head, name);
  return (Object.keys(FORMATS) as FormatName[]).find(
    (format) => FORMATS[format].input === input,
  ) as FormatName;
}

/** Keeps an archive's file as it is, where opening it would convert it. */
const AS_IT_IS = {
  judge() {},
  unpack: async (source, { name }) => ({ origin: { format: "delimited", name }, source }),
  readParts: () => undefined,
  parts: [],
} satisfies ReadContext;

class RestoreJob {
  readonly notes = new Set<string>();

  constructor(readonly restorer: Restorer) {}

  async file(source: ByteSource, sink: ByteSink, options: Settings, depth = 0): Promise<Written> {
    const { name } = options;
    if (depth > MOST_NESTED) throw unsupported(name, "nested in several archives", "Unpack them first.");
    const format = formatOf(await readBytes(source, 0, HEAD_SIZE), name);
    if (format === "gzip") {
      const inner = await (await import("../../formats/archive/gunzip.ts")).readGzip(
        source,
        options,
        AS_IT_IS,
      );
      return this.file(inner.source, sink, { ...options, name: inner.origin.name }, depth + 1);
    }
    if (format === "parquet") return this.parquet(source, sink, options);
    if (format === "xls") return this.converted(source, sink, options);
    if (format !== "zip") return this.text(source, sink, format, options);

    const parts = await (await import("../../formats/archive/zip-reader.ts")).openZip(source, options);
    await (await import("../../formats/archive/unzip.ts")).refuseOtherDocuments(parts, name);
    const has = (path: string): boolean =>
      parts.some((part) => part.path.toLowerCase() === path.toLowerCase());
    const isWorkbook = FORMATS.xlsx.input?.recognisesParts?.(has);
    if (isWorkbook && (options.format ?? options.workbookAs ?? "xlsx") === "xlsx") {
      await (await import("./workbook.ts")).restoreWorkbook(source, parts, sink, this.restorer, options);
      return { format: "xlsx" };
    }
    if (isWorkbook || FORMATS.ods.input?.recognisesParts?.(has)) return this.converted(source, sink, options);
    return this.zip(source, parts, sink, { ...options, format: undefined, workbookAs: undefined }, depth);
  }

  private async parquet(source: ByteSource, sink: ByteSink, options: Settings): Promise<Written> {
    const table = await (await import("../../formats/unpack.ts")).unpack(source, options);
    const [unread] = table.origin.unread ?? [];
    if (unread) throw new ColanderError(unread.code, unread.message);
    if (options.format ?? options.workbookAs) return this.converted(source, sink, options, PLAIN_CSV);
    await (await import("./parquet.ts")).restoreParquet(table, sink, this.restorer, options);
    return { format: "parquet" };
  }

  private async converted(
    source: ByteSource,
    sink: ByteSink,
    options: Settings,
    syntax?: ReturnType<typeof syntaxOf>,
  ): Promise<Written> {
    const { format = options.workbookAs ?? "xlsx" } = options;
    const delimiter = format === "xlsx" ? undefined : format === "csv" ? "," : "\t";
    await (await import("./sheets.ts")).restoreSheets(source, sink, this.restorer, options, {
      delimiter,
      syntax,
    });
    if (!syntax)
      this.notes.add(
        `The result has every value of ${options.name}, hidden ones too, but not its formulas, comments or layout.`,
      );
    return delimiter ? { format: "delimited", encoding: "utf-8" } : { format: "xlsx" };
  }

  private async zip(
    source: ByteSource,
    parts: ZipFile[],
    sink: ByteSink,
    options: Settings,
    depth: number,
  ): Promise<Written> {
    const [{ innerFile }, { takeName }] = await Promise.all([
      import("../../formats/archive/inner-file.ts"),
      import("../passes/output/output-format.ts"),
    ]);
    const zip = await createZip(sink);
    const inName = await this.restorer.prepare(async () => {});
    const taken = new Set<string>();
    for (const part of parts) {
      const file = await innerFile(source, part.path, part.chunks(), options, AS_IT_IS);
      const result = options.scratch();
      const written = await this.file(file, result, { ...options, name: part.path }, depth + 1).catch(
        (error) => {
          if (error?.code !== "unsupported-file" && error?.code !== "empty-file") throw error;
          if (file.size > 0) this.notes.add(`${part.path} is not a table or text, and was left as it is.`);
        },
      );
      const path =
        inName(part.path, { write: (value) => value.replace(/[\\/:*?"<>|\p{Cc}]|^\.+/gu, "_") }) ?? part.path;
      await zip.add(
        takeName(written ? renamed(path, written) : path, taken),
        written ? await result.finish() : file,
        options,
      );
    }
    await zip.end();
    return { format: "zip" };
  }

  /** Text is restored as UTF-8, and then gets its own encoding back if that can hold the real values. */
  private async text(file: ByteSource, sink: ByteSink, own: FormatName, options: Settings): Promise<Written> {
    const fileHead = await readHead(file);
    const encoding =
      options.encoding === undefined
        ? await encodingOf(file, fileHead)
        : await encodingName(options.encoding);
    const source = encoding === "utf-8" ? file : await transcode(file, encoding, options);
    const head = await readHead(source);
    const text = decoderFor("utf-8")(head.subarray(bomLength(head)));
    if (isCodeList(text))
      throw new ColanderError(
        "invalid-input",
        `${options.name} is a code list. Give it as the list, with the file that came back.`,
      );
    const syntax =
      own === "delimited" ? syntaxOf(text, head.length === source.size, options.name) : undefined;
    const format = own === "html" ? own : own !== "delimited" ? "json" : syntax ? own : "text";
    const isOwn = syntax && options.format === (syntax.delimiter === "\t" ? "tsv" : "csv");
    if (options.format && !isOwn && (format !== "text" || options.format === "xlsx"))
      return this.converted(
        own === "delimited" ? source : file,
        sink,
        options,
        format === "text" ? LINES : syntax,
      );

    const pass = (to: ByteSink, each: Restore): Promise<void> =>
      own === "delimited"
        ? restoreDelimited(source, to, each, syntax, options)
        : rewrite(
            textOf(source, options),
            to,
            (own === "html" ? markupRewrite : jsonRewrite)(each),
            options.name,
          );
    const each = await this.restorer.prepare((look) => pass(NOWHERE, look));
    const staged = encoding === "utf-8" ? undefined : options.scratch();
    // A decoder drops the mark.
    if (own !== "delimited" && bomLength(head) > 0) await (staged ?? sink).write(UTF8_BOM);
    await pass(staged ?? sink, each);
    if (!staged) return { format, encoding };

    const result = await staged.finish();
    const recoded = await inEncoding(result, encoding, fileHead[0] >= 0xfe && fileHead[1] >= 0xfe, options);
    if (!recoded)
      this.notes.add(
        `${options.name} is now in UTF-8, since ${encoding} lacks some letters of the real values.`,
      );
    for await (const chunk of (recoded ?? result).chunks()) await sink.write(chunk);
    return { format, encoding: recoded ? encoding : "utf-8" };
  }
}

/** Plain text as a sheet has a line in each row. */
const LINES = { delimiter: "\t", quote: "", escape: "double", padding: "none" } as const;

/** The name that suits what was written. */
export function renamed(name: string, { format }: Written): string {
  const inner = name.replace(/\.gz(?:ip)?$/i, "");
  return format === "xlsx" && !/\.xls[xm]$/i.test(inner) ? `${inner.replace(/\.\w+$/, "")}.xlsx` : inner;
}

async function encodingOf(file: ByteSource, head: Uint8Array): Promise<string> {
  const { encoding, asciiUntil } = await guessEncoding(file, head);
  return asciiUntil === undefined ? encoding : (await guessFrom(file, asciiUntil)).encoding;
}

function textOf(source: ByteSource, options: Settings): AsyncIterable<string> {
  const refusal = (): Error =>
    new ColanderError("undecodable", `${options.name} has bytes that are not text. Save it as UTF-8.`);
  return decodeStream(pieces(source, options, PIECE), "utf-8", refusal);
}

/** Undefined if the encoding lacks a character. */
async function inEncoding(
  utf8: ByteSource,
  encoding: string,
  hasMark: boolean,
  options: Settings,
): Promise<ByteSource | undefined> {
  const encode = encoding.startsWith("utf-16") ? utf16(encoding === "utf-16le") : encoderFor(encoding);
  const scratch = options.scratch();
  if (hasMark && encoding.startsWith("utf-16")) await scratch.write(encode("\ufeff"));
  for await (const text of textOf(utf8, options)) {
    let bytes: Uint8Array;
    try {
      bytes = encode(text);
    } catch {
      return undefined;
    }
    await scratch.write(bytes);
  }
  return scratch.finish();
}

const utf16 =
  (littleEndian: boolean) =>
  (text: string): Uint8Array => {
    const view = new DataView(new ArrayBuffer(2 * text.length));
    for (let at = 0; at < text.length; at++) view.setUint16(2 * at, text.charCodeAt(at), littleEndian);
    return new Uint8Array(view.buffer);
  };
