import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { filesIn } from "./files.ts";

/** Where Turbopack's worker loader reads the chunks' folder. */
const CHUNK_FOLDER = /("SharedWorker"===[\w$]+\.name,[\w$]+=)([\w$]+\.b)\b/;

/**
 * Turbopack resolves a worker's chunks against the host's root, and has no setting for that.
 * This resolves them against the page, as all other chunks are.
 */
export function relocateWorker(folder: string): void {
  const loaders = filesIn(folder)
    .filter((path) => path.endsWith(".js"))
    .map((path) => ({ path: join(folder, path), code: readFileSync(join(folder, path), "utf8") }))
    .filter(({ code }) => code.includes("#params=") && code.includes('"SharedWorker"'));
  for (const { path, code } of loaders) {
    if (!CHUNK_FOLDER.test(code)) throw new Error(`Turbopack's worker loader has changed: see ${path}.`);
    writeFileSync(path, code.replace(CHUNK_FOLDER, "$1new URL($2,location.href).pathname"));
  }
}
