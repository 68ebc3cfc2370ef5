import { createHash } from "node:crypto";
import { once } from "node:events";
import { chmodSync, linkSync, lstatSync, statSync, symlinkSync, watch } from "node:fs";
import { gunzipSync, gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { open } from "../../formats/testing/files.ts";
import { colander, shell, start } from "../testing/command.ts";
import { folderWith, PEOPLE } from "../testing/folder.ts";

const CLEANED = "name,city\nAda Lovelace,London\nBo Ek,Malmö\n";
const LONG = `id,email,plan\n${"12345,someone@example.org,free\n".repeat(200_000)}`;
const DAMAGED_AT_END = `${LONG}1,2,someone@example.org,free\n`;

describe("formats", () => {
  test.each([
    ["a;b;c\n1,5;2;3\n", "out.csv", "a;c\n1,5;3\n"],
    ["a\tb\tc\n1,5\t2\t3\n", "out.csv", 'a,c\n"1,5",3\n'],
    ['{"headers":["a","b","c"],"rows":[[1,2,3]]}', "out.csv", "a,c\n1,3\n"],
    ["a,b,c\n1,2,3\n", "out.tsv", "a\tc\n1\t3\n"],
    ["a|b|c\n1|2|3\n", "out.txt", "a|c\n1|3\n"],
  ])("%j becomes %s", async (content, output, expected) => {
    const folder = folderWith({ input: content });
    await colander(folder, `drop -c b input -o ${output}`);
    expect(folder.text(output)).toBe(expected);
  });

  test("an extension gives JSON, a workbook or gzip", async () => {
    const folder = folderWith({ "in.csv.gz": gzipSync(PEOPLE) });
    for (const name of ["o.json.gz", "o.XLSX"]) await colander(folder, `drop -c email in.csv.gz -o ${name}`);
    const { headers, rows } = JSON.parse(gunzipSync(folder.bytes("o.json.gz")).toString());
    expect([headers, ...rows].map((row) => `${row}\n`).join("")).toBe(CLEANED);
    expect(await open(folder.bytes("o.XLSX"))).toMatchObject({
      text: CLEANED,
      origin: { format: "workbook" },
    });
  });

  test("an extension that Colander cannot honour is refused", async () => {
    const folder = folderWith();
    expect((await colander(folder, "drop -o out.ods", PEOPLE)).stderr).toContain("does not write .ods");
    expect(folder.list()).toEqual([]);
  });

  test("a workbook can pass through a pipe, and comes out as text", async () => {
    const folder = folderWith({ "in.csv": PEOPLE });
    const { stdout } = await shell(folder, "colander drop --format xlsx in.csv | colander drop -c email -");
    expect(stdout).toBe(CLEANED);
    expect(folder.list()).toEqual(["in.csv"]);
  });

  test("in a folder, the export gets the page's name for it", async () => {
    const folder = folderWith({ "people.csv": PEOPLE });
    await colander(folder, "drop -c email people.csv -o out/");
    expect(folder.text("out/people-cleaned.csv")).toBe(CLEANED);
  });

  test("a receipt has the size and hash of the file as written, and no cell value", async () => {
    const folder = folderWith({ "in.csv": PEOPLE });
    await colander(folder, "drop -c email in.csv -o o.csv.gz --receipt --mask-word Lovelace");
    const [bytes, receipt] = [folder.bytes("o.csv.gz"), folder.text("o.csv.gz.receipt.json")];
    expect(JSON.parse(receipt)).toMatchObject({
      output: {
        name: "o.csv.gz",
        bytes: bytes.length,
        sha256: createHash("sha256").update(bytes).digest("hex"),
      },
      extras: { columns_dropped: ["email"] },
      rows: { written: 2 },
    });
    expect(receipt).not.toMatch(/Lovelace|example|London/);
  });
});

describe("whole or not at all", () => {
  test("a fault in the last row sends nothing to standard output", async () => {
    const folder = folderWith({ "in.csv": DAMAGED_AT_END });
    expect(await colander(folder, "drop -c email in.csv")).toMatchObject({ stdout: "", code: 1 });
    expect(folder.list()).toEqual(["in.csv"]);
  });

  test.each(["out.csv", "out.csv.gz", "out.xlsx"])("a fault leaves an earlier %s as it was", async (name) => {
    const folder = folderWith({ "in.csv": DAMAGED_AT_END, [name]: "earlier" });
    expect((await colander(folder, `drop -c email in.csv -o ${name}`)).code).toBe(1);
    expect([folder.list(), folder.text(name)]).toEqual([["in.csv", name], "earlier"]);
  });

  test("a write that fails leaves nothing", async () => {
    const folder = folderWith({ "in.csv": LONG });
    const { stderr, code } = await shell(folder, "ulimit -f 1000; colander drop in.csv -o out.csv");
    expect([stderr, code]).toEqual(["colander: Cannot write out.csv: file too large.\n", 1]);
    expect(folder.list()).toEqual(["in.csv"]);
  });

  test.each(["SIGINT", "SIGTERM"])("%s removes the unfinished file", async (signal) => {
    const folder = folderWith({ "in.csv": LONG });
    const watcher = watch(folder.root);
    const child = start(folder, "drop --code email --code id in.csv -o out.xlsx");
    await once(watcher, "change");
    watcher.close();
    child.kill(signal);
    expect(await once(child, "exit")).toEqual([null, signal]);
    expect(folder.list()).toEqual(["in.csv"]);
  });

  test("a reader that stops early ends the command quietly", async () => {
    const result = await shell(folderWith({ "in.csv": LONG }), "colander drop -c email in.csv | head -n 1");
    expect(result).toMatchObject({ stdout: "id,plan\n", stderr: "", code: 0 });
  });
});

describe("where the export goes", () => {
  test.each([
    "in.csv -o in.csv",
    "in.csv -o soft.csv",
    "soft.csv -o ./hard.csv",
    "-o in.csv < in.csv",
    "in.csv >> in.csv",
    "o.csv.receipt.json -o o.csv --receipt",
  ])("drop %s refuses to write over the input", async (args) => {
    const folder = folderWith({ "in.csv": PEOPLE });
    symlinkSync("in.csv", folder.path("soft.csv"));
    for (const name of ["hard.csv", "o.csv.receipt.json"]) linkSync(folder.path("in.csv"), folder.path(name));
    const { stderr, code } = await shell(folder, `colander drop -c email ${args}`);
    expect(stderr).toContain("would overwrite the input");
    expect([code, folder.text("in.csv")]).toEqual([1, PEOPLE]);
  });

  test("a replaced file keeps its permissions, and a link to it stays a link", async () => {
    const folder = folderWith({ "real.csv": "earlier" });
    chmodSync(folder.path("real.csv"), 0o640);
    symlinkSync("real.csv", folder.path("link.csv"));
    await colander(folder, "drop -c email -o link.csv", PEOPLE);
    expect(folder.text("real.csv")).toBe(CLEANED);
    expect(statSync(folder.path("real.csv")).mode & 0o777).toBe(0o640);
    expect(lstatSync(folder.path("link.csv")).isSymbolicLink()).toBe(true);
  });

  test.each([
    ["colander drop -c email in.csv -o /dev/stdout", CLEANED],
    ["echo top > log; colander drop -c email in.csv -o /dev/stdout >> log; cat log", `top\n${CLEANED}`],
    ["mkfifo pipe; cat pipe & colander drop -c email in.csv -o pipe; wait; test -p pipe", CLEANED],
    ["colander drop -c email <(cat in.csv)", CLEANED],
    ["colander drop -c email in.csv -o /dev/null; test -c /dev/null", ""],
  ])("devices and pipes work: %s", async (script, stdout) => {
    expect(await shell(folderWith({ "in.csv": PEOPLE }), script)).toMatchObject({
      stdout,
      stderr: "",
      code: 0,
    });
  });

  test.each([
    ["drop gone.csv", "Cannot read gone.csv: no such file or directory."],
    ["drop in.csv -o gone/out.csv", "Cannot write gone/out.csv: no such file or directory."],
    ["drop in.csv --receipt", "write the export to a file"],
    ["drop in.csv --header-line 0", "Give a line number"],
    ["select in.csv", "--column"],
    ["remove in.csv", "unknown command 'remove'"],
  ])("%s fails in one plain line", async (args, message) => {
    const { stdout, stderr, code } = await colander(folderWith({ "in.csv": PEOPLE }), args);
    expect(stderr).toContain(message);
    expect([stdout, code, stderr.split("\n").length]).toEqual(["", 1, 2]);
  });
});
