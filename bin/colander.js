#!/usr/bin/env node
import { createRequire } from "node:module";

const require = createRequire(import.meta.url);

await require("./load.cjs").load(require.resolve("../dist/cli.cjs"), process.argv.slice(2)).main();
