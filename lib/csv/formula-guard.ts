/** Which cells a spreadsheet would run. Works on bytes, so that numbers and phone numbers cost an export next to nothing. */
import { byteSet } from "./byte-set.ts";
import { type Decode, decoderFor } from "./decoder.ts";
import type { Dialect } from "./dialect.ts";
import { SPACE } from "./scanner.ts";

const APOSTROPHE = 0x27;
export const QUOTE = 0x22;
const AT = 0x40;
export const EQUALS = 0x3d;
export const SEMICOLON = 0x3b;

const SIGNS = byteSet("=+-@");
/** What a call, DDE or a reference to another sheet cannot do without. */
const REACHING = byteSet("(!#");
const ARITHMETIC = byteSet("0123456789$:.+-*/^&%() ");
/** Where a spreadsheet that expects another separator, and so misses the quotes, starts a cell. */
export const SPLITTERS = ";,\t\r\n";
const SPLITS = byteSet(SPLITTERS);

const CALL = /(?<![\p{L}\p{M}\d_.\uFFFD])[\p{L}_\uFFFD][\p{L}\p{M}\d_.\uFFFD]*\(/u;
/** Some spreadsheets allow spaces before a bracket, but so does prose, so then only these functions count. */
const CALL_OUT =
  /\b(hyperlink|webservice|filterxml|image|import(data|feed|html|range|xml)|dde(auto)?|rtd|exec|register\.id)\s*\(/i;
/** `program|topic!item` */
const DDE = /^[^|]*\|[^!]*!./s;
/** `Sheet!A1`, `'other.xlsx'!Total`, `[1]!Total`, and LibreOffice's `'other.ods'#$Sheet.A1`. */
const OTHER_SHEET = /[^\s!]!\$?([a-z]{1,3}(\$?\d|:\$?[a-z])|\d+:)|['\]]![\p{L}_$]|'#\$/iu;
const CELL_REFERENCE = /(?<![a-z\d.])\$?[a-z]{1,3}\$?\d{1,7}(?![a-z\d])/gi;
const ONLY_REFERENCES = /^(?!.*[\d#] +[\d#])[^a-z#]*#[^a-z]*$/i;
/** `="00123"`, the way to keep leading zeros in Excel. */
const TEXT_LITERAL = /^\s*="[^"]*"$/;

/** The first two bytes of the full-width `=`, `+`, `-` and `@`, which Excel in East Asia reads as the plain ones. */
const GB_SIGNS = [0xa3bd, 0xa3ab, 0xa3ad, 0xa3c0];
const WIDE_SIGNS: Record<string, number[]> = {
  "utf-8": [0xefbc],
  shift_jis: [0x8181, 0x817b, 0x817c, 0x8197],
  "euc-jp": [0xa1e1, 0xa1dc, 0xa1dd, 0xa1f7],
  big5: [0xa1d7, 0xa1cf, 0xa1d0, 0xa249],
  gbk: GB_SIGNS,
  gb18030: GB_SIGNS,
  "euc-kr": GB_SIGNS,
};

export const hasOwnWideSigns = (encoding: string): boolean => encoding !== "utf-8" && encoding in WIDE_SIGNS;

const reachesOut = (text: string): boolean =>
  CALL.test(text) || CALL_OUT.test(text) || DDE.test(text) || OTHER_SHEET.test(text);

function runsAsCell(text: string): boolean {
  const [sign] = text;
  if (sign === "=") return !TEXT_LITERAL.test(text);
  if (sign !== "@" && sign !== "+" && sign !== "-") return false;
  if (reachesOut(text)) return true;
  return sign !== "@" && !text.includes("#") && ONLY_REFERENCES.test(text.replace(CELL_REFERENCE, "#"));
}

/** Inside a cell, a sign is more often a bullet or a smiley, so it takes more to count as a formula. */
function runsAsPiece(text: string, anySign: boolean): boolean {
  if (text[0] === "=") return reachesOut(text);
  if (!anySign || !/^[-+@]/.test(text)) return false;
  return CALL_OUT.test(text) || DDE.test(text) || reachesOut(text.split(/\s/, 1)[0]);
}

/** Whether a value that starts with `+`, `-` or `@` is worth decoding. Numbers, handles and most prose are not. */
function mayRun(bytes: Uint8Array, start: number, end: number): boolean {
  let letters = false;
  let reaching = false;
  let references = bytes[start] !== AT;
  for (let at = start + 1, run = 0; at < end; at++) {
    const byte = bytes[at];
    if (byte > AT) {
      letters = true;
      if (++run > 3) references = false;
    } else {
      run = 0;
      if (REACHING[byte] !== 0) reaching = true;
      if (ARITHMETIC[byte] === 0) references = false;
    }
  }
  return letters && (reaching || references);
}

/** The guard for a file's cells, when they are written with `delimiter` between them. */
export function guardFor(
  dialect: Pick<Dialect, "encoding" | "delimiter">,
  delimiter = dialect.delimiter,
): FormulaGuard {
  return new FormulaGuard(dialect.encoding, dialect.delimiter !== ";" || delimiter !== ";");
}

/** Finds the formulas in values of one encoding, and makes text of them. */
export class FormulaGuard {
  /** 1 for each byte that a formula's cell can start with. */
  readonly openings = SIGNS.map((sign, byte) => sign | Number(byte <= SPACE));
  /** False where semicolons part the cells of both input and output, so that one inside a cell is always in quotes. */
  readonly semicolonSplits: boolean;
  private readonly wideSigns: number[];
  private readonly decode: Decode;

  constructor(encoding: string, semicolonSplits: boolean) {
    this.semicolonSplits = semicolonSplits;
    this.wideSigns = WIDE_SIGNS[encoding] ?? [];
    this.decode = decoderFor(encoding);
    for (const sign of this.wideSigns) this.openings[sign >> 8] = 1;
  }

  /** Whether the value in `[start, end)` would run as a whole. */
  runs(bytes: Uint8Array, start: number, end: number): boolean {
    let at = start;
    while (at < end && bytes[at] <= SPACE) at++;
    if (at >= end || !this.isSign(bytes, at)) return false;
    if (bytes[at] !== EQUALS && bytes[at] < 0x80 && !mayRun(bytes, at, end)) return false;
    return runsAsCell(this.text(bytes, at, end));
  }

  /** Whether a spreadsheet that split the value at the byte before `start` would run what follows. */
  private runsAfterSplit(bytes: Uint8Array, start: number, end: number): boolean {
    const split = bytes[start - 1];
    let at = start;
    while (at < end && (bytes[at] === SPACE || bytes[at] === QUOTE)) at++;
    if (at >= end || !this.isSign(bytes, at)) return false;
    const anySign = split === SEMICOLON && this.semicolonSplits;
    if (!anySign && bytes[at] !== EQUALS) return false;
    let stop = at;
    while (stop < end && bytes[stop] !== split) stop++;
    return runsAsPiece(this.text(bytes, at, stop), anySign);
  }

  /** The value with a `'` before each formula in it, or undefined if it has none. Without `inside`, only its start is tested. */
  guarded(bytes: Uint8Array, start: number, end: number, inside: boolean): Uint8Array | undefined {
    let places = this.runs(bytes, start, end) ? [start] : undefined;
    let first = start;
    while (first < end && bytes[first] <= SPACE) first++;
    // Behind a leading tab or line break, the formula is the whole value's, and has its mark.
    for (let at = places ? first : start; inside && at < end; at++) {
      if (SPLITS[bytes[at]] === 0 || !this.runsAfterSplit(bytes, at + 1, end)) continue;
      places ??= [];
      places.push(at + 1);
    }
    if (!places) return undefined;
    const marked = new Uint8Array(end - start + places.length).fill(APOSTROPHE);
    let from = start;
    for (const [marks, to] of [...places, end].entries()) {
      marked.set(bytes.subarray(from, to), from - start + marks);
      from = to;
    }
    return marked;
  }

  private isSign(bytes: Uint8Array, at: number): boolean {
    const byte = bytes[at];
    return byte < 0x80 ? SIGNS[byte] !== 0 : this.wideSigns.includes((byte << 8) | bytes[at + 1]);
  }

  private text(bytes: Uint8Array, start: number, end: number): string {
    const text = this.decode(bytes.subarray(start, end));
    return bytes[start] < 0x80 ? text : text.normalize("NFKC");
  }
}
