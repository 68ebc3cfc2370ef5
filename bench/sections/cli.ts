import { statSync } from "node:fs";
import { inputFile, MB } from "../files.ts";
import { MAIN_JOBS } from "../jobs.ts";
import { cliExport, cliPeers } from "../node-driver.ts";
import { hashesOf, type Run, race, rate, requireAgreement, startTable, times } from "../report.ts";
import type { Section } from "./section.ts";

export const cliSection: Section = async ({ rounds, only }) => {
  const row = startTable(
    "The command line, 200 MB, in MB/s",
    "File",
    "Colander",
    "DuckDB",
    "Miller",
    "Against DuckDB (1x)",
    "Against Miller (4x)",
  );
  for (const job of MAIN_JOBS.filter(only)) {
    const path = await inputFile(job.shape, 200 * MB);
    const { size } = statSync(path);
    const runs: Record<string, Run> = await race(rounds, path, {
      ours: () => cliExport(job, path),
      ...cliPeers(job, path),
    });
    const { ours, DuckDB, Miller } = runs;
    requireAgreement(job.name, hashesOf(runs));
    const speeds = [ours, DuckDB, Miller].map((run) => (run ? rate(size, run.ms) : "not installed"));
    row(job.name, ...speeds, times(DuckDB.ms / ours.ms), Miller ? times(Miller.ms / ours.ms) : "");
  }
};
