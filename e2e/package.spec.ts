import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { expect, test } from "@playwright/test";
import { build } from "esbuild";
import { dropColumn, workbook } from "./testing/public-job.ts";
import { CUSTOMERS } from "./testing/tables.ts";

test.use({ serviceWorkers: "allow" });

/** `npm test` passes its own settings down, the checkout's path among them. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^npm_(package|lifecycle|config_local_prefix)/.test(name)),
);

async function run(cwd, command, ...args) {
  const { stdout } = await promisify(execFile)(command, args, { cwd, env }).catch((error) => {
    throw new Error(error.message + error.stdout);
  });
  return stdout;
}

/** Each makes what a user would give to `npm install`, from the working tree. */
const sources = {
  async tarball(folder) {
    const name = await run(".", "npm", "pack", "--silent", "--ignore-scripts", "--pack-destination", folder);
    return join(folder, name.trim().split("\n").at(-1));
  },
  async "git URL"(folder) {
    const repository = join(folder, "repository");
    const paths = (
      await run(".", "git", "ls-files", "-z", "--cached", "--others", "--exclude-standard")
    ).split("\0");
    for (const path of paths.filter(existsSync)) cpSync(path, join(repository, path));
    await run(repository, "git", "init");
    await run(repository, "git", "add", ".");
    await run(
      repository,
      "git",
      "-c",
      "user.name=Test",
      "-c",
      "user.email=test@example.org",
      "commit",
      "--quiet",
      "--no-gpg-sign",
      "-m",
      "Test",
    );
    return `git+${pathToFileURL(repository)}`;
  },
};

const PORTABLE = `
import { applyRecipe, drop, exportChoice, memorySource, openTable, outputSchema, parseRecipe, rename, select, treat } from "colander";

const table = { headers: ["a", "b"], rows: [[1, 2]] };
const selected: string[] = select({ table, columns: ["b"] }).result_table.headers;
const dropped: string[] = drop({ table, columns: "b" }).extras.columns_dropped;
const schema = outputSchema([{ name: "a", type: "integer" }, { name: "b", type: "text" }], { drop: "a" });
// @ts-expect-error The types are real ones.
export const wrong = () => select({ table, columns: 1 });

let csv = "";
const opened = await openTable(memorySource(new TextEncoder().encode("a,b\\n1,2\\n")), { name: "t.csv" });
const { choice } = applyRecipe(opened.info, await parseRecipe("drop: a"));
await exportChoice(opened, rename(treat(choice, [1], { name: "coarsen", setting: "band:10" }), 1, "c"), {
  write(chunk) { csv += new TextDecoder().decode(chunk); },
});
console.log(JSON.stringify([selected, dropped, schema, csv]));
`;
const PORTABLE_OUTPUT = JSON.stringify([["b"], ["b"], [{ name: "b", type: "text" }], "c\n0 to 9\n"]);

const ON_NODE = `
import { UnknownColumnsError } from "colander";
import { exportFile } from "colander/node";

await exportFile("customers.csv", "masked.xlsx", { drop: ["customer_name", "email"], mask: ["notes"] });
const { report } = await exportFile("masked.xlsx", "notes.csv", { select: ["notes"] });
const error = await exportFile("customers.csv", "none.csv", { drop: "emial" }).catch((error) => error);
console.log(JSON.stringify([report.rowsWritten, error instanceof UnknownColumnsError]));
`;

for (const [kind, makeSource] of Object.entries(sources)) {
  test.describe(`installed from a ${kind}`, () => {
    test.describe.configure({ mode: "default" });
    test.skip(
      kind === "git URL" && !process.env.CI,
      "This builds everything a second time, so only CI runs it.",
    );
    let folder: string;
    let project: string;

    test.beforeAll(async () => {
      test.setTimeout(600_000);
      folder = mkdtempSync(join(tmpdir(), "colander-package-"));
      project = join(folder, "project");
      mkdirSync(project);
      const files = {
        "package.json": '{ "type": "module" }',
        "customers.csv": CUSTOMERS,
        "portable.ts": PORTABLE,
        "on-node.ts": ON_NODE,
      };
      for (const [name, text] of Object.entries(files)) writeFileSync(join(project, name), text);
      await run(
        project,
        "npm",
        "install",
        "--prefer-offline",
        "--no-audit",
        "--no-fund",
        await makeSource(folder),
      );
    });
    test.afterAll(() => rmSync(folder, { recursive: true, force: true }));

    test("colander serves the working app, and brings neither Next nor React", async ({ page }, testInfo) => {
      const server = spawn(join(project, "node_modules/.bin/colander"), ["--port", "0"], { cwd: project });
      try {
        const [line] = await once(server.stdout, "data");
        await page.goto(/http:\/\/127\.0\.0\.1:\d+\//.exec(line)[0]);
        const { name } = await dropColumn(page, testInfo, "kinds.xlsx", workbook("xlsx"), "value");
        expect(name).toBe("kinds-cleaned.xlsx");
        expect((await page.request.get(new URL("manual/", page.url()).href)).ok()).toBe(true);
        expect(await (await page.request.get(`${page.url()}manual/tidy.html`)).text()).toContain(
          "<title>Tidy",
        );
      } finally {
        server.kill();
      }
      expect(["next", "react"].filter((name) => existsSync(join(project, "node_modules", name)))).toEqual([]);
    });

    test("npx colander runs the command line", async () => {
      const npx = (args) => run(project, "npx", "--no", "--", "colander", ...args.split(" "));
      writeFileSync(join(project, "step.yaml"), "drop: notes\n");
      await npx("run step.yaml customers.csv --drop-personal --code order -o out.xlsx");
      await npx("select -c total out.xlsx -o out.parquet");
      expect(await npx("select -c total out.parquet --format csv")).toBe("total\n10.00\n12.50\n7.25\n3.00\n");
    });

    test("the library has types under both resolutions, and runs in Node and in a browser", async ({
      page,
    }) => {
      const tsc = (...args) =>
        run(
          project,
          resolve("node_modules/.bin/tsc"),
          "--strict",
          "--target",
          "es2022",
          ...args,
          "portable.ts",
          "on-node.ts",
        );
      await tsc("--module", "esnext", "--moduleResolution", "bundler", "--noEmit");
      await tsc("--module", "nodenext");
      expect(await run(project, "node", "portable.js")).toBe(`${PORTABLE_OUTPUT}\n`);
      expect(await run(project, "node", "on-node.js")).toBe("[4,true]\n");
      expect(readFileSync(join(project, "notes.csv"), "utf8")).toContain("Send the bill to [email] instead");

      const { outputFiles } = await build({
        entryPoints: [join(project, "portable.ts")],
        bundle: true,
        format: "esm",
        platform: "browser",
        write: false,
      });
      const logged = page.waitForEvent("console");
      await page.addScriptTag({ content: outputFiles[0].text, type: "module" });
      expect((await logged).text()).toBe(PORTABLE_OUTPUT);
    });
  });
}
