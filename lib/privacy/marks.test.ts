import { describe, expect, test } from "vitest";
import { judgeColumns } from "./columns/judge.ts";
import { kindsOf } from "./testing/tables.ts";

const EMAILS = ["a@example.com", "b@example.org", "c@example.net", "d@example.com"];
const PEOPLE = ["Maria Schmidt", "John Miller", "Pierre Dubois", "Lucia Rossi"];
const CITIES = ["Leeds", "Lyon", "Porto", "Graz"];

describe("a header marks a column whose values fit it", () => {
  test.each([
    ["Nachname", "Xq", "name"],
    ["PRÉNOM", "Xq", "name"],
    ["kundenname", "Xq", "name"],
    ["customerphone", "5550132", "phone"],
    ["Teléfono", "612345678", "phone"],
    ["data_di_nascita", "3/4/1980", "birth-date"],
    ["Geboortedatum", "03-04-1980", "birth-date"],
    ["Endereço", "Largo do Carmo", "address"],
    ["billingAddressLine1", "The Old Mill", "address"],
    ["ssn", "000-00-1234", "national-id"],
    ["Sort Code", "12-34-56", "bank"],
    ["mot de passe", "hunter2", "credential"],
    ["NOMCLI", "Xq", "name"],
    ["parent_name", "Parent 1", "name"],
    ["dayphone", "5550132", "phone"],
    ["ship_addr", "The Old Mill", "address"],
    ["passport_id", "X1234567", "national-id"],
    ["customer_id", "17", "id"],
    ["customer_address_city", "Leeds", "city"],
    ["patient_lat", "53.80", "coordinates"],
  ])("%s", async (header, value, kind) => expect(await kindsOf([[header, value]])).toEqual([kind]));
});

describe("a column is not marked when its values or the rest of its header say otherwise", () => {
  test.each([
    ["EmailPromotion", "0", "1", "2"],
    ["phone_type", "Home", "Work", "Home"],
    ["has_passport", "yes", "no", "yes"],
    ["address_id", "1001", "1002", "1003"],
    ["password_changed", "2024-01-01", "2024-01-02", "2024-01-03"],
    ["product_name", "Victoria", "Charlotte", "Amelia"],
    ["hostel", "1234567", "2345678", "3456789"],
    ["version", "10.2.1.5", "10.2.1.6", "10.3.0.1"],
    ["c1", "978-0-306-40615-7", "978-3-16-148410-0", "0-306-40615-2"],
    ["c1", "1709641845", "1709641846", "1709641847"],
    ["c1", "April", "May", "June"],
    ["ph", "7.080795", "3.716080", "8.099124"],
    ["mobile", "1204500", "980000", "3401200"],
    ["nino", "26.723", "27.105", "25.998"],
    ["phone_minutes", "120450", "980001", "340120"],
    ["fname", "cat.jpg", "dog.jpg", "owl.png"],
    ["Address 1 - Label", "Home", "Work", "Other"],
    ["street", "Paved", "Gravel", "Paved", "Paved"],
    ["product_code", "020 7946 0001", "020 7946 0002", "020 7946 0003"],
    ["batch_id", "020 7946 0001", "020 7946 0002", "020 7946 0003"],
    ["c1", "Miller and Smith", "Weber - Rossi", "Thomas and Sons", "Anna Berg Ltd"],
    ["birth_weight", "3400", "2900", "3100"],
  ])("%s: %s", async (...column) => expect(await kindsOf([column])).toEqual([null]));
});

describe("a table of two or three rows raises no false alarm", () => {
  test.each([
    ["item", "Rose", "Lily", "Jasmine"],
    ["plan", "Max", "Ada"],
    ["note", "Victoria Sponge", "Charlotte Russe", "Earl Grey"],
    ["tag", "amber", "ruby", "olive"],
    ["shelf", "12 A", "14 B", "3 C"],
  ])("%s", async (...column) => expect(await kindsOf([column])).toEqual([null]));
});

/** The kind of a column that stands beside email addresses, which show that the table is about people. */
async function amongPeople(...column: string[]): Promise<string | null> {
  return (await kindsOf([column, ["email", ...EMAILS]]))[0];
}

describe("among people, a vague header is enough", () => {
  test.each([
    ["house_number", "address", "12", "7b", "130", "4"],
    ["cvv", "card", "123", "904", "551", "078"],
    ["c_mobile", "phone", "5550132", "5550177", "5550104", "5550190"],
    ["address_state", "region", "Ohio", "Utah", "Iowa", "Maine"],
    ["Skype ID", "credential", "xq_7", "zr.q", "qx99", "rzq"],
    ["Mail", "email", "XQUAY", "ZROOK", "QXAVI", "RZINN"],
    ["Reports To", "name", "Xq Zr", "Qx Rz", "Zq Xr", "Rq Zx"],
  ])("%s", async (header, kind, ...cells) => expect(await amongPeople(header, ...cells)).toBe(kind));
});

describe("among people, counts and times are still not marked", () => {
  test.each([
    ["twitter", "12045", "98000", "3401", "15000"],
    ["", "1709641845", "1612345678", "1500000123", "1455443322"],
  ])("%s: %s", async (...column) => expect(await amongPeople(...column)).toBeNull());
});

test("among people, a kind of family is no name, and a debut no birth date", async () => {
  expect(await amongPeople("family", "Nuclear", "Joint", "Nuclear", "Joint")).toBe("family");
  expect(await amongPeople("debut", "1951-02-03", "1968-04-05", "1984-06-07", "1999-08-09")).toBe("date");
});

describe("among people, weaker forms mark a column without a header", () => {
  test.each([
    ["address", "Mill Lane", "Lindenweg", "Rua Nova", "Dorpsstraat"],
    ["birth-date", "19510203", "19680405", "19840607", "19990809"],
    ["phone", "612345670", "698123451", "677000122", "655443323"],
    ["credential", "x7Kq2mP", "r4TTz9w", "b!9Lmq2", "zzQ81pa"],
    ["coordinates", "(53.8012, -1.5491)", "(45.7640, 4.8357)", "(41.1579, -8.6291)", "(47.0707, 15.4395)"],
    ["national-id", "11111111A", "22222222B", "33333333C", "44444444D"],
  ])("%s", async (kind, ...cells) => expect(await amongPeople("", ...cells)).toBe(kind));
});

test("unknown surnames are marked beside known given names", async () => {
  const columns = [
    ["", "Herr", "Frau", "Herr", "Frau"],
    ["", "Pierre", "Lucia", "Stefan", "Ingrid"],
    ["", "Xaqua", "Zorrok", "Quixa", "Rezzin"],
  ];
  expect(await kindsOf(columns)).toEqual(["gender", "name", "name"]);
});

test("a surname is known by its ending", async () => {
  expect(await kindsOf([["", "Xaquasson", "Zorrowski", "McQuixa", "Rezzescu"]])).toEqual(["name"]);
});

test("unknown names with a rating are places, whose addresses are not personal", async () => {
  const columns = [
    ["name", "Wendy's Grill", "Noodle Hut", "Crumbs"],
    ["address", "12 Mill Lane", "3 High Street", "90 Dock Road"],
    ["rating", "4.5", "3.9", "4.1"],
  ];
  expect(await kindsOf(columns)).toEqual([null, null, null]);
});

test("a file named after a thing is still about people if it lists their names and emails", async () => {
  const rest = [
    ["email", ...EMAILS],
    ["city", ...CITIES],
  ];
  for (const header of ["name", "full_name", "customer_name"]) {
    expect(await kindsOf([[header, ...PEOPLE], ...rest], "hotel.csv")).toEqual(["name", "email", "city"]);
  }
});

test("an animal's name and birth date are not personal", async () => {
  const columns = [
    ["name", "Leo", "Max", "Bella"],
    ["birth_date", "2019-02-03", "2020-04-05", "2021-06-07"],
  ];
  expect(await kindsOf([...columns, ["breed", "Collie", "Manx", "Pug"]])).toEqual([null, null, null]);
  expect(await kindsOf([...columns, ["has_pet", "yes", "no", "no"]])).toEqual(["name", "birth-date", null]);
  expect(await kindsOf(columns, "pets.csv")).toEqual(["name", "birth-date"]);
});

test("age, job and marital status together show people, whatever the file is called", async () => {
  const columns = [
    ["age", "31"],
    ["job", "baker"],
    ["marital", "single"],
  ];
  expect(await kindsOf(columns, "bank.csv")).toEqual(["age", "job", "marital"]);
});

test("the cities in a file of addresses are indirect identifiers", async () => {
  expect(await kindsOf([["city", ...CITIES]], "addresses.csv")).toEqual(["city"]);
});

test("two names are enough if both are full names", async () => {
  expect(await kindsOf([["", ...PEOPLE.slice(0, 2)]])).toEqual(["name"]);
  expect(await kindsOf([["", "Maria", "John"]])).toEqual([null]);
});

test("a hash is a credential only beside usernames", async () => {
  const hashes = ["hash", "9f2c", "41be", "d07a", "c3e8"];
  expect(await kindsOf([["username", "xq7", "zr", "qx99", "rzq"], hashes])).toEqual([
    "credential",
    "credential",
  ]);
  expect(await amongPeople(...hashes)).toBeNull();
});

test("a reason is a sentence", async () => {
  const { marks } = await judgeColumns({
    fileName: "",
    names: ["surname", "fax"],
    labels: [],
    rows: [["Xq", ""]],
  });
  expect(marks.map((mark) => mark?.reason)).toEqual([
    "The header suggests people's names, and the values fit",
    "The header suggests phone numbers, though no value was seen",
  ]);
});

test("values mark a column without a header", async () => {
  const columns = [
    ["", ...PEOPLE],
    ["", ...EMAILS],
    ["", "12 Mill Lane", "Hauptstraße 5", "3 rue Haute", "Via Roma 9"],
    ["", "1951-02-03", "1968-04-05", "1984-06-07", "1999-08-09"],
    ["", "2021-02-03", "2022-04-05", "2023-06-07", "2024-08-09"],
  ];
  expect(await kindsOf(columns)).toEqual(["name", "email", "address", "birth-date", "date"]);
});

test("values overrule a header that names another kind", async () => {
  expect(await kindsOf([["username", ...EMAILS]])).toEqual(["email"]);
});

test("name, city and latitude are personal among people, and not among airports", async () => {
  const columns = [
    ["name", "Xq Zr", "Qx Rz", "Zq Xr", "Rq Zx"],
    ["city", ...CITIES],
    ["latitude", "53.80", "45.76", "41.15", "47.07"],
  ];
  expect(await kindsOf(columns, "airports.csv")).toEqual([null, null, null]);
  expect(await kindsOf(columns)).toEqual([null, null, null]);
  expect(await kindsOf([...columns, ["c4", ...EMAILS]])).toEqual(["name", "city", "coordinates", "email"]);
});

test("a header that names a role is judged by its values", async () => {
  const columns = [
    ["approved_by", ...PEOPLE],
    ["customer", "Acme Ltd", "Initech", "Globex Corp", "Hooli"],
  ];
  expect(await kindsOf(columns)).toEqual(["name", null]);
});

test("a survey's extra header row is read when the name says nothing", async () => {
  const table = {
    fileName: "s.csv",
    names: ["Q7"],
    labels: ["What is your phone number?"],
    rows: [["5550132"]],
  };
  expect((await judgeColumns(table)).marks).toMatchObject([{ level: "direct", kind: "phone" }]);
});

test("a reason gives the share of values, and none of them", async () => {
  const rows = [...EMAILS, "ask Ada", "N/A", ""].map((cell) => [cell]);
  const { marks } = await judgeColumns({ fileName: "", names: [""], labels: [], rows });
  expect(marks[0]?.reason).toBe("80% of values are email addresses");
});

test("a column that is empty is marked by its header", async () => {
  expect(
    await kindsOf([
      ["email", ""],
      ["remark", ""],
    ]),
  ).toEqual(["email", null]);
});

test("the halves of a name or a position are found in any order of the columns", async () => {
  const columns = [
    ["", "Xaqua", "Zorrok", "Quixa", "Rezzin"],
    ["", "40.74112", "40.70981", "40.78230", "40.75004"],
    ["", "a@example.com", "b@example.com", "c@example.com", "d@example.com"],
    ["", "3.41872", "8.10293", "1.99210", "0.52114"],
    ["", "Pierre", "Lucia", "Stefan", "Ingrid"],
    ["", "-73.98971", "-74.01002", "-73.95110", "-73.99317"],
  ];
  const kinds = ["name", "coordinates", "email", null, "name", "coordinates"];
  expect(await kindsOf(columns)).toEqual(kinds);
  expect(await kindsOf(columns.toReversed())).toEqual(kinds.toReversed());
});
