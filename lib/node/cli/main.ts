import { Command } from "commander";

export async function main(appFolder: string): Promise<void> {
  await new Command("colander")
    .option("--port <n>", "port", Number)
    .action(async ({ port }) => (await import("./serve.ts")).serve(appFolder, port))
    .parseAsync();
}
