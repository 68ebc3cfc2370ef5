import type { Words } from "../findings.ts";
import type { Mark } from "../marks.ts";
import { findIdentifiers, type OnIdentifier } from "./identifiers.ts";
import { type OnPhrase, PhraseFinder } from "./phrase-finder.ts";
import { NAME_FILLERS, PLACEHOLDERS } from "./stand-ins.ts";

/** `kind` is "echo" when, and only when, `echoOf` is a column or OTHERS. */
export type OnMatch = (start: number, end: number, kind: string, echoOf: number) => void;

export const NO_COLUMN = -1;
/** The owner of the user's words, among the owners that are columns. */
const USER = -3;

/** The one judge of what counts as a match, so that whatever the check finds, a mask covers. */
export class Matcher {
  private readonly sources: number[];
  private readonly holdsNames: boolean[];
  private readonly report: OnMatch;
  private readonly echoes = new PhraseFinder();
  private readonly wanted = new PhraseFinder();
  private readonly exempt = new PhraseFinder();
  private readonly ignored = new PhraseFinder();
  private text = "";

  /** @param sources The columns whose values count as echoes. */
  constructor(marks: (Mark | null)[], sources: number[], words: Words, report: OnMatch) {
    this.sources = sources;
    this.holdsNames = sources.map((source) => marks[source]?.kind === "name");
    this.report = report;
    for (const word of words.mask) this.wanted.addWord(word, USER);
    for (const word of words.exempt) this.exempt.addWord(word, USER);
    for (const word of [...PLACEHOLDERS, ...NAME_FILLERS, ...words.exempt]) this.ignored.addWord(word, USER);
  }

  startRow(cellAt: (source: number) => string): void {
    const { sources, echoes, ignored } = this;
    echoes.clear();
    for (let index = 0; index < sources.length; index++) {
      const source = sources[index];
      if (this.holdsNames[index]) echoes.addName(cellAt(source), source, ignored);
      else echoes.addValue(cellAt(source), source, ignored);
    }
  }

  /** Reports the matches in one cell of the row. They may overlap, and come in no order. */
  search(text: string, column: number): void {
    this.text = text;
    findIdentifiers(text, this.onIdentifier);
    if (!this.echoes.empty) this.echoes.find(text, column, this.onEcho);
    if (!this.wanted.empty) this.wanted.find(text, NO_COLUMN, this.onWord);
  }

  isExempt(text: string): boolean {
    return this.exempt.has(text);
  }

  private readonly onIdentifier: OnIdentifier = (start, end, kind) => {
    if (this.exempt.empty || !this.isExempt(this.text.slice(start, end)))
      this.report(start, end, kind, NO_COLUMN);
  };

  private readonly onEcho: OnPhrase = (start, end, owner) => this.report(start, end, "echo", owner);

  private readonly onWord: OnPhrase = (start, end) => this.report(start, end, "word", NO_COLUMN);
}
