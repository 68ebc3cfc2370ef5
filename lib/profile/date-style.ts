import { type CalendarName, monthNamed, type NameList, weekdayNamed } from "./calendar-names.ts";
import { type DateText, splitDate } from "./dates.ts";

/** So many values show a column's habits well enough. */
const ENOUGH = 2000;

/**
 * Learns what one value may not show: whether `12/25/2024` would pad a 5, and whether `May` is short for its
 * column or in full. Getting that wrong would also hint at the date that was there before.
 */
export class DateStyleLearner {
  private seen = 0;
  /** By layout, and by each of its pieces: padded numbers less unpadded ones. */
  private readonly padding = new Map<string, number>();
  private readonly votes = new Map<string, number>();

  add(value: string): boolean {
    const text = splitDate(value.trim());
    if (!text) return false;
    for (const [at, piece] of text.pieces.entries()) {
      const role = text.roles[at];
      for (const key of "abdm".includes(role) ? [layoutOf(text), layoutOf(text) + at] : [])
        this.padding.set(key, (this.padding.get(key) ?? 0) + paddingOf(piece));
      const name = role === "n" ? monthNamed(piece) : role === "w" ? weekdayNamed(piece) : undefined;
      for (const list of name?.lists ?? [])
        this.votes.set(keyOf(list), (this.votes.get(keyOf(list)) ?? 0) + 1);
    }
    return ++this.seen >= ENOUGH;
  }

  /** Writes any day as `text` is written. `roles` are its roles in the column's order. */
  writer(text: DateText, roles: string): (day: Date) => string {
    const { pieces } = text;
    const months = roles.includes("n") ? this.likeliest(monthNamed(pieces[roles.indexOf("n")])) : undefined;
    const parts = pieces.map((piece, at): string | ((day: Date) => string) => {
      if (piece === "") return piece;
      switch (roles[at]) {
        case "y":
          return (day) => String(day.getUTCFullYear()).slice(-piece.length);
        case "m":
          return numbered(this.pads(text, at), (day) => day.getUTCMonth() + 1);
        case "d":
          return numbered(this.pads(text, at), (day) => day.getUTCDate());
        case "o":
          return (day) => inCaseOf(piece, ordinalEnding(day.getUTCDate(), /er/i.test(piece)));
        case "n":
          return (day) => inCaseOf(piece, months?.names[day.getUTCMonth()]);
        case "w": {
          const weekdays = this.likeliest(weekdayNamed(piece), months?.language);
          return (day) => inCaseOf(piece, weekdays?.names[day.getUTCDay()]);
        }
        default:
          return piece;
      }
    });
    return (day) =>
      parts.reduce<string>((all, part) => all + (typeof part === "string" ? part : part(day)), "");
  }

  private pads(text: DateText, at: number): boolean {
    const { pieces, roles } = text;
    if (roles.startsWith("ymd")) return true;
    const layout = layoutOf(text);
    const shown = paddingOf(pieces[at]) || this.padding.get(layout + at) || this.padding.get(layout);
    if (shown) return shown > 0;
    // 09-Mar-24 and 09/03/2024, but 9 March 2024.
    return !roles.includes("n") || !pieces[roles.lastIndexOf("y") - 1]?.includes(" ");
  }

  private likeliest(name: CalendarName | undefined, language?: string): NameList | undefined {
    const score = (list: NameList): number =>
      (list.language === language ? ENOUGH : 0) + (this.votes.get(keyOf(list)) ?? 0);
    return name?.lists.reduce((best, list) => (score(list) > score(best) ? list : best));
  }
}

const keyOf = ({ language, names }: NameList): string => `${language} ${names}`;

/** The roles and one separator, so that `2024/3/9` says nothing about `2024-12-25`. */
function layoutOf({ pieces, roles }: DateText): string {
  return roles + pieces[roles.indexOf("-", 2)];
}

/** 1 for `05`, -1 for `5`, and 0 for `15`, which does not show. */
function paddingOf(piece: string): number {
  return piece.length === 1 ? -1 : Number(piece[0] === "0");
}

function numbered(padded: boolean, part: (day: Date) => number): (day: Date) => string {
  return (day) => String(part(day)).padStart(padded ? 2 : 1, "0");
}

function ordinalEnding(day: number, french: boolean): string {
  if (french) return day === 1 ? "er" : "";
  return (day < 11 || day > 13 ? ["th", "st", "nd", "rd"][day % 10] : undefined) ?? "th";
}

function inCaseOf(model: string, word = ""): string {
  if (model === model.toUpperCase()) return word.toUpperCase();
  if (model === model.toLowerCase()) return word.toLowerCase();
  return word.charAt(0).toUpperCase() + word.slice(1);
}
