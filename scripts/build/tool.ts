import { spawnSync } from "node:child_process";

/** Runs an installed tool, and ends the build if it fails. Its output stays off standard output, which `npm pack` owns. */
export function runTool(command: string): void {
  const env = { ...process.env, NEXT_TELEMETRY_DISABLED: "1" };
  const { status } = spawnSync(`npx --no -- ${command}`, { shell: true, env, stdio: ["ignore", 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}
