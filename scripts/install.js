// Plain JavaScript, since it runs before anything is installed.
import { execSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";

const read = (path) => JSON.parse(readFileSync(path, "utf8"));
const isInstalled = ([folder, { version }]) =>
  existsSync(`${folder}/package.json`) && read(`${folder}/package.json`).version === version;

const needed = Object.entries(read("package-lock.json").packages).filter(
  ([folder, { optional, devOptional }]) => folder !== "" && !optional && !devOptional,
);
if (!needed.every(isInstalled)) {
  execSync("npm install --include=dev --no-save --ignore-scripts --no-audit --no-fund", { stdio: "inherit" });
}
