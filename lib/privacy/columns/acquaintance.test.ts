import { describe, expect, test } from "vitest";
import { addKnown, knownOf } from "./acquaintance.ts";
import { Column } from "./column.ts";
import { readHeader } from "./header.ts";

/** A header, a colon, and values with `|` between them, each of which comes six times. */
function columnOf(text) {
  const [header, values] = text.split(/: (.*)/s);
  return new Column(readHeader(header), Array(6).fill(values.split("|")).flat());
}

const kindOf = (text) => knownOf(columnOf(text))?.kind;
const cases = (byKind) =>
  Object.entries<string[]>(byKind).flatMap(([kind, texts]) => texts.map((text) => [text, kind]));

describe("a header is known however it is cut, glued or dotted", () => {
  test.each(
    cases({
      unit: ["Cost Centre: 4010|4020|4100", "dept.cd: A|B|C", "BU: Alpha|Beta|Gamma", "schoolid: 14|88|203"],
      employer: ["Organisation: Acme|Globex|Hooli", "Arbeitgeber: Acme|Globex"],
      rank: ["Pay Band: 5|6|7", "joblvl: 1|2|3", "Grade: G6|G7|SEO"],
      status: ["FTE: 1|0.8|0.5", "emp_stat: 1|2|3"],
      tenure: [
        "exper: 1|14|30",
        "Experience in this domain: 1|4|9",
        "yrs_with_firm: 2|7|19",
        "Months employed: 4|130|260",
        "How many years have you been teaching?: < 1|1-2|3-5|10+",
      ],
      family: ["nkids: 0|1|2|3", "hh.size: 1|2|5", "No. of Dependants: 1|2|4"],
      "relative-age": ["husage: 31|44|58", "mat_age: 22|30|41"],
      education: ["fatheduc: 8|12|16", "Medu: 1|2|3|4", "DEMEDUC2: 1|2|3|4", "Major: Art|Law|History"],
      height: ["ht_cm: 158|171|190", "Height: 5'4\"|5'11\"|6'1\""],
      ethnicity: ["minrty: yes|no"],
      age: ["agecat: 1|2|3"],
      region: ["cntry: 1|2|3"],
      site: [
        "Office: HQ|Depot 2|Remote",
        "Where are you based?: HQ|Depot|Remote",
        "Which office do you work from?: HQ|Depot|Annex",
        "In which building do you usually work?: Mill|Annex|Tower",
      ],
      date: [
        "Joined: 20190304|20211130|20150601",
        "hire_dt: 43528|44530|42156",
        "Year hired: 2004|2011|2019",
      ],
    }),
  )("%s", (text, kind) => expect(kindOf(text)).toBe(kind));
});

describe("values show their kind under any header", () => {
  test.each(
    cases({
      gender: ["Q1: Woman|Man|Non-binary", "v2: мужской|женский", "v3: 男|女"],
      ethnicity: ["Q2: White|Black or African American|Asian|Other"],
      marital: ["Q3: Single|Married|Living with partner|Widowed"],
      region: ["Q4: Brazil|India|Germany", "Q5: TX|CA|NY|WA|OH|FL", "Q6: North East|South West|Midlands"],
      city: ["Q7: Lisbon|Chicago, IL|Nairobi|Osaka"],
      education: ["Q8: High school|Bachelor's degree|PhD"],
      job: ["Q9: Senior Software Engineer|Staff Nurse|Data Analyst II|Barista"],
      unit: ["Q10: Finance|Human Resources|IT|Legal"],
      status: ["Q11: Full-time|Part-time|Retired"],
      age: ["Q12: 18-24|25-34|35-44|45-54|55+"],
      date: ["Q13: 2024-03-09|pending|2024-05-17|TBD|2023-12-01", "v4: 1998.417|2003.25|2010.9"],
    }),
  )("%s", (text, kind) => expect(kindOf(text)).toBe(kind));
});

test.each([
  ["is_retired: yes|no", "status"],
  ["black: 0|1", "ethnicity"],
  ["Department_Legal: 0|1", "unit"],
])("a column of yes and no may be headed by a value: %s", (text, kind) => expect(kindOf(text)).toBe(kind));

test.each([
  "team_morale: 1|2|3|4|5",
  "Job stress: low|medium|high",
  "How satisfied are you with your department?: 1|2|3|4|5",
  "Do you like your school?: yes|no",
  "Experience: good|poor|excellent",
  "family_income: 12|18|25",
  "pack_years: 5|20|40",
  "I enjoy my job: 1|2|3|4|5",
  "post: 11|27|66",
  "ExpYear: 2025|2026|2028",
  "steps: 1|2|3",
  "ModifiedDate: 2024-03-09|2024-05-17",
  "marketing: yes|no",
  "Vehicle age: 1|4|9",
  "number of schools: 1|2|3",
  "wage: 12|31|44",
  "page: 12|31|44",
  "party: 1|2|3",
  "Grade: A-|B+|C|B-",
  "Class: benign|malignant",
  "weight: 58|71|90",
  "Colour: Black|White|Red|Blue",
  "Hours: 10-19|20-29|30-39|40+",
  "Status: open|closed|pending",
  "Q14: AB|XQ|ZZ|CA|QQ|JJ",
])("measures, answers and amounts are not known: %s", (text) => expect(kindOf(text)).toBeUndefined());

describe("where a person has several rows", () => {
  const names = ["who", "location", "class", "hired", "seen", "country"];
  const rows = [
    ["1", "HQ", "gold", "2019-03-04", "2024-01-05", "Peru"],
    ["1", "HQ", "silver", "2019-03-04", "2024-02-06", "Peru"],
    ["2", "Depot", "bronze", "2021-11-30", "2024-01-09", "Peru"],
    ["2", "Depot", "gold", "2021-11-30", "2024-03-11", "Peru"],
  ];
  const marked = (rowIsPerson) => {
    const marks = names.map(() => null);
    const columns = names.map(
      (name, at) =>
        new Column(
          readHeader(name),
          rows.map((row) => row[at]),
        ),
    );
    addKnown(marks, columns, { rows, rowIsPerson, person: 0 });
    return names.filter((_, at) => marks[at]);
  };

  test("only what stays with the person is theirs", () =>
    expect(marked(false)).toEqual(["location", "hired"]));
  test("with one row each, all is, but for what everybody shares", () =>
    expect(marked(true)).toEqual(["location", "class", "hired", "seen"]));
});
