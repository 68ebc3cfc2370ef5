import { expect, test } from "vitest";
import { profileColumns } from "../../profile/profile.ts";
import { markOf } from "../marks.ts";
import { safeHarborRule } from "./rules.ts";

/** Each case is `name=value|value`, or `name:mark=…`. */
const CASES = {
  identifier: [
    "fax:phone=555-0100",
    "scan=https://pacs.example.org/s/81",
    'name.given=["Mary"]|["James","Linda"]',
  ],
  part: [
    "ssn_last4=4821",
    "last4=4821",
    "phoneLastFour=0101",
    "pt_initials=AK",
    "zip4=4307",
    "mrn_suffix=213",
  ],
  employer: ["employer_name=Acme Tools", "works_at=Initech", "works:employer=Acme Tools"],
  place: [
    "home:county=Suffolk",
    "clinicCity=Boston",
    "xcoord=328001",
    "residence:site=Quincy",
    "x=236012.5|231877.1",
    "utm_north=4689011",
    "BENE_COUNTY_CD=230",
    "home=POINT (236012 899120)",
  ],
  zip: ["zip:postcode=02139", "zip3=021|606", "ZIP+4=02139-4307"],
  code: [
    "mrn:id=MR48213",
    "rx_id=RX500000",
    "lab=20991234|20991377",
    "Grp=G10442|G20981",
    "Encounter=2278392|149190",
    "No_dossier=88121",
    "CLM_ID=88121|88122",
    "Auth #=A77120",
    "encounter=0b5c7d1e-22aa-4c0f-9d35-6f1e8a7b9c01",
  ],
  age: ["age:age=53", "age_at_diagnosis=53|94", "age_days=31000", "age_group=[70-80)", "PatientAge=067Y"],
  birth: ["born:birth-date=1971-02-14", "PID_7=19310214|20040506"],
  death: ["dod=2021-06-01"],
  date: [
    "seen=pending|2024-03-09",
    "visit_date=20240309",
    "OBX_14=20240309101500.000-0500|2024041109",
    "created=1709979300|1712827800",
    "svc_date=45360",
    "period=2024-03|2024-04",
  ],
  "date-part": [
    "birth month=2|11",
    "birth_dy=14|21",
    "onset=Winter|Summer",
    "dx_dd=14|21",
    "AMONTH=3|12",
    "seen=Monday|Friday",
    "arrival=9:15|14:02",
    "reported=2024-W10",
    "admit_date=03/14",
  ],
  text: [
    "notes=Rang her son",
    "next:date=declined|moved away|6/14/2025",
    'visits=["2024-03-09","2024-04-11"]',
  ],
  unjudged: [
    "region:region=Cape Cod",
    "hospital=Lowell General",
    "v17=58186|69970",
    "c3=Quincy|Salem",

    "county_poverty=12.5",
  ],
  none: [
    "state:region=MA",
    "region:region=Midwest|South",
    "sex:gender=F|M",
    "region:region=New York|Ohio",
    "c5=2093-3|2085-9",
    "titer=1:20|1:40",
    "urinary_tract_infection=0|1",
    "coordination=3|4",
    "DeptID:unit=1|2",
    "country=Peru",
    "age group:age=adult|child",
    "pulse=61|88",
    "platelets=166244|394782",
    "bnp=35|4870",
    "bp=120/80",
    "c4=J45.909|E11",
    "CODE=185349003|162673000",
    "ndc=00093104801",
    "drug=Metformin|Eliquis",
    "primary_site=Lung|Colon",
    "admission_type_id=1|2",
    "line_no=1|2",
    "tumor_mm=4|11",
    "drinks_week=3|7",
    "study_day=3|14",
    "readmit_30_day=0|1",
    "day_cnt=3|14",
  ],
};

test.each(Object.entries(CASES).flatMap(([rule, cases]) => cases.map((each) => [each, rule])))(
  "%s falls under the rule: %s",
  (each, rule) => {
    const [, name, kind, values] = /^([^:=]+)(?::([a-z-]+))?=(.*)$/.exec(each);
    const examples = values.split("|");
    const [profile] = profileColumns(
      examples.map((value) => [value]),
      1,
    );
    const mark = kind ? markOf(kind, "") : null;
    const column = { name, names: [name, "dx_yr"], mark, profile, examples, isText: name === "notes" };
    expect(safeHarborRule(column) ?? "none").toBe(rule);
  },
);
