import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { is } from "../kinds.ts";
import { judged, kinds, rowsOf, sampleOf } from "../testing/judged.ts";
import { judgeColumns } from "./judge.ts";

const UNLISTED = ["Oluwaseun Adeyemi", "Thandiwe Iyer", "Xiaoming Abenov", "Nnamdi Okafor", "Ayasha Bekele"];

const PEOPLE = [
  rowsOf("name,city,age", 5, (at) => [UNLISTED[at], ["Leeds", "York"][at % 2], 20 + at]),
  "sex,score|m,4|f,2|f,5",
  "Q3,Q4|Male,4|Female,2|Female,5",
  "female,tenure,spend|1,12,40.5|0,3,22.1|1,7,80.0",
  "Department,Salary|Sales,31000|IT,42000|Sales,35500",
  "job_title,employer,salary|Welder,Acme,31000|Analyst,Globex,42000",
  "age,trt,time|54,1,410|61,2,87|47,1,933",
  "id,first_name,city|1,Maria,Leeds|2,John,York",
  "email,phone,address,zip|a@example.com,312-555-0101,12 Mill Lane,02139|b@example.com,312-555-0144,3 Dock Road,94110",
  "patient_id,dob,diagnosis|P1001,1961-03-04,flu|P1002,1988-12-25,asthma",
  "name,address|王伟,12 Mill Lane|李娜,3 Dock Road|张敏,9 High Street",
  "gender,token|F,5e9a41c07b3d2f0a18c6e774|M,60b7d2e8f1a94c3357d0b1a9",
];

test.each([
  "Date,Description,Amount|2024-01-02,To Maria Schmidt,-40.00|2024-01-03,Tesco,-3.15",
  rowsOf("host_name,price", 10, (at) => [
    "Maria Peter Susan David Ingrid Pierre Lucia Stefan Laura Daniel".split(" ")[at],
    40 + at,
  ]),
])("names people: %s", (table) => expect(judged(table).aboutPeople).toBe(true));

test.each(PEOPLE)("is about people: %s", (table) => expect(judged(table).aboutPeople).toBe(true));

const UNRELATED = {
  rating: (row) => row % 5,
  price: (row) => `${row + 3}.99`,
  stock: (row) => row % 9,
  sku: (row) => `K-${row % 2}`,
  count: (row) => row % 6,
  population: (row) => 9000 + 37 * row,
  capacity: (row) => row % 4,
  website: () => "shop.example",
  year: (row) => 2000 + (row % 3),
  humidity: (row) => 40 + row,
  "sensor temperature": (row) => row % 9,
  colour: (row) => ["red", "blue"][row % 2],
  product: (row) => ["Saw", "Axe"][row % 2],
  store: () => "Northgate",
};
const FILES = [
  "w",
  "team",
  "pets",
  "stores",
  "airports",
  "orders",
  "products",
  "cities",
  "customers",
  "sensor_log",
];

/** Whom a mark matters to: nobody, anyone, anyone and by itself, or a partner too. */
const reach = (mark) => (!mark ? 0 : !is(mark, "identifying") ? 1 : mark.kind === "record" ? 2 : 3);

test("no file's name, order of columns or unrelated columns turn people into things, or weaken a mark", () => {
  const change = fc.record({
    table: fc.constantFrom(...PEOPLE),
    file: fc.constantFrom(...FILES),
    added: fc.subarray(Object.keys(UNRELATED), { maxLength: 3 }),
    places: fc.array(fc.nat(), { minLength: 8, maxLength: 8 }),
  });
  fc.assert(
    fc.property(change, ({ table, file, added, places }) => {
      const { names, rows } = sampleOf(table);
      const all = [...names, ...added];
      const order = [...all.keys()].sort((a, b) => places[a] - places[b]);
      const before = judged(table);
      const after = judgeColumns({
        fileName: `${file}.csv`,
        names: order.map((at) => all[at]),
        labels: [],
        rows: rows.map((row, index) => order.map((at) => row[at] ?? `${UNRELATED[all[at]](index)}`)),
      });
      expect(after.aboutPeople).toBe(true);
      if (added.length < 2) expect(after.rowIsPerson).toBe(before.rowIsPerson);
      for (const [at, mark] of before.marks.entries())
        if (after.rowIsPerson || is(mark, "identifying"))
          expect(reach(after.marks[order.indexOf(at)]), names[at]).toBeGreaterThanOrEqual(reach(mark));
    }),
    { seed: 21, numRuns: 600 },
  );
});

const GIVEN = "Maria Peter Susan David Ingrid Pierre Lucia Stefan Laura Daniel".split(" ");
const FAMILY = "Schmidt Jensen Garcia Dubois Kowalski Moreau Nguyen".split(" ");
const person = (at) => `${GIVEN[at % 10]} ${FAMILY[at % 7]}`;
const street = (at) => `${at + 1} Mill Lane`;

/** Long enough that no column settles another by chance. */
const ONE_SIGN = [
  rowsOf("address,score", 30, (at) => [street(at), at % 7]),
  rowsOf("phone,score", 30, (at) => [`312-555-01${10 + at}`, at % 7]),
  rowsOf("first_name,score", 30, (at) => [[...GIVEN, ...FAMILY][at % 17], at % 7]),
  rowsOf("sex,score", 30, (at) => ["FM"[at % 2], at % 7]),
  rowsOf("email,score", 30, (at) => [`m${at}@example.com`, at % 7]),
];
const PASSING = {
  ...UNRELATED,
  company: (row) => ["Acme Ltd", "Globex GmbH", "Initech Inc"][row % 3],
  "store name": (row) => ["Corner Shop", "Garden Market", "Bread Store"][row % 3],
  species: (row) => ["dog", "cat", "fish"][row % 3],
  "animal type": (row) => ["dog", "cat", "fish"][row % 3],
  "common name": (row) => ["oak", "ash", "elm"][row % 3],
  date: (row) => `2024-03-${10 + (row % 9)}`,
  "payment date": (row) => `2024-04-${10 + (row % 9)}`,
  amount: (row) => `${row % 2 ? "-" : ""}${row + 3}.50`,
};

test("a firm, a species, a date or an amount beside the only sign of people takes nothing away", () => {
  const change = fc.record({
    table: fc.constantFrom(...ONE_SIGN),
    added: fc.oneof(
      fc.constantFrom(...Object.keys(PASSING)).map((name) => [name]),
      fc.subarray(["company", "species", "date", "payment date", "amount"]),
    ),
  });
  fc.assert(
    fc.property(change, ({ table, added }) => {
      const sample = sampleOf(table);
      const before = judgeColumns(sample);
      const after = judgeColumns({
        ...sample,
        names: [...sample.names, ...added],
        rows: sample.rows.map((row, at) => [...row, ...added.map((name) => `${PASSING[name](at)}`)]),
      });
      expect(before.marks[0]).not.toBeNull();
      expect([after.marks[0]?.kind, after.rowIsPerson]).toEqual([before.marks[0].kind, before.rowIsPerson]);
    }),
    { seed: 21, numRuns: 500 },
  );
});

test.each([
  [
    "credential credential -",
    rowsOf("Approver,Followers,Lines", 20, (at) => [
      ["pmoreau4", "lgarcia", "sdubois"][at % 3],
      `m${FAMILY[at % 7].toLowerCase()}${at};pjensen4`,
      at % 6,
    ]),
  ],
  [
    "name name -",
    rowsOf("Account Name,Details,Paid", 20, (at) => [
      "MRS K THRUPP",
      ["CORNER BAKERY 114", `T ${FAMILY[at % 7]} / LOAN`, `SQ *${person(at).replace(" ", "")}`][
        at % 3
      ].toUpperCase(),
      `${at}.50`,
    ]),
  ],
  [
    "unknown name -",
    rowsOf("Dossard,Athlete,Points", 20, (at) => [(at * 37) % 500, person(at), 900 - at * 13]),
  ],
  ["record id -", rowsOf("seq_id,user_id,clicks", 30, (at) => [700 + at, 10 + (at % 6), at % 4])],
  ["name -", rowsOf("Customer,Turnover", 20, (at) => [person(at), 10_000_019 + at * 3_700_021])],
  [
    "- - name -",
    rowsOf("Register no,Vessel,Captain,Radio", 20, (at) => [
      7_310_000 + at * 913,
      `Osprey ${at}`,
      person(at),
      `MX${4100 + at}Q`,
    ]),
  ],
])("marks people's columns, and no others: %s", (expected, table) => expect(kinds(table)).toBe(expected));

test("phrases that name people are text, though no column is a person's", () => {
  const table = rowsOf("Task,Hours", 20, (at) => [at % 3 ? `Call ${person(at)}` : "Tidy", at % 3]);
  expect(judged(table)).toMatchObject({ aboutPeople: true, text: [0] });
});

test("so are labels that carry somebody's name", () => {
  const table = rowsOf("email,Department,Handset", 20, (at) => [
    `m${at}@example.com`,
    `Sales (${person(at % 5)})`,
    at % 6 ? "Laptop" : `${GIVEN[at % 5]}'s Pixel`,
  ]);
  expect(judged(table).text).toEqual([1, 2]);
});

describe("what plainly belongs to things is not personal", () => {
  test.each([
    "Invoice,Customer,Billing address,City|INV-1,Harbour Ltd,12 Mill Lane,Leeds|INV-2,Globex GmbH,3 Dock Road,Hull",
    "customers.csv> Company,Address,ZIP,Phone|Acme,12 Mill Lane,02139,312-555-0101|Globex,3 Dock Road,94110,312-555-0144",
    "DBA Name,Facility Type,Address,Zip|Golden Dragon,Restaurant,12 Mill Lane,02139|Corner Bakery,Grocery,3 Dock Road,94110",
    "School name,Street,Gender|Hill Primary,12 Mill Lane,Mixed|Park High,3 Dock Road,Girls",
    "time,station,ip,latitude,longitude|10:10,S0,10.0.4.20,51.5201,-0.1502|10:11,S1,10.0.4.21,51.5211,-0.1512|10:12,S0,10.0.4.20,51.5201,-0.1502",
    "Name,IP Address,RAM|srv-1,10.0.0.4,8|srv-2,10.0.0.5,16|srv-3,10.0.0.6,16",
    "Name,Date of Birth,Animal Type,Sex|Bella,2021-03-04,Dog,Female|Leo,2019-06-11,Cat,Male",
    "Common name,Age,Latitude|Hazel,64,51.50101|Rowan,47,51.50144|Holly,40,51.50210",
    "Job Title,Salary Estimate,Company Name,Location|Analyst,$50K-$70K,Acme,Leeds|Engineer,$80K-$99K,Globex,York",
    rowsOf("nom,adresse", 5, (at) => [
      `Pharmacie ${["Dubois", "Perrin", "Morel", "Faure", "Roux"][at]}`,
      `${at + 1} rue Haute`,
    ]),
    "Vendor,Address,Email,Tax ID|Acme,12 Mill Lane,ap@acme.example,12-3456789|Globex,3 Dock Road,invoices@globex.example,98-7654321",
    "Plate,Make,Model|AB12CDE,Ford,Transit|LM68XYZ,Kia,Niro",
    "track_name,artist_name,bpm|Blue Morning,Maria Schmidt,92|Harbour Lights,John Miller,120",
    "geo,sex,year,value|AT,M,2020,5.1|AT,F,2020,4.9|AT,T,2020,5.0|BE,M,2020,6.2",
    rowsOf("Country,Year,Sex,Life expectancy", 12, (at) => [
      ["Peru", "Chad", "Oman"][at % 3],
      2000 + (at > 5),
      ["Male", "Female"][at % 2],
      60 + at / 4,
    ]),
    rowsOf("Symbol,Name,Close", 12, (at) => [`X${"ABCD"[at % 4]}`, person(at % 4), `${40 + at}.25`]),
    rowsOf("Name,Shelf,Stock,Price", 20, (at) => [
      `${GIVEN[at % 10]} ${["Mirror", "Table", "Cushion"][at % 3]}`,
      `B${at}-14`,
      at % 7,
      `${at}.99`,
    ]),
    rowsOf("Crane,Installed,Age", 20, (at) => [`K${900 + at}`, 1990 + (at % 9), 36 - (at % 9)]),
    rowsOf("address,lat,lon,tariff", 24, (at) => [street(at), `51.5${at}01`, `-0.1${at}02`, `0.${45 + at}`]),
    rowsOf("District,Sex,Births,Population", 14, (at) => [`D${at % 5}`, "FM"[at % 2], 90 + at, 9000 + at]),
    rowsOf("species,sex,body mass", 30, (at) => [["vole", "shrew", "mole"][at % 3], "FM"[at % 2], 20 + at]),
    "daily_users.csv> date,country,users|2024-01-02,US,410|2024-01-02,DE,97|2024-01-03,US,388",
  ])("%s", (table) => {
    const { marks, aboutPeople } = judged(table);
    expect([marks.filter(Boolean), aboutPeople]).toEqual([[], false]);
  });
});

test.each([
  ["order_no,store,address|5001,Elm,12 Mill Lane|5002,Oak,3 Dock Road", 2, "address"],
  ["store,address|Elm,12 Mill Lane|Elm,3 Dock Road|Elm,9 High Street", 1, "address"],
  ["ip,device,model,browser|203.0.113.9,phone,A1,Firefox|198.51.100.7,tablet,B2,Safari", 0, "ip"],
  ["age,sex,species|34,F,dog|58,M,cat|41,F,dog", 1, "gender"],
  ["age,sex,count|34,F,3|58,M,0|41,F,12|29,M,4", 1, "gender"],
])("a thing beside people does not own what is theirs: %s", (table, column, kind) => {
  expect(kinds(table).split(" ")[column]).toBe(kind);
});

test.each([
  "Date,Name,Amount|2024-01-02,Corner Bakery,-4.20|2024-01-03,Tesco,-31.07|2024-01-04,Torben Kallweit,-790.00|2024-01-05,Uber,-9.80|2024-01-06,Boots,-3.15",
  "Date,Counterparty,Amount|2024-01-02,Harbour Gas Ltd,-41.20|2024-01-03,Meike Sandhagen,45.00|2024-01-04,Netflix,-9.99",
  "Date,Payee,Amount|2024-01-02,WALMART,-41.20|2024-01-03,JOHN MILLER,45.00|2024-01-04,SHELL OIL 5744,-9.99",
  "Email,Name (Original Name),Minutes|a@example.com,Priya Raman (Host),63|,Tom's iPhone,58|,13125550147,40|,oskar,12",
])("people's names among firms and nicknames are names: %s", (table) => {
  expect(kinds(table).split(" ")[1]).toBe("name");
});

test("a list of objects is not judged by its header's word", () => {
  const cell = (at) => `"[{""k"":""size"",""v"":${at % 3}}]"`;
  expect(kinds(rowsOf("email,fields", 12, (at) => [`m${at}@example.com`, cell(at)]))).toBe("email -");
});
