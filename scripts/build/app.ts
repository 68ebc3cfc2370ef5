import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { filesIn } from "./files.ts";
import { hostFiles } from "./host-files.ts";
import { manualFiles } from "./manual.ts";
import { licences } from "./notices.ts";
import { NOT_FOUND_PAGE, securePage } from "./page.ts";
import { buildServiceWorker } from "./service-worker.ts";
import { runTool } from "./tool.ts";
import { relocateWorker } from "./worker-address.ts";

/** What Next writes for moving between routes, of which the app has one, and its copy of the worker's source. */
const UNUSED = /^(_not-found.*|404\.html|(__next.*|index)\.txt|_next\/static\/media\/.*\.ts)$/;
/** These are for browsers without modules, which cannot run the app anyway. */
const POLYFILLS = /<script src="([^"]+)" noModule=""><\/script>/g;

export async function buildApp(folder: string): Promise<void> {
  const write = (files: Record<string, string>): void => {
    for (const [path, text] of Object.entries(files)) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), text);
    }
  };
  runTool("next build");
  for (const path of filesIn(folder)) if (UNUSED.test(path)) rmSync(join(folder, path));
  rmSync(join(folder, "_not-found"), { recursive: true, force: true });
  relocateWorker(folder);
  const page = readFileSync(join(folder, "index.html"), "utf8");
  for (const [, path] of page.matchAll(POLYFILLS)) rmSync(join(folder, path));
  write(securePage(page.replace(POLYFILLS, "")));
  write({ "licences.txt": licences(), ...manualFiles() });
  await buildServiceWorker(folder);
  write({ "404.html": NOT_FOUND_PAGE });
  write(hostFiles(filesIn(folder)));
}
