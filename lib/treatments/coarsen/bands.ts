/** The bands that are worth trying on a column of numbers. */

const WIDTHS = Array.from({ length: 15 }, (_, power) => [1, 2, 5].map((digit) => digit * 10 ** power)).flat();
/** The shares of rows that an open end may take in. */
const TAILS = [0, 0.015, 0.05, 0.12];
const MOST_BANDS = 100;

/**
 * Settings with round widths, closed or open at either end.
 * @param counted Each number with how many rows have it.
 */
export function bandsToTry(counted: [number: number, rows: number][]): string[] {
  const sorted = counted.toSorted(([a], [b]) => a - b);
  const total = sorted.reduce((sum, [, rows]) => sum + rows, 0);
  const quantile = (share: number): number => {
    let passed = 0;
    for (const [number, rows] of sorted) {
      passed += rows;
      if (passed > share * total) return number;
    }
    return sorted[sorted.length - 1][0];
  };
  const [least, most] = [quantile(0), quantile(1)];
  const spread = quantile(0.98) - quantile(0.02);
  const tails = TAILS.map((share) => [quantile(share), quantile(1 - share)]);
  const settings = WIDTHS.filter((width) => width >= spread / MOST_BANDS && width < spread).flatMap((width) =>
    tails.flatMap(([low, high], at) => {
      const [bottom, top] = [Math.ceil(low / width) * width, Math.floor(high / width) * width];
      if (at === 0) return `band:${width}`;
      const [isOpenBelow, isOpenAbove] = [least < bottom - width, most >= top + width];
      if (bottom > top) return [];
      return `band:${width}:${isOpenAbove ? top : ""}:${isOpenBelow ? bottom : ""}`.replace(/:+$/, "");
    }),
  );
  return [...new Set(settings)];
}
