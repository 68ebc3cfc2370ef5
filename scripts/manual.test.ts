/** Runs the manual's examples as they stand in the Markdown, each page in a copy of fixtures/manual. */
import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { marked } from "marked";
import Papa from "papaparse";
import { expect, onTestFinished, test, vi } from "vitest";
import { open } from "../lib/formats/testing/files.ts";
import { CodeList } from "../lib/index.ts";
import { HEADERS } from "../lib/node/policy.ts";
import { colander, shell } from "../lib/node/testing/command.ts";
import { folderWith } from "../lib/node/testing/folder.ts";
import { filesIn } from "./build/files.ts";
import { manualFiles, pageOf } from "./build/manual.ts";

const PAGES = [
  "README.md",
  ...readdirSync("docs").flatMap((name) => (name.endsWith(".md") ? `docs/${name}` : [])),
];
const read = (path) => readFileSync(path, "utf8");

function tokensOf(page, ...types) {
  const found = [];
  marked.walkTokens(
    marked.lexer(read(page)),
    (token) => void (types.includes(token.type) && found.push(token)),
  );
  return found;
}
const blocksOf = (page, language) =>
  tokensOf(page, "code").flatMap(({ lang, text }) => (lang === language ? text : []));

/** Not those of npm, which the tests of the package cover. */
const commandsOf = (page) =>
  blocksOf(page, "sh")
    .flatMap((block) => block.split(/(?<!\\)\n/))
    .filter((line) => !line.startsWith("npm "))
    .map((line) => line.replace(/^npx /, ""));

function examples() {
  const folder = folderWith();
  cpSync("fixtures/manual", folder.root, { recursive: true });
  const rows = (name) => Papa.parse(folder.text(name), { header: true, skipEmptyLines: true }).data;
  return { ...folder, rows, column: (name, column) => rows(name).map((row) => row[column]) };
}

const PEOPLE = /Ann\b|Walker|Alvarez|ann\.lee|555-0110|C-1041/;
const CODE = /^id_[0-9a-f]{20}$/;

/** What a reader does between two commands, by the start of the second. */
const BEFORE = {
  "colander restore": ({ path, column }) =>
    writeFileSync(path("answer.md"), `Call ${column("for-ai.csv", "name")[1]} first.\n`),
};

const RESULTS = {
  async "README.md"({ text, bytes }) {
    expect(text("shared.csv")).toMatch(/^customer_id,name,city,plan,spent,notes\nC-1041,Ann Lee,Leeds,/);
    const { rows } = await open(bytes("public.xlsx"));
    expect([rows.length, rows[0].includes("name")]).toEqual([41, false]);
  },
  async "docs/drop-columns.md"({ text, bytes, column }) {
    expect(text("shared.csv")).toMatch(/^customer_id,name,city,plan,spent,notes\n/);
    expect((await open(bytes("plans.xlsx"))).rows.slice(0, 2)).toEqual([
      ["city", "plan"],
      ["Leeds", "Team"],
    ]);
    expect(column("best.csv", "spent")).toEqual(["310", "120"]);
  },
  "docs/tidy.md"({ text, rows, column, list }) {
    expect(column("tidy.csv", "town")).toEqual(["Boston", "Boston", "Boston", "Salem", "Boston"]);
    expect(rows("clean.csv")[1]).toMatchObject({
      first: "Ben",
      last: "Walker",
      phone: "+16175550150",
      joined: "2024-03-14",
      place: "Boston (02140)",
    });
    expect(column("clean.csv", "status")[0]).toBe("Prospect");
    expect(column("newest.csv", "joined")).toEqual(["2024-05-20", "2024-03-14", "2024-01-15"]);
    expect(text("ready.csv")).toMatch(
      /^E-mail,Full Name,City,Stage,Owner\nann@example.com,Ann Lee,Boston ,Lead,\n/,
    );
    expect(list("by-plan")).toEqual(["customers-Starter.csv", "customers-Team.csv"]);
  },
  async "docs/partner.md"(folder) {
    const { text, column } = folder;
    expect(text("shared/customers-cleaned.csv") + text("report.html")).not.toMatch(PEOPLE);
    const [first] = column("shared/customers-cleaned.csv", "customer_id");
    expect([first, column("shared/orders-cleaned.csv", "customer_id")[2]]).toEqual([
      expect.stringMatching(CODE),
      first,
    ]);
    const { stdout } = await colander(folder, "select -c order --entry orders-cleaned.csv shared.zip");
    expect(stdout).toBe("order\n2\n4\n5\n6\n7\n");
  },
  "docs/publish.md"({ rows, text }) {
    const details = rows("public.csv").map(({ salary, ...known }) => JSON.stringify(known));
    const sizes = details.map((one) => details.filter((other) => other === one).length);
    expect(sizes).toHaveLength(40);
    expect(Math.min(...sizes)).toBeGreaterThanOrEqual(5);
    expect(rows("public.csv").every(({ sex, department }) => sex && department)).toBe(true);
    expect(rows("study.csv")[1]).toMatchObject({
      age: "90+",
      zip: "000",
      admitted: "2024",
      diagnosis: "I10",
    });
    expect(text("study.csv")).not.toMatch(/Walker|March|P-41/);
  },
  "docs/test-data.md"({ rows, column }) {
    const [first] = rows("test/customers-cleaned.csv");
    expect(Object.values(first).join()).toMatch(
      /^C-\d{4},\S+ \S+,\S+@example\.\w+,\(\d{3}\) 555-01\d\d,Leeds,Team,120,/,
    );
    expect(Object.values(first).join()).not.toMatch(/C-1041|Ann Lee|ann\.lee@|\(202\) 555-0110/);
    expect(column("test/orders-cleaned.csv", "customer_id")[0]).toBe(first.customer_id);
  },
  "docs/ai-tool.md"({ text, column }) {
    expect(text("for-ai.csv")).not.toMatch(PEOPLE);
    expect(column("for-ai.csv", "notes")[3]).toContain(column("for-ai.csv", "name")[1]);
    expect(text("real.md")).toBe("Call Ben Walker first.\n");
    expect(text("read.csv")).toContain("Allen keys");
    expect(text("read.csv")).not.toContain("CASE-12");
  },
  "docs/monthly.md"({ text, column }) {
    const [march, april] = ["march", "april"].map((month) =>
      column(`shared/${month}-cleaned.csv`, "customer_id"),
    );
    expect(april.slice(0, 5)).toEqual(march.slice(1));
    expect(text("shared/april-cleaned.csv")).not.toMatch(/Walker|Tanaka|C-1/);
  },
  async "docs/files.md"({ bytes }) {
    expect((await open(bytes("shared.parquet"))).rows.slice(0, 2)).toEqual([
      ["customer_id", "city", "plan", "spent"],
      ["C-1041", "Leeds", "Team", "120"],
    ]);
  },
  "docs/protect.md"({ rows }) {
    expect(rows("treated.csv")[0]).toEqual({
      patient_id: expect.stringMatching(CODE),
      age: "30 to 39",
      zip: "02139",
      admitted: expect.stringMatching(/^(?!2024-03-09)202[3-5]-\d\d-\d\d$/),
      diagnosis: "J45.909",
      notes: "Seen again on [date] and doing well",
    });
  },
  "docs/stored-formats.md"({ text }) {
    expect(JSON.parse(text("totals.csv.receipt.json"))).toMatchObject({
      colander_receipt: 2,
      extras: { columns_dropped: ["customer_id"] },
      rows: { read: 7, written: 7 },
    });
    expect(text("report.html")).toContain("customer_id");
  },
  "docs/cli.md"({ text }) {
    expect(JSON.parse(text("plans.jsonl").split("\n")[0])).toEqual({ city: "Leeds", plan: "Team" });
    expect(JSON.parse(text("facts.json"))).toMatchObject({ rows: 8, verdict: { passes: false } });
  },
};

test.each(PAGES.filter((page) => commandsOf(page).length > 0))(
  "the commands of %s do what it says",
  async (page) => {
    const folder = examples();
    for (const command of commandsOf(page)) {
      BEFORE[command.split(" ", 2).join(" ")]?.(folder);
      const { code, stderr } = await shell(folder, command);
      expect(code, `${command}\n${stderr}`).toBe(0);
    }
    await RESULTS[page](folder);
  },
);

test.each(PAGES.flatMap((page) => blocksOf(page, "js")))(
  "library example %# prints what its comments say",
  async (block) => {
    const [folder, root] = [examples(), process.cwd()];
    const entries = { colander: "lib/index.ts", "colander/node": "lib/node/index.ts" };
    writeFileSync(
      folder.path("example.js"),
      block.replace(/(?<=from )"(.+)"/g, (_, name) => JSON.stringify(resolve(entries[name]))),
    );
    const log = vi.spyOn(console, "log").mockImplementation(() => {});
    process.chdir(folder.root);
    onTestFinished(() => {
      process.chdir(root);
      log.mockRestore();
    });
    await import(folder.path("example.js"));
    const said = [...block.matchAll(/console\.log.*; \/\/ (.+)/g)].map(([, json]) => [JSON.parse(json)]);
    expect(said).not.toEqual([]);
    expect(log.mock.calls).toEqual(said);
  },
);

test("the stored formats that the manual shows open", async () => {
  const folder = examples();
  const [[recipe, select], [drop], [list]] = ["json", "yaml", "csv"].map((language) =>
    blocksOf("docs/stored-formats.md", language),
  );
  const run = async (text, file) => {
    writeFileSync(folder.path("saved"), text);
    return (await colander(folder, `run saved ${file}`)).stdout;
  };
  expect(await run(recipe, "orders.csv")).toMatch(/^Number,total\n1,50 to 99\n/);
  expect(await run(select, "customers.csv")).toMatch(/^plan\nTeam\n/);
  expect(await run(drop, "customers.csv")).toMatch(/^customer_id,name,city,/);
  const codes = await CodeList.parse(new TextEncoder().encode(list), "codes.csv");
  expect(codes.lookUp("id_b81d44a09c3e7f5521da")).toBe("00731");
});

test("the manual names only flags that exist, and the policy that is sent", async () => {
  const folder = folderWith();
  const helps = await Promise.all(
    ["", "select ", "run ", "inspect "].map((command) => colander(folder, `${command}--help`)),
  );
  const flagsIn = (text) => text.match(/(?<![\w-])--[a-z][a-z-]*/g) ?? [];
  const known = helps.flatMap(({ stdout }) => flagsIn(stdout));
  const named = PAGES.flatMap((page) => flagsIn(read(page).replace(/`npx tsx .*?`|npm run bench.*/gs, "")));
  expect(named.filter((flag) => !known.includes(flag))).toEqual([]);
  expect(read("docs/deployment.md")).toContain(HEADERS["Content-Security-Policy"]);
});

test("every link leads somewhere: in the Markdown, in the built pages, and from the code", () => {
  const built = manualFiles();
  const exists = (path, anchor) =>
    path in built
      ? !anchor || built[path].includes(` id="${anchor}"`)
      : path === "./" || existsSync(join("public", path));
  const broken = [];
  for (const [page, html] of Object.entries(built)) {
    for (const [link, path, anchor] of html.matchAll(/ (?:href|src)="(?!https:)([^"#]*)#?([^"]*)"/g)) {
      if (!exists(path ? join("manual", path) : page, anchor)) broken.push(`${page}:${link}`);
    }
  }
  const follow = (from, base, link) => {
    const [path, anchor] = link.split("#");
    const target = path ? join(base, path) : from;
    const isFound = existsSync(target) && (!anchor || exists(`manual/${pageOf(target)}`, anchor));
    if (!isFound) broken.push(`${from}: ${link}`);
  };
  for (const page of [...PAGES, "CHANGELOG.md"]) {
    for (const { href } of tokensOf(page, "link", "image"))
      if (!href.startsWith("https:")) follow(page, dirname(page), href);
  }
  for (const folder of ["app", "bench", "components", "lib", "scripts"]) {
    for (const path of filesIn(folder).map((name) => join(folder, name))) {
      for (const link of read(path).match(/\bdocs\/[\w-]+\.md(#[\w-]+)?/g) ?? []) follow(path, ".", link);
    }
  }
  expect(broken).toEqual([]);
  const menu = built["manual/index.html"].split("<nav")[1];
  expect(
    Object.keys(built).filter((path) => path.endsWith(".html") && !menu.includes(path.slice(7))),
  ).toEqual(["manual/index.html"]);
});
