import { calendarDate, type DateOrder, splitDate } from "./dates.ts";

export type OrderFinding =
  | { state: "settled"; order: DateOrder }
  /** No value settles it, or values settle it both ways. */
  | { state: "open" | "contradictory" };

const ISO_START = /^\d{4}-/;

/** Learns a column's one order of day and month from its values. */
export class DateOrderLearner {
  readonly ignoresRepeats = true;
  private dayFirst = false;
  private monthFirst = false;
  /** Some value reads as two different days. */
  private twoWays = false;
  private yearFirst: "possible" | "shown" | "ruled out" = "possible";
  private readonly yearOnly: boolean;

  /** @param yearOnly Whether it is enough to know where the year stands. */
  constructor(yearOnly = false) {
    this.yearOnly = yearOnly;
  }

  /** True once no later value could change the finding. */
  add(value: string): boolean {
    const isIso = ISO_START.test(value);
    const text = isIso ? null : splitDate(value.trim());
    if (text?.roles.includes("a")) {
      const byDay = calendarDate(text, "day-first");
      const byMonth = calendarDate(text, "month-first");
      if (byDay && byMonth) this.twoWays ||= byDay.day !== byMonth.day;
      else if (byDay) this.dayFirst = true;
      else if (byMonth) this.monthFirst = true;
      if (this.yearFirst !== "ruled out") {
        const byYear = calendarDate(text, "year-first");
        if (byYear && !byDay && !byMonth) this.yearFirst = "shown";
        if (!byYear && (byDay || byMonth)) this.yearFirst = "ruled out";
      }
    } else if ((isIso || text) && this.yearFirst === "possible") this.yearFirst = "ruled out";
    return this.yearFirst === "ruled out" && (this.yearOnly || (this.dayFirst && this.monthFirst));
  }

  gist(): string {
    return JSON.stringify(this.finding);
  }

  get finding(): OrderFinding {
    if (this.yearFirst === "shown") return { state: "settled", order: "year-first" };
    if (this.dayFirst && this.monthFirst) return { state: "contradictory" };
    if (this.twoWays && !this.dayFirst && !this.monthFirst) return { state: "open" };
    return { state: "settled", order: this.monthFirst ? "month-first" : "day-first" };
  }
}
