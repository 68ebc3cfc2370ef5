// Shops have phones, servers have IP addresses and books have authors. A list of them is still about things.
import { is, type Kind } from "../kinds.ts";
import type { Mark } from "../marks.ts";
import { isSharedMailbox } from "../text/emails.ts";
import type { Column } from "./column.ts";
import { OF_A_BANK } from "./evidence.ts";
import type { Header } from "./header.ts";
import { isFirmOrPlace, isFullName, isKnownName } from "./names.ts";
import { topicOf } from "./sensitive.ts";
import { EVENTS, ID_WORDS, includesWord, wordSet } from "./vocabulary.ts";

interface Listing {
  /** What each row is. */
  things: Set<string>;
  /** Headers that only such a list has, one to a line. `(?<!.)` looks for a pair once, and not from every line. */
  traits: RegExp;
  /** Whether such a thing has what this column holds. */
  has(kind: Kind, column: Column, described: boolean): boolean;
  /** A log of such things is about them too. */
  logs?: boolean;
}

const OWN_PHONE = /\b(?:mobile|cell|home|private|personal|handy|whatsapp)/;
const STAFF = /\b(?:manager|supervisor|principal|headteacher|rep|admin|by)\b/;
const CREDIT =
  /^(?:directed|written|composed|edited) by$|^(?:author|writer|composer|artist|director|editor|illustrator|translator|autor|auteur)s?(?: name)?$/;

const LISTINGS: Listing[] = [
  {
    things:
      wordSet(`company business organization organisation firm vendor supplier manufacturer store shop branch
      warehouse depot factory facility site venue office airport station school university college hospital clinic
      pharmacy hotel restaurant cafe museum library park agency charity firma filiale lieferant schule entreprise
      magasin fournisseur ecole empresa tienda proveedor sucursal loja fornecedor azienda negozio fornitore bedrijf
      winkel leverancier department dept abteilung departamento reparto afdeling`),
    traits:
      /\b(?:opening|cuisine|founded|established|capacity|stars|industry|offnungszeiten|horaires)\b|^(?=.*\b(?:bedrooms|beds|sqft)\b).*\b(?:price|rent)\b/s,
    has(kind, column) {
      if (column.header.person && !/^contact (?:e ?mail|phone|number|tel)/.test(column.header.text))
        return false;
      if (kind === "email") return column.distinct.every(isSharedMailbox);
      if (kind === "phone") return !OWN_PHONE.test(column.header.text);
      return is(kind, "premises") || kind === "bank" || kind === "licence";
    },
  },
  {
    things: new Set(),
    traits: /^account (?:name|title|description|type|class)$/m,
    has: (kind, { header, varied }) =>
      kind === "bank" && varied && !header.person && !OF_A_BANK.test(header.text),
  },
  {
    things: wordSet("server hostname router switch printer sensor node vm instance gateway"),
    traits: /\b(?:rack|vlan|subnet|firmware|datacenter|uptime)\b/,
    has: (kind, { header }) =>
      !header.person &&
      !/remote|source|src/.test(header.text) &&
      (is(kind, "premises") || kind === "ip" || kind === "device"),
  },
  {
    things: new Set(),
    traits: /^sensor\b|\b(?:humidity|luftfeuchtigkeit|humidite|humedad|voltage)\b/m,
    has: (kind, { header }) =>
      !header.person && !/remote|source|src/.test(header.text) && (kind === "ip" || kind === "device"),
    logs: true,
  },
  {
    things: wordSet("ship vessel boat yacht room raum salle sala schiff navire"),
    traits:
      /\b(?:tonnage|imo|mmsi|displacement|projector|whiteboard)\b|(?<!.)(?:(?=.*^flag$).*^(?:length|built)\b|(?=.*^(?:floor|building)$).*^(?:capacity|seats)$)/ms,
    has: (kind, { header }, described) =>
      described && kind === "name" && /^(?:(?:ship|vessel|boat|room) )?name$|^ship$/.test(header.text),
  },
  {
    things: new Set(),
    traits: /^(?:vintage|grape|appellation)$/m,
    has: (kind, { header }) => kind === "name" && /^(?:producer|winery|estate|wine)$/.test(header.text),
  },
  {
    things: wordSet("book film movie album track song painting libro livre buch"),
    traits:
      /\b(?:isbn|issn|doi|publisher|publication|genre|pages|runtime|verlag|editeur|editorial)\b|(?<!.)(?=.*^title$).*^(?:year|price|published)$/ms,
    has: (kind, { header }) =>
      kind === "name" ? CREDIT.test(header.text) : !header.person && /^(?:title|id)$/.test(header.text),
  },
];

/** The marked columns that belong to the things that the table lists. None, if it holds people other than their staff. */
export function columnsOfThings(file: Header, columns: Column[], marks: (Mark | null)[]): number[] {
  const isStaff = ({ header: { text } }: Column): boolean => STAFF.test(text) && !CREDIT.test(text);
  const marked = [...marks.keys()].filter((index) => marks[index] && !isStaff(columns[index]));
  if (marked.length === 0 || columns.some(({ header }) => topicOf(header) === "health")) return [];
  const title = columns.findIndex(({ header }) => /^(?:name|nom|nombre|nome|naam)$/.test(header.text));
  const notPeople =
    title >= 0 && columns[title].share(isFullName) < 0.2 && columns[title].share(isKnownName) < 0.4;
  const headers = columns.map(({ header }) => header.text).join("\n");
  const happenings = [file, columns[0].header].some(({ words }) =>
    words.some((word) => includesWord(EVENTS, word)),
  );
  const listed = LISTINGS.some((listing, sort) => {
    const isThing = (word: string): boolean => includesWord(listing.things, word);
    // A plural, since `school.csv` may as well hold one school's pupils.
    const named = file.words.some((word) => isThing(word) && !listing.things.has(word)) && !file.person;
    const described = listing.traits.test(headers);
    const firms = sort === 0 && title >= 0 && columns[title].share(isFirmOrPlace) >= 0.5;
    const key = columns
      .slice(0, 2)
      .findIndex(
        ({ header: { words }, different, values }) =>
          words.some(isThing) &&
          words.every((word) => isThing(word) || ID_WORDS.has(word) || word === "name") &&
          different >= values.length * 0.9,
      );
    if ((happenings && !listing.logs) || !(named || described || firms || key >= 0)) return false;
    // Beside a column that names the thing, `name` is somebody's.
    if (title >= 0 && columns.some(({ header }) => listing.things.has(header.text.replace(/ name$/, ""))))
      return false;
    const titled =
      notPeople && (named || described || firms || /\b(?:id|no|code)$/.test(columns[key].header.text));
    return marks.every(
      (mark, index) =>
        !mark ||
        isStaff(columns[index]) ||
        (index === title && titled) ||
        (mark.kind === "id" && columns[index].header.text === "id") ||
        listing.has(mark.kind, columns[index], described),
    );
  });
  return listed ? marked : [];
}
