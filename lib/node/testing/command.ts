import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdtempSync, symlinkSync } from "node:fs";
import { join, resolve } from "node:path";
import { buffer, text } from "node:stream/consumers";
import { inject } from "vitest";
import { buildCommandLine } from "../../../scripts/build/library.ts";
import type { Folder } from "./folder.ts";

/** Each process builds its own copy when a test file first imports this, so it can never be stale. */
const installed = mkdtempSync(join(inject("scratch"), "command-"));
export const BIN = join(installed, "bin/colander.js");

for (const name of ["bin", "package.json"]) cpSync(name, join(installed, name), { recursive: true });
symlinkSync(resolve("node_modules"), join(installed, "node_modules"), "junction");
await buildCommandLine(join(installed, "dist"));

async function finish(child: ReturnType<typeof start>, input?: string | Uint8Array) {
  child.stdin.on("error", () => {}).end(input);
  const [bytes, stderr, [code]] = await Promise.all([
    buffer(child.stdout),
    text(child.stderr),
    once(child, "close"),
  ]);
  return { bytes, stdout: bytes.toString(), stderr, code };
}

/** Temporary files go into the folder too, so that a test sees any that is left. */
const inside = ({ root }: Folder) => ({ cwd: root, env: { ...process.env, TMPDIR: root } });

/** @param args A string is split at its spaces. */
export function start(folder: Folder, args: string | string[]) {
  return spawn(process.execPath, [BIN, ...(Array.isArray(args) ? args : args.split(" "))], inside(folder));
}

export function colander(folder: Folder, args: string | string[], input?: string | Uint8Array) {
  return finish(start(folder, args), input);
}

/** Runs a shell script in which `colander` is a command. */
export function shell(folder: Folder, script: string) {
  const define = `set -o pipefail; colander() { "${process.execPath}" "${BIN}" "$@"; }`;
  return finish(spawn("bash", ["-c", `${define}; ${script}`], inside(folder)));
}
