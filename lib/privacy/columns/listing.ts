// Shops have phones, servers have IP addresses and cows have birth dates. A list of them is still about things.
import { is } from "../kinds.ts";
import { isSharedMailbox } from "../text/emails.ts";
import { categoryOf } from "./acquaintance/categories.ts";
import type { Column } from "./column.ts";
import { isPhoneLabel, isSingleWords, OF_A_BANK } from "./evidence.ts";
import { wordsFor } from "./languages.ts";
import {
  endsInNoun,
  hasLegalForm,
  isFirmOrPlace,
  isFullName,
  isKnownName,
  isPerson,
  isPlainWords,
  mayBePerson,
  startAlike,
} from "./names.ts";
import { fixes, headed, isOneOf, MOST_COMPARED, type Seen, some, together } from "./seen.ts";
import { isPayments, topicOf } from "./sensitive.ts";
import { matches } from "./shapes.ts";
import { ID_WORDS, includesWord, wordSet } from "./vocabulary.ts";
import { type Sign, weigh } from "./weighing.ts";

interface Sort {
  /** Words for one such thing. A column of them owns each column in which every thing has one value. */
  things?: Set<string>;
  /** Header words. Each weighs 1, and a column brings one at most. */
  hints?: Set<string>;
  signs?: Sign<Seen[]>[];
  /** A column that is no hint by itself, but bears out another that says what the rows are. */
  backs?(seen: Seen): unknown;
  /** Whether such a thing has what this column holds. */
  has(seen: Seen): unknown;
}

/** More than one passing column, such as `rating`, can bring. */
const PLAINLY = 2;
const MOST_SIDES = 20;

const NAME_WORDS = new Set(["name", ...wordsFor("name", true), ...wordsFor("fillers")]);
const PRIVATE = /\b(?:mobile|cell|home|residential|private|personal|handy|whatsapp)/;
const DELIVERED = /\b(?:ship|shipping|delivery|liefer|livraison|envio|entrega|aflever)/;
const ORDERED = /\b(?:order|qty|quantity|product|item|lineitem|delivery|customer)\b/;
const CREDIT =
  /^(?:directed|written|composed|edited) by$|^(?:author|writer|composer|artist|director|producer|editor|illustrator|translator|cast|autor|auteur)s?(?: name)?$/;
const ANIMAL =
  /\b(?:breed|species|rasse|tierart|espece|especie|litter|neutered|spayed|ear ?tag)\b|^(?:animal|horse|dog|cow|mouse|rat|bird|fish|tier)(?: (?:id|no|name|type))?$/;
const COUNT =
  /^(?:total )?(?:population|pop|headcount|count|n|freq|frequency|value|obs value|rate|percent|cases|anzahl|(?:(?:number|no|num) (?:of )?)?(?:people|persons|residents|respondents|deaths|birth ?s))$/;
const LIMIT = /\b(?:low|high|min|max)(?:est|imum)?\b/;
const BUILT = /\b(?:built|build|founded|constructed|manufactured|launched|installed|baujahr)\b/;
const PRICE = /\b(?:price|tariff|preis|prix|precio|preco|prezzo|prijs)\b/;
const QUOTE = /^(?:open|close|high|low|volume|market cap)\b/;
const YEAR = /^(?:year|jahr|annee|ano|anno|jaar|time period|period|quarter)$/;
const isFigure = matches(/^-?\d[\d,. ]*%?$/);
const isTotal = matches(/^(?:total|t|all|both|both sexes|all ages|persons|all persons|insgesamt|ensemble)$/i);
const isLocalAddress = matches(/^(?:10|192\.168|172\.(?:1[6-9]|2\d|3[01]))\./);
const isLastCentury = matches(/\b19\d\d\b|\D[3-9]\d$/);
const isRange = matches(/\d\D{0,3} ?(?:[-–]|to) ?\D?\d|\d\+/);
const isWearers = matches(/^(?:(?:wo)?men(?:'?s)?|ladies|boys|girls|kids|unisex|mixed|herren|damen)$/i);

/** What each row is called: a column headed `name` or `full name`, which does not say whose. */
export function isTitle({ column: { header } }: Seen): boolean {
  const [claim] = header.claims;
  return claim?.kind.kind === "name" && claim.vague && !claim.loose && !header.person;
}

const isUnlikeName = (value: string): boolean =>
  isPlainWords(value) ||
  isFirmOrPlace(value) ||
  (/^\p{sc=Latin}(?:\S*$|.*\d)/u.test(value) && !isKnownName(value));
const readsAsThings = ({ column }: Seen): boolean =>
  startAlike(column.distinct) ||
  (column.different >= 8 && column.share(endsInNoun) >= 0.7 && column.share(isFullName) < 0.3) ||
  (column.share(isUnlikeName) >= 0.5 && column.share(isKnownName) < 0.3 && column.share(isFullName) < 0.15);
const isThingsName = (seen: Seen): boolean =>
  isTitle(seen) && (readsAsThings(seen) || is(categoryOf(seen.column)?.kind, "place"));
const isShopsName = (seen: Seen): boolean =>
  (isTitle(seen) ||
    (seen.text.endsWith(" name") && !seen.column.header.person && !ORDERED.test(seen.text))) &&
  readsAsThings(seen) &&
  seen.column.share(isPlainWords) + seen.column.share(isFirmOrPlace) >= 0.5;
const isSharedMail = ({ kind, column }: Seen): boolean =>
  kind === "email" && column.distinct.every(isSharedMailbox);
const isMadeFor = ({ kind, column, text }: Seen): boolean =>
  (kind === "gender" && column.share(isWearers) >= 0.8) ||
  (kind === "age" && (column.share(isRange) >= 0.5 || LIMIT.test(text)));
/** It counts more people in a row than any family has. */
const isCrowd = ({ column, text }: Seen): boolean =>
  (column.header.role ? text.endsWith("s") : /\b(?:deaths|birth ?s|cases)$/.test(text)) &&
  numbersOf(column).filter((count) => count > 20).length > column.values.length / 2;
const isCount = ({ text, column }: Seen): boolean => COUNT.test(text) && column.share(isFigure) >= 0.8;
const isMedical = ({ kind, column }: Seen): boolean => !kind && topicOf(column.header) === "health";
/** Furniture, storms and pets have given names, and no surnames. */
const isPetName = (seen: Seen): boolean =>
  isTitle(seen) &&
  !/\b(?:first|last|given|middle)\b/.test(seen.text) &&
  (isSingleWords(seen.column) || isThingsName(seen));
const holdsFirms = ({ column, text }: Seen): boolean =>
  column.share(hasLegalForm) >= 0.5 &&
  column.share(isPerson) < 0.1 &&
  !/employer|bank|carrier|insurer/.test(text);
/** Numbers in the form of a phone's, under a header that does not say so. */
const isPartNumber = ({ column: { header }, kind }: Seen): boolean =>
  (kind === "phone" || kind === "card" || kind === "national-id") &&
  !(header.blank || header.person || header.claims.length > 0 || isPhoneLabel(header));

export function numbersOf({ values }: Column): number[] {
  return values.map(Number).filter(Number.isFinite);
}

function hasPremises(seen: Seen): boolean {
  const { column, text, kind } = seen;
  if (PRIVATE.test(text) || (column.header.person && !/^(?:contact|customer|client) (?!name)/.test(text)))
    return false;
  if (kind === "national-id") return /\b(?:tax|vat|ein)\b/.test(text);
  return (
    is(kind, "premises") ||
    isOneOf(seen, "phone", "bank", "licence") ||
    isSharedMail(seen) ||
    isThingsName(seen)
  );
}

/** Few animals live as long as the adults of any table have. */
function isYoung({ kind, column, text }: Seen): boolean {
  if (kind === "age")
    return (
      text.includes(" ") || numbersOf(column).filter((age) => age > 17).length * 2 <= column.values.length
    );
  return (kind === "birth-date" || kind === "birth-year") && column.share(isLastCentury) < 0.5;
}

/** A small price that is much the same everywhere is asked for a unit of something. What people pay varies more. */
function isTariff({ text, column }: Seen): boolean {
  if (!PRICE.test(text)) return false;
  const prices = column.values.map((value) => Number(value.replace(",", "."))).filter((price) => price > 0);
  return prices.length >= 20 && Math.max(...prices) < Math.min(5, 4 * Math.min(...prices));
}

/** The columns that one of `keys` settles, so that each thing has one value. */
const settledBy = (keys: Seen[], all: Seen[]): Seen[] =>
  all.filter((seen) =>
    keys.slice(0, MOST_COMPARED).some((key) => key !== seen && fixes(key.cells, seen.cells)),
  );

const PREMISES =
  wordSet(`vendor supplier manufacturer store shop branch warehouse depot factory facility site venue office
  airport station stop school university college hospital clinic pharmacy hotel restaurant cafe museum library park building
  property premises establishment outlet asset agency charity department dept filiale lieferant schule standort abteilung
  magasin fournisseur ecole tienda proveedor sucursal departamento loja fornecedor negozio fornitore reparto winkel
  leverancier afdeling
      ${wordsFor("firms").join(" ")}`);

const SORTS: Sort[] = [
  // Firms, which goods may be sent to.
  {
    things: wordSet(
      "company business organization organisation firm firma unternehmen entreprise societe empresa azienda bedrijf",
    ),
    has: hasPremises,
  },
  // Places of business, and other places.
  {
    things: PREMISES,
    hints:
      wordSet(`opening hours cuisine founded established capacity stars rating reviews industry website revenue
      employees enrollment enrolment elevation parking wheelchair vat offnungszeiten horaires`),
    signs: [
      [1, some(isThingsName)],
      [1, some((seen) => isShopsName(seen) || (isTitle(seen) && startAlike(seen.column.distinct)))],
      [1, some(isSharedMail)],
      [1, some(isCrowd)],
      [2, (all) => all.some(({ kind }) => kind === "coordinates") && all.some(isTariff)],
      [1, some(({ column: { header } }) => header.words.length > 1 && PREMISES.has(header.words[0]))],
      [1, (all) => all.some(({ kind }) => kind === "coordinates") && all.some(isPetName)],
      [-1, headed(ORDERED)],
      [-2, some(isPayments)],
    ],
    has: (seen) => (hasPremises(seen) && !DELIVERED.test(seen.text)) || isMadeFor(seen),
  },
  // Homes for sale.
  {
    hints: wordSet(
      "bedrooms beds bed bathrooms baths bath rooms sqft storeys price rent listing wohnflache zimmer kaufpreis",
    ),
    has: (seen) => (is(seen.kind, "premises") && !DELIVERED.test(seen.text)) || seen.kind === "age",
  },
  // Machines and their readings.
  {
    things: wordSet(
      "server host router switch printer sensor station node vm instance gateway logger buoy camera meter",
    ),
    hints:
      wordSet(`sensor device rack vlan subnet firmware datacenter uptime cpu ram humidity temperature temp pressure wind
      rainfall voltage rssi pm luftfeuchtigkeit temperatur humidite humedad`),
    signs: [
      [1, some(({ kind, column }) => kind === "ip" && column.share(isLocalAddress) >= 0.9)],
      [1, headed(/^(?:serial|model|manufacturer)\b/)],
      [-2, headed(/\b(?:browser|user|session|path|url|referr?er)\b/)],
    ],
    has: (seen) =>
      !seen.column.header.person &&
      !/remote|source|src|home/.test(seen.text) &&
      (is(seen.kind, "premises") || isOneOf(seen, "ip", "device") || isPetName(seen)),
  },
  // Goods.
  {
    things: wordSet("drug medicine"),
    hints: wordSet(
      "sku ean upc gtin barcode ndc stock price brand material colour color bin preis bestand prix precio",
    ),
    has: (seen) => isPetName(seen) || isPartNumber(seen) || isMadeFor(seen) || isMedical(seen),
  },
  { hints: wordSet("make model mileage odometer fuel engine"), has: ({ kind }) => kind === "vehicle" },
  // A ledger's accounts.
  {
    signs: [[2, headed(/^account (?:name|title|description|type|class)$/)]],
    has: ({ kind, column, text }) =>
      kind === "bank" && column.varied && !column.header.person && !OF_A_BANK.test(text),
  },
  // Books, films and other works.
  {
    hints:
      wordSet(`title isbn issn doi publisher publication published genre pages runtime album track song film movie artist composer year
      vintage wine price titel verlag titre editeur titulo editorial`),
    has: ({ kind, text }) => (kind === "name" && CREDIT.test(text)) || text === "title",
  },
  // Animals.
  {
    hints: wordSet(
      "pet sire dam strain microchip herd cage wing beak flipper tail tarsus snout shell carapace",
    ),
    signs: [
      [2, headed(ANIMAL)],
      [1, headed(/^(?:animal|pet|dog|cat) /)],
      [-1, some((seen) => isOneOf(seen, "education", "ethnicity", "job", "unit", "postcode"))],
    ],
    backs: (seen) => isYoung(seen) || /(?:length|width|mass|weight|wt)\b/.test(seen.text),
    has: (seen) =>
      isMedical(seen) ||
      isYoung(seen) ||
      isOneOf(seen, "gender", "death-date", "height", "coordinates", "region", "county") ||
      isPetName(seen) ||
      /^(?:sire|dam)\b/.test(seen.text),
  },
  // Trees and other plants.
  {
    signs: [[2, headed(/^(?:common|scientific|botanical|latin) name$|\b(?:planted|dbh|trunk|canopy)\b/)]],
    backs: ({ text }) => /\b(?:species|genus|latin|height|diameter)\b/.test(text),
    has: (seen) => is(seen.kind, "premises") || seen.kind === "age" || isPetName(seen),
  },
  // Job adverts.
  {
    hints: wordSet("posted posting closing deadline apply vacancy openings requirements advert listing"),
    signs: [
      [1, headed(/^(?:company|employer)(?: name)?$/)],
      [1, headed(/^job (?:id|ref|url|link)$/)],
      [1, some(({ text, column }) => /^(?:job )?description$/.test(text) && column.prose)],
      [1, headed(/^(?=.*salary).*\b(?:min|max|from|to|range|estimate)\b/)],
    ],
    has: (seen) =>
      !seen.kind || is(seen.kind, "place") || isOneOf(seen, "job", "education", "status", "tenure"),
  },
  // Figures for countries and other areas.
  {
    things: wordSet("country state region county district city area land pays pais"),
    hints: wordSet("population gdp capita capital density iso expectancy"),
    has: (seen) =>
      !seen.kind ||
      isOneOf(seen, "region", "county", "city", "coordinates", "background", "education", "nationality") ||
      (seen.kind === "ethnicity" && seen.column.varied && seen.column.share(isFigure) >= 0.8) ||
      isThingsName(seen),
  },
  // Counts of people, by group.
  {
    signs: [
      [1, some(isCount)],
      [1, (all) => all.filter(isCount).length > 1 && all.some(isCrowd)],
      [1, some((seen) => isOneOf(seen, "gender", "age") && seen.column.distinct.some(isTotal))],
      [
        1,
        (all) =>
          (all[0]?.cells.length >= 8 || all.some(({ kind }) => is(kind, "place"))) && mixesPerRow(all) <= 3,
      ],
      [
        1,
        (all) =>
          all.some(({ text, kind }) => YEAR.test(text) || is(kind, "place")) &&
          all[0].cells.length >= 12 &&
          mixesPerRow(all) <= 1.25,
      ],
    ],
    has: ({ kind }) => !is(kind, "identifying"),
  },
];

/** In a cross table each mix of the categories has one row, and most are there. People have some twice and most never. */
function mixesPerRow(all: Seen[]): number {
  const sides = all.filter(
    ({ column, kind, text }) => kind || YEAR.test(text) || column.share(isFigure) < 0.8,
  );
  if (sides.length < 2 || sides.length > MOST_SIDES) return Infinity;
  const rows = all[0].cells.length;
  // A code and its label are one side.
  const sizes = [...new Map(sides.map(({ cells }) => [patternOf(cells), new Set(cells).size])).values()];
  const crossed =
    sizes.every((size) => size < rows) && new Set(together(sides.map(({ cells }) => cells))).size === rows;
  return crossed ? sizes.reduce((a, b) => a * b) / rows : Infinity;
}

function patternOf(cells: string[]): string {
  const numbers = new Map([...new Set(cells)].map((cell, at) => [cell, at]));
  return cells.map((cell) => numbers.get(cell)).join();
}

/** Firms are named after people, so only a quoted share's symbol shows that a name is a firm's. */
function namesOfShares(all: Seen[]): Seen[] {
  if (!all.some(({ text }) => QUOTE.test(text))) return [];
  return settledBy(
    all.filter(({ text }) => /^(?:ticker|symbol|isin|cusip)\b/.test(text)),
    all.filter(isTitle),
  );
}

/** An age that follows from the year in which something was built is that thing's. */
function agesOfThings(all: Seen[]): Seen[] {
  const ages = all.filter(({ kind }) => kind === "age");
  return settledBy(
    all.filter(({ text, column }) => BUILT.test(text) && column.different < column.values.length),
    ages,
  );
}

/** The columns that belong to the things that a table lists. */
export function columnsOfThings(all: Seen[]): Set<Seen> {
  const shares = namesOfShares(all);
  return new Set([...shares, ...agesOfThings(all), ...ofSorts(all.filter((seen) => !shares.includes(seen)))]);
}

function ofSorts(all: Seen[]): Seen[] {
  const years = all.filter(({ text }) => YEAR.test(text)).slice(0, MOST_COMPARED);
  // Rows that bear what may be people's names are not plainly anything else.
  if (all.some((seen) => isTitle(seen) && seen.column.share(mayBePerson) >= 0.7 && !readsAsThings(seen)))
    return [];
  // Beside a column that names the firm or the school, an age is somebody's.
  const aged = all.some(({ text }) => text === "age");
  return SORTS.flatMap(({ things, hints, signs = [], backs, has }, sort) => {
    const weightOf = (columns: Seen[]): number =>
      new Set(columns.flatMap(({ column }) => column.header.words.find((word) => hints?.has(word)) ?? []))
        .size + weigh(signs, columns);
    const weight = weightOf(all);
    if (weight >= PLAINLY) {
      // One column, such as `species`, can stand in any table. Alone, it owns only what it settles.
      const telling = all.find((seen) => weightOf([seen]) >= PLAINLY);
      const others = all.filter((seen) => seen !== telling);
      if (!telling || weightOf(others) > 0 || others.some((seen) => backs?.(seen))) return all.filter(has);
      return [telling, ...settledBy([telling], others)].filter(has);
    }
    if (weight < 0) return [];
    const isThing = (word: string): boolean => things !== undefined && includesWord(things, word);
    const isKey = ({ header: { words } }: Column): boolean =>
      words.some(isThing) &&
      words.every((word) => isThing(word) || ID_WORDS.has(word) || NAME_WORDS.has(word));
    // A shop may move, and a country's figures change, from year to year.
    const keys = all
      .filter((seen) => !aged && (isKey(seen.column) || (sort === 0 && holdsFirms(seen))))
      .slice(0, MOST_COMPARED)
      .map((key) => ({
        key,
        cells: key.cells.map((cell, row) => cell && cell + years.map((year) => year.cells[row])),
      }));
    return all.filter((seen) =>
      keys.some(({ key, cells }) => key !== seen && has(seen) && fixes(cells, seen.cells)),
    );
  });
}
