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

/** The input that writing to `output` would destroy, under whatever name. */
export function inputAt(output: string, inputs: readonly string[]): string | undefined {
  const target = statOf(output, 1);
  if (!target?.isFile()) return undefined;
  return inputs.find((input) => {
    const stats = statOf(input, 0);
    return stats?.dev === target.dev && stats.ino === target.ino;
  });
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
