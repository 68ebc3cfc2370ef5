import { type BigIntStats, fstatSync, readlinkSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join, resolve, sep } from "node:path";

/** Stands for standard input or standard output. */
export const STANDARD = "-";

type Stream = 0 | 1;
const DEVICES = [
  ["/dev/stdin", "/dev/fd/0"],
  ["/dev/stdout", "/dev/fd/1"],
];

/** The device files count too, since they cannot be opened where the stream is a socket. */
export function isStandard(path: string, stream: Stream): boolean {
  return path === STANDARD || DEVICES[stream].includes(path);
}

/** What a path leads to, through any links. Whoever opens it reports why there is nothing. */
export function statOf(path: string, stream: Stream): BigIntStats | undefined {
  try {
    return isStandard(path, stream) ? fstatSync(stream, { bigint: true }) : statSync(path, { bigint: true });
  } catch {
    return undefined;
  }
}

/** The same for a regular file under whatever name. */
export function identityOf(path: string, stream: Stream): string | undefined {
  const stats = statOf(path, stream);
  return stats?.isFile() ? `${stats.dev} ${stats.ino}` : undefined;
}

/** Finds the input that writing to an output would destroy. */
export function inputsAt(inputs: readonly string[]): (output: string) => string | undefined {
  const byIdentity = new Map(inputs.toReversed().map((input) => [identityOf(input, 0) ?? "none", input]));
  return (output) => byIdentity.get(identityOf(output, 1) ?? "");
}

export function isFolder(path: string): boolean {
  return path.endsWith("/") || path.endsWith(sep) || Boolean(statOf(path, 1)?.isDirectory());
}

/** Where a path leads through any links, whether or not a file is there yet. */
export function realPathOf(path: string, links = 0): string {
  try {
    return realpathSync.native(path);
  } catch {
    if (dirname(path) === path || links > 40) return resolve(path);
  }
  const folder = realPathOf(dirname(path), links);
  try {
    return realPathOf(resolve(folder, readlinkSync(path)), links + 1);
  } catch {
    return join(folder, basename(path));
  }
}
