import { is } from "../kinds.ts";
import type { Column } from "./column.ts";
import { isSingleWords, judge, type Subject } from "./evidence.ts";
import { type Header, readHeader } from "./header.ts";
import { isCapitalised, isFirmOrPlace, isFullName, isKnownName } from "./names.ts";
import { ruleFor } from "./rules.ts";
import { topicOf } from "./sensitive.ts";
import { isCourtesyTitle, isStreetAddress, matches } from "./shapes.ts";
import { BYSTANDERS, includesWord, TRAITS_OF_GOODS, TRAITS_OF_THINGS } from "./vocabulary.ts";

const FOLDER_AND_ENDING = /^.*[\\/]|\.\w+$/g;
/** Words that any file's name could have. */
const ANY_FILE = /\b(?:table|file|book|app|test|project|by|your)\b/g;
const ANIMALS = /\b(?:animal|pet|dog|cat|horse|cow|cattle|herd|livestock|sheep|bird|fish|mice|mascota)s?\b/;
const KIND_OF_ANIMAL = /\b(?:breed|species|rasse|espece|especie)\b|^(?:animal|horse|dog|cat|cow)$/;
/** A column that counts people makes each row a group of them. */
const HEADCOUNT =
  /^(?:total )?(?:population|headcount|count|(?:(?:number|no|num) (?:of )?)?(?:people|persons|residents|respondents|deaths))$/;
const DELIVERY =
  /\b(?:home|bill|billing|ship|shipping|delivery|mailing|residential|liefer|livraison|envio|entrega)\b/;
const HIRED = /\bhired?\b|^(?:hiredate|years of service)$/;
const PRICE = /\b(?:price|preis|prix|precio|preco|prezzo|prijs)\b/;
const BOUGHT = /^(?:item|product|article|ticket|order|service|dish|meal)\b/;
const ORDERED = /\b(?:qty|quantity|sku|order|product|item)\b/;
const isNumbered = matches(/^(?=.*\d).*\p{L}{3}.* |^\d+\w? \p{L}{3}/u);
const EMPLOYER = /^(?:company|employer|organi[sz]ation|firma?|entreprise|empresa|azienda|bedrijf)(?: name)?$/;
const JOINED =
  /\b(?:school|schule|ecole|escola|scuola|course|club|team|clinic|hospital|employer|department|dept)\b/;
const isCount = matches(/^\d[\d,. ]*$/);
const isExactAge = matches(/^\d\d?(?:\.\d+)?$/);

export function readFileName(fileName: string): Header {
  return readHeader(readHeader(fileName.replace(FOLDER_AND_ENDING, "")).text.replace(ANY_FILE, ""));
}

/** Works out what a table is about from its file's name and from the columns that need no context. */
export function subjectOf(file: Header, columns: Column[]): Subject {
  const has = (words: Set<string>): boolean =>
    columns.some(({ header }) => header.words.some((word) => words.has(word)));
  const described = has(TRAITS_OF_THINGS);
  const goods = has(TRAITS_OF_GOODS);
  const aboutThings =
    file.thing || file.claims.some(({ kind }) => kind.kind === "city" || kind.kind === "region");
  const shown = new Set(
    columns.map((column) => {
      const born = column.header.claims[0]?.kind.kind === "birth-date";
      const kind = judge(column, aboutThings && !born ? "things" : "unknown")?.kind;
      if (kind === "id" && column.header.words.some((word) => includesWord(BYSTANDERS, word)))
        return "bystander";
      return kind === "name" && !surelyPeople(column, described || goods) ? undefined : kind;
    }),
  );
  const counts = columns.some((column) => HEADCOUNT.test(column.header.text) && column.share(isCount) >= 0.9);
  if (counts && [...shown].every((kind) => kind === undefined)) return "things";
  if (file.person && !file.thing) return "people";
  const claims = columns.flatMap(({ header }) => header.claims.filter(({ loose }) => !loose));
  const claimed = new Set(claims.map(({ kind }) => kind.kind));
  const animals = ANIMALS.test(file.text) || columns.some(({ header }) => KIND_OF_ANIMAL.test(header.text));
  const { traits, own } = animals ? { traits: 0, own: false } : traitsOf(columns, goods);
  const reachable = shown.has("email") || shown.has("phone");
  const ordered = columns.some(({ header }) => ORDERED.test(header.text));
  const delivered = columns.some((column) => {
    const { claims, text, thing } = column.header;
    const addressed = claims[0]?.kind.kind === "address";
    if (addressed && DELIVERY.test(text)) return true;
    return (
      ordered &&
      !thing &&
      (addressed ? column.share(isNumbered) >= 0.5 : column.share(isStreetAddress) >= 0.9)
    );
  });
  // What each row is called: a column headed `name` or `full name`, which does not say whose.
  const title = columns.find(
    ({ header: { claims, person } }) => claims[0]?.kind.kind === "name" && !claims[0].loose && !person,
  );

  // A list of shops has emails and managers' names too, but no birth dates.
  if ((shown.has("birth-date") && !animals) || shown.has("national-id") || (own && traits >= 3))
    return "people";
  if (shown.has("name") && claims.some(({ kind, vague }) => kind.kind === "name" && !vague)) return "people";
  if (shown.has("name") && claimed.has("gender") && traits > 0) return "people";
  if (animals && !reachable) return "things";
  const halves = columns.filter(({ header }) => /^(?:first|last)$/.test(header.text));
  if (halves.length === 2 && halves.some((half) => half.share(isKnownName) >= 0.3)) return "people";
  if (aboutThings) {
    if (title && (reachable || traits > 0) && title.share(isFullName) >= 0.3) return "people";
    const named = reachable && shown.has("name") && columns.some(({ header }) => header.person);
    if (named || file.person || shown.has("id") || delivered) return "mentions people";
    // A file is as often named after the school or the project that its people belong to.
    return own && traits >= 2 && claimed.has("gender") && !title ? "people" : "things";
  }
  if (traits >= 2 && (own || (title && !described))) return "people";
  // A gender or an age beside a home town is a person's, unless something says what else the rows are.
  const housed = claimed.has("postcode") || claimed.has("city");
  if (own && housed && !described && !goods && !title && !columns[0].header.thing) return "people";
  // Buildings have an address and an age too, but do not belong to a school.
  const belongs = !columns[0].header.thing || JOINED.test(columns[0].header.text);
  if (own && shown.has("address") && belongs && !described && !goods && !title) return "people";
  const located = claimed.has("coordinates") && !reachable;
  // Beside a column of firms, `name` is not the firm's.
  const employed = reachable && columns.some(({ header }) => EMPLOYER.test(header.text));
  const nameless =
    !employed && !shown.has("name") && !shown.has("credential") && !shown.has("id") && traits === 0;
  if (title && nameless && (described || located) && title.share(isKnownName) < 0.2) return "things";
  // Furniture, storms and boats have given names. Beside a column of products, such names are the buyers'.
  const priced =
    columns.some(({ header }) => PRICE.test(header.text)) &&
    !columns.some(({ header }) => BOUGHT.test(header.text));
  if (title && nameless && (described || priced) && !reachable && isSingleWords(title)) return "things";
  // The lists lack most of the world's names. Beside a phone, two capitalised words are one until shown otherwise.
  if (
    title &&
    reachable &&
    !isSingleWords(title) &&
    title.share(isCapitalised) >= 0.9 &&
    title.share(isFirmOrPlace) < 0.2
  ) {
    return "people";
  }
  // A few single names are no proof alone, but they are beside more of them, or beside an address or a phone.
  const hints = columns.filter(hintsAtNames).length;
  if (hints > 1 || (hints > 0 && (reachable || shown.has("address")))) return "people";
  if ([...shown].some((kind) => kind !== "bystander" && is(kind, "people"))) return "people";
  if (title && traits > 0 && title.share(isKnownName) > 0 && !described) return "people";
  if (shown.has("id") || shown.has("card") || shown.has("ip") || (shown.has("phone") && claimed.has("name")))
    return "mentions people";
  if (delivered || file.claims.some(({ kind }) => kind.kind === "address")) return "mentions people";
  const unclaimed = !(["address", "vehicle", "name", "phone"] as const).some((kind) => claimed.has(kind));
  return columns[0]?.header.thing || ((goods || described) && unclaimed) ? "things" : "unknown";
}

/** How many different things the table would tell about a person, and whether one fits nothing but people. */
function traitsOf(columns: Column[], goods: boolean): { traits: number; own: boolean } {
  const traits = new Set<string>();
  let own = false;
  for (const column of columns) {
    const { header } = column;
    const topic = header.thing ? null : topicOf(header);
    const kind = header.claims.some((claim) => claim.kind.trait) ? judge(column, "people")?.kind : undefined;
    const trait = kind && ruleFor(kind).trait;
    // Clothes and toys are made for a gender and a range of ages.
    const ofGoods = goods && (kind === "gender" || (kind === "age" && column.share(isExactAge) < 0.5));
    own ||= (trait === "own" && !ofGoods) || HIRED.test(header.text);
    const name = (trait ? kind : topic) ?? (HIRED.test(header.text) ? "hired" : undefined);
    if (name) traits.add(name);
  }
  return { traits: traits.size, own };
}

/** A few single words such as Hazel and Rowan must not make the whole table one of people. */
function surelyPeople(column: Column, amongGoods: boolean): boolean {
  const { header, different } = column;
  if (header.person || header.claims.some(({ vague }) => !vague)) return true;
  return isSingleWords(column)
    ? different >= 10 && !amongGoods
    : !amongGoods || column.share(isFullName) >= 0.3;
}

function hintsAtNames(column: Column): boolean {
  const { blank, claims } = column.header;
  if (!blank && claims[0]?.kind.kind !== "name") return false;
  return column.different > 1 && column.share(isKnownName) + column.share(isCourtesyTitle) >= 0.5;
}
