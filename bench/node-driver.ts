/** Does jobs through the command line and the library, and through their peers. */
import { spawnSync } from "node:child_process";
import { closeSync, openSync, rmSync, writeFileSync, writeSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { withFiles } from "../lib/node/open-files.ts";
import { FOLDER, sha256 } from "./files.ts";
import { type BenchJob, keptNames } from "./jobs.ts";
import { type PeerName, runPeer } from "./peers/peers.ts";
import { elapsed, type Run } from "./report.ts";

const OUTPUT = join(FOLDER, "output");

async function timed(work: () => unknown): Promise<Run> {
  const run = { ms: await elapsed(work), hash: await sha256(OUTPUT) };
  rmSync(OUTPUT);
  return run;
}

/** A peer can take many minutes over thousands of columns. One that is stopped counts as taking this long. */
const PATIENCE_MS = 30_000;

function command(program: string, args: string[], toOutput = false): Promise<Run> {
  return timed(() => {
    const output = toOutput ? openSync(OUTPUT, "w") : "ignore";
    const { status, stderr, error } = spawnSync(program, args, {
      stdio: ["ignore", output, "pipe"],
      timeout: PATIENCE_MS,
      killSignal: "SIGKILL",
    });
    if (output !== "ignore") closeSync(output);
    if ((error as NodeJS.ErrnoException | undefined)?.code === "ETIMEDOUT") writeFileSync(OUTPUT, "");
    else if (status !== 0) throw new Error(`${program} failed: ${error ?? stderr}`);
  });
}

const namesOf = (job: BenchJob, column?: number): string[] =>
  column === undefined ? [] : [job.header[column]];

export function cliExport(job: BenchJob, path: string): Promise<Run> {
  const flags = (flag: string, names: string[]): string[] => names.flatMap((name) => [flag, name]);
  const columns = [
    ...flags("-c", keptNames(job)),
    ...flags("--mask", namesOf(job, job.mask)),
    ...flags("--code", namesOf(job, job.code)),
  ];
  return command(process.execPath, [
    "bin/colander.js",
    "select",
    ...columns,
    "--format",
    job.output,
    "-o",
    OUTPUT,
    path,
  ]);
}

/** The programs that can do a job. Both read text or gzip, and write text or JSON. */
export function cliPeers(job: BenchJob, path: string): Record<string, () => Promise<Run>> {
  if (!["csv", "gz", "utf16"].includes(job.input) || job.output === "xlsx") return {};
  const columns = job.keep.map((column) => {
    const name = `"${job.header[column]}"`;
    if (column === job.code) return `left(sha256('key' || ${name}), 20) AS ${name}`;
    return column === job.mask
      ? `regexp_replace(${name}, '[\\w.+-]+@[\\w-]+\\.[\\w.-]+|\\+?\\d[\\d ().-]{7,}\\d', '[masked]', 'g') AS ${name}`
      : name;
  });
  const reading = `all_varchar = true, header = true, delim = ',', quote = '"', max_line_size = 4000000${job.input === "utf16" ? ", encoding = 'utf-16'" : ""}`;
  const format =
    job.output === "json" ? "FORMAT json" : `FORMAT csv, DELIMITER '${job.output === "tsv" ? "\t" : ","}'`;
  const sql = `COPY (SELECT ${columns} FROM read_csv('${path}', ${reading})) TO '${OUTPUT}' (${format})`;
  const duckdb = (): Promise<Run> => command(process.execPath, ["bench/peers/duckdb.js", sql]);
  if (job.input === "utf16" || job.mask !== undefined || job.code !== undefined || !hasMiller())
    return { DuckDB: duckdb };
  const written = { csv: "--ocsv", excel: "--ocsv", tsv: "--otsv", json: "--ojson" }[job.output];
  return {
    DuckDB: duckdb,
    Miller: () => command("mlr", ["--icsv", written, "cut", "-o", "-f", keptNames(job).join(), path], true),
  };
}

function hasMiller(): boolean {
  return spawnSync("mlr", ["--version"]).status === 0;
}

/** The build, as a user imports it. */
export function builtLibrary(): Promise<typeof import("../lib/node/index.ts")> {
  return import(pathToFileURL("dist/node.js").href);
}

export async function libraryExport(job: BenchJob, path: string): Promise<Run> {
  const { exportFile } = await builtLibrary();
  const options = {
    select: keptNames(job),
    mask: namesOf(job, job.mask),
    code: namesOf(job, job.code),
    format: job.output,
  };
  return timed(() => exportFile(path, OUTPUT, options));
}

export function libraryPeer(peer: PeerName, job: BenchJob, path: string): Promise<Run> {
  return timed(() =>
    withFiles(async (files) => {
      const output = openSync(OUTPUT, "w");
      await runPeer(peer, job, await files.source(path), { write: (chunk) => void writeSync(output, chunk) });
      closeSync(output);
    }),
  );
}
