import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** A folder for what several test files share. It goes when the run ends. */
export default function setup(project) {
  const folder = mkdtempSync(join(tmpdir(), "colander-run-"));
  project.provide("scratch", folder);
  return () => rmSync(folder, { recursive: true, force: true });
}
