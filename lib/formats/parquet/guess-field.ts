import { type Exact, STRING, scalarText, wholeExact } from "./exact-json.ts";
import type { Field } from "./fields.ts";
import { type Said, TEXT, TypeGuess } from "./guess-type.ts";

/** Past these, keys are data rather than names. */
const MOST_FIELDS = 500;
const DEEPEST = 32;

/** Finds the field for a column of new or changed cells. Lists that are not all of one shape stay JSON text. */
export class FieldGuess {
  value?: TypeGuess;
  #fields?: Map<string, FieldGuess>;
  #item?: FieldGuess;
  #isMixed = false;
  #hasNull = false;
  /** As masked keys do. That is no map any more, but a list of its entries. */
  #repeatsKeys = false;

  /** @param before What it was in a Parquet file. */
  constructor(private readonly before?: Field) {
    const { type, item, fields } = before ?? {};
    this.value = type && new TypeGuess(type);
    this.#item = item && new FieldGuess(item);
    this.#fields = fields && new Map(fields.map((each) => [STRING + each.name, new FieldGuess(each)]));
  }

  /** No further cell can change the outcome. */
  get isText(): boolean {
    return this.#isMixed || this.value?.isText === true;
  }

  addCell(cell: string | null, said: Said | "json"): void {
    if (cell === null) this.#hasNull = true;
    else if (said !== "json") this.#isMixed ||= !this.#addValue(cell, said);
    else {
      const value = /^[[{]/.test(cell) ? wholeExact(cell) : undefined;
      this.#isMixed ||= value === undefined || !this.#add(value, 0);
    }
  }

  get field(): Field {
    const field = this.#isMixed ? undefined : this.#field();
    // Text was not read to its end, so it may have nulls.
    return {
      name: "",
      type: TEXT,
      ...(field && { type: undefined, ...field }),
      optional: this.isText || (field?.optional ?? true),
    };
  }

  /** Undefined where there is a struct without fields, which Parquet does not allow. */
  #field(name = this.before?.name ?? ""): Field | undefined {
    const { optional = true, id, isMap, type: was, arrow, chunk } = this.before ?? {};
    const own = { name, optional: optional || this.#hasNull, id, arrow };
    if (this.#item) {
      const item = this.#item.#field();
      return item && { ...own, item, isMap: isMap && !this.#repeatsKeys };
    }
    if (this.#fields) {
      const fields = [...this.#fields].map(([key, guess]) => guess.#field(key.slice(1)));
      return fields.length > 0 && fields.every((each) => each !== undefined) ? { ...own, fields } : undefined;
    }
    const type = this.value?.type ?? TEXT;
    return type === was ? { ...own, type, chunk } : { ...own, type, arrow: undefined };
  }

  #addValue(text: string, said: Said): boolean {
    this.value ??= new TypeGuess();
    this.value.add(text, said);
    return !this.#fields && !this.#item;
  }

  /** False if the value is of another shape than those before it. */
  #add(value: Exact, depth: number): boolean {
    this.#hasNull ||= value === null;
    if (value === null) return true;
    if (typeof value !== "object")
      return this.#addValue(
        scalarText(value),
        typeof value === "boolean" ? "boolean" : value[0] === STRING ? "text" : "number",
      );
    if (this.value || depth > DEEPEST) return false;
    if (Array.isArray(value)) {
      this.#item ??= new FieldGuess();
      const item = this.#item;
      const keyOf = (entry: Exact): unknown => (entry as Record<string, Exact> | null)?.[`${STRING}key`];
      if (this.before?.isMap) this.#repeatsKeys ||= new Set(value.map(keyOf)).size < value.length;
      return !this.#fields && value.every((each) => item.#add(each, depth + 1));
    }
    this.#fields ??= new Map();
    const fields = this.#fields;
    for (const key in value) if (!fields.has(key)) fields.set(key, new FieldGuess());
    return (
      !this.#item &&
      fields.size <= MOST_FIELDS &&
      [...fields].every(([key, guess]) => guess.#add(value[key] ?? null, depth + 1))
    );
  }
}
