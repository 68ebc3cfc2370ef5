/** What stands in a cell that has no value. The further down, the more often a word is a value after all. */
export const PLACEHOLDERS = {
  /** No name or password is spelt like these. */
  signs: ["n/a", "#n/a", "\\n"],
  remarks: ["n.a", "n.a.", "(blank)", "(empty)", "(none)", "(null)"],
  /** Programs write these. They are also somebody's surname or password, and a country's code. */
  nulls: ["na", "nan", "null", "nil", "none"],
  /** People write these. They are nobody's ID, email or phone. */
  unknowns: ["unknown", "undefined", "missing", "not available", "not provided", "not given"],
  /** These are answers, though they identify nobody. */
  answers:
    `empty tbd tbc notapplicable notset noemail nophone noname anonymous redacted deleted withheld other false
    unbekannt keine inconnu aucun nc desconocido ninguno nd desconhecido nenhum sconosciuto nessuno onbekend
    nvt`.split(/\s+/),
  /** So are these, unless they are somebody's name or username. */
  namesakes: ["no", "yes", "blank", "true", "anon", "ka", "geen", "xx", "xxx", "xxxx", "xxxxx"],
};

type Grade = keyof typeof PLACEHOLDERS;

/** Matches a whole value of these grades in any case, or one that fits `besides`. */
export function placeholderPattern(grades: Grade[], besides?: RegExp): RegExp {
  const words = grades
    .flatMap((grade) => PLACEHOLDERS[grade])
    .map((word) => word.replace(/[\\.()]/g, "\\$&"));
  return new RegExp(`^(?:${[...words, ...(besides ? [besides.source] : [])].join("|")})$`, "i");
}
