import { describe, expect, test } from "vitest";
import { markColumns } from "./marks.ts";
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
    ["birth_weight", "3400", "2900", "3100"],
  ])("%s: %s", async (...column) => expect(await kindsOf([column])).toEqual([null]));
});

test("values mark a column without a header", async () => {
  const columns = [
    ["", ...PEOPLE],
    ["", ...EMAILS],
    ["", "12 Mill Lane", "Hauptstraße 5", "3 rue Haute", "Via Roma 9"],
    ["", "1951-02-03", "1968-04-05", "1984-06-07", "1999-08-09"],
    ["", "2021-02-03", "2022-04-05", "2023-06-07", "2024-08-09"],
  ];
  expect(await kindsOf(columns)).toEqual(["name", "email", "address", "birth-date", null]);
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
  expect(await markColumns(table)).toMatchObject([{ level: "direct", kind: "phone" }]);
});

test("a reason gives the share of values, and none of them", async () => {
  const rows = [...EMAILS, "ask Ada", "N/A", ""].map((cell) => [cell]);
  const [mark] = await markColumns({ fileName: "", names: [""], labels: [], rows });
  expect(mark?.reason).toBe("80% of values are email addresses");
});

test("a column that is empty in the first rows is marked by its header", async () => {
  expect(
    await kindsOf([
      ["email", ""],
      ["remark", ""],
    ]),
  ).toEqual(["email", null]);
});
