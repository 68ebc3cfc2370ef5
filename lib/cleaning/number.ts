/** A percent sign or a unit is part of what a value says, so such a value stays. So does a currency, where there are several,
 * or the header names another. The setting `,` writes a decimal comma. */
import { fitsExcel } from "../formats/xlsx/written-number.ts";
import { CURRENCY } from "../profile/amounts.ts";
import { type DecimalMark, plainNumber } from "../profile/spelling.ts";
import type { StepCode, StepEntry } from "./step.ts";

export interface LearntNumbers {
  /** How to read a value such as `1.200`, which reads both ways. Null leaves it. */
  mark: DecimalMark | null;
  /** No value shows the mark: it is what the file's separator and the look of the numbers suggest. */
  isHinted: boolean;
  /** For a recipe: the mark that the values show, with the file's separator. */
  lesson?: string;
  /** Those that the numbers have, and any other that the header names. One alone is left out. */
  currencies: string[];
  /** The header names a currency. */
  isNamed: boolean;
}

const MONEY = `${CURRENCY}|[A-Z]{0,2}\\$|\\p{Sc}`;
const DRESSED = new RegExp(`^(\\(?(?:[-−–] ?|\\+)?)(?:(${MONEY})\\s?)?(.*?)(?:\\s?(${MONEY}))?(\\)?)$`, "u");
const SAME_MONEY: Record<string, string> = {
  USD: "$",
  US$: "$",
  EUR: "€",
  GBP: "£",
  INR: "₹",
  JPY: "¥",
  "kr.": "kr",
};
const IN_HEADER = new RegExp(`(?<!\\p{L})(?:${CURRENCY}|euros?|dollars?)(?!\\p{L})|\\p{Sc}`, "giu");
/** What a header may call a currency that its cells show by a sign. */
const SIGNED: Record<string, RegExp> = {
  $: /^(?:USD|US\$|CAD|AUD|NZD|MXN|BRL|DOLLARS?)$/,
  "€": /^EUR(?:OS?)?$/,
  "¥": /^(?:JPY|CNY)$/,
  kr: /^(?:KR\.?|SEK|NOK|DKK)$/,
  zł: /^PLN$/,
  "Fr.": /^CHF$/,
  R$: /^BRL$/,
};
const WHOLE = /^-?\d+$/;
const MARKS = [".", ","] as const;
const LONGEST = 60;

/** The plain number by each mark. */
function readings(value: string): { point?: string; comma?: string; currency?: string } {
  if (value.length > LONGEST) return {};
  const [, open, front, middle, back, close] = DRESSED.exec(value) ?? [];
  // Writing 1.23E+15 out would make up digits.
  if (middle === undefined || (front && back) || /[%e\p{Sc}]/iu.test(middle)) return {};
  const bare = (open + middle + close)
    .replace(/^[-−–] ?/, "-")
    .replace(/(?<=\d)[.,][-–]{1,2}$/, "")
    .replace(/^([\d.,' ]+)-$/, "-$1");
  const currency: string | undefined = front ?? back;
  return {
    point: plainNumber(bare, "."),
    comma: plainNumber(bare, ","),
    currency: currency && (SAME_MONEY[currency] ?? currency),
  };
}

function isSameMoney(named: string, shown: string): boolean {
  const [header, cell] = [named.toUpperCase(), shown.toUpperCase()];
  return (
    (SAME_MONEY[header] ?? header) === cell ||
    SIGNED[shown]?.test(header) ||
    (header === "$" && (shown.endsWith("$") || SIGNED.$.test(cell)))
  );
}

const code: StepCode<LearntNumbers> = {
  learner({ delimiter, name, remembered = [] }) {
    // A file with another separator comes from another program, which may have another mark too.
    const lessonOf = (mark: DecimalMark): string => `1${mark}5${delimiter ? ` between ${delimiter}` : ""}`;
    const [shown, doubtful] = [new Set<DecimalMark>(), new Set<DecimalMark>()];
    const currencies = new Set<string>();
    let hasWhole = false;
    let endsInZero = false;
    return {
      add(cell) {
        const value = cell.trim();
        if (WHOLE.test(value)) {
          hasWhole ||= value.length <= 3;
          return false;
        }
        const { point, comma, currency } = readings(value);
        if (currency && (point ?? comma)) currencies.add(currency);
        if (point === comma) hasWhole ||= point !== undefined;
        else if (point === undefined || comma === undefined) shown.add(point === undefined ? "," : ".");
        else {
          doubtful.add(/\.\d/.test(value) ? "." : ",");
          endsInZero ||= /[.,]\d\d0/.test(value);
        }
        return false;
      },
      result() {
        const named = [...(name.replace(/(?<=\p{Ll})(?=\p{Lu})/gu, " ").match(IN_HEADER) ?? [])];
        const isOther = [...currencies].some((own) => !named.some((each) => isSameMoney(each, own)));
        const all = [...currencies, ...(isOther ? named : [])];
        const learnt = { mark: null, isHinted: false, currencies: all, isNamed: named.length > 0 };
        const marks =
          shown.size > 0 ? [...shown] : MARKS.filter((mark) => remembered.includes(lessonOf(mark)));
        if (marks.length > 0) {
          const [mark] = marks;
          // In a workbook or in JSON, 1.234 may be a true number among text that has commas.
          const isOpen = marks.length > 1 || (mark === "," && delimiter === undefined);
          return isOpen ? learnt : { ...learnt, mark, lesson: lessonOf(mark) };
        }
        if (doubtful.size !== 1) return learnt;
        // Whoever writes 1.200 for 1.2 does not write 950 beside it.
        const looksGrouped = currencies.size > 0 || (hasWhole && endsInZero);
        if (
          doubtful.has(",")
            ? delimiter === "," || (looksGrouped && delimiter !== ";")
            : delimiter !== ";" && !looksGrouped
        )
          return { ...learnt, mark: ".", isHinted: true };
        return doubtful.has(".") && looksGrouped && delimiter === ";"
          ? { ...learnt, mark: ",", isHinted: true }
          : learnt;
      },
    };
  },
  remember: ({ lesson }) => (lesson ? [lesson] : []),
  prepare([written = "."], _inputs, { mark, currencies }) {
    if (written !== "." && written !== ",") return undefined;
    return ([cell]) => {
      const value = cell.trim();
      if (value === "") return cell;
      // This keeps the zero of 02139.
      if (WHOLE.test(value)) return value;
      const { point, comma, currency } = readings(value);
      if (currency && currencies.length > 1) return undefined;
      const isOneWay = point === undefined || comma === undefined || point === comma;
      if (!isOneWay && mark === null) return undefined;
      return (isOneWay ? (point ?? comma) : mark === "." ? point : comma)?.replace(".", written);
    };
  },
  typed:
    ([written], { mark }) =>
    (cell) => {
      if (written === "," && cell.includes(".")) return undefined;
      const text = written === "," ? cell.replace(",", ".") : cell;
      const [plain, fraction = ""] = /^-?(?:0|[1-9]\d*)(?:\.(\d+))?$/.exec(text) ?? [];
      if (!plain || !fitsExcel(text) || (!mark && fraction && readings(text).comma)) return undefined;
      return { value: text, code: fraction ? `0.${"0".repeat(fraction.length)}` : "0" };
    },
};

export const number: StepEntry<"number"> = {
  name: "number",
  form: {},
  label: ([written]) => `Write plain numbers${written === "," ? " with a decimal comma" : ""}`,
  ...(code as StepCode),
};
