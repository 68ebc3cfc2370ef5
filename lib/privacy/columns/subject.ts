import type { Column } from "./column.ts";
import { readHeader } from "./header.ts";
import { KINDS } from "./kinds.ts";
import { isFullName, isKnownName } from "./names.ts";
import { isCourtesyTitle } from "./shapes.ts";
import { isSingleWords, judge, type Subject } from "./verdict.ts";
import { TRAITS_OF_THINGS } from "./vocabulary.ts";

const FOLDER_AND_ENDING = /^.*[\\/]|\.\w+$/g;
/** Words that any file's name could have. */
const ANY_FILE = /\b(?:table|file|book|app|test|project)\b/g;
const ANIMALS = /\b(?:animal|pet|dog|horse|mascota)s?\b/;
const KIND_OF_ANIMAL = /\b(?:breed|species|rasse|espece|especie)\b|^animal$/;
const TRAITS_OF_PEOPLE = ["age", "gender", "job", "background"];

/** Works out what a table is about from its file's name and from the columns that need no context. */
export function subjectOf(fileName: string, columns: Column[]): Subject {
  const file = readHeader(readHeader(fileName.replace(FOLDER_AND_ENDING, "")).text.replace(ANY_FILE, ""));
  if (file.person && !file.thing) return "people";
  const aboutThings =
    file.thing || file.claims.some(({ kind }) => kind.kind === "city" || kind.kind === "region");
  const shown = new Set(
    columns.map((column) => {
      const born = column.header.claims[0]?.kind.kind === "birth-date";
      const kind = judge(column, aboutThings && !born ? "things" : "unknown")?.kind;
      return kind === "name" && !surelyPeople(column) ? undefined : kind;
    }),
  );
  const claims = columns.flatMap(({ header }) => header.claims.filter(({ loose }) => !loose));
  const claimed = new Set(claims.map(({ kind }) => kind.kind));
  const animals = ANIMALS.test(file.text) || columns.some(({ header }) => KIND_OF_ANIMAL.test(header.text));
  const traits = animals ? 0 : TRAITS_OF_PEOPLE.filter((kind) => claimed.has(kind)).length;
  const reachable = shown.has("email") || shown.has("phone");
  // What each row is called: a column headed `name` or `full name`, which does not say whose.
  const title = columns.find(
    ({ header: { claims, person } }) => claims[0]?.kind.kind === "name" && !claims[0].loose && !person,
  );

  // A list of shops has emails and managers' names too, but no birth dates.
  if ((shown.has("birth-date") && !animals) || shown.has("national-id") || traits >= 3) return "people";
  if (shown.has("name") && claims.some(({ kind, vague }) => kind.kind === "name" && !vague)) return "people";
  if (shown.has("name") && claimed.has("gender") && traits > 0) return "people";
  if (animals && !reachable) return "things";
  if (aboutThings) {
    if (title && (reachable || traits > 0) && title.share(isFullName) >= 0.3) return "people";
    const named = reachable && shown.has("name") && columns.some(({ header }) => header.person);
    return named || file.person || columns.some(({ header }) => header.personId)
      ? "mentions people"
      : "things";
  }
  if (traits >= 2 && (claimed.has("age") || claimed.has("name"))) return "people";
  const described = columns.some(({ header }) => header.words.some((word) => TRAITS_OF_THINGS.has(word)));
  const located = claimed.has("coordinates") && !reachable;
  const nameless = !shown.has("name") && !shown.has("credential") && !shown.has("id") && traits === 0;
  if (title && nameless && (described || located) && title.share(isKnownName) < 0.2) return "things";
  // A few single names are no proof alone, but they are beside more of them, or beside an address or a phone.
  const hints = columns.filter(hintsAtNames).length;
  if (hints > 1 || (hints > 0 && (reachable || shown.has("address")))) return "people";
  if (KINDS.some(({ kind, showsPeople }) => showsPeople && shown.has(kind))) return "people";
  if (title && traits > 0 && title.share(isKnownName) > 0 && !described) return "people";
  if (shown.has("id") || shown.has("card") || shown.has("ip") || (shown.has("phone") && claimed.has("name")))
    return "mentions people";
  if (file.claims.some(({ kind }) => kind.kind === "address")) return "mentions people";
  return columns[0]?.header.thing ? "things" : "unknown";
}

/** A few single words such as Hazel and Rowan must not make the whole table one of people. */
function surelyPeople(column: Column): boolean {
  const { header, different } = column;
  return (
    header.person || header.claims.some(({ vague }) => !vague) || different >= 10 || !isSingleWords(column)
  );
}

function hintsAtNames(column: Column): boolean {
  const { blank, claims } = column.header;
  if (!blank && claims[0]?.kind.kind !== "name") return false;
  return column.different > 1 && column.share(isKnownName) + column.share(isCourtesyTitle) >= 0.5;
}
