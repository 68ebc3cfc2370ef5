import { mkdirSync, utimesSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { folderWith } from "../../lib/node/testing/folder.ts";
import { buildUnlessFresh } from "./stamp.ts";

function project() {
  const { path } = folderWith({ "src/a.ts": "one" });
  const builds = async (fails = false) => {
    let built = false;
    await buildUnlessFresh(path("out"), [path("src")], async (folder) => {
      mkdirSync(folder);
      if (fails) throw new Error("failed");
      built = true;
    });
    return built;
  };
  return { path, builds };
}

test("a build is repeated for a changed or a new source, and not for a test or a touch", async () => {
  const { path, builds } = project();
  expect([await builds(), await builds()]).toEqual([true, false]);
  writeFileSync(path("src/a.test.ts"), "");
  utimesSync(path("src/a.ts"), 1, 1);
  expect(await builds()).toBe(false);
  writeFileSync(path("src/a.ts"), "two");
  expect(await builds()).toBe(true);
  writeFileSync(path("src/b.ts"), "");
  expect(await builds()).toBe(true);
});

test("a build that failed is never taken for finished", async () => {
  const { builds } = project();
  await expect(builds(true)).rejects.toThrow("failed");
  expect(await builds()).toBe(true);
});
