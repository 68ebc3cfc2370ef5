export interface Distribution {
  kind: "histogram" | "values";
  bars: { label: string; count: number }[];
}

export const MOST_BARS = 10;
const LONGEST_LABEL = 40;

export function cutShort(value: string): string {
  if (value.length <= LONGEST_LABEL) return value;
  // The cut must not leave half of a surrogate pair.
  return `${value.slice(0, LONGEST_LABEL - 1).replace(/[\ud800-\udbff]$/, "")}…`;
}

export function commonestValues(counts: Map<string, number>): Distribution {
  const commonest = [...counts].sort((a, b) => b[1] - a[1]).slice(0, MOST_BARS);
  return { kind: "values", bars: commonest.map(([value, count]) => ({ label: cutShort(value), count })) };
}

const FEWEST_USUAL = 4;

/** Those of a column of categories that several rows share. */
export function usualValues({
  categorical,
  distribution,
}: {
  categorical: boolean;
  distribution: Distribution;
}): string[] {
  return categorical
    ? distribution.bars.filter(({ count }) => count >= FEWEST_USUAL).map(({ label }) => label)
    : [];
}

/** Whether no bar is twice as tall as another. The last may span less than the rest, and does not count. */
export function isFlat({ bars }: Distribution): boolean {
  const counts = bars.slice(0, -1).map(({ count }) => count);
  return Math.max(...counts) < 2 * Math.min(...counts);
}

export function rangeOf(numbers: number[]): [number, number] {
  return [numbers.reduce((a, b) => Math.min(a, b)), numbers.reduce((a, b) => Math.max(a, b))];
}

/** Bars of equal width. With a `unit`, such as 1 or a day, each bar spans a whole number of them. */
export function histogram(numbers: number[], write: (edge: number) => string, unit = 0): Distribution {
  const [low, high] = rangeOf(numbers);
  const share = (high + unit) / MOST_BARS - low / MOST_BARS;
  const step = (unit ? Math.ceil(share / unit) * unit : share) || 1;
  const barOf = (value: number): number => Math.min(MOST_BARS - 1, Math.floor(value / step - low / step));
  const bars = Array.from({ length: barOf(high) + 1 }, (_, bar) => {
    const from = write(low + bar * step);
    const to = write(Math.min(high, low + (bar + 1) * step - unit));
    return { label: from === to ? from : `${from} to ${to}`, count: 0 };
  });
  for (const value of numbers) bars[barOf(value)].count++;
  return { kind: "histogram", bars };
}
