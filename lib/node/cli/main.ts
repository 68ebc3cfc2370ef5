/** The command line. Each command loads its own code, so that none pays for another's at start-up. */

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Command } from "commander";
import type { Answer, Order, Port } from "../../engine/parts/crew.ts";
import { STANDARD } from "../paths.ts";
import { explain, fail } from "./failure.ts";
import { examplesFor } from "./help-examples.ts";
import { wholeNumber, withExportOptions, withInspectOptions } from "./options.ts";
import { printable } from "./terminal.ts";

const FILE = "CSV, Excel, OpenDocument, JSON or Parquet, zipped or not; none or - is standard input";

/** Standard input stands in for a missing file, unless that would wait for someone to type a table. */
function orStandardInput(files: string[], command: Command): string[] {
  if (files.length > 0) return files;
  if (process.stdin.isTTY) command.error("error: name a file, or pipe one in");
  return [STANDARD];
}

function addProjection(program: Command, mode: "select" | "drop", summary: string): void {
  const command = program
    .command(mode)
    .description(summary)
    .argument("[files...]", FILE)
    .addHelpText("before", examplesFor(mode));
  withExportOptions(command, mode).action(async (files, { column = [], ...flags }) => {
    if (mode === "select" && column.length === 0 && flags.like === undefined)
      command.error("error: required option '-c, --column <name>' not specified");
    const { runExport } = await import("./export.ts");
    await runExport(
      orStandardInput(files, command),
      mode === "select" ? { select: column } : { drop: column },
      flags,
    );
  });
}

function addRun(program: Command): void {
  const command = program
    .command("run")
    .description("repeat a saved recipe on one file or many")
    .argument("<recipe>", "a file from --save-recipe, or downloaded from the page")
    .argument("[files...]", FILE)
    .addHelpText("before", examplesFor("run"))
    .addHelpText("after", '\nThe recipe may also be a published step: a YAML "drop:" step or a select step.');
  withExportOptions(command, "run").action(async (recipe, files, flags) =>
    (await import("./export.ts")).runRecipe(recipe, orStandardInput(files, command), flags),
  );
}

function addInspect(program: Command): void {
  const command = program
    .command("inspect")
    .description("show a file's columns and personal data")
    .argument("[files...]", FILE);
  withInspectOptions(command).action(async (files, flags) =>
    (await import("./inspect.ts")).inspect(orStandardInput(files, command), flags),
  );
}

function addRecords(program: Command): void {
  const restore = program
    .command("restore")
    .description("restore the real values in what comes back")
    .argument("<code-list>", "the list that the export was made with")
    .argument("[file]", "a table or plain text; none or - is standard input")
    .option("-o, --output <file>", "where to write; .csv, .tsv or .xlsx converts a table")
    .option("--encoding <name>", "of text, such as utf-8 or windows-1252; guessed unless given")
    .option("-q, --quiet", "print nothing but errors")
    .action(async (list, file, flags) =>
      (await import("./records.ts")).restore(list, orStandardInput(file ? [file] : [], restore)[0], flags),
    );
  program
    .command("look-up")
    .description("show the values that codes stand for")
    .argument("<code-list>")
    .argument("<codes...>")
    .action(async (list, codes) => (await import("./records.ts")).lookUp(list, codes));
  program
    .command("report")
    .description("make a report from saved receipts")
    .argument("<receipts...>")
    .option("-o, --output <file>", "where to write the page")
    .action(async (receipts, { output }) => (await import("./records.ts")).report(receipts, output));
}

export async function help(port: Port<Answer, Order>): Promise<void> {
  (await import("../natives.ts")).lendNatives();
  (await import("../../engine/parts/help.ts")).help(port);
}

/** @param root The package's folder. */
export async function main(root: string, args: string[]): Promise<void> {
  const program = new Command("colander")
    .description("Make a spreadsheet fit to share. Without a command, serves the page on 127.0.0.1.")
    .version(
      JSON.parse(readFileSync(join(root, "package.json"), "utf8")).version,
      undefined,
      "show the version",
    )
    .option(
      "--port <n>",
      "the page's port; 0 takes any free one",
      wholeNumber(0, 65535, "Give a port up to 65535."),
    )
    .enablePositionalOptions()
    .helpOption("-h, --help", "show this help")
    .configureOutput({ outputError: (text, write) => write(text.split("\n").map(printable).join("\n")) })
    .addHelpText("before", examplesFor("colander"))
    .addHelpText("after", "\ncolander drop --help lists the flags by job. select and run take them too.");
  program.commandsGroup("Export:");
  addProjection(program, "drop", "export without the named columns");
  addProjection(program, "select", "export only the named columns, in that order");
  addRun(program);
  program.commandsGroup("Before and after:");
  addInspect(program);
  addRecords(program);
  program.helpCommand("help [command]", "show a command's help");
  // Set last, or the commands would inherit it.
  program.allowExcessArguments().action(async ({ port }) => {
    const [word] = program.args;
    if (word !== undefined)
      program.error(
        `error: unknown command '${word}'. Use select, drop, run, inspect, restore, report or look-up.`,
      );
    await (await import("./serve.ts")).serve(join(root, "out"), port);
  });
  await program.parseAsync(args, { from: "user" }).catch((error) => fail(explain(error)));
}
