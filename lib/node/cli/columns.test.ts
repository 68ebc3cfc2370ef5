import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { parse } from "../../engine/testing/run.ts";
import { fixture, zipOf } from "../../formats/testing/files.ts";
import { colander } from "../testing/command.ts";
import { folderWith, PEOPLE } from "../testing/folder.ts";

const on = (content, args) => colander(folderWith(), args, content);

describe("naming columns", () => {
  test("drop keeps the file's order, and says nothing when nothing else changed", async () => {
    expect(await on(PEOPLE, "drop -c email")).toMatchObject({
      stdout: "name,city\nAda Lovelace,London\nBo Ek,Malmö\n",
      stderr: "",
      code: 0,
    });
  });

  test("select gives the order asked for, and a repeated name once", async () => {
    const { stdout } = await on(PEOPLE, "select -c city -c name -c city");
    expect(stdout).toBe("city,name\nLondon,Ada Lovelace\nMalmö,Bo Ek\n");
  });

  test("a slip fails with the near match, suggests no flag that would leak, and exports nothing", async () => {
    const { stdout, stderr, code } = await on(PEOPLE, "drop -c emial");
    expect([stdout, code]).toEqual(["", 1]);
    expect(stderr).toMatch(/"emial" \(did you mean "email"\?\)(?!.*--ignore-missing)/);
  });

  test("--ignore-missing goes on, and names what was not there", async () => {
    expect(await on(PEOPLE, "drop -c ssn --ignore-missing")).toMatchObject({
      stdout: PEOPLE,
      stderr: 'Not in the file: "ssn".\n',
    });
  });

  test("drop takes every loose match, and select refuses to choose among them", async () => {
    const file = "id,SSN ,S_S_N\n1,a,b\n";
    expect(await on(file, "drop -c ssn")).toMatchObject({
      stdout: "id\n1\n",
      stderr: 'Took "SSN ", "S_S_N" for "ssn".\n',
    });
    expect(await on(file, "select -c ssn")).toMatchObject({ stdout: "", code: 1 });
  });

  test("a lookalike that stays is reported, unless --quiet", async () => {
    const file = "id,ssn,SSN\n1,a,b\n";
    expect((await on(file, "drop -c ssn")).stderr).toContain('"SSN" looks like "ssn"');
    expect(await on(file, "drop -c ssn --quiet")).toMatchObject({ stdout: "id,SSN\n1,b\n", stderr: "" });
  });

  test("--rename takes names that hold an equals sign", async () => {
    const { stdout } = await on("a=b,c\n1,2\n", "drop --rename a=b=x --rename c=y=z");
    expect(stdout).toBe("x,y=z\n1,2\n");
  });

  test("--drop-empty and --drop-constant judge by every row", async () => {
    const rows = Array.from({ length: 5000 }, (_, row) => `${row},,k,,k\n`).join("");
    const { stdout, stderr } = await on(
      `id,e,c,late,odd\n${rows}5000,,k,x,y\n`,
      "drop --drop-empty --drop-constant",
    );
    expect(stdout.startsWith("id,late,odd\n0,,k\n")).toBe(true);
    expect(stderr).toBe('Dropped as empty: "e".\nDropped as constant: "c".\n');
  });

  test("dropping every column is an error", async () => {
    expect(await on("a,b\n1,2\n", "drop -c a -c b")).toMatchObject({ stdout: "", code: 1 });
  });

  test.each(["drop -c nothing", "drop --drop-empty", "inspect", "inspect --json"])(
    "%s sends no escape from a column's name to the terminal",
    async (args) => {
      const { stdout, stderr } = await on("id,a\x1b[2J\u009b\u202eb\n1,\n2,\n", `${args} --encoding utf-8`);
      expect(stdout + stderr).toContain("a\\u001b[2J\\u009b\\u202eb");
      expect((stdout + stderr).replaceAll("\n", "")).not.toMatch(/\p{Cc}/u);
    },
  );
});

describe("reading", () => {
  test.each([
    ["--delimiter semicolon", "a,b;c\n1,2;3\n", "c\n3\n"],
    ["--quote single", "a,c\n'1,2',3\n", "c\n3\n"],
    ["--escape backslash", 'a,c\n1,"x\\"y"\n', 'c\n"x""y"\n'],
    ["--padding around", "a , c\n1 , 3\n", "c\n3\n"],
    ["--header-line 2", "x,y\na,c\n1,3\n", "c\n3\n"],
    ["--header-rows 2 --format json", "a,c\nA,C\n1,3\n", '"c"'],
  ])("%s overrules the guess", async (flags, file, expected) => {
    expect((await on(file, `select -c c ${flags}`)).stdout).toContain(expected);
  });

  test("--header-line makes a header even of a line of numbers", async () => {
    expect((await on("10,20\n11,21\n12,22\n", "drop -c 20 --header-line 1")).stdout).toBe("10\n11\n12\n");
  });

  test("with --header-line none, columns go by number and titles are still left out", async () => {
    const file = `Customer list\n\n${PEOPLE}`;
    const { stdout } = await on(file, ["drop", "-c", "Column 2", "--header-line", "none"]);
    expect(stdout).toBe("name,city\nAda Lovelace,London\nBo Ek,Malmö\n");
  });

  test("bytes that do not decode name their line and --encoding", async () => {
    const file = Buffer.from("a,b\n1,caf\xe9\n", "latin1");
    const failed = await on(file, "drop --format json --encoding utf-8");
    expect([failed.stdout, failed.code]).toEqual(["", 1]);
    expect(failed.stderr).toMatch(/Line 2.*--encoding/);
    const { stdout } = await on(file, "drop --format json --encoding windows-1252");
    expect(JSON.parse(stdout).rows).toEqual([["1", "café"]]);
  });

  test("--entry picks a file from a zip", async () => {
    const zip = await zipOf({ "a.csv": "a,b\n1,2\n", "b.csv": "c,d\n3,4\n" });
    expect((await on(zip, "drop -c c --entry b.csv")).stdout).toBe("d\n4\n");
  });

  test.each(["kinds.xlsx", "kinds.xls", "kinds.ods"])(
    "%s leaves out what is hidden unless asked",
    async (name) => {
      const plain = await on(fixture(name), "drop");
      const whole = await on(fixture(name), "drop --hidden-columns --hidden-rows --sheet People");
      expect(parse(plain.stdout)[0]).not.toContain("ssn");
      expect(plain.stderr).toContain('Dropped as hidden: "ssn".');
      expect(parse(whole.stdout)[0]).toContain("ssn");
      expect(parse(whole.stdout)).toHaveLength(parse(plain.stdout).length + 1);
    },
  );

  test("select exports a hidden column that it names", async () => {
    expect(parse((await on(fixture("kinds.xlsx"), "select -c ssn")).stdout)[0]).toEqual(["ssn"]);
  });

  test("formulas stay text unless --keep-formulas", async () => {
    expect((await on("a,b\n1,=A1\n", "drop")).stdout).toBe("a,b\n1,'=A1\n");
    expect((await on("a,b\n1,=A1\n", "drop --keep-formulas")).stdout).toBe("a,b\n1,=A1\n");
  });
});

const readCase = (name) => readFileSync(new URL(`../../../fixtures/cases/${name}`, import.meta.url));

test.each(JSON.parse(readCase("cases.json")))(
  "$file: $about",
  async ({ file, drop, rows, csv, misfit_line }) => {
    const folder = folderWith({ [file]: readCase(file) });
    const args = ["drop", file, ...drop.flatMap((name) => ["-c", name])];
    if (misfit_line) {
      const { stdout, stderr, code } = await colander(folder, args);
      expect([stdout, code]).toEqual(["", 1]);
      expect(stderr).toMatch(new RegExp(`lines? ${misfit_line}\\b.*--misfits skip`));
      args.push("--misfits", "skip");
    }
    if (csv) expect((await colander(folder, args)).stdout).toBe(csv);
    else {
      const { stdout } = await colander(folder, [...args, "--format", "excel"]);
      expect(parse(stdout.slice(1))).toEqual(rows);
    }
  },
);
