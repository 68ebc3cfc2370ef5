/** JSON in which a number keeps every digit. Each key, string and number is a string that starts with its sort. */
export type Exact = string | boolean | null | Exact[] | { [key: string]: Exact };

export const STRING = "s";
const NUMBER = "n";
const TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.eE+-]*/g;

const tagged = (json: string): string =>
  json.replace(TOKEN, (token) => (token[0] === '"' ? `"${STRING}${token.slice(1)}` : `"${NUMBER}${token}"`));

export const parseExact = (json: string): Exact => JSON.parse(tagged(json));

/** Undefined unless the text is compact JSON that loses nothing, as it would with a key that stands twice. */
export function wholeExact(json: string): Exact | undefined {
  try {
    const text = tagged(json);
    const value = JSON.parse(text);
    return JSON.stringify(value) === text ? value : undefined;
  } catch {
    return undefined;
  }
}

export const scalarText = (value: string | boolean): string =>
  typeof value === "string" ? value.slice(1) : String(value);
