import { THINLY_POPULATED } from "../../privacy/safe-harbor/thin-zips.ts";
import type { TreatmentContext } from "../treatment.ts";

/** Each pattern captures the area. A code that is cut to its area already stays as it is. */
const AREAS = [
  // The US, and the five digits of Germany, France, Spain, Italy, Sweden and others
  /^(\d{3}) ?\d\d(?:[- ]?\d{4})?$/,
  // The UK
  /^([A-Z]{1,2}\d[A-Z\d]?) *\d[A-Z]{2}$/,
  /^([A-Z]{1,2}\d[A-Z\d]?)$/,
  // Canada
  /^([A-Z]\d[A-Z])[- ]?\d[A-Z]\d$/,
  // The Netherlands, and Portugal
  /^(\d{4})(?: ?[A-Z]{2}|-\d{3})$/,
  // Ireland
  /^([A-Z]\d[\dW]) ?[A-Z][A-Z\d]{3}$/,
  // Brazil, Japan, and the six digits of India, China and others
  /^(\d{3})(?:\d\d-?\d{3}|-?\d{4}| ?\d{3}|)$/,
  // Poland, and the four digits of Austria, Australia, Belgium, Switzerland and others
  /^(\d\d)(?:-\d{3}|\d\d)$/,
];
const ZIP = /^(\d{3})(?:\d\d(?:[- ]?\d{4})?)?$/;

export async function areaReader(context: TreatmentContext): Promise<(value: string) => string> {
  const restore = await zeroRestorer(context, /zip/i.test(context.name));
  return (value) => {
    // A country's letters, as in D-10115 or CH-8001, are no part of the code.
    const code = restore(
      value
        .toUpperCase()
        .replace(/\s/g, " ")
        .replace(/^[A-Z]{1,3}-(?=\d{3} ?\d)/, ""),
    );
    for (const pattern of AREAS) {
      const match = pattern.exec(code);
      if (match) return match[1];
    }
    return "";
  };
}

/** `N1` and `NW1` lie in different towns' areas, so the start of a code never runs from its letters into its digits. */
export function shortened(area: string, characters: number): string {
  return (
    (characters < 3 && /^[A-Z]+(?=\d)/.exec(area)?.[0].slice(0, characters)) || area.slice(0, characters)
  );
}

/** Safe Harbor's rule, which knows only US codes. */
export async function zipPrefixReader(context: TreatmentContext): Promise<(value: string) => string> {
  const restore = await zeroRestorer(context, true);
  return (value) => {
    const prefix = ZIP.exec(restore(value))?.[1] ?? "";
    return THINLY_POPULATED.includes(prefix) ? "000" : prefix;
  };
}

/** Undoes what a spreadsheet does to a code that it takes for a number: 02139 becomes 2139, or 2139.0. */
async function zeroRestorer(context: TreatmentContext, isZip: boolean): Promise<(code: string) => string> {
  const { hasFive, hasFour } = await context.learn("postcode lengths", () => new CodeLengths());
  return (text) => {
    const code = text.replace(/^'|\.0$/g, "");
    if (!isZip && !hasFive) return code;
    if (/^\d{4}(?:-\d{4})?$/.test(code) || (isZip && /^[1-9]\d{7}$/.test(code))) return `0${code}`;
    // Puerto Rico's codes start with two zeros. Where no code is longer, three digits are an area already.
    return (hasFive || hasFour) && /^[5-9]\d\d$/.test(code) ? `00${code}` : code;
  };
}

class CodeLengths {
  hasFive = false;
  hasFour = false;

  add(value: string): boolean {
    this.hasFour ||= /^\s*\d{4}(?:\.0)?\s*$/.test(value);
    this.hasFive ||= /^\s*\d{5}(?:\.0|-\d{4})?\s*$/.test(value);
    return this.hasFive;
  }

  gist(): string {
    return [this.hasFive, this.hasFour].join();
  }
}
