// Native DuckDB as a command, so that it pays for Node's start-up as Colander does.
import { DuckDBInstance } from "@duckdb/node-api";

await (await (await DuckDBInstance.create()).connect()).run(process.argv[2]);
