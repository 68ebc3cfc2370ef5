import { expect, test } from "vitest";
import { inAscii } from "../treatments/stand-ins/handles.ts";
import { exportFile, readRecipe } from "./index.ts";
import { folderWith } from "./testing/folder.ts";

const CONTACTS = "Mail,family name,score,forename,Shipping City\nilse@example.org,Marrow,7,Ilse,Leeds\n";

async function fit(template, options = {}, content = CONTACTS, name = "t.csv") {
  const folder = folderWith({ "in.csv": content, [name]: template });
  const like = folder.path(name);
  const { notes } = await exportFile(folder.path("in.csv"), folder.path("out.csv"), { like, ...options });
  return { text: folder.text("out.csv"), notes, folder };
}

test.each([
  ["t.csv", "First Name,Billing City,Last Name,Email"],
  ["t.csv", '\ufeffFirst Name;Billing City;"Last Name";Email;;\r\nJo;York;Bloggs;jo@example.com;;\r\n'],
  ["t.json", '[{"First Name":"Jo","Billing City":"","Last Name":"Bloggs","Email":""}]'],
])("%s gives its columns, and what was not exact is said", async (name, template) => {
  const { text, notes } = await fit(template, {}, CONTACTS, name);
  expect(text).toBe("First Name,Billing City,Last Name,Email\nIlse,,Marrow,ilse@example.org\n");
  expect(notes).toEqual(
    expect.arrayContaining(['Took "Mail" for "Email".', 'No match, and left empty: "Billing City".']),
  );
});

test("a rename corrects a match, made columns match, and selected ones follow", async () => {
  const options = {
    rename: ["Shipping City=Billing City"],
    add: ["Source=fair", "Last={who}"],
    select: ["score"],
  };
  const { text } = await fit(
    "Surname,Billing City,Source\n",
    options,
    "who,score,Shipping City\nMarrow,7,Leeds\n",
  );
  expect(text).toBe("Surname,Billing City,Source,score\nMarrow,Leeds,fair,7\n");
});

test("a recipe replays the fit without the template", async () => {
  const saved = folderWith();
  const { text, folder } = await fit("Email,Tags,score\n", { saveRecipe: saved.path("r.json") });
  const recipe = await readRecipe(saved.path("r.json"));
  await exportFile(folder.path("in.csv"), folder.path("again.csv"), { recipe, check: false });
  expect(folder.text("again.csv")).toBe(text);
});

test("an identifier keeps its mark and its treatment under a new name", async () => {
  await expect(fit("Ref\n", { rename: ["Mail=Ref"], check: true })).rejects.toThrow("Personal data is left");
  expect((await fit("Email,score\n", { code: ["Mail"] })).text).toMatch(/^Email,score\nid_\w+,7\n$/);
});

test.each([
  ["", /t\.csv/],
  ["Colour,Weight\n", /No column of the template matches/],
])("the template %j is refused", async (template, message) => {
  await expect(fit(template)).rejects.toThrow(message);
});

test("a full name is split only when asked, and an empty column is no personal data", async () => {
  const content = "Name,score\nIlse Marrow,7\n";
  const plain = await fit("First Name,Email,score\n", { check: true }, content);
  expect(plain.text).toBe("First Name,Email,score\n,,7\n");
  expect(plain.notes.join()).toContain('"First Name" may be a part of "Name"');
  const split = await fit("Surname,First Name\n", { split: ["Name=name"], into: ["First,Last"] }, content);
  expect(split.text).toBe("Surname,First Name\nMarrow,Ilse\n");
});

test.each([
  { protect: true, for: "partner" },
  { dropPersonal: true, dropEmpty: true },
])("with %j, the template's header stays whole, also in a recipe", async (options) => {
  const saveRecipe = folderWith().path("r.json");
  const { text, folder } = await fit("Surname,Tags,score,First Name\n", { ...options, saveRecipe });
  expect(text).toBe("Surname,Tags,score,First Name\n,,7,\n");
  await exportFile(folder.path("in.csv"), folder.path("again.csv"), { recipe: await readRecipe(saveRecipe) });
  expect(folder.text("again.csv")).toBe(text);
});

test("a made-up email follows the made-up parts of a name that is dropped", async () => {
  const people = ["Ilse Marrow", "Tobias Wren", "Karen Holt", "Peter Lang"];
  const content = `name,email\n${people.map((name) => `${name},${name.replace(" ", ".").toLowerCase()}@firm.org\n`).join("")}`;
  const options = { split: ["name=name"], into: ["first,last"], protect: true, for: "testing" };
  const { text } = await fit("First Name,Last Name,Email\n", options, content);
  const rows = text.trim().toLowerCase().split("\n").slice(1);
  expect(rows).toHaveLength(4);
  for (const [first, last, email] of rows.map((row) => row.split(",")))
    expect(email.split("@")[0].replace(/[^a-z]/g, "")).toBe(inAscii(first + last));
});
