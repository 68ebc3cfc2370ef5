/**
 * Serves the app from a copy of one build. It never calls `skipWaiting`: a new build takes over only when
 * every tab of the old one has closed, so a job never meets a chunk from another version.
 */

/** Filled in by the build. The page's own path in `files` is empty. */
declare const BUILD: { version: string; files: string[]; headers: Record<string, string> };

/** TypeScript cannot load its DOM and service worker types into one program. */
interface WorkerEvent {
  request: Request;
  ports: MessagePort[];
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}
declare const self: {
  registration: { scope: string };
  clients: { claim(): Promise<void> };
  addEventListener(
    type: "install" | "activate" | "message" | "fetch",
    listener: (event: WorkerEvent) => void,
  ): void;
};

const { scope } = self.registration;
/** Copies under other paths of the same host have caches of their own. */
const CACHE_PREFIX = `colander ${scope} `;
const CACHE = CACHE_PREFIX + BUILD.version;

async function keepCopy(): Promise<void> {
  const requests = BUILD.files.map((path) => new Request(scope + path, { cache: "no-cache" }));
  await (await caches.open(CACHE)).addAll(requests);
}

async function dropOlder(): Promise<void> {
  const older = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
}

async function answer(path: string): Promise<Response> {
  const response =
    (await caches.match(scope + path, { cacheName: CACHE, ignoreVary: true })) ?? (await fetch(scope + path));
  // The policy is added here too, for hosts that cannot send it.
  const headers = { ...BUILD.headers, "Content-Type": response.headers.get("Content-Type") ?? "" };
  // A stored response has an address, which would replace the one that carries the worker's settings.
  return new Response(response.body, { status: response.status, headers });
}

self.addEventListener("install", (event) => event.waitUntil(keepCopy()));
self.addEventListener("activate", (event) => event.waitUntil(dropOlder()));
self.addEventListener("message", (event) =>
  event.waitUntil(self.clients.claim().then(() => event.ports[0].postMessage(null))),
);
self.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const address = origin + pathname;
  if (event.request.method !== "GET" || !address.startsWith(scope)) return;
  const asked = address.slice(scope.length).replace(/^index\.html$/, "");
  const path = [asked, `${asked}index.html`].find((path) => BUILD.files.includes(path));
  if (path !== undefined) event.respondWith(answer(path));
});

export {};
