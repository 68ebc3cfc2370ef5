import { KIND_NAMES, type MatchKind } from "../kinds.ts";
import { DETECTORS } from "./detectors.ts";
import { eachMatch } from "./finder.ts";
import { fold, GAP } from "./letters.ts";

import { typedFinder } from "./user-words.ts";

const KINDS = ["identifier", ...KIND_NAMES, ...DETECTORS.map(({ kind }) => kind)];
const MASKS = new RegExp(String.raw`\[(?:${KINDS.join("|")})\]`, "g");
const EXEMPT = 1;
const MASK = 2;

/** What no detector may claim: the user's exempt words, and the masks of an earlier export. */
export class Spared {
  private readonly findExempt?: ReturnType<typeof typedFinder>;

  constructor(exempt: string[]) {
    if (exempt.length > 0) this.findExempt = typedFinder(exempt, true);
  }

  /** The matches that reach beyond the spared stretches of a text. A guessed name also loses those at its ends. */
  from<Match extends { start: number; end: number; kind: MatchKind }>(
    matches: Match[],
    text: string,
  ): Match[] {
    if (!this.findExempt && !text.includes("[")) return matches;
    const spared = new Uint8Array(text.length);
    this.findExempt?.(text, (start, end) => spared.fill(EXEMPT, start, end));
    eachMatch(MASKS, text, ({ index }, end) => spared.fill(MASK, index, end));
    return matches.filter((match) => {
      const least = match.kind === "word" ? MASK : EXEMPT;
      let { start, end } = match;
      if (!spared.subarray(start, end).some((level) => level >= least)) return true;
      const isLeft = (at: number): boolean => spared[at] >= least || fold(text.charCodeAt(at)) === GAP;
      while (start < end && isLeft(start)) start++;
      while (start < end && isLeft(end - 1)) end--;
      if (match.kind.endsWith("name")) Object.assign(match, { start, end });
      return start < end;
    });
  }
}
