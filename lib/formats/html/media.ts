/** A page is read as it shows in a desktop window of this size, in pixels. */
const SIZE: Record<string, number> = { width: 1280, height: 720 };
const FEATURES =
  /^(orientation:landscape|(any-)?hover(:hover)?|(any-)?pointer(:fine)?|color|prefers-color-scheme:light|prefers-[\w-]+:no-preference|forced-colors:none)$/;
const PIXELS: Record<string, number> = {
  px: 1,
  em: 16,
  rem: 16,
  pt: 4 / 3,
  in: 96,
  cm: 96 / 2.54,
  mm: 9.6 / 2.54,
};
const LONGEST = 2000;

function pixels(term: string): number {
  const [, number, unit] = /^([\d.]+)([a-z]*)$/.exec(term) ?? [];
  return number ? Number(number) * PIXELS[unit || "px"] : SIZE[term.replace("device-", "")];
}

/** Such as `max-width:600px`, `400px<=width<900px` or `orientation:landscape`. */
function hasFeature(feature: string): boolean {
  const terms = feature
    .replace(
      /^(min-|max-)?([\w-]+):/,
      (_, bound, name) => name + (bound ? (bound === "min-" ? ">=" : "<=") : "="),
    )
    .split(/([<>]=?|=)/);
  if (terms.length < 3 || !/width|height/.test(feature)) return FEATURES.test(feature);
  return terms.every((sign, at) => {
    if (at % 2 === 0) return true;
    const difference = pixels(terms[at - 1]) - pixels(terms[at + 1]);
    return sign.includes(difference < 0 ? "<" : difference > 0 ? ">" : difference === 0 ? "=" : "?");
  });
}

/** Terms that are settled already, joined by `and` or `or`, after any `not`. */
function holds(condition: string): boolean {
  const [first, ...rest] = condition.trim().split(/\s+/);
  if (first === "not") return rest.length > 0 && !holds(rest.join(" "));
  const terms = (first === "only" ? rest : [first, ...rest]).filter((_, at) => at % 2 === 0);
  const isTrue = (term: string): boolean => term === "all" || term === "screen";
  return rest.includes("or") ? terms.some(isTrue) : terms.every(isTrue);
}

/** Settles a condition from its innermost brackets outwards. */
function settle(query: string, test: (feature: string) => boolean): boolean {
  let rest = query.toLowerCase().slice(0, LONGEST);
  for (let before = ""; before !== rest; ) {
    before = rest;
    rest = rest.replace(/\(([^()]*)\)/g, (_, inner: string) =>
      (/^\s*(not|all|none)\s/.test(inner) ? holds(inner) : test(inner.replace(/\s/g, "")))
        ? " all "
        : " none ",
    );
  }
  return rest.trim() === "" || rest.split(",").some(holds);
}

export const suitsScreen = (query: string): boolean => settle(query, hasFeature);

/** For `@supports`. A browser of today has every feature but those of its rivals. */
export const isSupported = (condition: string): boolean =>
  settle(condition, (feature) => !/^-(ms|moz|o)-/.test(feature));
