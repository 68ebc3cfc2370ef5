import { detached } from "../../base/memoised.ts";
import { type GroupLimits, tooMany } from "./limits.ts";

/** Spellings such as "Male" that are remembered beside "male", so that they need no second look-up. */
const MOST_SPELLINGS = 50_000;

export function normalised(value: string): string {
  return value.trim().toLowerCase();
}

/** What several dictionaries have used of one limit. */
export interface Stored {
  values: number;
  characters: number;
}

/** Numbers the different values of a column, whatever their case and outer spaces. A blank is 0. */
export class Dictionary {
  readonly values: string[] = [""];
  private readonly ids = new Map<string, number>([["", 0]]);
  private readonly limits: GroupLimits;
  private readonly stored: Stored;

  constructor(limits: GroupLimits, stored: Stored) {
    this.limits = limits;
    this.stored = stored;
  }

  add(value: string): number {
    return this.ids.get(value) ?? this.bySpelling(value);
  }

  private bySpelling(value: string): number {
    const plain = normalised(value);
    const id = (plain === value ? undefined : this.ids.get(plain)) ?? this.addValue(detached(plain));
    if (plain !== value && value.length < 100 && this.ids.size < MOST_SPELLINGS)
      this.ids.set(detached(value), id);
    return id;
  }

  private addValue(plain: string): number {
    const { limits, stored } = this;
    if (++stored.values > limits.values) throw tooMany(limits.values, "different values");
    stored.characters += plain.length;
    if (stored.characters > limits.characters)
      throw tooMany(limits.characters, "characters in different values");
    this.ids.set(plain, this.values.length);
    return this.values.push(plain) - 1;
  }
}
