#!/usr/bin/env node
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";

// An import would first scan the whole file for its exports.
const { main } = createRequire(import.meta.url)("../dist/cli.cjs");

await main(fileURLToPath(new URL("..", import.meta.url)));
