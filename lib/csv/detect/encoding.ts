/** jschardet's name for each encoding that it may choose, and `TextDecoder`'s. */
const DECODER_NAMES: Record<string, string> = {
  ascii: "utf-8",
  "utf-8": "utf-8",
  "utf-8-sig": "utf-8",
  "utf-16": "utf-16le",
  "utf-16-le": "utf-16le",
  "utf-16-be": "utf-16be",
  cp1250: "windows-1250",
  cp1251: "windows-1251",
  cp1252: "windows-1252",
  cp1253: "windows-1253",
  cp1254: "windows-1254",
  cp1255: "windows-1255",
  cp1256: "windows-1256",
  cp1257: "windows-1257",
  cp1258: "windows-1258",
  cp874: "windows-874",
  cp866: "ibm866",
  "iso8859-2": "iso-8859-2",
  "iso8859-5": "iso-8859-5",
  "iso8859-6": "iso-8859-6",
  "iso8859-7": "iso-8859-7",
  "iso8859-13": "iso-8859-13",
  "iso8859-15": "iso-8859-15",
  "koi8-r": "koi8-r",
  "koi8-u": "koi8-u",
  "mac-roman": "macintosh",
  "mac-cyrillic": "x-mac-cyrillic",
  cp932: "shift_jis",
  euc_jis_2004: "euc-jp",
  gb18030: "gb18030",
  big5hkscs: "big5",
  cp949: "euc-kr",
};

/** The `TextDecoder` name of the encoding of a file that starts with `head`, and ends with it if `complete`. */
export async function detectEncoding(head: Uint8Array, complete: boolean): Promise<string> {
  const { chardet } = await import("jschardet");
  const { encoding } = chardet.detect(head, {
    includeEncodings: Object.keys(DECODER_NAMES),
    compatNames: false,
    // jschardet allows for a cut character only when it has made the cut itself.
    maxBytes: Math.max(1, complete ? head.length : head.length - 1),
  });
  // It has one name for both byte order marks, and overrules the mark in a file that holds half a character.
  if (encoding?.startsWith("utf-16") && head[0] >= 0xfe) return head[0] === 0xfe ? "utf-16be" : "utf-16le";
  // It has no name for what it takes to be binary.
  return DECODER_NAMES[encoding ?? "utf-8"];
}
