import type { Column } from "./column.ts";
import { readHeader } from "./header.ts";
import { KINDS } from "./kinds.ts";
import { isSingleWords, judge, type Subject } from "./verdict.ts";

/** The parts of a file's name that any file could have. */
const ANY_FILE = /^.*[\\/]|\.\w+$|\b(?:table|file|book|app)(?![a-z])/gi;
const ANIMALS = /\b(?:breed|species|animal|rasse|espece|especie)\b/;

/** Works out what a table is about from its file's name and from the columns that need no context. */
export function subjectOf(fileName: string, columns: Column[]): Subject {
  const file = readHeader(fileName.replace(ANY_FILE, " "));
  if (file.person && !file.thing) return "people";
  const aboutThings =
    file.thing || file.claims.some(({ kind }) => kind.kind === "city" || kind.kind === "region");
  const shown = new Set(
    columns.map((column) => {
      const kind = judge(column, aboutThings ? "things" : "unknown")?.kind;
      return kind === "name" && !surelyPeople(column) ? undefined : kind;
    }),
  );
  const claimed = new Set(
    columns.flatMap(({ header }) => header.claims.map(({ kind, loose }) => (loose ? "" : kind.kind))),
  );
  // A list of shops has emails and managers' names too, but no birth dates.
  if (aboutThings) {
    if (shown.has("birth-date") || shown.has("national-id") || (shown.has("name") && claimed.has("gender")))
      return "people";
    if (columns.some(({ header }) => header.claims.some(({ kind, vague }) => kind.kind === "name" && !vague)))
      return "people";
    return file.person || columns.some(({ header }) => header.personId) ? "mentions people" : "things";
  }
  if (KINDS.some(({ kind, showsPeople }) => showsPeople && shown.has(kind))) return "people";
  if (
    claimed.has("age") &&
    (claimed.has("gender") || claimed.has("job")) &&
    !columns.some(({ header }) => ANIMALS.test(header.text))
  )
    return "people";
  if (shown.has("id") || shown.has("card") || shown.has("ip") || (shown.has("phone") && claimed.has("name")))
    return "mentions people";
  return columns[0]?.header.thing ? "things" : "unknown";
}

/** A few single words such as Hazel and Rowan must not make the whole table one of people. */
function surelyPeople(column: Column): boolean {
  const { header, different } = column;
  return (
    header.person || header.claims.some(({ vague }) => !vague) || different >= 10 || !isSingleWords(column)
  );
}
