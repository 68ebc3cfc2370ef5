/** `npm run bench -- [section]... [--rounds N] [--only PATTERN]` prints its results as Markdown. */
import { cpus } from "node:os";
import { parseArgs } from "node:util";
import { checkSection, hardCheckSection } from "./sections/check.ts";
import { cliSection } from "./sections/cli.ts";
import { exportSection } from "./sections/export.ts";
import { featuresSection } from "./sections/features.ts";
import { cliPaths, libraryPaths, pagePaths } from "./sections/paths.ts";
import { screenSection } from "./sections/screen.ts";
import type { Section } from "./sections/section.ts";
import { sizeSection } from "./sections/size.ts";

const SECTIONS: Record<string, Section> = {
  export: exportSection,
  cli: cliSection,
  screen: screenSection,
  check: checkSection,
  "hard-check": hardCheckSection,
  size: sizeSection,
  "page-paths": pagePaths,
  "cli-paths": cliPaths,
  "library-paths": libraryPaths,
  features: featuresSection,
};

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { rounds: { type: "string", default: "3" }, only: { type: "string", default: "" } },
});
const unknown = positionals.filter((name) => !(name in SECTIONS));
if (unknown.length > 0)
  throw new Error(
    `There is no section "${unknown[0]}". The sections are ${Object.keys(SECTIONS).join(", ")}.`,
  );

console.log(
  `${cpus().length} cores of ${cpus()[0].model}, Node ${process.version}, median of ${values.rounds}`,
);
for (const name of positionals.length > 0 ? positionals : Object.keys(SECTIONS)) {
  await SECTIONS[name]({
    rounds: Number(values.rounds),
    only: (job) => new RegExp(values.only, "i").test(job.name),
  });
}
