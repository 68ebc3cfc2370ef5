const WORDS = [
  "year",
  "quarter",
  "month",
  "day",
  "postcode",
  "domain",
  "zip3",
  "age90",
  "year90",
  "top",
] as const;

export interface Coarseness {
  form: (typeof WORDS)[number] | "band" | "round" | "first";
  /** A band's width, or a count of decimals or characters. A whole area of a postcode has 0. */
  size: number;
  /** Where the last, open band starts. */
  top: number | null;
  /** Where the first, open band ends. */
  bottom?: number;
}

/** Null for a setting that is not one of the forms. */
export function parseCoarseness(setting = ""): Coarseness | null {
  const word = WORDS.find((each) => each === setting);
  if (word) return { form: word, size: 0, top: null };
  const [, width, top, bottom] =
    /^band:([1-9]\d{0,14})(?::(-?\d{1,15}|(?=:))(?::(-?\d{1,15}))?)?$/.exec(setting) ?? [];
  if (top && Number(bottom) > Number(top)) return null;
  if (width)
    return {
      form: "band",
      size: Number(width),
      top: top ? Number(top) : null,
      bottom: bottom ? Number(bottom) : undefined,
    };
  if (/^postcode:[1-3]$/.test(setting)) return { form: "postcode", size: Number(setting.at(-1)), top: null };
  const size = Number(setting.slice(6));
  if (/^round:(?:\d|1[0-5])$/.test(setting)) return { form: "round", size, top: null };
  return /^first:[1-9]\d{0,3}$/.test(setting) ? { form: "first", size, top: null } : null;
}
