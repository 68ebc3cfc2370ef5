/** The flags. Each is named as the library's option, so that they pass straight through. */
import { type Command, InvalidArgumentError, Option } from "commander";

export function repeatable(flags: string, description: string): Option {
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

export function withReadingOptions(command: Command): Command {
  return command
    .optionsGroup("Reading (guessed unless given):")
    .option("--sheet <name>", "the workbook's sheet")
    .option("--entry <name>", "the file inside a zip")
    .option("--hidden-rows", "include a sheet's hidden and filtered rows")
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
      "a character, or comma, semicolon, tab, pipe or space",
      (text) => DELIMITERS.get(text) ?? text,
    )
    .option("--quote <kind>", "double, single or none", quote)
    .addOption(
      new Option("--escape <kind>", "how a quote is written inside quotes").choices(["double", "backslash"]),
    )
    .addOption(
      new Option("--padding <kind>", "spaces beside separators").choices(["none", "after", "around"]),
    );
}

export function withWordOptions(command: Command): Command {
  return command
    .optionsGroup("Personal data:")
    .addOption(repeatable("--mask-word <word>", "count this word as personal data too"))
    .addOption(repeatable("--exempt-word <word>", "never count this word as a match"));
}

export function withExportOptions(command: Command): Command {
  command
    .optionsGroup("Columns:")
    .option("--ignore-missing", "pass over typed names that the file lacks")
    .addOption(repeatable("--rename <old=new>", "rename a column"))
    .option("--drop-empty", "drop columns that are empty in every row")
    .option("--drop-constant", "drop columns with one value in every row")
    .option("--hidden-columns", "include a sheet's hidden columns")
    .optionsGroup("Output:")
    .option("-o, --output <path>", "a file, in the format of its extension, or a folder")
    .addOption(
      new Option("--format <format>", "excel is CSV in UTF-8 with a BOM").choices([
        "csv",
        "tsv",
        "json",
        "xlsx",
        "excel",
        "same",
      ]),
    )
    .addOption(new Option("--misfits <answer>", "what to do with damaged rows").choices(["skip", "keep"]))
    .option("--keep-formulas", "put no ' before cells that a spreadsheet would run")
    .option("--receipt", "write OUTPUT.receipt.json too")
    .option("-q, --quiet", "print nothing but errors")
    .optionsGroup("Personal data:")
    .option("--drop-personal", "drop direct identifiers, unless coded or accepted")
    .addOption(repeatable("--mask <name>", "mask matches and echoes in a column"))
    .addOption(repeatable("--code <name>", "replace a column's values by codes"))
    .addOption(repeatable("--accept <name>", "let a column's personal data stay"))
    .option("--check", "fail if other personal data is left");
  return withReadingOptions(withWordOptions(command));
}

export interface WordFlags {
  maskWord?: string[];
  exemptWord?: string[];
}

/** A flag that is repeated reads best in the singular, and a list in the plural. */
export function wordOptions({ maskWord, exemptWord }: WordFlags) {
  return { maskWords: maskWord, exemptWords: exemptWord };
}
