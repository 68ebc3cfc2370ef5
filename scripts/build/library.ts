import { build } from "esbuild";
import { runTool } from "./tool.ts";

export async function buildLibrary(folder: string): Promise<void> {
  // One build for all three, so that they share one copy of each error class.
  await build({
    entryPoints: { index: "lib/index.ts", node: "lib/node/index.ts", cli: "lib/node/cli/main.ts" },
    outdir: folder,
    chunkNames: "chunks/[name]-[hash]",
    bundle: true,
    splitting: true,
    packages: "external",
    format: "esm",
    platform: "node",
    target: "node20",
  });
  runTool("tsc --project tsconfig.build.json");
}
