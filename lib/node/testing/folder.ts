import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";

export const PEOPLE = "name,email,city\nAda Lovelace,ada@example.org,London\nBo Ek,bo@example.org,Malmö\n";

/** A folder holding `files`, which goes when the test ends. */
export function folderWith(files: Record<string, string | Uint8Array> = {}) {
  const root = mkdtempSync(join(tmpdir(), "colander-test-"));
  onTestFinished(() => rmSync(root, { recursive: true, force: true }));
  const path = (name: string): string => join(root, name);
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(path(name)), { recursive: true });
    writeFileSync(path(name), content);
  }
  return {
    root,
    path,
    bytes: (name: string) => readFileSync(path(name)),
    text: (name: string) => readFileSync(path(name), "utf8"),
    list: (name = ".") => readdirSync(path(name)).sort(),
  };
}

export type Folder = ReturnType<typeof folderWith>;
