import type { Words } from "../findings.ts";
import type { Mark } from "../marks.ts";
import { type OnIdentifier, readIdentifier, startsIdentifier } from "./identifiers.ts";
import { isDigit } from "./letters.ts";
import { isPlainValue } from "./numbers.ts";
import { Openings, openingAt } from "./openings.ts";
import { type OnPhrase, PhraseFinder } from "./phrase-finder.ts";
import { Skimmer } from "./skimmer.ts";
import { NAME_FILLERS, PLACEHOLDERS } from "./stand-ins.ts";

/** `kind` is "echo" when, and only when, `echoOf` is a column or OTHERS. */
export type OnMatch = (start: number, end: number, kind: string, echoOf: number) => void;

const NO_COLUMN = -1;
/** The owner of the user's words, among the owners that are columns. */
const USER = -3;
/** A longer cell is no identifier, whatever its column. */
const LONGEST_SOURCE = 4096;
const SHORTEST_NUMBER = 5;
const NO_ERA = -1;
const MAY_HOLD_NUMBER = /\d{3}|\d\W\d|:/;
const MAY_IDENTIFY = /[\d@]/;

/** The one judge of what counts as a match, so that whatever the check finds, a mask covers. */
export class Matcher {
  private readonly sources: number[];
  private readonly holdsNames: boolean[];
  private readonly report: OnMatch;
  private readonly openings = new Openings();
  private readonly skimmer = new Skimmer();
  private readonly echoes = new PhraseFinder();
  private readonly wanted = new PhraseFinder();
  private readonly exempt = new PhraseFinder();
  private readonly ignored = new PhraseFinder();
  /** By column: the row's value, until it is needed and moves to `echoes`. */
  private readonly waiting: string[];
  private text = "";

  /** @param sources The columns whose values count as echoes. */
  constructor(marks: (Mark | null)[], sources: number[], words: Words, report: OnMatch) {
    this.sources = sources;
    this.holdsNames = marks.map((mark) => mark?.kind === "name");
    this.waiting = marks.map(() => "");
    this.report = report;
    for (const word of words.mask) this.wanted.addWord(word, USER);
    for (const word of words.exempt) this.exempt.addWord(word, USER);
    for (const word of [...PLACEHOLDERS, ...NAME_FILLERS, ...words.exempt]) this.ignored.addWord(word, USER);
  }

  startRow(cellAt: (source: number) => string): void {
    const { sources, openings, waiting, holdsNames } = this;
    this.echoes.clear();
    openings.clear();
    for (let index = 0; index < sources.length; index++) {
      const source = sources[index];
      const value = cellAt(source);
      if (value.length > LONGEST_SOURCE) continue;
      waiting[source] = value;
      openings.add(value, source, holdsNames[source]);
    }
  }

  /**
   * Reports the matches in one cell of the row. They may overlap, and come in no order.
   * @param expected A kind that the caller has no use for, so that no time is spent on proving it.
   * @param echoes Whether to look for the row's identifiers.
   */
  search(text: string, column: number, expected = "", echoes = true): void {
    this.text = text;
    if (!this.wanted.empty) this.wanted.find(text, this.onWord);
    const era = echoes ? this.openings.era : NO_ERA;
    if (isDigit(text.charCodeAt(0)) && isPlainValue(text)) {
      // Such a cell can only be an echo from its first digit on.
      const opening = text.length < SHORTEST_NUMBER ? 0 : openingAt(text);
      if (opening > 0 && this.openings.stamps[opening] === era) this.tryEcho(opening, 0, column);
    } else if (echoes || (expected === "email" ? MAY_HOLD_NUMBER : MAY_IDENTIFY).test(text)) {
      this.searchThrough(text, column, expected, era);
    }
  }

  isExempt(text: string): boolean {
    return this.exempt.has(text);
  }

  private searchThrough(text: string, column: number, expected: string, era: number): void {
    const { skimmer } = this;
    const { stamps } = this.openings;
    let readTo = 0;
    skimmer.restart();
    for (let at = 0; at < text.length; at++) {
      at = skimmer.skim(text, at, stamps, era, readTo);
      if (at === text.length) return;
      if (stamps[skimmer.opening] === era) this.tryEcho(skimmer.opening, at - 1, column);
      if (at >= readTo && startsIdentifier(text.charCodeAt(at))) {
        readTo = readIdentifier(text, at, expected, this.onIdentifier);
      }
    }
  }

  private tryEcho(opening: number, start: number, column: number): void {
    if (start < 0 || !this.openings.take(opening, this.text, start, column, this.admit)) return;
    this.echoes.findAt(this.text, start, column, this.onEcho);
  }

  private readonly admit = (source: number): void => {
    const value = this.waiting[source];
    if (value === "") return;
    this.waiting[source] = "";
    if (this.holdsNames[source]) this.echoes.addName(value, source, this.ignored);
    else this.echoes.addValue(value, source, this.ignored);
  };

  private readonly onIdentifier: OnIdentifier = (start, end, kind) => {
    if (!this.exempt.empty && this.isExempt(this.text.slice(start, end))) return;
    this.report(start, end, kind, NO_COLUMN);
  };

  private readonly onEcho: OnPhrase = (start, end, owner) => this.report(start, end, "echo", owner);

  private readonly onWord: OnPhrase = (start, end) => this.report(start, end, "word", NO_COLUMN);
}
