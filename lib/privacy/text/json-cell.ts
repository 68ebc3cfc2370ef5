/** A key, string or number of a JSON text. */
export interface JsonPart {
  /** Inside the quotes, if it has any. */
  start: number;
  end: number;
  isNumber: boolean;
  /** For a value: its key, or that of its list. Empty for a key. */
  key: string;
  /** The key of the object that holds it. */
  outerKey: string;
  /** The same for all the parts of one object. */
  object: number;
}

const OPENING = /^\s*(?:\{\s*"|\[\s*["{[\d])/;
const NUMBER = /-?\d[\d.e+-]*/iy;
const BEFORE_COLON = /\s*:/y;

/** Whether a text is a JSON object or list. */
export function isJson(text: string): boolean {
  if (!OPENING.test(text) || !/[\]}]/.test(text.trimEnd().slice(-1))) return false;
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

/** Walks valid JSON. `JSON.parse` gives no positions, and a mask must leave every other byte as it is. */
export function* jsonParts(text: string): Generator<JsonPart> {
  const outer: [key: string, outerKey: string, object: number][] = [];
  let key = "";
  let outerKey = "";
  let object = -1;
  for (let at = 0; at < text.length; at++) {
    const character = text[at];
    if (character === "{") {
      outer.push([key, outerKey, object]);
      object = at;
      outerKey = key;
    } else if (character === "}") [key, outerKey, object] = outer.pop() ?? ["", "", -1];
    else if (character === '"') {
      const start = ++at;
      while (text[at] !== '"') at += text[at] === "\\" ? 2 : 1;
      BEFORE_COLON.lastIndex = at + 1;
      const isKey = BEFORE_COLON.test(text);
      yield {
        start,
        end: at,
        isNumber: false,
        key: isKey ? "" : key,
        outerKey: isKey ? "" : outerKey,
        object,
      };
      if (isKey) key = JSON.parse(text.slice(start - 1, at + 1));
    } else if (character === "-" || (character >= "0" && character <= "9")) {
      NUMBER.lastIndex = at;
      NUMBER.test(text);
      yield { start: at, end: NUMBER.lastIndex, isNumber: true, key, outerKey, object };
      at = NUMBER.lastIndex - 1;
    }
  }
}
