import { once } from "node:events";
import { request } from "node:http";
import { text } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import { serveApp } from "./server.ts";
import { folderWith } from "./testing/folder.ts";

async function serving() {
  const files = {
    "out/index.html": "page",
    "out/sw.js": "",
    "out/_next/static/a1.js": "",
    "secret.txt": "secret",
    "outer/secret.txt": "secret",
  };
  const server = await serveApp(folderWith(files).path("out"), 0);
  onTestFinished(() => void server.close());
  const { address, port } = server.address();
  // Unlike fetch, this sends a path as it is written.
  const get = async (path, options = {}) => {
    const [response] = await once(
      request({ host: address, port, path, agent: false, ...options }).end(),
      "response",
    );
    return {
      status: response.statusCode,
      policy: response.headers["content-security-policy"],
      caching: response.headers["cache-control"],
      body: await text(response),
    };
  };
  return { address, get };
}

test("the server listens on loopback only", async () => {
  const { address, get } = await serving();
  expect([address, (await get("/")).body]).toEqual(["127.0.0.1", "page"]);
});

test.each([
  ["/", {}, 200],
  ["/", { headers: { host: "localhost:8080" } }, 200],
  ["/", { headers: { range: "bytes=3-1" } }, 200],
  ["/manual", {}, 301],
  ["/missing", {}, 404],
  ["/%", {}, 404],
  ["/%00", {}, 404],
  ["/", { method: "POST" }, 405],
  ["/", { headers: { host: "localhost.example" } }, 403],
])("%s with %j answers %i, under the policy", async (path, options, status) => {
  const { get } = await serving();
  expect(await get(path, options)).toMatchObject({
    status,
    policy: expect.stringContaining("connect-src 'none'"),
  });
});

test("a browser may keep what is named by its content, and asks again for all else", async () => {
  const { get } = await serving();
  const paths = ["/_next/static/a1.js", "/_next/static/b2.js", "/", "/sw.js"];
  const kept = await Promise.all(paths.map(async (path) => /immutable/.test((await get(path)).caching)));
  expect(kept).toEqual([true, false, false, false]);
});

test("only the service worker may connect, and only to its own host", async () => {
  const { get } = await serving();
  expect((await get("/sw.js")).policy).toBe("default-src 'none'; connect-src 'self'");
});

test.each([
  "/../secret.txt",
  "/%2e%2e/secret.txt",
  "/..%2fsecret.txt",
  "/..\\secret.txt",
  "/../outer/secret.txt",
])("%s does not leave the build", async (path) => {
  expect((await (await serving()).get(path)).status).toBe(404);
});

test("a missing build is named, with the command that makes it", async () => {
  await expect(serveApp(folderWith().root, 0)).rejects.toThrow("npm run build");
});
