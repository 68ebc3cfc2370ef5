/** Decides what is put back in each piece of a file, and counts. */
import { detached } from "../../base/memoised.ts";
import { counted, listed } from "../../base/wording.ts";
import type { Found } from "./found.ts";
import { NameColumns } from "./name-columns.ts";
import { type RealValues, SHORT_WORD } from "./real-values.ts";

export interface RestoreCounts {
  /** Codes and stand-ins that were replaced by their real values, each time that they occur. */
  restored: number;
  /** Codes that the list lacks, such as damaged ones. */
  unknown: number;
  /** Stand-ins that several real values have. */
  shared: number;
  /** Dates, short numbers and words that may equal a stand-in by chance. */
  doubtful: number;
}

export interface Place {
  /** Anything that is the same for the cells of one column. */
  column?: string;
  isProse?: boolean;
  /** It repeats what is counted elsewhere. */
  isCopy?: boolean;
  /** Writes a value as its place needs. `inQuotes` tells whether an odd number of `"` come before it. */
  write?(value: string, inQuotes: boolean, found: Found): string;
}

/** Gives the text with its real values, or undefined if it stays as it is. */
export type Restore = (text: string, place?: Place) => string | undefined;

/** Whether something that was found may be there by chance. */
type Doubts = (found: Found, text: string, place: Place, namesSomebody: boolean) => boolean;

interface Tally {
  cells: number;
  standIns: number;
  tiny: number;
}

const MOST_NAMED = 3;
const LONGEST_WEAK = 64;
const LIKE_JSON = /^\s*(?:\{\s*"|\[\s*[[{"])/;

export const inJson = (value: string): string => JSON.stringify(value).slice(1, -1);

/** Only the cells that could be a weak stand-in are counted, so that titles and labels are not. Words count apart from figures. */
function tallyFor(text: string, column?: string): string | undefined {
  if (column === undefined || text.length > LONGEST_WEAK || text.includes("@")) return undefined;
  if (/\d/.test(text)) return column;
  return `${column} ${text.trim().length <= SHORT_WORD ? "short" : "long"} words`;
}

export class Restorer {
  readonly counts: RestoreCounts = { restored: 0, unknown: 0, shared: 0, doubtful: 0 };
  private readonly unknown = new Set<string>();
  /** Whether any column so far has shortened names, to which formulas and charts may refer. */
  private hasParts = false;

  constructor(private readonly values: RealValues) {}

  /**
   * For the pieces of one file or sheet.
   * @param visit Goes through them all without writing. It is called only if the columns must be known.
   */
  async prepare(visit: (look: Restore) => Promise<unknown>): Promise<Restore> {
    const tallies = new Map<string, Tally>();
    const names = new NameColumns(this.values.names);
    if (this.values.hasWeak || this.values.names.size > 0)
      await visit((text, place = {}) => {
        if (place.column !== undefined && !place.isProse && names.wants(place.column))
          names.add(place.column, text, this.values.find(text));
        const column = this.values.hasWeak ? tallyFor(text, place.column) : undefined;
        if (column === undefined) return undefined;
        const tally = tallies.get(column) ?? { cells: 0, standIns: 0, tiny: 0 };
        const found = this.values
          .find(text)
          .filter((each) => each.lack !== "unknown" && each.name !== "part" && fills(each, text));
        tally.cells++;
        tally.standIns += found.length;
        if (found[0]?.weak === "tiny") tally.tiny++;
        tallies.set(column, tally);
        return undefined;
      });
    const mostly = [...tallies].filter(([, { cells, standIns }]) => 2 * standIns > cells);
    // A column of counts looks just like one of codes from 1 to 50, so that of two such neither is sure.
    const others = mostly.filter(([, { tiny, standIns }]) => tiny < standIns);
    const sure = new Set((mostly.length - others.length > 1 ? others : mostly).map(([column]) => column));
    const [shortened, kept, crowded] = [names.shortened(), names.ofOthers(), names.crowded()];
    this.hasParts ||= shortened.size > 0;

    const doubts: Doubts = (found, text, { column, isProse }, namesSomebody) => {
      const { weak, name } = found;
      if (name === "namesake") return true;
      if (name === "part" && !isProse)
        return column === undefined ? !(this.hasParts && fills(found, text)) : !shortened.has(column);
      if (name === "whole") return crowded.has(column as string);
      if (name === "word" && kept.has(column as string) && fills(found, text)) return true;
      if (!weak || (weak === "long" && namesSomebody)) return false;
      return !(sure.has(tallyFor(text, column) as string) && fills(found, text));
    };
    return (text, place = {}) => this.restore(text, place, doubts);
  }

  /** The counts as sentences. */
  notes(): string[] {
    const { restored, unknown, shared, doubtful } = this.counts;
    const left = (count: number, one: string, many?: string): string =>
      `${counted(count, one, many)} ${count === 1 ? "was" : "were"} left`;
    const examples = listed([...this.unknown]);
    return [
      restored > 0 && `Restored ${counted(restored, "real value")}.`,
      restored + shared + doubtful === 0 &&
        (unknown > 0
          ? "None of the codes is in the code list, so it is probably the wrong list."
          : "No code or made-up value of the code list was found. It may be the wrong list."),
      unknown > 0 &&
        `${left(unknown, "unknown code")}${unknown > this.unknown.size ? ", such as" : ":"} ${examples}.`,
      shared > 0 && `${left(shared, "made-up value")}, since more than one real value fits.`,
      doubtful > 0 &&
        `${left(doubtful, "word, date or short number", "words, dates or short numbers")}, which may look like a made-up value by chance.`,
    ].filter((note) => note !== false);
  }

  private restore(text: string, place: Place, doubts: Doubts): string | undefined {
    const { isProse = false, isCopy, write } = place;
    const all = this.values.find(text, isProse);
    if (all.length === 0) return undefined;
    // In "Maya Keller (no. 66388), born 4 May 1980", the number and the date are hers.
    const namesSomebody =
      isProse && all.some(({ value, weak, name }) => value !== undefined && !weak && name !== "namesake");
    const isJson = LIKE_JSON.test(text);
    let result = "";
    let done = 0;
    let inQuotes = false;
    for (const found of all) {
      const { start, end, value, lack } = found;
      const isDoubtful = doubts(found, text, place, namesSomebody);
      if (!isCopy) this.counts[isDoubtful ? "doubtful" : (lack ?? "restored")]++;
      if (!isCopy && !isDoubtful && lack === "unknown" && this.unknown.size < MOST_NAMED)
        this.unknown.add(detached(text.slice(start, end)));
      if (isDoubtful || value === undefined) continue;
      const before = text.slice(done, start);
      inQuotes = inQuotes !== ((isJson ? before.replace(/\\./gs, "") : before).split('"').length % 2 === 0);
      const spelt = end - start === text.length ? value : value.trim();
      const escaped = isJson && inQuotes ? inJson(spelt) : spelt;
      result += before + (write?.(escaped, inQuotes, found) ?? escaped);
      done = end;
    }
    return done > 0 ? result + text.slice(done) : undefined;
  }
}

/** Whether it is all that the cell holds, but for emphasis, quotes or a time of midnight. */
function fills({ start, end }: Found, text: string): boolean {
  return (
    start < 80 &&
    /^[\s*_`'"]*$/.test(text.slice(0, start)) &&
    /^(?:[T ]00:00[:0.Z]*)?[\s*_`'"]*$/.test(text.slice(end))
  );
}
