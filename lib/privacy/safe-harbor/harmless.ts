// What shows that a column is none of the 18. Whatever shows nothing is for a person to judge.

import { OLDEST } from "../../profile/ages.ts";
import { readAmount } from "../../profile/amounts.ts";
import { readHeader } from "../columns/header.ts";
import { topicOf } from "../columns/sensitive.ts";
import { BYSTANDERS, EVENTS, includesWord, MEASURES, PEOPLE } from "../columns/vocabulary.ts";
import { anyOf, type Facts } from "./facts.ts";
import { isBareYear } from "./times.ts";
import { isOrdinaryWord, shareOf } from "./words.ts";

/** Its values come from a list that holds no people: of illnesses, drugs, tests, or kinds of anything. */
const VOCABULARY = anyOf(`condition problem disease symptom cause reason indication
  histolog\\w* morpholog\\w* topograph\\w* stage grade laterality organism allerg\\w* reaction 
  drg msdrg modifier revenue rev atc cvx prescription drug med medication medicine
  ingredient vaccine therapy treatment regimen route form dose dosage strength unit uom test lab analyte assay result
  outcome finding gene coding type status category class kind group arm severity priority disposition
  specialty language system method source payer payor insurer insurance complaint trt\\w* \\w+type`);
const CODE_LIST =
  anyOf(`dx dgns diag\\w* icd\\w* px proc procedure cpt\\w* hcpcs loinc snomed sct rxnorm rxcui ndc gpi concept
  taxonomy`);
const MEASURE =
  anyOf(`amount amt charge charged cost price paid pay payment copay coinsurance deductible allowed
  billed fee total sum balance income salary expense coverage revenue usd count qty quantity value result level score
  rate ratio index dose volume weight wt bwt birthweight height length size area duration distance energy calorie
  kcal step load titer titre platelet plt wbc rbc mean min max avg g gram mg mcg kg ml ul iu mm cm day hour minute
  second ms`);
/** Vital signs, tests and scales whose short names no dictionary has, and which run to about 100. */
const CLINICAL_MEASURE =
  anyOf(`hr bpm pr rr bp [sdm]bp sys\\w* dia dias\\w* map \\w*o_2 sat temp wt ht kg lb cm mm mg ml bmi ef lvef e?gfr crcl glu\\w*
  [fr]b[sg] bg [hl]dl tg chol\\w* trig\\w* alt ast alp ggt bun cr crp esr cl na mcv hg?b hct plt a?ptt psa fev fvc qrs iq vas
  kps karno\\w* barthel sf eq_5_d qol pct perc los min sec pack`);
/** These say when or whose a number is, or how it is stored, and not what it measures. */
const SAYS_NOTHING =
  anyOf(`value integer number numeric decimal quantity data field column variable item answer response attribute
  extension other misc info detail first last current baseline initial final index entry start onset diagnosis death
  calculated computed reported recorded stated estimated approx\\w* with from when since time`);
const IN_YEARS = /\b(?:years?|yrs?|yo|y o|old\w*|anos|ans|anni|jahre|life\w*)\b/;
/** Hardly anybody is older than the first, and nobody than the second. */
const [VERY_OLD, OLDEST_EVER] = [105, 122];
/** ICD-10 and ICD-O, ICD-9, LOINC, NDC and ATC. */
const CLINICAL_CODE =
  /^(?:[A-Z]\d[\dA-Z](?:\.[\dA-Z]{1,4}|\d\d?)?|\d{4}\/\d|\d{3}\.\d\d?|\d{3,5}-\d|\d{4,5}-\d{3,4}-\d\d?|[A-Z]\d\d[A-Z]{2}\d\d)$/;
/** The two digits before the last say that a number is a concept of SNOMED. */
const SNOMED = /^\d{3,15}[01]0\d$/;
/** With fewer digits, a number is no ZIP code, date or useful record number. */
const LONG = 1000;
/** So many values may be categories, even if too few rows have one for them to repeat. */
const FEW = 6;

const amountOf = (value: string): number => Math.abs(readAmount(value, /,\d\d?$/.test(value) ? "," : "."));

/** Numbers that are handed out have one length, and end in any digit. Measures do not. */
function areMeasures({ words, values, most }: Facts): boolean {
  if (MEASURE.test(words) || most(/[$€£%]/)) return true;
  const numbers = values.map(amountOf).filter((number) => !Number.isNaN(number));
  const [least, greatest] = [Math.min(...numbers), Math.max(...numbers)];
  // Degrees of latitude or longitude, which differ only far behind the point.
  if (most(/\.\d{4}/) && least > 17 && greatest <= 180 && greatest - least < 3) return false;
  if (greatest < LONG || most(isBareYear, 0.9) || most(/^[\d,]+0$/, 0.9)) return true;
  if (most(/^0\d/, 0.02) || most(/^\d{5,}$/)) return false;
  if (most(/[.,]/)) return least < 100 * LONG || greatest > 10 * least;
  const lengths = new Set(numbers.map((number) => Math.round(number).toString().length));
  return least < LONG || (lengths.size > 1 && least < 10 * LONG);
}

function namesMeasure({ words, lexicon }: Facts): boolean {
  if (IN_YEARS.test(words)) return /\b(?:pack|per)\b/.test(words);
  if (CLINICAL_MEASURE.test(words)) return true;
  const isAside = (word: string): boolean =>
    SAYS_NOTHING.test(word) || [PEOPLE, BYSTANDERS, EVENTS].some((list) => includesWord(list, word));
  // What follows "at" is the occasion.
  return words
    .replace(/\bat\b.*/, "")
    .split(" ")
    .filter((word) => !isAside(word))
    .some(
      (word) =>
        MEASURE.test(word) ||
        MEASURES.has(word) ||
        (CODE_LIST.test(word) && word !== "dx") ||
        isOrdinaryWord(word, lexicon),
    );
}

/** Whole numbers that pass 89 and end where lives do, under a header that does not say what else they are. */
export function mayBeAges(facts: Facts): boolean {
  const whole = facts.values.flatMap((value) => /^(\d+)(?:\.0+| ?y\p{L}*)?$/iu.exec(value)?.[1] ?? []);
  // 999 stands for no answer.
  const numbers = whole.filter((value) => !/^(?:99+[789]|888+|777+)$/.test(value)).map(Number);
  const over = (age: number): number => numbers.filter((number) => number > age).length;
  const areAges =
    2 * whole.length > facts.values.length &&
    over(OLDEST - 1) > over(OLDEST_EVER) &&
    over(OLDEST_EVER) <= 0.03 * numbers.length &&
    over(VERY_OLD) <= 0.1 * numbers.length;
  // A few small codes, with 98 and 99 for no answer.
  const areCodes = over(20) < numbers.length && over(20) === over(96) && over(99) === 0;
  const areSteps = numbers.length > 4 && numbers.every((number) => number % 5 === 0);
  return areAges && !areCodes && !areSteps && !namesMeasure(facts);
}

/** Words of the dictionary, or at least no names under a header that says what they are. */
function areCategories(facts: Facts): boolean {
  if (topicOf(readHeader(facts.name))) return shareOf(facts, "place") <= 0.5;
  return shareOf(facts, "place") < 0.2 && shareOf(facts, "ordinary") > 0.6;
}

export function isHarmless(facts: Facts): boolean {
  const { words, values, profile, most } = facts;
  // A `lab` or a `group` with long numbers may be a specimen's or a health plan's.
  const isNamed = VOCABULARY.test(words) && (!most(/\d{5}/) || /code\b|\bcd\b/.test(words));
  // So may a `source` or a `group` be a town.
  if (isNamed && shareOf(facts, "place") > 0.5) return false;
  if (isNamed || CODE_LIST.test(words) || (/^codes?$/.test(words) && facts.repeats)) return true;
  if (most(CLINICAL_CODE, 0.8) && !most(/^[A-Z]\d{3,}$/, 0.95)) return true;
  if (values.length > 1 && most(SNOMED, 0.95) && /code|\bcd\b/.test(words)) return true;
  if (most((value) => !Number.isNaN(amountOf(value.replace(/^[<>]=? ?/, ""))))) return areMeasures(facts);
  // Measures with their units, such as `120/80` and `5 mg`.
  if (most(/^(?:[<>]=? ?)?\d{1,3}(?:[.,/-]\d{1,3})? ?[\p{L}%/°²]{0,8}$/u, 0.8)) return true;
  if (most(/\d{4}/, 0.1)) return false;
  // Names of people, places and firms have a capital, and more than a few letters.
  const isPlain = (value: string): boolean => value.length <= 3 || !/\p{Lu}|\P{ASCII}/u.test(value);
  if (profile.categorical || most(isPlain, 0.9)) return areCategories(facts);
  return (
    values.length === 0 ||
    (values.length <= FEW && shareOf(facts, "ordinary") === 1 && !most(/\p{Ll} \p{Lu}/u))
  );
}
