import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { HEADERS, SERVICE_WORKER } from "../../lib/node/policy.ts";
import { filesIn } from "./files.ts";

/** Writes a service worker that keeps every file now in `folder`. */
export async function buildServiceWorker(folder: string): Promise<void> {
  const hash = createHash("sha256");
  const paths = filesIn(folder);
  for (const path of paths) hash.update(path).update(readFileSync(join(folder, path)));
  // Some hosts redirect index.html to its folder.
  const files = paths.map((path) => (path === "index.html" ? "" : path));
  await build({
    entryPoints: ["lib/browser/offline/service-worker.ts"],
    outfile: join(folder, SERVICE_WORKER),
    bundle: true,
    define: { BUILD: JSON.stringify({ version: hash.digest("hex").slice(0, 16), files, headers: HEADERS }) },
  });
}
