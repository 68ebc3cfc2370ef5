// XML cannot hold most control characters, so a workbook writes them as `_x0001_`.

const ENTITIES: Record<string, string> = {
  "&": "&amp;",
  "<": "&lt;",
  ">": "&gt;",
  '"': "&quot;",
  "\r": "&#13;",
};
// biome-ignore-start lint/suspicious/noControlCharactersInRegex: these are what must be escaped
const MAY_NEED_ESCAPE = /[&<>"\0-\x08\x0b-\x1f\ufffe\uffff]|_x/;
/** Includes the underscore of text that would itself read as an escape. LibreOffice reads short ones too. */
const NEEDS_ESCAPE = /[&<>"\0-\x08\x0b-\x1f\ufffe\uffff]|_(?=x[\da-fA-F]{1,4}[_\0-\x1f\ufffe\uffff])/g;
// biome-ignore-end lint/suspicious/noControlCharactersInRegex: these are what must be escaped

export function escapeText(text: string): string {
  if (!MAY_NEED_ESCAPE.test(text)) return text;
  return text.replace(
    NEEDS_ESCAPE,
    (found) => ENTITIES[found] ?? `_x${found.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0")}_`,
  );
}

/** Takes text whose XML entities are already decoded. */
export function unescapeText(text: string): string {
  if (!text.includes("_x")) return text;
  return text.replace(/_x([\da-fA-F]{4})_/g, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16)));
}
