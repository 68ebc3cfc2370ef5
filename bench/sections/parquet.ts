/** Parquet in and out, through the command, the library and the page. */
import { existsSync, renameSync, statSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { withChromium } from "../chromium.ts";
import { cost, flatMemory, type Section, speed } from "../figures.ts";
import { inputFile, MB } from "../files.ts";
import { DROP } from "../jobs.ts";
import { footprint, into, node } from "../node-driver.ts";
import { exportNow, onPage, openFiles } from "../page-driver.ts";
import { type Contender, race } from "../race.ts";
import { megabytes, ms } from "../report.ts";

/** As DuckDB saves it, the table takes this share of its CSV. */
const SHRINKS_TO = 0.46;

const KEPT = DROP.keep.map((column) => DROP.header[column]);
const DROPPED = DROP.header.filter((name) => !KEPT.includes(name));
const dropping = (path: string): string[] => ["drop", ...DROPPED.flatMap((name) => ["-c", name]), path];

const duckdb = (from: string, to: string): string =>
  node("bench/peers/duckdb.js", `COPY (SELECT ${KEPT} FROM '${from}') TO '${to}'`);
const command = (path: string, ending: string, ...flags: string[]): Contender =>
  into(`output.${ending}`, (output) => node("bin/colander.js", ...dropping(path), ...flags, "-o", output));

async function parquetFile(bytes: number): Promise<string> {
  const csv = await inputFile(DROP.shape, { bytes: Math.round(bytes / SHRINKS_TO / 1000) * 1000 });
  const path = csv.replace(/csv$/, "parquet");
  if (existsSync(path)) return path;
  node("bench/peers/duckdb.js", `COPY (FROM '${csv}') TO '${path}.part' (FORMAT parquet)`);
  renameSync(`${path}.part`, path);
  return path;
}

export const parquetSection: Section = async ({ measure, rounds, bytes }) => {
  const library: typeof import("../../lib/node/index.ts") = await import(pathToFileURL("dist/node.js").href);
  for (const size of [bytes, 0.05 * MB]) {
    const [times, goal] = size === bytes ? [rounds, 2] : [3 * rounds, undefined];
    await measure(`Command: Parquet to Parquet, ${megabytes(size)}`, async () => {
      const path = await parquetFile(size);
      const runs = await race(times, [path], {
        Colander: command(path, "parquet"),
        DuckDB: into("output.parquet", (output) => duckdb(path, output)),
        library: into("output.parquet", (output) => library.exportFile(path, output, { drop: DROPPED })),
      });
      return [
        speed(runs, "DuckDB", goal),
        { name: "The same in the library", ...speed({ ...runs, Colander: runs.library }, "DuckDB") },
      ];
    });
    await measure(`Command: Parquet to CSV, ${megabytes(size)}`, async () => {
      const path = await parquetFile(size);
      const peer = "hyparquet with Papa Parse";
      const runs = await race(times, [path], {
        Colander: command(path, "csv"),
        [peer]: into("output.csv", (output) => node("bench/peers/hyparquet.js", path, output, ...KEPT)),
      });
      return speed(runs, peer, goal);
    });
    await measure(`Command: CSV to Parquet, ${megabytes(size)}`, async () => {
      const path = await inputFile(DROP.shape, { bytes: size });
      const runs = await race(times, [path], {
        Colander: command(path, "parquet"),
        DuckDB: into("output.parquet", (output) => duckdb(path, output)),
      });
      return speed(runs, "DuckDB");
    });
    await measure(`Command: protect Parquet, ${megabytes(size / 4)}`, async () => {
      const path = await parquetFile(size / 4);
      const runs = await race(times, [path], {
        Colander: command(path, "parquet", "--protect", "--check"),
        "the same table as CSV": command(path.replace(/parquet$/, "csv"), "csv", "--protect", "--check"),
      });
      return cost(runs, "the same table as CSV");
    });
    await measure(`Page: Parquet to Parquet, ${megabytes(size)}`, () =>
      withChromium((chromium) =>
        onPage(chromium, "app", async (page) => {
          const path = await parquetFile(size);
          const rows = await openFiles(page, path);
          for (const name of DROPPED) await page.getByRole("checkbox", { name, exact: true }).click();
          await exportNow(page);
          const taken = await page.evaluate(() => exported.then(({ from, to }) => to - from));
          return {
            ours: `first rows ${ms(rows)}, export ${ms(taken)}`,
            other: megabytes(statSync(path).size),
            ratio: "",
          };
        }),
      ),
    );
  }

  await measure(`Command: memory of Parquet to CSV, ${megabytes(bytes)}`, async () => {
    const peakOf = async (size: number): Promise<number> =>
      (await footprint(dropping(await parquetFile(size)), "output.csv")).peak;
    return flatMemory(await peakOf(bytes), megabytes(bytes / 4), await peakOf(bytes / 4));
  });
};
