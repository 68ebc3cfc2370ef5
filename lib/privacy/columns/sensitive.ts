// Columns that do not identify anyone, but would harm someone who is identified.
import type { Column } from "./column.ts";
import { SUMMARY } from "./evidence.ts";
import type { Header } from "./header.ts";
import { matches } from "./shapes.ts";
import { includesWord, wordSet } from "./vocabulary.ts";

/** Header words, or two run together. */
const TOPICS = Object.entries({
  health: `health diagnosis diagnoses diagnosed dx icd disease illness symptom medication medicine drug prescription
    dose dosage allergy allergies disability disabled impairment pregnant pregnancy smoker smoking bmi hiv cancer
    tumor tumour diabetes diabetic hypertension asthma stroke depression anxiety therapy surgery vaccine vaccination
    vaccinated cholesterol glucose hba systolic diastolic bloodpressure bloodtype bloodgroup heartrate sick sickness
    medical clinical labresult causeofdeath diagnose krankheit medikament allergie behinderung diagnostic maladie
    sante handicap diagnostico enfermedad medicamento salud discapacidad alergia doenca saude diagnosi malattia
    farmaco ziekte medicatie`,
  pay: `salary wage pay income earnings compensation bonus remuneration payrate hourlyrate debt creditscore networth
    donation savings wealth pension benefit allowance alimony spende rente vermogen
    gehalt lohn einkommen bruttogehalt bruttolohn monatsgehalt jahresgehalt salaire revenu salario sueldo ingresos
    renda stipendio reddito salaris loon inkomen`,
  religion: "religion religious faith konfession religiao religione geloof",
  ethnicity: "ethnicity ethnic racial hispanic latino caste ethnie etnia etniciteit",
  sexuality: "sexuality sexual lgbt lgbtq transgender",
  politics: "political politics partyaffiliation votedfor votingintention partei",
  "union membership":
    "tradeunion unionmember unionmembership uniondues gewerkschaft syndicat sindicato vakbond",
  "criminal record":
    "criminal conviction convicted offence offense arrest felony parole probationer vorstrafe",
}).map(([topic, words]) => ({ topic, words: wordSet(words) }));

/** With one of these, a column says when, how or by whom, and not what. */
const BESIDE = wordSet("id date day period method frequency currency provider insurer by ref type");
/** These are medical only among patients. */
const CLINICAL =
  /\b(?:condition|treatment|procedure|result|outcome|reason|finding|test|lab|weight|bp|pulse|severity|stage)s?\b/;
const PATIENTS = /\b(?:patient|paciente|paziente|mrn|nhs|clinic|diagnosis|medication|condition)s?\b/;

const VALUES = Object.entries({
  health:
    /^[A-TV-Z]\d\d\.\d{1,3}$|\b(?:diabetes|asthma|cancer|hypertension|depression|hiv|influenza|migraine|\w{4,}itis|disorder|syndrome|disease)\b/i,
  religion: /^(?:christian|catholic|protestant|muslim|islam|jewish|hindu|buddhis[tm]|sikh|atheist|agnostic)/i,
  ethnicity:
    /^(?:(?:white|black|asian) (?:british|african|caribbean|or)|asian$|caucasian|hispanic|african.american)/i,
  sexuality: /^(?:heterosexual|homosexual|bisexual|gay|lesbian)$/i,
}).map(([topic, shape]) => ({ topic, test: matches(shape) }));

/** The sensitive topic that a header names. */
export function topicOf({ words }: Header): string | null {
  const phrases = words.flatMap((_, at) => [1, 2, 3].map((length) => words.slice(at, at + length).join("")));
  const found = TOPICS.find((entry) => phrases.some((phrase) => includesWord(entry.words, phrase)));
  if (!found) return null;
  return words.some((word) => BESIDE.has(word) && (word !== "type" || found.topic === "pay"))
    ? null
    : found.topic;
}

const SALARY =
  /\b(?:salary|wage|payrate|(?:gross|net|base|basic|total|annual|hourly|regular) pay|pay rate|\w*gehalt|\w*lohn|salaire|salario|sueldo|stipendio|salaris|loon)\b/;

/** What one person earns. A firm has income and earnings too, and a country a median wage. */
export function isSalary({ header, different }: Column): boolean {
  return different > 0 && SALARY.test(header.text) && !SUMMARY.test(header.text) && topicOf(header) === "pay";
}

const isMoney = matches(/^\D{0,4}[\d., ']*\d[.,]\d\d\D{0,4}$/);
const isDebit = matches(/^\D{0,3}[-−(]/);

/** Money that goes in and out, as on a bank statement. */
export function isPayments({ column }: { column: Column }): boolean {
  return column.share(isMoney) >= 0.8 && column.share(isDebit) >= 0.2;
}

const STAFF = /\b(?:employee|emp|staff|payroll|worker|job|position|dept|department|hired?)\b/;
const SALES = /\b(?:price|product|item|order|invoice|customer|budget|expense)s?\b/;
const PART_OF_PAY = /\b(?:gross|net|base|basic|comp|ctc|tax|overtime|commission|brutto|netto|brut)\b/;
const hasCurrency = matches(/^\D{0,2}\p{Sc} ?\d|\d ?\p{Sc}$/u);
const isFigure = matches(/^\D{0,4}\d[\d., ']*\D{0,4}$/);

/** In a list of staff, money is pay whatever it is called. */
function paysStaff(columns: Column[]): (column: Column) => boolean {
  const headers = columns.map(({ header }) => header);
  const isOfStaff =
    headers.some((header) => STAFF.test(header.text) || topicOf(header) === "pay") &&
    !headers.some(({ text }) => SALES.test(text));
  return (column) =>
    isOfStaff && column.share(PART_OF_PAY.test(column.header.text) ? isFigure : hasCurrency) >= 0.5;
}

/** Each column's sensitive topic, in a table about people. */
export function sensitiveTopics(file: Header, columns: Column[]): (string | null)[] {
  const clinical = [file, ...columns.map(({ header }) => header)].some(({ text }) => PATIENTS.test(text));
  const medicalFile =
    topicOf(file) === "health" || /\b(?:condition|procedure|immuni[sz]ation)s?\b/.test(file.text);
  const isPay = paysStaff(columns);
  return columns.map((column) => {
    const { header } = column;
    if (column.values.length === 0 && !column.onlyPlaceholders) return null;
    const named = topicOf(header);
    if (named) return named;
    if (isPay(column)) return "pay";
    if (clinical && CLINICAL.test(header.text) && !header.words.some((word) => BESIDE.has(word)))
      return "health";
    if (medicalFile && /(?:code|description)$/.test(header.text) && header.claims.length === 0)
      return "health";
    return VALUES.find(({ test }) => column.share(test) >= 0.3)?.topic ?? null;
  });
}
