import { once } from "node:events";
import { createServer } from "node:http";
import { test as base } from "@playwright/test";
import sirv from "sirv";

/** Servers on loopback that a test can watch and stop. They end with the test. */
export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  startHost: async ({}, use) => {
    const stops = [];
    /** A static host that sends no policy. Without a folder it only listens. */
    await use(async (folder = undefined, path = "/") => {
      const requests = [];
      const files = folder && sirv(folder, { dev: true });
      const server = createServer((request, response) => {
        requests.push(request.url);
        if (!files || !request.url.startsWith(path)) return response.writeHead(404).end();
        request.url = request.url.slice(path.length - 1);
        files(request, response);
      });
      await once(server.listen(0, "127.0.0.1"), "listening");
      const stop = () => server.close().closeAllConnections();
      stops.push(stop);
      return { url: `http://127.0.0.1:${server.address().port}${path}`, requests, stop };
    });
    for (const stop of stops) stop();
  },
});
