/** The flags. Each is named as the library's option, so that they pass straight through. */

import { type Command, InvalidArgumentError, Option } from "commander";
import { FORMS } from "../../cleaning/registry.ts";
import { UNSURE } from "../../csv/left-out.ts";
import { MOST_WORKERS } from "../../engine/parts/crew.ts";
import { OUTPUT_CHOICES } from "../../formats/registry.ts";
import { AUDIENCES } from "../../projection/choice.ts";
import { TREATMENTS } from "../../treatments/registry.ts";

function repeatable(flags: string, description: string): Option {
  return new Option(flags, description).argParser((value, earlier: string[] = []) => [...earlier, value]);
}

export function wholeNumber(least: number, most: number, advice: string): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(advice);
  };
}

const lineNumber = wholeNumber(1, Number.MAX_SAFE_INTEGER, 'Give a line number from 1, or "none".');

const DELIMITERS = new Map(
  Object.entries({ comma: ",", semicolon: ";", tab: "\t", "\\t": "\t", pipe: "|", space: " " }),
);
const QUOTES = new Map(Object.entries({ double: '"', '"': '"', single: "'", "'": "'", none: "", "": "" }));

function quote(text: string): string {
  const character = QUOTES.get(text);
  if (character === undefined) throw new InvalidArgumentError("Give double, single or none.");
  return character;
}

function unsureOption(flags: string, description: string): Option {
  return new Option(flags, `${description}: ${UNSURE.join(", ")}`).argParser(
    (kind, earlier: string[] = []) => {
      if (UNSURE.some((known) => known === kind)) return [...earlier, kind];
      throw new InvalidArgumentError("Give title, footer or header.");
    },
  );
}

function oneOf(flags: string, description: string, choices: readonly string[]): Option {
  return new Option(flags, description).choices(choices);
}

/** The help's headings are the manual's jobs. Commander shows them in the order of their first flags. */
const JOBS = {
  columns: "Drop columns:",
  rows: "Choose rows:",
  tidy: "Tidy:",
  protect: "Protect and share:",
  testing: "Make test data (--protect --for testing does it all):",
  text: "Use an AI tool, or share free text (colander restore is the way back):",
  repeat: "Repeat:",
  read: "Read the file (guessed unless given):",
  write: "Write the file:",
  other: "Other:",
};

/** A treatment that is not named here protects. */
const JOB_OF: Record<string, string> = { trim: JOBS.tidy, "stand-in": JOBS.testing, mask: JOBS.text };

function withTreatments(command: Command, job: string): Command {
  for (const { name, help, setting } of TREATMENTS) {
    if ((JOB_OF[name] ?? JOBS.protect) !== job) continue;
    const option = setting?.required
      ? repeatable(`--${name} <name=setting>`, `${help}: ${setting.forms}`)
      : repeatable(`--${name} <name>`, help);
    command.addOption(option.helpGroup(job));
  }
  return command;
}

function withColumnOptions(command: Command, mode: Mode): void {
  command.optionsGroup(JOBS.columns);
  if (mode !== "run") {
    const fate = mode === "select" ? "keep" : "drop";
    command.addOption(repeatable("-c, --column <name>", `a column to ${fate}; repeat it for each`));
  }
  if (mode === "select")
    command.option("--like <file>", "keep the columns of this template, in its order and spelling");
  command
    .option("--drop-empty", "drop columns that are blank in every row")
    .option("--drop-constant", "drop columns with one value in every row")
    .addOption(repeatable("--rename <old=new>", "rename a column"))
    .option("--ignore-missing", "go on if the file lacks a column that you name");
}

function withRowOptions(command: Command): void {
  command
    .optionsGroup(JOBS.rows)
    .addOption(
      repeatable(
        "--where <test>",
        "keep the rows that pass, such as 'total>=30', 'town~port' or email:valid",
      ),
    )
    .addOption(repeatable("--only <name=value>", "keep only the rows with this value"))
    .addOption(repeatable("--without <name=value>", "leave out the rows with this value"))
    .addOption(repeatable("--without-list <name=file>", "leave out the people on a list"))
    .option("--ignore-unmatched", "go on with a list that matches nobody")
    .option("--show-unmatched", "print every value that matched no row")
    .option("--distinct", "keep only the first of equal rows")
    .addOption(repeatable("--distinct-by <name>", "keep only the first row of each value"))
    .addOption(repeatable("--sort <name[:desc]>", "sort the rows by this column"))
    .option("--shuffle", "put the rows in a random order");
}

function withTidyOptions(command: Command): void {
  command
    .optionsGroup(JOBS.tidy)
    .option("--tidy", "fix spaces, blanks, letters, spellings and mixed forms, without guessing")
    .addOption(repeatable("--clean <name=form>", `clean one column: ${FORMS.join(", ")}`))
    .addOption(repeatable("--replace <name=old>", "replace a whole value, or with /pattern/ a part"))
    .addOption(repeatable("--with <new>", "the new text for each --replace; $1 is a pattern's first bracket"))
    .addOption(repeatable("--split <name=separator>", "split a column; =name splits full names"))
    .addOption(repeatable("--into <names>", "the new columns for each --split: first,last"))
    .addOption(repeatable("--add <name=template>", "add a column, such as place='{town} ({code})'"))
    .addOption(oneOf("--date-order <order>", "for dates such as 03/04/2024", ["dmy", "mdy"]))
    // Forms and replacements work in the order in which they were typed.
    .on("option:replace", () => {
      const { clean = [], replaceAfter = [] } = command.opts();
      command.setOptionValue("replaceAfter", [...replaceAfter, clean.length]);
    });
  withTreatments(command, JOBS.tidy);
}

function withCheckOptions(command: Command): Command {
  return command
    .optionsGroup(JOBS.protect)
    .addOption(oneOf("--for <audience>", "who the file is for; anyone unless given", AUDIENCES))
    .addOption(repeatable("--accept <name>", "let a column's personal data stay"))
    .addOption(
      repeatable("--mark <name=mark>", "mark a column direct, indirect, none, or as a kind such as email"),
    )
    .option("--person <name>", "the column that says whose row it is");
}

function withProtectOptions(command: Command, mode: Mode): void {
  const [check, noCheck] = mode === "run" ? [" (the default)", ""] : ["", " (the default)"];
  command
    .optionsGroup(JOBS.protect)
    .option("--protect", "drop or change columns until the check passes")
    .option("--check", `fail if personal data is left to decide${check}`)
    .option("--no-check", `export whatever the verdict${noCheck}`);
  withCheckOptions(command)
    .option("--safe-harbor", "apply the identifier rules of HIPAA Safe Harbor")
    .addOption(repeatable("--needs <name>", "the analysis needs this column, so blank it last"))
    .option("--mean <name>", "show this column's mean by the needed columns")
    .option("--keep-order", "do not let --protect shuffle the rows")
    .option("--drop-personal", "drop the columns that identify people, unless treated or accepted");
  withTreatments(command, JOBS.protect)
    .option(
      "--group-size <k>",
      "blank cells until k people share their details",
      wholeNumber(2, 1e6, "Give a number from 2."),
    )
    .addOption(
      oneOf("--spellings <answer>", "whether IDs such as 007 and 7, or A-1 and a1, are one", [
        "same",
        "different",
      ]),
    )
    .option("--report <file>", "write a page for whoever approves the export")
    .option("--receipt", "write a record of it, OUTPUT.receipt.json");
}

function withWordOptions(command: Command): Command {
  return command
    .optionsGroup(JOBS.text)
    .addOption(repeatable("--mask-word <word>", "mask this word, or /pattern/, too"))
    .addOption(repeatable("--exempt-word <word>", "spare this word: never mask it"));
}

function withRepeatOptions(command: Command, mode: Mode): void {
  command
    .optionsGroup(JOBS.repeat)
    .option("--save-recipe <file>", "save this choice as a recipe, for colander run")
    .option("--code-list <file>", "keep codes, made-up values and shifts in this private file");
  if (mode === "run")
    command
      .addOption(
        oneOf("--new-columns <answer>", "for columns that the recipe does not know", ["keep", "drop"]),
      )
      .addOption(repeatable("--part <table=n>", "which part of the recipe is meant, where several fit"))
      .option("--new-codes", "go on without the recipe's code list");
}

function withReadingOptions(command: Command): Command {
  return command
    .optionsGroup(JOBS.read)
    .option("--sheet <name>", "the workbook's sheet")
    .option("--entry <name>", "the file inside a zip")
    .option(
      "--table <n>",
      "which of several tables in one file or sheet",
      wholeNumber(1, 1e6, "Give a number from 1."),
    )
    .option("--one-table", "read what looks like a further table as more rows")
    .option("--keep-footer", "keep the totals and notes below the table")
    .addOption(unsureOption("--keep-unsure <kind>", "keep lines that may or may not be rows"))
    .addOption(unsureOption("--skip-unsure <kind>", "leave such lines out"))
    .option("--header-line <n|none>", "the line of the column names", (text) =>
      text === "none" ? text : lineNumber(text),
    )
    .option(
      "--header-rows <n>",
      "how many rows the header has, up to 3",
      wholeNumber(0, 3, "Give 0, 1, 2 or 3."),
    )
    .option("--encoding <name>", "such as utf-8, utf-16le or windows-1252")
    .option(
      "--delimiter <char>",
      "the separator: a character, or comma, semicolon, tab, pipe or space",
      (text) => DELIMITERS.get(text) ?? text,
    )
    .option(
      "--trailing <n>",
      "how many extra separators end each row",
      wholeNumber(0, 1000, "Give a number from 0."),
    )
    .option("--quote <kind>", "double, single or none", quote)
    .addOption(oneOf("--escape <kind>", "how a quote is written inside quotes", ["double", "backslash"]))
    .addOption(oneOf("--padding <kind>", "spaces beside separators", ["none", "after", "around"]))
    .option("--hidden-rows", "include a sheet's hidden and filtered rows")
    .option("--hidden-cells", "include the values that a cell's format hides");
}

function withOtherOptions(command: Command, quiet: string): Command {
  return command
    .optionsGroup(JOBS.other)
    .option("-q, --quiet", quiet)
    .option(
      "--workers <n>",
      "threads for a large table; by default one for each core, up to 4",
      wholeNumber(1, MOST_WORKERS, `Give a number from 1 to ${MOST_WORKERS}.`),
    )
    .helpOption("-h, --help", "show this help");
}

type Mode = "select" | "drop" | "run";

export function withExportOptions(command: Command, mode: Mode): Command {
  // A recipe brings its own choice, so the flags about it come first.
  if (mode === "run") withRepeatOptions(command, mode);
  withColumnOptions(command, mode);
  withRowOptions(command);
  withTidyOptions(command);
  withProtectOptions(command, mode);
  withTreatments(command, JOBS.testing);
  withWordOptions(withTreatments(command, JOBS.text));
  if (mode !== "run") withRepeatOptions(command, mode);
  withReadingOptions(command)
    .option("--hidden-columns", "include a sheet's hidden columns")
    .option("--all-sheets", "take every sheet with a table, and every file of a zip")
    .addOption(oneOf("--misfits <answer>", "leave damaged rows out, or keep them", ["skip", "keep"]))
    .optionsGroup(JOBS.write)
    .option(
      "-o, --output <path>",
      "a file in the format of its ending, a .zip or a folder/; else standard output",
    )
    .addOption(oneOf("--format <format>", "excel is CSV that Excel opens well", [...OUTPUT_CHOICES, "same"]))
    .option("--split-by <name>", "a file, or in an .xlsx a sheet, for each value")
    .option("--keep-formulas", "put no ' before cells that a spreadsheet would run");
  return withOtherOptions(command, "print nothing but errors");
}

export function withInspectOptions(command: Command): Command {
  withWordOptions(withCheckOptions(command)).option(
    "--words",
    "list the words that are taken for names, or may be; this prints personal data",
  );
  withReadingOptions(command).optionsGroup(JOBS.other).option("--json", "a line of JSON for each file");
  return withOtherOptions(command, "show no progress");
}

export interface WordFlags {
  maskWord?: string[];
  exemptWord?: string[];
}

/** A value with several lines, as from a file, or with "; " in it is a list. Any other is one word, signs and all. */
async function entriesOf(values?: string[]): Promise<string[] | undefined> {
  const isList = (value: string): boolean => /[\r\n]|; /.test(value);
  if (!values?.some(isList)) return values;
  const { splitWords } = await import("../../privacy/text/split-words.ts");
  return values.flatMap((value) => (isList(value) ? splitWords(value) : value));
}

/** A flag that is repeated reads best in the singular, and a list in the plural. */
export async function wordOptions<Flags extends WordFlags>({ maskWord, exemptWord, ...flags }: Flags) {
  return { ...flags, maskWords: await entriesOf(maskWord), exemptWords: await entriesOf(exemptWord) };
}
