// What shows that a column is none of the 18. Whatever shows nothing is for a person to judge.
import { readAmount } from "../../profile/amounts.ts";
import { anyOf, type Facts } from "./facts.ts";
import { isBareYear } from "./times.ts";

/** Its values come from a list that holds no people: of illnesses, drugs, tests, or kinds of anything. */
const VOCABULARY = anyOf(`condition problem disease symptom cause reason indication
  histolog\\w* morpholog\\w* topograph\\w* stage grade laterality organism allerg\\w* reaction 
  drg msdrg modifier revenue rev atc cvx prescription drug med medication medicine
  ingredient vaccine therapy treatment regimen route form dose dosage strength unit uom test lab analyte assay result
  outcome finding gene coding type status category class kind group arm severity priority disposition
  specialty language system method source`);
const CODE_LIST =
  anyOf(`dx dgns diag\\w* icd\\w* px proc procedure cpt\\w* hcpcs loinc snomed sct rxnorm rxcui ndc gpi concept
  taxonomy`);
const MEASURE =
  anyOf(`amount amt charge charged cost price paid pay payment copay coinsurance deductible allowed
  billed fee total sum balance income salary expense coverage revenue usd count qty quantity value result level score
  rate ratio index dose volume weight wt bwt birthweight height length size area duration distance energy calorie
  kcal step load titer titre platelet plt wbc rbc mean min max avg g gram mg mcg kg ml ul iu mm cm day hour minute
  second ms`);
/** ICD-10 and ICD-O, ICD-9, LOINC, NDC and ATC. */
const CLINICAL_CODE =
  /^(?:[A-Z]\d[\dA-Z](?:\.[\dA-Z]{1,4}|\d\d?)?|\d{4}\/\d|\d{3}\.\d\d?|\d{3,5}-\d|\d{4,5}-\d{3,4}-\d\d?|[A-Z]\d\d[A-Z]{2}\d\d)$/;
/** The two digits before the last say that a number is a concept of SNOMED. */
const SNOMED = /^\d{3,15}[01]0\d$/;
/** With fewer digits, a number is no ZIP code, date or useful record number. */
const LONG = 1000;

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

export function isHarmless(facts: Facts): boolean {
  const { words, values, profile, most } = facts;
  // A `lab` or a `group` with long numbers may be a specimen's or a health plan's.
  const isNamed = VOCABULARY.test(words) && (!most(/\d{5}/) || /code\b|\bcd\b/.test(words));
  if (isNamed || CODE_LIST.test(words) || (/^codes?$/.test(words) && facts.repeats)) return true;
  if (most(CLINICAL_CODE, 0.8) && !most(/^[A-Z]\d{3,}$/, 0.95)) return true;
  if (values.length > 1 && most(SNOMED, 0.95) && /code|\bcd\b/.test(words)) return true;
  if (most((value) => !Number.isNaN(amountOf(value.replace(/^[<>]=? ?/, ""))))) return areMeasures(facts);
  // Measures with their units, such as `120/80` and `5 mg`.
  if (most(/^(?:[<>]=? ?)?\d{1,3}(?:[.,/-]\d{1,3})? ?[\p{L}%/°²]{0,8}$/u, 0.8)) return true;
  if (most(/\d{4}/, 0.1)) return false;
  // Names of people, places and firms have a capital, and more than a few letters.
  return profile.categorical || most((value) => value.length <= 3 || !/\p{Lu}|\P{ASCII}/u.test(value), 0.9);
}
