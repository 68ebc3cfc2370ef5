import { readdirSync, readFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { join, posix } from "node:path";
import { runInNewContext } from "node:vm";
import { transform } from "esbuild";
import { afterAll, expect, test } from "vitest";
import { parseAst } from "vitest/node";

const ROOT = join(import.meta.dirname, "..");
/** Each folder may import from those before it, and none touches a platform. */
const CORE = [
  "base",
  "projection",
  "csv",
  "formats",
  "profile",
  "privacy",
  "treatments",
  "cleaning",
  "engine",
]
  .map((name) => `lib/${name}/`)
  .concat("lib/index.ts");
const PAGE = [...CORE, "lib/browser/", "components/", "app/"];
const NODE = [...CORE, "package.json", "lib/node/"];

/** The globals of the language, and the standard ones that Node and browsers share. */
const PORTABLE = new Set([
  ...runInNewContext("Object.getOwnPropertyNames(globalThis)").filter(
    (name) => !["globalThis", "eval", "Function", "console"].includes(name),
  ),
  ...["TextDecoder", "TextEncoder", "Blob", "DOMException", "AbortController", "AbortSignal", "URL"],
  ...["ReadableStream", "WritableStream", "TransformStream", "DecompressionStream"],
  ...["crypto", "performance", "structuredClone", "atob", "btoa", "URLSearchParams"],
]);
const NODE_ONLY = /^(process|Buffer|require|global|__dirname|__filename|commander|sirv|proper-lockfile)$/;
const PAGE_ONLY = /^(react|react-dom|next|idb-keyval|lucide-react|@tanstack)(\/|$)/;

const nodesByText = new Map();

/** Calls `visit` with each node of a file's syntax tree that names something, and the key under which it stands. */
function walk(path, text, visit) {
  if (!nodesByText.has(path + text)) {
    const nodes = [];
    const enter = (node, key) => {
      if (node.type && (node.name || node.source || node.type === "TSExternalModuleReference"))
        nodes.push([node, key]);
      for (const [inner, child] of Object.entries(node))
        if (child && typeof child === "object") enter(child, inner);
    };
    enter(parseAst(text, { lang: path.endsWith("x") ? "tsx" : "ts" }), "");
    nodesByText.set(path + text, nodes);
  }
  for (const [node, key] of nodesByText.get(path + text)) visit(node, key);
}

/** Every module that a file names: by `import`, `export from` or `import()`, for a value or a type. */
function importsIn(path, text) {
  const found = [];
  walk(path, text, (node) => {
    const source = node.type === "TSExternalModuleReference" ? node.expression : node.source;
    // A name that is computed could be anything.
    if (source) found.push(source.value ?? "node:module");
  });
  return found.map((target) => (target.startsWith(".") ? posix.join(posix.dirname(path), target) : target));
}

/** esbuild replaces a name only where nothing declares it, and so finds the globals among a file's words. */
async function globalsIn(path, text) {
  const words = new Set(["import.meta"]);
  walk(path, text, ({ type, name }, key) => {
    if (type === "Identifier" && !/^(key|property|meta|imported|exported|typeName)$/.test(key))
      words.add(name);
  });
  for (const word of ["this", ...PORTABLE]) words.delete(word);
  const define = Object.fromEntries([...words].map((word) => [word, `GLOBAL$.${word}`]));
  // The page's build writes this in.
  if (!CORE.some((layer) => path.startsWith(layer))) define["process.env.NODE_ENV"] = "null";
  // Browsers withhold this part of the language from some pages, so it is asked for by name.
  const asked = text.replace(/"SharedArrayBuffer" in globalThis|globalThis\.SharedArrayBuffer/g, "true");
  const { code } = await transform(asked, {
    loader: path.endsWith("x") ? "tsx" : "ts",
    jsx: "automatic",
    define,
  });
  return [...code.matchAll(/GLOBAL\$\.([\w$]+)/g)].map(([, name]) => name);
}

async function faultsIn(path, text) {
  const isIn = (layers, file) => layers.some((layer) => file.startsWith(layer));
  const layers = path.startsWith("lib/node/") ? NODE : PAGE;
  const allowed = layers.slice(0, layers.findIndex((layer) => path.startsWith(layer)) + 1);
  const isCore = isIn(CORE, path);
  const isNodes = (name) => layers !== NODE && NODE_ONLY.test(name);
  // A file is named with its extension, or no circle through it would be seen.
  const isBarred = (target) =>
    /^(lib|components|app|scripts|bench|bin|\.\.)\/|^package\.json/.test(target)
      ? !isIn(allowed, target) || !/\.(tsx?|css|json)$/.test(target)
      : (layers !== NODE && isBuiltin(target)) ||
        isNodes(target) ||
        ((isCore || layers === NODE) && PAGE_ONLY.test(target));
  const globals = await globalsIn(path, text);
  return [...importsIn(path, text).filter(isBarred), ...globals.filter((name) => isCore || isNodes(name))];
}

function circlesIn(files) {
  const graph = new Map(files.map(([path, text]) => [path, importsIn(path, text)]));
  const circles = [];
  const done = new Set();
  const visit = (file, path) => {
    if (path.includes(file)) circles.push([...path.slice(path.indexOf(file)), file].join(" > "));
    else if (!done.has(file)) for (const target of graph.get(file) ?? []) visit(target, [...path, file]);
    done.add(file);
  };
  for (const file of graph.keys()) visit(file, []);
  return circles;
}

const SOURCES = ["lib", "components", "app"]
  .flatMap((folder) =>
    readdirSync(join(ROOT, folder), { recursive: true }).map((name) => `${folder}/${name}`),
  )
  .map((path) => path.replaceAll("\\", "/"))
  .filter((path) => /\.tsx?$/.test(path) && !/\.test\.|\/testing\/|(?:word-list|material)\.ts$/.test(path))
  .map((path) => [path, readFileSync(join(ROOT, path), "utf8")]);

test("imports run one way, and only lib/node and the page touch a platform", async () => {
  const faults = await Promise.all(
    SOURCES.map(async ([path, text]) => (await faultsIn(path, text)).map((fault) => `${path}: ${fault}`)),
  );
  expect(SOURCES.length).toBeGreaterThan(100);
  expect(faults.flat()).toEqual([]);
}, 60_000);

test("no files import each other in a circle, not even for types", () => {
  expect(circlesIn(SOURCES)).toEqual([]);
}, 60_000);

afterAll(() => nodesByText.clear());

test.each([
  'import "node:zlib";',
  "import zlib from 'zlib';",
  'export * from "node:fs";',
  'type Stats = import("node:fs").Stats;',
  "await import(`node:zlib`);",
  'import zlib = require("node:zlib");',
  'require("node:zlib");',
  'globalThis.process?.getBuiltinModule?.("node:zlib");',
  'const { Buffer: bytes } = globalThis["self"];',
  "Buffer.alloc(1);",
  "export const agent = navigator.userAgent;",
  "export const here = import.meta.url;",
  'import { get } from "idb-keyval";',
  'import type { Input } from "../node/open-file.ts";',
  'import type { Job } from "../base/bytes";',
])("the core may not hold %s", async (text) => {
  expect(await faultsIn("lib/formats/a.ts", text)).not.toEqual([]);
});

test("a variable, a property or a comment may have a global's name", async () => {
  expect(await faultsIn("lib/csv/a.ts", "export const f = (window) => window.process; // document")).toEqual(
    [],
  );
});

test.each([
  'import type { A } from "./a.ts";',
  "import {\n  type A,\n} from\n  './a.ts';",
  'export type { A } from "./a.ts";',
  'let a: import(\n  "./a.ts"\n).A;',
  'let a: typeof import("./a.ts");',
  'import "./a.ts";',
])("a circle is seen through %j", (text) => {
  const files = [
    ["lib/a.ts", 'import { b } from "./b.ts";'],
    ["lib/b.ts", text],
  ];
  expect(circlesIn(files)).toEqual(["lib/a.ts > lib/b.ts > lib/a.ts"]);
});
