import { ColanderError } from "../base/errors.ts";
import type { Format, Input } from "./format.ts";
import { looksLikeHtml } from "./html/recognize.ts";
import { looksLikeJson } from "./json/recognize.ts";
import { checkWorkbookSize, EXCEL_ROWS } from "./limits.ts";
import type { OpenWorkbook } from "./workbook/workbook.ts";

const readWorkbook =
  (load: () => Promise<{ open: OpenWorkbook }>): Input["read"] =>
  async (source, options, { parts }) => {
    checkWorkbookSize(
      parts.reduce((sum, { size }) => sum + size, 0),
      options.name,
    );
    const [{ open }, { convertWorkbook }] = await Promise.all([load(), import("./workbook/convert.ts")]);
    return convertWorkbook(await open(source, options, parts), options);
  };

const readRecords: Input["read"] = async (source, options) =>
  (await import("./records/read.ts")).readRecords(source, options);

/** Every format, in and out. Outputs stand in the order of the menu, and the first input that knows a file reads it. */
const ENTRIES = {
  csv: { label: "CSV", extensions: ["csv"], output: { delimiter: "," } },
  excel: {
    label: "CSV for Excel (UTF-8 with BOM)",
    extensions: ["csv"],
    output: { delimiter: ",", utf8: true },
  },
  tsv: { label: "TSV", extensions: ["tsv", "tab"], output: { delimiter: "\t" } },
  xlsx: {
    label: "Excel workbook",
    extensions: ["xlsx", "xlsm"],
    input: {
      recognisesParts: (has) => has("_rels/.rels") || has("xl/workbook.xml"),
      read: readWorkbook(() => import("./xlsx/read.ts")),
    },
    output: { load: () => import("./xlsx/write.ts"), spreadsheet: true, maxRows: EXCEL_ROWS },
  },
  xls: {
    label: "Excel 97-2003 workbook",
    extensions: ["xls"],
    input: {
      recognises: ({ bytes }) => bytes.startsWith("\xd0\xcf\x11\xe0"),
      read: readWorkbook(() => import("./xls/read.ts")),
    },
    exportsAs: "xlsx",
  },
  ods: {
    label: "OpenDocument spreadsheet",
    extensions: ["ods"],
    input: {
      recognisesParts: (has) => has("content.xml") && (has("mimetype") || has("META-INF/manifest.xml")),
      read: readWorkbook(() => import("./ods/read.ts")),
    },
    exportsAs: "xlsx",
  },
  html: {
    label: "HTML table",
    extensions: ["html", "htm"],
    input: {
      recognises: ({ text }) => looksLikeHtml(text),
      read: async (source, options) => (await import("./html/read.ts")).readHtml(source, options),
    },
    exportsAs: "xlsx",
  },
  records: {
    label: "JSON records",
    extensions: ["json"],
    input: { recognises: ({ text }) => looksLikeJson(text) === "array", read: readRecords },
    output: { load: async () => ({ createWriter: (await import("./records/write.ts")).createArrayWriter }) },
  },
  jsonl: {
    label: "JSON Lines",
    extensions: ["jsonl", "ndjson"],
    input: { recognises: ({ text }) => looksLikeJson(text) === "lines", read: readRecords },
    output: { load: async () => ({ createWriter: (await import("./records/write.ts")).createLinesWriter }) },
  },
  json: {
    label: "JSON table",
    extensions: ["json"],
    input: {
      recognises: ({ text }) => looksLikeJson(text) === "object",
      read: async (source, options) => (await import("./json/read.ts")).readJson(source, options),
    },
    output: { load: () => import("./json/write.ts") },
  },
  parquet: {
    label: "Parquet",
    extensions: ["parquet", "pq"],
    input: {
      // A page's header follows the mark, or a length if there is none or it is encrypted.
      // biome-ignore lint/suspicious/noControlCharactersInRegex: this is a binary signature
      recognises: ({ bytes }) => /^PAR[1E](\x15|.{0,3}\0)/s.test(bytes),
      read: async (source, options) => (await import("./parquet/read.ts")).readParquet(source, options),
    },
    output: { load: () => import("./parquet/write.ts") },
  },
  gzip: {
    label: "gzip",
    extensions: ["gz"],
    input: {
      recognises: ({ bytes }) => bytes.startsWith("\x1f\x8b"),
      read: async (...args) => (await import("./archive/gunzip.ts")).readGzip(...args),
    },
  },
  zip: {
    label: "zip",
    extensions: ["zip"],
    input: {
      recognises: ({ bytes }) => ["PK\x03\x04", "PK\x05\x06", "PK\x07\x08"].includes(bytes.slice(0, 4)),
      read: async (...args) => (await import("./archive/unzip.ts")).readZip(...args),
    },
  },
  delimited: {
    label: "Delimited text",
    extensions: ["csv", "tsv", "tab", "psv", "txt", "dat"],
    input: {
      recognises: ({ text }) => text !== "",
      read: async (source, { name }) => ({ origin: { format: "delimited", name }, source }),
    },
    output: {},
  },
} satisfies Record<string, Format>;

export type FormatName = keyof typeof ENTRIES;
export type OutputName = {
  [Name in FormatName]: (typeof ENTRIES)[Name] extends { output: object } ? Name : never;
}[FormatName];

export const FORMATS: Record<FormatName, Format> & Record<OutputName, Required<Pick<Format, "output">>> =
  ENTRIES;

const OUTPUT_NAMES = Object.keys(FORMATS).filter(
  (name): name is OutputName => "output" in FORMATS[name as FormatName],
);

/** What a menu or a flag offers beside the input's own format. */
export const OUTPUT_CHOICES = OUTPUT_NAMES.filter((name) => name !== "delimited");

/** Of every format that is read, for a file dialog or for cutting from a name. */
export const INPUT_EXTENSIONS = [
  ...new Set(Object.values(FORMATS).flatMap(({ input, extensions }) => (input ? extensions : []))),
];

/** Checks a name that came from a recipe or a caller without types. */
export function outputNamed(name: string): OutputName {
  const known = OUTPUT_NAMES.find((each) => each === name);
  if (known) return known;
  throw new ColanderError(
    "invalid-input",
    `"${name}" is not a format that Colander writes. Choose from ${OUTPUT_CHOICES.join(", ")}.`,
  );
}
