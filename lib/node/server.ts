import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer, type Server, type ServerResponse } from "node:http";
import { join } from "node:path";
import sirv from "sirv";
import { ColanderError } from "../base/errors.ts";
import { HEADERS, SERVICE_WORKER, SERVICE_WORKER_HEADERS } from "./policy.ts";

export const LOOPBACK = "127.0.0.1";

/** Any other name means that some site has pointed its own at this machine. The port may differ behind a tunnel. */
const OWN_HOST = /^(127\.0\.0\.1|localhost|\[::1\])(:\d+)?$/i;

/** Serves the built app in `folder` to this machine only. Port 0 takes any free one. */
export async function serveApp(folder: string, port: number): Promise<Server> {
  if (!existsSync(join(folder, SERVICE_WORKER))) {
    throw new ColanderError("invalid-input", `There is no built app in ${folder}. Run "npm run build".`);
  }
  // `dev` looks each file up when it is asked for, so a rebuild needs no restart.
  const files = sirv(folder, {
    dev: true,
    etag: true,
    // These are named by their content. The worker loads dozens, one after another, for every file that is opened.
    setHeaders(response, path) {
      if (path.startsWith("/_next/static/"))
        response.setHeader("Cache-Control", "max-age=31536000, immutable");
    },
  });
  const server = createServer((request, response) => {
    const isServiceWorker = request.url?.split("?")[0] === `/${SERVICE_WORKER}`;
    response.setHeaders(new Map(Object.entries(isServiceWorker ? SERVICE_WORKER_HEADERS : HEADERS)));
    if (!OWN_HOST.test(request.headers.host ?? "")) {
      refuse(response, 403, `Open Colander at ${LOOPBACK} or localhost.`);
    } else if (request.method !== "GET" && request.method !== "HEAD") {
      refuse(response.setHeader("Allow", "GET, HEAD"), 405, "This server only hands out the page's files.");
    } else if (request.url === "/manual") {
      // sirv would serve the folder's first page here, where its relative links lead nowhere.
      response.writeHead(301, { Location: "manual/" }).end();
    } else {
      // The app needs no ranges, and sirv throws on one that runs backwards.
      delete request.headers.range;
      files(request, response, () => refuse(response, 404, "There is nothing at this address."));
    }
  });
  await once(server.listen(port, LOOPBACK), "listening");
  return server;
}

function refuse(response: ServerResponse, status: number, reason: string): void {
  response.writeHead(status, { "Content-Type": "text/plain; charset=utf-8" }).end(`${reason}\n`);
}
