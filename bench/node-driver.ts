/** Does jobs through the command line and the library, and through their peers. */
import { spawnSync } from "node:child_process";
import { closeSync, mkdirSync, openAsBlob, openSync, rmSync, writeSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { withFiles } from "../lib/node/open-files.ts";
import { FOLDER } from "./files.ts";
import { fingerprint, unpacked } from "./fingerprint.ts";
import { argumentsOf, type BenchJob } from "./jobs.ts";
import { EMAIL, type PeerName, PHONE, runPeer } from "./peers/peers.ts";
import { type Contender, elapsed } from "./race.ts";

const OUTPUTS = join(FOLDER, "outputs", "/");

/** Gives `work` an empty folder, and deletes what it wrote before the system spends time on saving it. */
async function withOutputs<Result>(work: () => Result): Promise<Awaited<Result>> {
  mkdirSync(OUTPUTS, { recursive: true });
  try {
    return await work();
  } finally {
    rmSync(OUTPUTS, { recursive: true });
  }
}

/** A workbook's layout is each tool's own, so it has no fingerprint. */
function writing(job: BenchJob, work: (output: string) => unknown): Contender {
  const output = join(OUTPUTS, `output.${job.output}`);
  return (first) =>
    withOutputs(async () => {
      const ms = await elapsed(() => work(output));
      if (!first || job.output === "xlsx") return { ms };
      const blob = await openAsBlob(output);
      return {
        ms,
        bytes: blob.size,
        hash: await fingerprint(await unpacked(blob, job), job.code !== undefined),
      };
    });
}

/** Runs Node, and gives what it wrote to standard error. */
export function node(...args: string[]): string {
  const { status, stderr, error } = spawnSync(process.execPath, args, {
    stdio: ["ignore", "ignore", "pipe"],
  });
  if (status !== 0) throw new Error(`${error ?? stderr}`);
  return String(stderr);
}

const COMMAND = "bin/colander.js";

export const cliExport = (job: BenchJob, path: string, checkout = "."): Contender =>
  writing(job, (output) => node(join(checkout, COMMAND), ...argumentsOf(job), path, "-o", output));

/** Times work whose output is not compared. `name` is its file in the folder for outputs. */
export const into =
  (name: string, work: (output: string) => unknown): Contender =>
  () =>
    withOutputs(async () => ({ ms: await elapsed(() => work(OUTPUTS + name)) }));

/** Runs the command once for each list of arguments, into a folder. */
export const commands = (...lists: string[][]): Contender =>
  into("", (folder) => lists.map((args) => node(COMMAND, ...args, "-o", folder)));

/** `maxRSS` would start at the size of the process that forked it. */
const TELL_PEAK =
  'data:text/javascript,import{readFileSync,writeSync}from"node:fs";process.on("exit",()=>writeSync(2," "+parseInt(readFileSync("/proc/self/status","utf8").split("VmHWM:")[1])))';

/** The time and the peak resident memory of one command, threads included. */
export function footprint(args: string[], output = ""): Promise<{ ms: number; peak: number }> {
  return withOutputs(() => {
    const started = performance.now();
    const told = node("--import", TELL_PEAK, COMMAND, ...args, "-o", OUTPUTS + output);
    return { ms: performance.now() - started, peak: 1024 * Number(told.split(" ").at(-1)) };
  });
}

export function duckdb(job: BenchJob, path: string): Contender {
  const name = (column: number): string => `"${job.header[column]}"`;
  const treated = (column: number, cell = name(column)): string => {
    if (column === job.code) return `left(sha256('${crypto.randomUUID()}' || trim(${cell})), 20)`;
    if (column === job.coarsen) return `year(try_cast(${cell} AS DATE))`;
    if (column !== job.mask) return cell;
    const noEmails = `if(contains(${cell}, '@'), regexp_replace(${cell}, '${EMAIL.source}', '[email]', 'g'), ${cell})`;
    return `regexp_replace(${noEmails}, '${PHONE.source}', '[phone]', 'g')`;
  };
  const columns = job.keep.map((column) => `${treated(column)} AS ${name(column)}`);
  const table = `read_csv('${path}', all_varchar = true, header = true, delim = ',', quote = '"')`;
  const where = job.only ? `WHERE lower(trim(${name(job.only.column)})) = '${job.only.value}'` : "";
  return writing(job, (output) =>
    node(
      "bench/peers/duckdb.js",
      `COPY (SELECT ${columns} FROM ${table} ${where}) TO '${output}' (FORMAT csv)`,
    ),
  );
}

/** Drops a job's columns with the build, as a user imports it. */
export async function libraryExport(job: BenchJob, paths: string[]): Promise<Contender> {
  const library: typeof import("../lib/node/index.ts") = await import(pathToFileURL("dist/node.js").href);
  const select = job.keep.map((column) => job.header[column]);
  return writing(job, async (output) => {
    for (const result of await library.exportFiles(paths, output, { select }))
      if ("error" in result) throw result.error;
  });
}

export const libraryPeer = (peer: PeerName, job: BenchJob, paths: string[]): Contender =>
  writing(job, (output) =>
    withFiles(async (files) => {
      const file = openSync(output, "w");
      const sources = await Promise.all(paths.map((path) => files.source(path)));
      await runPeer(peer, job, sources, { write: (chunk) => void writeSync(file, chunk) });
      closeSync(file);
    }),
  );
