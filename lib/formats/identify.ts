import { ColanderError } from "../base/errors.ts";
import type { Input } from "./format.ts";
import { decodeHead, HEAD_SIZE } from "./head.ts";
import { refuseOwnFile } from "./own-files.ts";
import { unsupported } from "./refusals.ts";
import { FORMATS } from "./registry.ts";

const UNPACK_IT = "Unpack it, and open the file inside.";

/** Signatures that a line of text is too unlikely to match. They are tested on bytes read as Latin-1. */
const FOREIGN: [RegExp, what: string, next?: string][] = [
  // biome-ignore-start lint/suspicious/noControlCharactersInRegex: these are binary signatures
  [/^\s*%PDF-\d\.\d/, "a PDF"],
  [/^\{\\rtf\d/, "a Rich Text document"],
  [/^(\x89PNG\r\n|\xff\xd8\xff|GIF8[79]a.{0,7}[\0\x80-\xff]|II\*\0|MM\0\*|BM.{4}\0{4})/s, "an image"],
  [/^(RIFF.{4}WEBP|\0\0\0.ftyp(hei|avif|mif1))/s, "an image"],
  [/^SQLite format 3\0/, "an SQLite database"],
  [/^\0\x01\0\0Standard (Jet|ACE) DB/, "an Access database"],
  [/^\x09[\0\x02\x04\x08][\x04-\x10]\0.\0?.\0/s, "a workbook from Excel 4 or earlier"],
  [/^7z\xbc\xaf\x27\x1c/, "a 7z archive", UNPACK_IT],
  [/^Rar!\x1a\x07/, "a RAR archive", UNPACK_IT],
  [/^.{257}ustar(\0| {2}\0)/s, "a tar archive", UNPACK_IT],
  [/^(BZh\d1AY&SY|\xfd7zXZ\0|\x28\xb5\x2f\xfd)/, "a bzip2, xz or Zstandard archive", UNPACK_IT],
  [/^(\xff\xfe\0\0|\0\0\xfe\xff)/, "UTF-32 text", "Save it as UTF-8, and open that."],
];
// biome-ignore-end lint/suspicious/noControlCharactersInRegex: these are binary signatures

/** Tags followed by a separator are column names, as in `<TICKER>,<DATE>`. */
const MARKUP =
  /^\s*(<\?xml\s|<!doctype\s|<!--|<(html|head|body|meta|table|style|div)(\s[^>]*)?>(?![,;|]|\t<\w+>\t)|<[\w:]+\s+xmlns|MIME-Version: 1\.0\s)/i;

/** Judges a file by its first `HEAD_SIZE` bytes, and throws for a kind that cannot be opened. */
export function identify(head: Uint8Array, name: string): Input {
  const bytes = String.fromCharCode(...head);
  const text = decodeHead(head)?.text;
  const seen = { bytes, text: text ?? "" };
  refuseOwnFile(seen.text, name);
  const input = Object.values(FORMATS).find(({ input }) => input?.recognises?.(seen))?.input;
  if (input && input !== FORMATS.delimited.input) return input;

  const foreign = FOREIGN.find(([signature]) => signature.test(bytes));
  if (foreign) throw unsupported(name, foreign[1], foreign[2]);
  if (head.length < HEAD_SIZE && text?.trim() === "")
    throw new ColanderError("empty-file", `${name} is empty. Choose a file that has a table in it.`);
  if (!input) throw unsupported(name, "a binary file and not a table");
  if (MARKUP.test(seen.text))
    throw unsupported(
      name,
      "an XML document or a web archive",
      "Open it in a spreadsheet program, save it as .xlsx or CSV, and open that.",
    );
  return input;
}
