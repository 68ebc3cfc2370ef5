import { warm } from "./files.ts";

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

export function geometricMean(values: number[]): number {
  return Math.exp(values.reduce((sum, value) => sum + Math.log(value), 0) / values.length);
}

export const times = (ratio: number): string => `${ratio.toFixed(ratio < 10 ? 2 : 1)}x`;
export const ms = (time: number): string => `${time.toFixed(time < 100 ? 1 : 0)} ms`;
export const rate = (bytes: number, time: number): string => (bytes / 1000 / time).toFixed(0);

/** Prints a Markdown table a row at a time. */
export function startTable(title: string, ...columns: string[]): (...cells: string[]) => void {
  const row = (...cells: string[]): void => console.log(`| ${cells.join(" | ")} |`);
  console.log(`\n## ${title}\n`);
  row(...columns);
  row(...columns.map(() => "---"));
  return row;
}

export function target(measure: string, met: boolean): void {
  console.log(`- ${met ? "Met" : "MISSED"}: ${measure}`);
}

export function requireAgreement(job: string, hashes: Record<string, string>): void {
  if (new Set(Object.values(hashes)).size > 1)
    throw new Error(`The outputs for "${job}" differ: ${JSON.stringify(hashes)}`);
}

export async function elapsed(work: () => unknown): Promise<number> {
  const started = performance.now();
  await work();
  return performance.now() - started;
}

export interface Run {
  ms: number;
  hash: string;
}

/** Runs the contenders in turn, round after round, so that a slow spell of the machine falls on all of them. */
export async function race<Name extends string>(
  rounds: number,
  input: string,
  contenders: Record<Name, () => Promise<Run>>,
): Promise<Record<Name, Run>> {
  const entries = Object.entries<() => Promise<Run>>(contenders);
  const runs: Run[][] = entries.map(() => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, [, run]] of entries.entries()) {
      await warm(input);
      runs[index].push(await run());
    }
  }
  return Object.fromEntries(
    entries.map(([name], index) => [
      name,
      { ...runs[index][0], ms: median(runs[index].map((run) => run.ms)) },
    ]),
  ) as Record<Name, Run>;
}

export function hashesOf(runs: Record<string, Run>): Record<string, string> {
  return Object.fromEntries(Object.entries(runs).map(([name, { hash }]) => [name, hash]));
}
