/** The obvious parser, a character at a time, that the scanner is tested against. Returns null for a broken quote. */
export function slowParse(text, { delimiter, quote, escape: escapeStyle, padding }) {
  const rows = [];
  let at = 0;
  const atLineEnd = () => at >= text.length || text[at] === "\n" || text[at] === "\r";
  const atCellEnd = () => atLineEnd() || text[at] === delimiter;
  const skipPadding = () => {
    while (padding !== "none" && text[at] === " ") at++;
  };

  const readCell = (first) => {
    const start = at;
    skipPadding();
    let value = "";
    if (text[at] !== quote) {
      if (first) at = start;
      while (!atCellEnd()) value += text[at++];
      return padding === "around" && !atLineEnd() ? value.replace(/ +$/, "") : value;
    }
    for (at++; ; at++) {
      if (at >= text.length) return null;
      const escapes =
        escapeStyle === "backslash" && text[at] === "\\" && (text[at + 1] === quote || text[at + 1] === "\\");
      if (escapes || (text[at] === quote && text[at + 1] === quote)) at++;
      else if (text[at] === quote) break;
      value += text[at];
    }
    at++;
    skipPadding();
    return atCellEnd() ? value : null;
  };

  while (at < text.length) {
    const start = at;
    const line = text.slice(0, at).split(/\r\n|\r|\n/).length;
    const cells = [readCell(true)];
    while (cells.at(-1) !== null && !atLineEnd()) {
      at++;
      cells.push(readCell(false));
    }
    if (cells.at(-1) === null) return null;
    if ([...text.slice(start, at)].some((character) => !` \t${delimiter}`.includes(character)))
      rows.push({ line, cells });
    at += text.startsWith("\r\n", at) ? 2 : 1;
  }
  return rows;
}
