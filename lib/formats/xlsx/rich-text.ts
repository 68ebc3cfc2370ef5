import { MAX_ROW_BYTES } from "../../csv/dialect.ts";
import { rowTooLong } from "../limits.ts";
import { unescapeText } from "./escapes.ts";

/** Gathers the runs of a shared or inline string. Phonetic guides (`rPh`) are not part of the value. */
export class RichText {
  readonly #fileName: string;
  #value = "";
  #run: string | undefined;
  #phonetic = false;

  constructor(fileName: string) {
    this.#fileName = fileName;
  }

  open(element: string): void {
    if (element === "t" && !this.#phonetic) this.#run = "";
    else if (element === "rPh") this.#phonetic = true;
  }

  text(text: string): void {
    if (this.#run !== undefined) this.#run += text;
  }

  close(element: string): void {
    if (element === "rPh") this.#phonetic = false;
    if (element !== "t" || this.#run === undefined) return;
    this.#value += unescapeText(this.#run);
    this.#run = undefined;
    if (this.#value.length > MAX_ROW_BYTES) throw rowTooLong(this.#fileName);
  }

  take(): string {
    const value = this.#value;
    this.#value = "";
    return value;
  }
}
