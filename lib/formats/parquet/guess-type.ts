/** Finds the type of new or changed values. A type is given only if every value survives it. */
import { type Annotated, DOUBLE, type ValueType, valueTypeOf } from "./value-types.ts";

/** What the input says that a value is. Delimited text says nothing. */
export type Said = "text" | "number" | "boolean" | undefined;

const typeFor = (element: Annotated): ValueType => valueTypeOf(element) as ValueType;

export const TEXT = typeFor({ type: "BYTE_ARRAY", converted_type: "UTF8", logical_type: { type: "STRING" } });
const BOOLEAN = typeFor({ type: "BOOLEAN" });
const INTEGER = typeFor({ type: "INT64" });
const TIMES = [
  typeFor({ type: "INT32", converted_type: "DATE", logical_type: { type: "DATE" } }),
  ...(["MICROS", "NANOS"] as const).flatMap((unit) =>
    [false, true].map((isAdjustedToUTC) =>
      typeFor({ type: "INT64", logical_type: { type: "TIMESTAMP", unit, isAdjustedToUTC } }),
    ),
  ),
];

const FIXED_POINT = /^(?!-0(?:\.0+)?$)-?(0|[1-9]\d*)(?:\.(\d+))?$/;
const SCIENTIFIC = /^-?[1-9](\.\d+)?e[+-]\d+$/i;
const MAY_BE_THOUSANDS = /^-?[1-9]\d{0,2}\.\d{3}$/;

/** It sees each value, until one does not survive it. */
interface Candidate {
  takes(text: string, said: Said): boolean;
  type(): ValueType;
}

const survives = (type: ValueType, text: string): boolean =>
  type.value(text) !== undefined && type.allows?.(text) !== false;

const fixed = (type: ValueType, isMeant: (text: string, said: Said) => boolean): Candidate => ({
  takes: (text, said) => isMeant(text, said) && survives(type, text),
  type: () => type,
});

/**
 * Where nothing says that it is a number, `1.10` may be a version, and must be spelt as its value would be again.
 * @param whole What follows a whole number: Python and Java write `1.0`.
 */
const double = (whole: string): Candidate =>
  fixed(DOUBLE, (text, said) => {
    if (said) return said === "number";
    const value = Number(text);
    if (Number.isSafeInteger(value)) return text === `${value}${whole}`;
    return SCIENTIFIC.test(text) || (Math.abs(value) < 2 ** 53 && Number(text.at(-1)) > 0);
  });

/** Amounts such as `12.50`, all with the same number of places. */
function decimal(): Candidate {
  let [whole, scale] = [0, -1];
  return {
    takes(text, said) {
      const [, before, after = ""] = FIXED_POINT.exec(text) ?? [];
      const isAlike = said ? said === "number" : after !== "" && (scale < 0 || scale === after.length);
      [whole, scale] = [Math.max(whole, before?.length ?? 0), Math.max(scale, after.length)];
      return before !== undefined && isAlike && whole + scale <= 38;
    },
    type() {
      const precision = whole + scale <= 18 ? 18 : 38;
      const stored =
        precision === 18
          ? ({ type: "INT64" } as const)
          : ({ type: "FIXED_LEN_BYTE_ARRAY", type_length: 16 } as const);
      return typeFor({
        ...stored,
        converted_type: "DECIMAL",
        precision,
        scale,
        logical_type: { type: "DECIMAL", precision, scale },
      });
    },
  };
}

export class TypeGuess {
  /** Every value with a point has read like `1.234`, which in many countries is over a thousand. */
  mayBeThousands: boolean | undefined;
  #left: Candidate[];
  #last?: string;
  #said: Said;
  readonly #before?: ValueType;

  /** @param before The type that the values had in a Parquet file, which stays if it can. */
  constructor(before?: ValueType) {
    this.#before = before;
    this.#left = [
      ...(before ? [fixed(before, () => true)] : []),
      fixed(BOOLEAN, (text, said) => (said ? said === "boolean" : text === text.toLowerCase())),
      fixed(INTEGER, (text, said) => said !== "text" && !text.includes(".")),
      double(""),
      decimal(),
      double(".0"),
      ...TIMES.map((type) => fixed(type, (text) => /^\d{4}-/.test(text))),
    ];
    // Text that was text stays so.
    if (before?.isString) this.#left.length = before.allows ? 1 : 0;
  }

  /** No further value can change the outcome. */
  get isText(): boolean {
    return this.#left.length === 0;
  }

  get type(): ValueType {
    if (this.#last === undefined || (this.#before?.isString && !this.#before.allows))
      return this.#before ?? TEXT;
    return this.#left[0]?.type() ?? TEXT;
  }

  add(text: string, given: Said): void {
    const said = this.#before ? (this.#before.cell === "number" ? "number" : undefined) : given;
    if (text === this.#last && said === this.#said) return;
    [this.#last, this.#said] = [text, said];
    const left = this.#left;
    for (let at = 0; at < left.length; at++) if (!left[at].takes(text, said)) left.splice(at--, 1);
    if (!said && this.mayBeThousands !== false && text.includes("."))
      this.mayBeThousands = MAY_BE_THOUSANDS.test(text);
  }
}
