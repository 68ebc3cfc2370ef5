export { serveApp } from "./server.ts";
