import { describe, expect, test } from "vitest";
import { kinds, rowsOf } from "../../testing/judged.ts";

/** Spreads the rows evenly over a range, in no order. */
const within = (at, least, most, step = 37) =>
  least + Math.floor((((at * step) % 101) * (most - least + 1)) / 101);
const pick = (at, values) => values.split("|")[at % values.split("|").length];
const two = (number) => String(number).padStart(2, "0");
const day = (at, from, to) => `${within(at, from, to)}-${two(1 + (at % 12))}-${two(within(at, 1, 28, 53))}`;
const nameOf = (at) =>
  `${pick(at, "Anna|David|Maria|Peter|Laura|Thomas|Julia|Simon|Emma|Lucas|Sarah")} ${pick(at, "Smith|Garcia|Meyer|Rossi|Wilson|Novak|Jones|Dubois|Silva|Evans")}`;

/** The marks of further columns in a list of a hundred people. */
const marksOf = (header, row) =>
  kinds(rowsOf(`name,sex,${header}`, 100, (at) => [nameOf(at), pick(at, "F|M"), ...row(at)])).replace(
    "name gender ",
    "",
  );

describe("among people, values speak under a header that does not", () => {
  test.each([
    ["ages", "zq", (at) => [within(at, 18, 79)], "age"],
    ["ages in years", "subj_yrs", (at) => [within(at, 2, 94)], "age"],
    [
      "ages beside a birthday",
      "birthday,zq",
      (at) => [`${1 + (at % 28)} May`, within(at, 18, 79)],
      "birth-date age",
    ],
    ["adults' births", "gimimo", (at) => [day(at, 1950, 2002)], "birth-date"],
    ["children's births", "gimimo", (at) => [day(at, 2009, 2014)], "birth-date"],
    [
      "months that go with the ages",
      "age,period",
      (at) => [within(at, 20, 80), `${2024 - within(at, 20, 80)}-${two(1 + (at % 12))}`],
      "age birth-date",
    ],
    ["other months", "seen", (at) => [`${two(1 + (at % 12))}/${2023 + (at % 2)}`], "date"],
    [
      "numbers in groups",
      "kzn",
      (at) => [`${within(at, 101, 999)} ${within(at, 101, 999, 11)} ${101 + at}`],
      "unknown",
    ],
    ["postcodes", "town,pnr", (at) => [pick(at, "Aal|Bru|Cos"), within(at, 1013, 9871)], "city postcode"],
    [
      "postcodes that go with the towns",
      "town,pnr",
      (at) => [pick(at, "Aal|Bru|Cos"), 41_201 + 300 * (at % 3) + (at % 7)],
      "city postcode",
    ],
    [
      "the places of a region",
      "ptn,ptw",
      (at) => [`53.${within(at, 1000, 9999)}`, `-2.${within(at, 1000, 9999, 11)}`],
      "coordinates coordinates",
    ],
    [
      "the places of a continent",
      "pos_x,pos_y",
      (at) => [`-${within(at, 70, 120)}.${1000 + at}`, `${within(at, 26, 48, 11)}.${2000 + at}`],
      "coordinates coordinates",
    ],
    [
      "street corners",
      "spot",
      (at) => [pick(at, "KING ST / BAY ST|Broadway & W 42nd St|Mill Rd at Fen Lane")],
      "address",
    ],
    [
      "small towns among cities",
      "kom",
      (at) => [pick(at, "lisbon|porto|madrid|tomar|elvas|sintra|ovar")],
      "city",
    ],
    ["seconds since 1970", "arrived_ts", (at) => [within(at, 1_710_000_000, 1_740_000_000)], "date"],
    ["codes of a list", "rgz", (at) => [within(at, 1, 12)], "indirect"],
  ])("%s", (_, header, row, marks) => expect(marksOf(header, row)).toBe(marks));

  test.each([
    ["scores from 0", "zq", (at) => [within(at, 0, 100)], "-"],
    ["pulses", "zq", (at) => [within(at, 52, 104)], "-"],
    ["numbers that a header explains", "score", (at) => [within(at, 18, 79)], "-"],
    ["numbers beside an age", "age,zq", (at) => [within(at, 18, 79), within(at, 18, 79, 11)], "age -"],
    [
      "the scales of a test",
      "zq,reading,writing",
      (at) => [11, 37, 53].map((step) => within(at, 20, 70, step)),
      "- - -",
    ],
    ["old dates of hire", "hired", (at) => [day(at, 1985, 2015)], "date"],
    ["recent dates", "gimimo", (at) => [day(at, 2021, 2025)], "date"],
    ["sums in groups", "kzn", (at) => [`${within(at, 5, 400)} ${within(at, 101, 999, 11)} 500`], "-"],
    ["weights at birth", "town,bwg", (at) => [pick(at, "Aal|Bru|Cos"), within(at, 2413, 4471)], "city -"],
    ["long decimals", "kappa,kbx", (at) => [`${within(at, 2, 9)}.${1000 + at}`, `0.${2000 + at}`], "- -"],
    ["answers on one scale", "mfa,mfb", (at) => [within(at, 1, 9), within(at, 1, 9, 11)], "- -"],
  ])("but not %s", (_, header, row, marks) => expect(marksOf(header, row)).toBe(marks));
});

test.each(["Data urodz.", "Dat. narození"])("a stop may stand for the end of a word: %s", (header) =>
  expect(marksOf(header, (at) => [day(at, 2022, 2024)])).toBe("birth-date"),
);

test("a tumour's grade and site, and the age of a pregnancy, are findings", () => {
  const grade = (at) => pick(at, "I|II|III");
  expect(marksOf("grade,site", (at) => [grade(at), pick(at, "Lung|Left breast|Colon|Skin")])).toBe("- -");
  expect(marksOf("grade,primary_site", (at) => [grade(at), pick(at, "C50.9|C34.1|C18.7")])).toBe("- -");
  expect(marksOf("grade,site", (at) => [grade(at), pick(at, "HQ|Depot|Annex")])).toBe("rank site");
  expect(marksOf("Gestational age,bone_age", (at) => [within(at, 28, 42), within(at, 5, 16)])).toBe("- -");
});
