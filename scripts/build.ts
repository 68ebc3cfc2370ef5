/** Builds the app into out/, and the library and the command line into dist/. `--if-stale` skips what is up to date. */
import { buildApp } from "./build/app.ts";
import { buildLibrary } from "./build/library.ts";
import { buildUnlessFresh } from "./build/stamp.ts";

const force = !process.argv.includes("--if-stale");
const shared = ["lib", "scripts/build", "package.json", "package-lock.json", "tsconfig.json"];
const manual = ["docs", "CHANGELOG.md"];

await buildUnlessFresh(
  "out",
  [...shared, ...manual, "app", "components", "public", "next.config.js"],
  buildApp,
  force,
);
await buildUnlessFresh("dist", [...shared, "bin", "tsconfig.build.json"], buildLibrary, force);
