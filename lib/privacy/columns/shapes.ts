// Tests of one whole value. A `fits` test is loose: it only has to agree with a header.

import { readDate, readDateOrPeriod } from "../../profile/dates.ts";
import { isBoolean } from "../../profile/spelling.ts";
import type { Kind } from "../kinds.ts";
import { findIdentifiers } from "../text/identifiers.ts";
import { plain } from "../text/letters.ts";
import { isEmail, isIp, PLAIN_IDS, type Test } from "../validators.ts";

export const matches =
  (shape: RegExp): Test =>
  (value) =>
    shape.test(value);

const countDigits = (value: string): number => value.replace(/\D/g, "").length;

/** The value is one identifier of this kind, by the rules that find it in running text. */
export function isWholly(kind: Kind): Test {
  return (value) => {
    let covered = 0;
    findIdentifiers(value, (start, end, found) => {
      if (found === kind) covered += end - start;
    });
    return covered >= value.length * 0.8;
  };
}

const isEmailList = isWholly("email");
export const holdsEmail: Test = (value) =>
  value.includes("@") && (isEmailList(value) || isEmail(/<(.+)>$/.exec(value)?.[1] ?? value));

export const holdsIp: Test = (value) =>
  isWhollyIp(value) || (value.includes(":") && /\d/.test(value) && isIp(value));
const isWhollyIp = isWholly("ip");

function inEitherOrder(read: typeof readDate, value: string): number {
  const time = read(value, "day-first");
  return Number.isNaN(time) ? read(value, "month-first") : time;
}

/** When a date starts, or NaN. It may lack its day, or its dashes. */
export const timeOf = (value: string): number =>
  inEitherOrder(readDateOrPeriod, value.replace(/^((?:19|20)\d\d)(\d\d)(\d\d)$/, "$1-$2-$3"));

const isMeasurement = matches(/^-?\d{1,5}\.\d+$|^-?[\d,]+\.(?!00)\d\d$|^[$€£]/);

export const isDate: Test = (value) => !Number.isNaN(inEitherOrder(readDate, value));
export const isDateOrPeriod: Test = (value) => !Number.isNaN(inEitherOrder(readDateOrPeriod, value));

/** A hash in a column headed `email` still stands for one person. */
const isHash = matches(/^(?:[\da-f]{32,128}|\$[\w-]{1,10}\$\S{20,})$/i);

export const fitsEmail: Test = (value) => /\S@\S|\Wat\W/.test(value) || isHash(value);

export const fitsPhone: Test = (value) =>
  (countDigits(value) >= 6 &&
    value.length - countDigits(value) <= 24 &&
    !isDate(value) &&
    !isMeasurement(value)) ||
  /^\d\.\d+e\+?\d+$/i.test(value);

/** An account or document number, perhaps partly starred out, and whether or not its checksum holds. */
export const fitsNumber: Test = (value) =>
  isHash(value) ||
  (value.length <= 42 &&
    countDigits(value) >= 4 &&
    !isMeasurement(value) &&
    !/\.00$/.test(value) &&
    !(/\d{4}/.test(value) && isDate(value)));

/** The number of a policy, a licence or a machine: longer than a row's number, and no phrase. */
export const fitsSerial: Test = (value) =>
  value.length >= 5 &&
  /^[\p{L}\d][\p{L}\d ():./_-]{4,70}$/u.test(value) &&
  countDigits(value) >= 3 &&
  !/\p{Ll}{3} | \p{L}\p{Ll}{2}/u.test(value) &&
  !isMeasurement(value) &&
  !isDate(value);

/** A number plate, which mixes letters and digits, or the 17 characters of a VIN. */
export const fitsVehicle: Test = (value) =>
  /^(?=.*\d)(?=.*\p{L})(?:[\p{L}\d][\p{L}\d ·-]{3,11}|[a-z\d]{17})$/iu.test(value) &&
  !/\p{Lu}\p{Ll}{2}|\p{L}{5} /u.test(value) &&
  !isDate(value);

export const isMacAddress = matches(/^[\da-f]{2}([:-])(?:[\da-f]{2}\1){4}[\da-f]{2}$/i);

export const isProfileLink = matches(
  /(?:^|[/.])(?:linkedin\.com\/in\/|xing\.com\/profile\/|orcid\.org\/\d|(?:facebook|instagram|twitter|x|tiktok|github)\.com\/@?[\w.-]+\/?$)/i,
);

export const isYear = matches(/^(?:18|19|20)\d\d(?:\.0)?$/);

/** What `state` holds when it means a stage of work. */
export const isStatus = matches(
  /^(?:new|open|done|draft|paid|sent|live|error|success|(?:in)?activ[eoa]|complete|in.progress|on.hold|pend\w+|\w{3,}ed|running|waiting|processing)$/i,
);

/** A step of a scale on which people answer. */
export const isRating = matches(
  /^(?:(?:very|fairly|quite|somewhat|strongly|extremely|slightly|not|dis|un)[ _-]?)*(?:low|high|medium|moderate|average|good|bad|poor|fair|excellent|agree|neutral|neither.*|satisfied|important|likely|never|rarely|sometimes|often|always)$/i,
);

export const isJobTitle = matches(
  /\b(?:c[eftoi]o|vp|head|chief|lead|staff|intern|nurse|clerk|chef|coach|sales|rep|associate|executive|president|professor|secretary|\w{3,}(?:er|or|ist|yst|ant|ent|ian|ative|ect|eur|ico))\b/i,
);

/** Nobody writes a sum, a part number or a time this way. */
export const isUnmistakablePhone: Test = (value) => /^(?:\+\d|\(\d{2,5}\))/.test(value);

export const fitsBirthDate: Test = (value) =>
  isDateOrPeriod(value) ||
  /^-?\d{5,13}$/.test(value) ||
  // Such as 昭和59年3月14日 and S59.3.14, by the years of an era.
  /\d ?[年년] ?\d\d? ?[月월]|^[MTSHR]\d\d?[./]\d\d?[./]\d\d?$/.test(value) ||
  /^\d\d?[-/. ](?:\d\d?|\p{L}{3,9})(?:[-/. ]\d{2,4})?$|\b(?:19|20)\d\d[-/ ]|[-/ .](?:1[349]|2[05])\d\d\b/u.test(
    value,
  );

export const fitsWords: Test = (value) => /\p{L}/u.test(value) && !isBoolean(value) && !isDate(value);

export const isCourtesyTitle = matches(
  /^(?:mr|mrs|ms|miss|mx|dr|prof|rev|sir|herr|frau|mme|mlle|madame|monsieur|sr|sra|srta|sig|sig\.ra|dhr|mevr)\.?$/i,
);

export const fitsAddress: Test = (value) =>
  fitsWords(value) && !/@|:\/\/|^0x|^[\da-f:.-]{12,}$|^[a-z\d]{26,}$/i.test(value);

export const fitsSecret: Test = (value) =>
  value.length >= 3 &&
  !isBoolean(value) &&
  !isDate(value) &&
  !/^\d{3}$|^\d+\.\d+$/.test(value) &&
  value.split(" ").length <= 4;

export const fitsCoordinate = matches(/^[[(]?[-+]?\d{1,3}(?:[.,]\d{2,}|°)|^point ?\(/i);

export const isPairOfDegrees = matches(/^[^\d,]{0,12}\d\d?\.\d{3,}[^\d.]{1,16}\d{1,3}\.\d{3,}\W{0,3}$/);

/** A place, a path or an area: as WKT, as its bytes, as GeoJSON, or as the points that a survey app lists. */
export const isOutline = matches(
  /^(?:srid=\d+;)?(?:(?:multi)?(?:point|linestring|polygon)|geometrycollection) ?[zm]{0,2} ?\([( a-z]*-?\d|^0[01]0[0-7]0000[\da-f]{34,}$|["']coordinates["']: ?[[ ]+-?\d|^[[( ]*-?\d{1,3}\.\d{4,}[ ,]+-?\d{1,3}\.\d{4,}(?:(?:[ ,]+-?[\d.]+){0,2}[\])]* ?[;|, ] ?[[(]*-?\d{1,3}\.\d{4,}[ ,]|(?: -?[\d.]+){2}$)/i,
);

// Test data and typing errors fail the checksums, but nothing else has these forms.
export const shapedLikeIban: Test = (value) =>
  /^(?:AT|BE|BR|CH|CZ|DE|DK|ES|FI|FR|GB|GR|IE|IT|LU|NL|NO|PL|PT|RO|SE)\d\d[A-Z\d]{5}\d{6}[A-Z\d]{0,19}$/.test(
    value.replaceAll(" ", ""),
  );
/** The forms of Italy, Brazil, Spain and Chile. */
export const shapedLikeNationalId: Test = matches(
  /^(?:[A-Z]{6}\d\d[A-Z]\d\d[A-Z]\d{3}[A-Z]|\d{3}\.\d{3}\.\d{3}-\d\d|\d{8}-?[A-Z]|\d\d?\.\d{3}\.\d{3}-[\dKX])$/,
);

/** Written as a username is, perhaps after a domain and a backslash. */
export const isHandle = matches(/^(?:[\w-]+\\)?\p{Ll}[\p{Ll}\d._-]{2,30}$/u);

export const groupedLikePhone: Test = (value) =>
  /^[+(]{0,2}\d{1,5}(?:[ ()./-]{0,2}\d{2,4}){2,5}$/.test(value) &&
  countDigits(value) >= 7 &&
  countDigits(value) <= 14 &&
  !/^\d+\.\d+$/.test(value) &&
  fitsPhone(value);

export const isPasswordHash = matches(/^(?:\$(?:2[abxy]?|argon2\w*|scrypt|[156]|P)\$|pbkdf2[_:])\S{20,}$/);

const STREET = new RegExp(
  [
    String.raw`^(?:(?:flat|apt?|unit|suite|studio)\.? #?\w+[,-]? ?)?\d+[a-z]?(?:[-/]\d+)?,? (?:(?!(?:a|an|the|on|in|at|by|to|for|of|from|with|my|our|his|her|their|is|was|per|x|days?|hours?|weeks?|months?|years?) )\S+ ){1,5}(?:st|street|ave|avenue|rd|road|blvd|boulevard|dr|drive|ln|lane|way|ct|court|pl|place|plaza|terrace|circle|parkway|pkwy|highway|hwy|trail|close|crescent|square|sq|alley|loop|row|gardens?|grove|hills?|park|pass|point|crossing|junction|center|manor|apt|suite|unit)\b`,
    String.raw`^\d+ ?(?:bis|ter)?,? (?:rue|av|avenue|bd|boulevard|chemin|impasse|allee|quai|route|place|cours|passage)\b`,
    String.raw`^(?:rue|calle|c/|avenida|avda|av|paseo|plaza|carrer|camino|rua|r\.|travessa|alameda|praca|estrada|rodovia|via|viale|piazza|corso|vicolo|strada|largo|ul\.)[ .].*\d`,
    String.raw`(?:strasse|str\.|[a-z]{3}str|weg|gasse|platz|allee|damm|(?:er |nord|sud|ost|west|stadt)ring|ufer|straat|laan|plein|gracht|kade|dijk|singel|dreef|gatan|vagen|vej|veien|katu) ?\d`,
    String.raw`^p\.? ?o\.? box \d|^\d+ .+, [a-z]{2}(?: \d{5}\b|$)`,
    // Russian and Ukrainian, Greek, Turkish, Indonesian, Vietnamese, Arabic, Persian, Hebrew and Thai.
    String.raw`(?:^|[ ,])(?:(?:ул|вул|пер|просп|jl|mah|sok|cad)\.|(?:улица|вулиця|проспект|пр-т|οδος|jalan|mahallesi|sokak|caddesi|đuong|phuong|شارع|خیابان|רחוב) )|ถนน|ซอย`,
    // Chinese, Japanese and Korean.
    String.raw`[市区區町村県县縣].{0,16}\d+(?:丁目|番地|[号號]|-\d+-\d)|[路街]\d+[号號]|[시구군] \S+[로길] ?\d`,
    // A house number, and further on a postcode and a town.
    String.raw`^\D{5,50},? \d{1,4}[a-z]?,? (?:\D{2,40} )?(?:\d{5}(?:-?\d{3})?|\d{4}(?:-\d{3}| ?[a-z]{2})?) [a-z]{2}`,
  ].join("|"),
);

/** A street with no house number. */
export const isStreetName: Test = (value) =>
  /^(?:rue|avenue|boulevard|chemin|calle|avenida|rua|travessa|via|viale|piazza|corso|ul\.) |(?: street| road| avenue| lane| drive|strasse|str\.|weg|gasse|platz|allee|straat|laan)$/.test(
    plain(value),
  );

const WAY = String.raw`\S \b(?:st|street|ave?|avenue|rd|road|blvd|dr|drive|ln|lane|way|pl|ct|pkwy|hwy)\b\.?(?: [nsew]{1,2})?`;
/** Where two streets meet: `Oak St & 2nd Ave`, `BROADWAY / W 42 ST`. */
export const isCrossing = matches(
  new RegExp(`^(?:.{0,30}${WAY} ?(?:[&/@]| and | at ).{3,40}|.{3,40}(?:[&/@]| and ).{0,30}${WAY})$`, "i"),
);

export const isStreetAddress: Test = (value) =>
  /\d/.test(value) &&
  value.split(" ").length <= 16 &&
  STREET.test(plain(value).replace(/\s+/g, " ")) &&
  !isDate(value);

/** One test for each scheme, since a column must pass one and the same. */
export const PLAIN_ID_TESTS: Test[] = PLAIN_IDS.map(({ shape, valid }) => {
  const whole = new RegExp(`^${shape}$`);
  return (value) => whole.test(value) && valid(value);
});
