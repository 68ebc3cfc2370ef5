import { createHash } from "node:crypto";
import { createReadStream, createWriteStream, existsSync, mkdirSync, renameSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Readable } from "node:stream";
import { finished, pipeline } from "node:stream/promises";
import { createGzip } from "node:zlib";
import { writeOds, writeXlsx } from "hucre";
import Papa from "papaparse";
import { generate, type ShapeName } from "./shapes.ts";

export const FOLDER = process.env.COLANDER_BENCH_DIR ?? join(tmpdir(), "colander-bench");
export const MB = 1e6;
/** A small input, a large one, and ten times that. */
export const SIZES = [0.1 * MB, 10 * MB, 100 * MB];

export type Container = "csv" | "utf16" | "gz" | "xlsx" | "ods" | "json";

function* asUtf16(pieces: Iterable<string>): Generator<Buffer> {
  yield Buffer.from("\uFEFF", "utf16le");
  for (const piece of pieces) yield Buffer.from(piece, "utf16le");
}

async function encoded(pieces: Iterable<string>, container: Container): Promise<Readable> {
  if (container === "csv") return Readable.from(pieces);
  if (container === "utf16") return Readable.from(asUtf16(pieces));
  if (container === "gz") return Readable.from(pieces).pipe(createGzip());
  const [headers, ...rest] = Papa.parse<string[]>([...pieces].join(""), { skipEmptyLines: true }).data;
  const rows = rest.map((row) => row.map((cell) => (String(Number(cell)) === cell ? Number(cell) : cell)));
  if (container === "json") return Readable.from([JSON.stringify({ headers, rows })]);
  const workbook = { sheets: [{ name: "Data", rows: [headers, ...rows] }] };
  return Readable.from([
    Buffer.from(await (container === "xlsx" ? writeXlsx(workbook) : writeOds(workbook))),
  ]);
}

/** The path of a generated file that holds `bytes` of CSV, and then `lastRow`. It is made once and kept. */
export async function inputFile(
  shape: ShapeName,
  bytes: number,
  container: Container = "csv",
  lastRow = "",
): Promise<string> {
  const extension = { csv: "csv", utf16: "txt", gz: "csv.gz", xlsx: "xlsx", ods: "ods", json: "json" }[
    container
  ];
  const path = join(FOLDER, `${shape}-${bytes / MB}mb${lastRow && "-planted"}.${extension}`);
  if (existsSync(path)) return path;
  mkdirSync(FOLDER, { recursive: true });
  const pieces = (function* () {
    yield* generate(shape, bytes);
    yield lastRow;
  })();
  await pipeline(await encoded(pieces, container), createWriteStream(`${path}.part`));
  renameSync(`${path}.part`, path);
  return path;
}

/** Reads a file once, so that no contender is the one that waits for the disk. */
export async function warm(path: string): Promise<void> {
  await finished(createReadStream(path, { highWaterMark: 1 << 22 }).resume());
}

export async function sha256(stream: Readable | string): Promise<string> {
  const hash = createHash("sha256");
  for await (const chunk of typeof stream === "string" ? createReadStream(stream) : stream)
    hash.update(chunk);
  return hash.digest("hex");
}
