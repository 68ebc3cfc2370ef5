/** Which cells a spreadsheet would run. Works on bytes, so that numbers and phone numbers cost an export next to nothing. */
import { byteSet } from "./byte-set.ts";
import { type Scanner, SPACE } from "./scanner.ts";

const EQUALS = 0x3d;
const QUOTE = 0x22;
const OPEN = 0x28;
const BAR = 0x7c;

const FORMULA_STARTS = byteSet("=+-@");
/** What a function call or DDE cannot do without. */
const SIGNS = byteSet("(|!");

const LETTER = 2;
const NAME_PART = Uint8Array.from({ length: 256 }, (_, byte) => {
  const character = String.fromCharCode(byte);
  return byte >= 0x80 || /[a-z_]/i.test(character) ? LETTER : Number(/[\d.]/.test(character));
});

/**
 * Some spreadsheets allow spaces before a call's bracket, but so does prose ("- see notes (page 2)").
 * With spaces, only the functions that reach outside the sheet count.
 */
const REACHES_OUT =
  /^(hyperlink|webservice|filterxml|image|import(data|feed|html|range|xml)|dde(auto)?|rtd|exec|register\.id)$/i;

function callsFunction(bytes: Uint8Array, start: number, bracket: number): boolean {
  let end = bracket;
  while (end > start && bytes[end - 1] <= SPACE) end--;
  let name = end;
  while (name > start && NAME_PART[bytes[name - 1]] > 0) name--;
  if (name === end || NAME_PART[bytes[name]] !== LETTER) return false;
  return (
    end === bracket ||
    (end - name < 16 && REACHES_OUT.test(String.fromCharCode(...bytes.subarray(name, end))))
  );
}

/** `="00123"`, the way to keep leading zeros in Excel. */
function isTextLiteral(bytes: Uint8Array, start: number, end: number): boolean {
  if (end - start < 3 || bytes[start + 1] !== QUOTE || bytes[end - 1] !== QUOTE) return false;
  return bytes.indexOf(QUOTE, start + 2) === end - 1;
}

/** Whether the value in `[start, end)` starts with `=`, or with `+`, `-` or `@` and goes on to a function call or DDE. */
export function isFormula(bytes: Uint8Array, start: number, end: number): boolean {
  if (start >= end || FORMULA_STARTS[bytes[start]] === 0) return false;
  if (bytes[start] === EQUALS) return !isTextLiteral(bytes, start, end);
  const signs = SIGNS;
  // DDE is program|topic!item.
  let bar = false;
  for (let at = start + 1; ; at++) {
    while (at < end && signs[bytes[at]] === 0) at++;
    if (at >= end) return false;
    const byte = bytes[at];
    if (byte === OPEN) {
      if (callsFunction(bytes, start + 1, at)) return true;
    } else if (byte === BAR) bar = true;
    else if (bar && at + 1 < end) return true;
  }
}

/** 1 for each byte that a formula's cell can start with. */
const SUSPECTS = byteSet(`=+-@"'`);

function cellsHoldFormula({ bytes, ends, quote }: Scanner, cells: Int32Array): boolean {
  const suspects = SUSPECTS;
  for (let i = 0, { length } = cells; ; i++) {
    // This loop makes no call, so it keeps its registers.
    while (i < length && suspects[bytes[(ends[cells[i]] + 1) | 0]] === 0) i++;
    if (i >= length) return false;
    const cell = cells[i];
    const start = ends[cell] + 1;
    const inset = bytes[start] === quote ? 1 : 0;
    if (suspects[bytes[start + inset]] !== 0 && isFormula(bytes, start + inset, ends[cell + 1] - inset))
      return true;
  }
}

/** Whether the loaded bytes may hold `=`, `(` or `!`, one of which every formula has. It reads a word at a time. */
function holdsSign({ view, length }: Scanner): boolean {
  for (let at = 0; at < length; at = (at + 8) | 0) {
    const a = view.getInt32(at, true);
    const b = view.getInt32((at + 4) | 0, true);
    // Without bits 0 and 3, "(" and "!" are one byte. A space and ")" are that byte too.
    const first = (((a & 0x76767676) ^ 0x20202020) - 0x01010101) | ((a ^ 0x3d3d3d3d) - 0x01010101);
    const second = (((b & 0x76767676) ^ 0x20202020) - 0x01010101) | ((b ^ 0x3d3d3d3d) - 0x01010101);
    if (((first | second) & 0x80808080) !== 0) return true;
  }
  return false;
}

/** Finds the rows that may have a formula. It errs only towards yes. */
export class FormulaSearch {
  private readonly scanner: Scanner;
  private load = -1;
  /** False for a stretch of bare numbers and codes, whose many cells are then not visited. */
  private possible = true;

  constructor(scanner: Scanner) {
    this.scanner = scanner;
  }

  /** @param cells Cells that the scanned row must have. */
  finds(cells: Int32Array): boolean {
    const { scanner } = this;
    if (this.load !== scanner.loads) {
      this.load = scanner.loads;
      this.possible = holdsSign(scanner);
    }
    return this.possible && cellsHoldFormula(scanner, cells);
  }
}
