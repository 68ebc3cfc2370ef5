/** `npm run bench -- [section]... [flags]` prints one table as Markdown. docs/performance.md has the flags and the method. */
import { mkdirSync } from "node:fs";
import { cpus } from "node:os";
import { parseArgs } from "node:util";
import type { Bench, Section } from "./figures.ts";
import { FOLDER, MB } from "./files.ts";
import { startTable } from "./report.ts";
import { growthSection } from "./sections/growth.ts";
import { memorySection } from "./sections/memory.ts";
import { parquetSection } from "./sections/parquet.ts";
import { checkSection, cliSection, exportSection } from "./sections/plain.ts";
import { protectSection } from "./sections/protect.ts";
import { screenSection } from "./sections/screen.ts";
import { sharingSection } from "./sections/sharing.ts";
import { tidySection } from "./sections/tidy.ts";

const SECTIONS: Record<string, Section> = {
  export: exportSection,
  cli: cliSection,
  check: checkSection,
  protect: protectSection,
  sharing: sharingSection,
  tidy: tidySection,
  parquet: parquetSection,
  growth: growthSection,
  screen: screenSection,
  memory: memorySection,
};

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    size: { type: "string", default: "200" },
    rounds: { type: "string", default: "3" },
    only: { type: "string", default: "" },
    against: { type: "string" },
    table: { type: "string" },
  },
});
const unknown = positionals.find((name) => !(name in SECTIONS));
if (unknown)
  throw new Error(`There is no section "${unknown}". The sections are ${Object.keys(SECTIONS).join(", ")}.`);
const [size, rounds] = [Number(values.size), Number(values.rounds)];
if (!(size > 0 && rounds >= 1))
  throw new Error("--size takes a number of MB, and --rounds a count of 1 or more.");

const row = startTable(
  `${cpus().length} cores of ${cpus()[0].model}, Node ${process.version}, median of ${rounds}`,
  ...["Measure", "Colander", "Compared with", "Ratio", "Goal"],
);
const bench: Bench = {
  rounds,
  bytes: size * MB,
  against: values.against,
  table: values.table,
  async measure(measured, take) {
    if (!new RegExp(values.only, "i").test(measured)) return;
    try {
      const figures = [await take()].flat().filter((figure) => figure !== undefined);
      for (const [
        index,
        { name = index ? "" : measured, ours, other, ratio, goal = "", met },
      ] of figures.entries())
        row(name, ours, other, ratio, met === false ? `**${goal}: missed**` : goal);
    } catch (error) {
      row(measured, `**failed: ${(error as Error).message.split("\n")[0]}**`, "", "", "");
      process.exitCode = 1;
    }
  },
};

mkdirSync(FOLDER, { recursive: true });
for (const name of positionals.length > 0 ? positionals : Object.keys(SECTIONS)) await SECTIONS[name](bench);
