/** What a table's rows add up to: the one proof of a footer that holds in every language. */

/** A column is added up once for each decimal mark, so that neither has to be guessed. */
const MARKS = [".", ","].map((mark) => mark.charCodeAt(0));

interface Sum {
  all: number;
  /** Of the rows since the last subtotal. */
  group: number;
  /** Without the subtotals. */
  net: number;
  /** The amounts that are not 0, and all of them. */
  terms: number;
  amounts: number;
  largest: number;
  /** The largest that is no subtotal. */
  largestTerm: number;
  /** Of their sizes, whatever their signs. */
  bulk: number;
  /** No amount was smaller than the one before. */
  rises: boolean;
  last: number;
}

/** Plain data, so that it can cross to another thread. */
export interface Totals {
  rows: number;
  sums: Sum[][];
}

/** The places after the decimal mark in the amount that was read last. Returning a pair would double the time of a pass. */
let decimals = 0;

function amountOf(cell: string, mark: number): number {
  let digits = Number.NaN;
  let sign = 1;
  let isOver = false;
  let grouped = -1;
  decimals = -1;
  for (let at = 0; at < cell.length && at < 40; at++) {
    const code = cell.charCodeAt(at);
    if (code >= 0x30 && code <= 0x39) {
      // Such as a phone number.
      if (isOver) return Number.NaN;
      digits = (digits || 0) * 10 + code - 0x30;
      if (decimals >= 0) decimals++;
      else if (grouped >= 0) grouped++;
    } else if (code === mark) decimals = 0;
    else if (code === 0x2c || code === 0x2e) grouped = 0;
    else if (code === 0x2d || code === 0x28 || code === 0x2212) [sign, isOver] = [-1, digits >= 0];
  }
  decimals = Math.max(0, decimals);
  // The other mark can only part thousands.
  const isAmount = digits <= Number.MAX_SAFE_INTEGER && (grouped <= 0 || grouped === 3);
  return isAmount ? (sign * digits) / 10 ** decimals : Number.NaN;
}

/** What adding may have blurred, and never as much as the last digit of the amount that was read last. */
const blur = (size: number): number => Math.min(1e-9 * size, 0.1 / 10 ** decimals);

const emptySum = (): Sum => ({
  all: 0,
  group: 0,
  net: 0,
  terms: 0,
  amounts: 0,
  largest: 0,
  largestTerm: 0,
  bulk: 0,
  rises: true,
  last: -Infinity,
});

export function addRow(totals: Totals, columns: readonly number[], cellAt: (column: number) => string): void {
  totals.rows++;
  for (const column of columns) {
    const cell = cellAt(column);
    totals.sums[column] ??= MARKS.map(emptySum);
    for (let reading = 0; reading < MARKS.length; reading++) {
      const amount = amountOf(cell, MARKS[reading]);
      if (!Number.isNaN(amount)) add(totals.sums[column][reading], amount);
    }
  }
}

function add(sum: Sum, amount: number): void {
  const size = Math.abs(amount);
  const isSubtotal = size > 0 && Math.abs(amount - sum.group) < blur(size);
  sum.all += amount;
  sum.group = isSubtotal ? 0 : sum.group + amount;
  sum.net += isSubtotal ? 0 : amount;
  sum.terms += Number(size > 0);
  sum.amounts++;
  sum.largest = Math.max(sum.largest, size);
  if (!isSubtotal) sum.largestTerm = Math.max(sum.largestTerm, size);
  sum.bulk += size;
  sum.rises &&= amount >= sum.last;
  sum.last = amount;
}

/** How a cell compares with the amounts above it. */
export interface Comparison {
  /** It is their sum. `likely` and `certain` say how hard that would be to hit by chance. */
  sum?: "a repeat" | "by chance" | "likely" | "certain";
  isMean: boolean;
  /** It goes on counting the rows. */
  isNext: boolean;
  /** It is well above each of them, in a column that does not just count up. */
  standsOut: boolean;
  /** It is large enough to be the sum of these and of more. */
  mayBeLongerSum: boolean;
}

export function compare({ sums }: Totals, column: number, cell: string): Comparison {
  const found: Comparison = { isMean: false, isNext: false, standsOut: false, mayBeLongerSum: false };
  for (const [reading, sum] of (sums[column] ?? []).entries()) {
    const amount = amountOf(cell, MARKS[reading]);
    if (Number.isNaN(amount) || sum.amounts === 0) continue;
    const size = Math.abs(amount);
    const unit = 10 ** -decimals;
    const digits = cell.replace(/\D/g, "").replace(/^0+|0+$/g, "").length;
    // Each amount may have been rounded after it was added.
    const slack = blur(size) + (decimals > 0 && digits > 3 ? (unit / 2) * Math.sqrt(sum.terms) : 0);
    const matches = (total: number): boolean => Math.abs(amount - total) <= slack;
    const counts = sum.rises && sum.amounts > 5;
    found.isNext ||= sum.rises && sum.amounts > 1 && amount === sum.last + 1;
    const isOfSubtotals = size > sum.largestTerm && [sum.net, sum.group].some(matches);
    if (!found.isNext && (matches(sum.all) || isOfSubtotals)) {
      // Amounts repeat, and cancel each other out.
      const isRepeat = sum.terms < 2 || size === sum.largest || size === Math.abs(sum.last);
      const beyond = matches(sum.all) ? [2, 3, 6].filter((times) => size > times * sum.largest).length : 0;
      const odds = isRepeat ? 0 : digits + beyond;
      found.sum ??=
        odds > 3 && (sum.terms > 4 || digits > 4)
          ? "certain"
          : odds > 2
            ? "likely"
            : isRepeat
              ? "a repeat"
              : "by chance";
    }
    found.isMean ||=
      sum.amounts > 1 && Math.abs(amount - sum.all / sum.amounts) <= (decimals > 0 ? unit / 2 : 0);
    found.standsOut ||= !counts && size > 1.5 * sum.largest;
    found.mayBeLongerSum ||= !counts && size > 0 && size >= Math.abs(sum.all) && size > sum.largest;
  }
  return found;
}

/** Amounts of both signs can add up to anything, so the first rows tell nothing of their sum. */
export function hasBothSigns({ sums }: Totals, column: number): boolean {
  return (sums[column] ?? []).some((sum) => Math.abs(sum.all) < 0.999 * sum.bulk);
}
