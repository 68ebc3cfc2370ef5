import { ColanderError } from "../../base/errors.ts";
import { naming } from "../../base/naming.ts";
import { isQuestion, QUESTIONS } from "../../engine/job/questions.ts";
import { STANDARD } from "../paths.ts";
import { tell } from "./terminal.ts";

/** The engine's messages serve the page too, so the flags that answer them are added here. */
export function explain(error: unknown, fromRecipe = false): string {
  if (!(error instanceof ColanderError)) return `Unexpected error: ${error}`;
  if (isQuestion(error.code)) return `${error.message} ${error.advice ?? QUESTIONS[error.code]}`;
  const misread = error.code === "unknown-columns" && !fromRecipe;
  return misread ? `${error.message} Use --header-line N if the header was misread.` : error.message;
}

/** Reports a failure. The process goes on, and ends with a failing code. */
export function fail(message: string, file?: string): void {
  tell(`colander: ${file === undefined ? message : naming(file === STANDARD ? "stdin" : file, message)}`);
  process.exitCode = 1;
}
