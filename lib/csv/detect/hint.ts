/** Excel's `sep=;`, also as it is left when a spreadsheet saves it again: quoted, or padded with separators. */
const HINT = /^\s*"?sep ?=(?: ?(\\t|[\t!#-~])|( ))?"?([,;\t|]*) *(?=[\r\n]|$)/i;

export interface Hint {
  /** Missing when the line names no separator. */
  delimiter?: string;
  /** The lines up to and including the hint. */
  lines: number;
}

export function readHint(text: string): Hint | undefined {
  const match = HINT.exec(text);
  if (!match) return undefined;
  const [whole, named, space, padding] = match;
  // Padding was written later than the hint, with the separator that the file now has.
  const delimiter = padding[0] ?? (named === "\\t" ? "\t" : (named ?? space));
  return { delimiter, lines: whole.split(/\r\n?|\n/).length };
}
