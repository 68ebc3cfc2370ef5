import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { expect, test } from "vitest";

const ROOT = join(import.meta.dirname, "..");
/** Each folder may import from those before it. */
const LAYERS = [
  "lib/base",
  "lib/projection",
  "lib/csv",
  "lib/formats",
  "lib/profile",
  "lib/privacy",
  "lib/cleaning",
  "lib/treatments",
  "lib/engine",
  "lib/browser",
  "components",
  "app",
];

function importsOf(folder) {
  return readdirSync(join(ROOT, folder), { recursive: true })
    .filter((name) => /\.tsx?$/.test(name) && !/\.test\.|testing/.test(name))
    .map((name) => join(ROOT, folder, name))
    .flatMap((path) =>
      [...readFileSync(path, "utf8").matchAll(/(?:from |import\()"(\.[^"]+|node:[^"]+)"/g)].map(
        ([, target]) => ({
          from: relative(ROOT, path),
          target: target.startsWith(".")
            ? relative(ROOT, join(dirname(path), target)).replaceAll("\\", "/")
            : target,
        }),
      ),
    );
}

test.each([
  ...LAYERS.map((folder, index) => [folder, LAYERS.slice(0, index + 1)]),
  ["lib/node", [...LAYERS.slice(0, LAYERS.indexOf("lib/browser")), "lib/node", "node:", "package.json"]],
])("imports in %s run one way", (folder, allowed) => {
  const imports = importsOf(folder);

  expect(imports.filter(({ target }) => !allowed.some((prefix) => target.startsWith(prefix)))).toEqual([]);
});

test("no files import each other in a circle, not even for types", () => {
  const graph = new Map();
  for (const { from, target } of ["lib", "components"].flatMap(importsOf))
    graph.set(from, [...(graph.get(from) ?? []), target]);
  const circles = [];
  const done = new Set();
  const visit = (file, path) => {
    if (path.includes(file)) circles.push([...path.slice(path.indexOf(file)), file].join(" > "));
    else if (!done.has(file)) for (const target of graph.get(file) ?? []) visit(target, [...path, file]);
    done.add(file);
  };
  for (const file of graph.keys()) visit(file, []);
  expect(graph.size).toBeGreaterThan(100);
  expect(circles).toEqual([]);
});
