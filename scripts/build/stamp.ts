import { createHash } from "node:crypto";
import { existsSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { filesIn } from "./files.ts";

const TEST_CODE = /\.test\.ts$|\/testing\//;

/** Contents, not times: a checkout of another branch can make a file older. */
function fingerprint(inputs: string[]): string {
  const paths = inputs.flatMap((input) =>
    statSync(input).isFile() ? input : filesIn(input).map((path) => `${input}/${path}`),
  );
  const hash = createHash("sha256");
  for (const path of paths) if (!TEST_CODE.test(path)) hash.update(`\0${path}\0`).update(readFileSync(path));
  return hash.digest("hex");
}

/** Runs `build`, unless `folder` holds a finished build of these very inputs. */
export async function buildUnlessFresh(
  folder: string,
  inputs: string[],
  build: (folder: string) => Promise<void>,
  force = false,
): Promise<void> {
  const stamp = join(folder, ".built-from");
  const current = fingerprint(inputs);
  if (!force && existsSync(stamp) && readFileSync(stamp, "utf8") === current) return;
  rmSync(folder, { recursive: true, force: true });
  await build(folder);
  writeFileSync(stamp, current);
}
