// Reached only through a dynamic import, so that opening the page does not load these libraries.
// The paths name CommonJS files in full because Node cannot load either package's ES build.
import { getCountries, getCountryCallingCode, Metadata } from "libphonenumber-js/min";
import { validate as belgianNumber } from "stdnum/lib/cjs/be/nn.js";
import { validate as brazilianCpf } from "stdnum/lib/cjs/br/cpf.js";
import { validate as canadianSin } from "stdnum/lib/cjs/ca/sin.js";
import { validate as swissAhv } from "stdnum/lib/cjs/ch/ssn.js";
import { validate as chineseRic } from "stdnum/lib/cjs/cn/ric.js";
import { validate as germanTaxId } from "stdnum/lib/cjs/de/idnr.js";
import { validate as spanishDni } from "stdnum/lib/cjs/es/dni.js";
import { validate as spanishNie } from "stdnum/lib/cjs/es/nie.js";
import { validate as frenchNir } from "stdnum/lib/cjs/fr/nir.js";
import { validate as britishNino } from "stdnum/lib/cjs/gb/nino.js";
import { validate as italianFiscalCode } from "stdnum/lib/cjs/it/codicefiscale.js";
import { validate as mexicanCurp } from "stdnum/lib/cjs/mx/curp.js";
import { validate as dutchBsn } from "stdnum/lib/cjs/nl/bsn.js";
import { validate as polishPesel } from "stdnum/lib/cjs/pl/pesel.js";
import { validate as portugueseNif } from "stdnum/lib/cjs/pt/nif.js";
import { validate as swedishNumber } from "stdnum/lib/cjs/se/personnummer.js";
import { validate as americanSsn } from "stdnum/lib/cjs/us/ssn.js";
import emailModule from "validator/lib/isEmail.js";
import ibanModule from "validator/lib/isIBAN.js";
import ipModule from "validator/lib/isIP.js";
import luhnModule from "validator/lib/isLuhnNumber.js";

export type Test = (value: string) => boolean;

/** Node's default import of a CommonJS file is its whole `exports`; a bundler's is `exports.default`. */
function exported(module: Test | { default: Test }): Test {
  const test = typeof module === "function" ? module : module.default;
  return (value) => test(value);
}

export const isEmail: Test = exported(emailModule);
export const isIban: Test = exported(ibanModule);
export const isIp: Test = exported(ipModule);
export const passesLuhn: Test = exported(luhnModule);

function valid(validate: (value: string) => { isValid: boolean }): Test {
  return (value) => validate(value.toUpperCase().replace(/[ .-]/g, "")).isValid;
}

export interface NationalId {
  /** The source of a regular expression. */
  shape: string;
  valid: Test;
  /** The fewest digits in its first run of digits and separators. */
  digits: number;
  /** It starts with letters that touch its first digit. */
  lettered?: boolean;
}

/** Numbers whose shape and check together are rare enough to trust in running text. */
export const DISTINCTIVE_IDS: NationalId[] = [
  // Tax numbers for foreigners share the dashed shape and fail the check.
  { shape: String.raw`\d{3}-\d\d-\d{4}`, digits: 9, valid: (value) => !value.startsWith("000") },
  { shape: String.raw`\d{3} \d\d \d{4}`, digits: 9, valid: valid(americanSsn) },
  { shape: String.raw`\d{3}\.\d{3}\.\d{3}-\d\d`, digits: 11, valid: valid(brazilianCpf) },
  { shape: String.raw`\d\d\.\d\d\.\d\d-\d{3}\.\d\d`, digits: 11, valid: valid(belgianNumber) },
  { shape: String.raw`756\.\d{4}\.\d{4}\.\d\d`, digits: 13, valid: valid(swissAhv) },
  { shape: String.raw`\d\d[01]\d[0-3]\d-\d{4}`, digits: 10, valid: (value) => swedishNumber(value).isValid },
  { shape: String.raw`\d\d\.?\d{3}\.?\d{3}-?[a-z]`, digits: 8, valid: valid(spanishDni) },
  { shape: String.raw`[12] ?\d\d ?[01]\d ?\d[\dab] ?\d{3} ?\d{3} ?\d\d`, digits: 6, valid: valid(frenchNir) },
  { shape: String.raw`[1-8]\d{5}(?:19|20)\d\d[01]\d[0-3]\d{4}[\dx]`, digits: 17, valid: valid(chineseRic) },
  { shape: String.raw`[xyz]-?\d{7}-?[a-z]`, digits: 7, lettered: true, valid: valid(spanishNie) },
  {
    shape: String.raw`[a-z]{2} ?\d\d ?\d\d ?\d\d ?[a-d]`,
    digits: 6,
    lettered: true,
    valid: valid(britishNino),
  },
  {
    shape: String.raw`[a-z]{6}\d\d[a-z]\d\d[a-z]\d{3}[a-z]`,
    digits: 2,
    lettered: true,
    valid: valid(italianFiscalCode),
  },
  {
    shape: String.raw`[a-z]{4}\d{6}[hm][a-z]{5}[a-z\d]\d`,
    digits: 6,
    lettered: true,
    valid: valid(mexicanCurp),
  },
];

/** One plain number in ten passes such a check, so only a whole column of them shows anything. */
export const PLAIN_IDS: NationalId[] = [
  { shape: String.raw`\d{9}`, digits: 9, valid: valid(dutchBsn) },
  { shape: String.raw`[123]\d{8}`, digits: 9, valid: valid(portugueseNif) },
  { shape: String.raw`\d{3}[ -]?\d{3}[ -]?\d{3}`, digits: 9, valid: valid(canadianSin) },
  { shape: String.raw`\d{11}`, digits: 11, valid: valid(brazilianCpf) },
  { shape: String.raw`\d{11}`, digits: 11, valid: valid(polishPesel) },
  { shape: String.raw`\d\d ?\d{3} ?\d{3} ?\d{3}`, digits: 11, valid: valid(germanTaxId) },
];

/** The lengths that a phone number can have after each country's calling code. */
const PHONE_LENGTHS = new Map<string, number[]>();
const metadata = new Metadata();
for (const country of getCountries()) {
  metadata.selectNumberingPlan(country);
  const code = getCountryCallingCode(country);
  PHONE_LENGTHS.set(code, [
    ...(PHONE_LENGTHS.get(code) ?? []),
    ...(metadata.numberingPlan?.possibleLengths() ?? []),
  ]);
}

/** Reads the library's numbering plans directly: its parser takes longer than a whole row may. */
export function isInternationalPhone(digits: string): boolean {
  for (let length = 1; length <= 3; length++) {
    const lengths = PHONE_LENGTHS.get(digits.slice(0, length));
    if (!lengths) continue;
    const rest = digits.length - length;
    // People leave in the zero that is dialled only at home: +44 (0)20….
    return lengths.includes(rest) || (digits[length] === "0" && lengths.includes(rest - 1));
  }
  return false;
}
