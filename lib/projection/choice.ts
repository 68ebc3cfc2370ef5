import {
  type Cleaned,
  type CleaningStep,
  type Edit,
  type Made,
  type MadeColumn,
  NONE_MADE,
  namesWith,
} from "./made.ts";
import { ALL_ROWS, type RowChoice } from "./rows.ts";

export type Mode = "select" | "drop";

/** Who a file is for. It sets what Protect proposes, and what the verdict demands. */
export const AUDIENCES = ["partner", "testing", "anyone", "safe-harbor"] as const;
export type Audience = (typeof AUDIENCES)[number];

export type MisfitAnswer = "skip" | "keep";
export type DateOrderAnswer = "dmy" | "mdy";
export type SpellingsAnswer = "same" | "different";

/** An entry of the registry in `lib/treatments`, by name. */
export interface Treatment {
  readonly name: string;
  /** As it is written after `NAME=` on the command line. */
  readonly setting?: string;
}

export interface Words {
  /** Words, or `/patterns/`, to mask wherever they stand. */
  mask: string[];
  /** Words never to mask. */
  exempt: string[];
  here?: CellPick[];
}

/** `text` is masked only in the cells of that column that equal `cell`. */
export interface CellPick {
  column: number;
  cell: string;
  text: string;
  /** It is spared instead, and only where it starts at this place in the cell. */
  sparedAt?: number;
}

/** The kind under which a kept identifier, direct or indirect, is accepted, beside the kinds of findings. */
export const IDENTIFIER = "identifier";
/** Beside `IDENTIFIER`: the column was kept before anybody could be asked, so a request to check or protect overrules it. */
export const UNASKED = "unasked";
/** Accepts whatever a column holds, now or in a later file. */
export const EVERYTHING = "everything";

/** The group size that Protect proposes. */
export const USUAL_GROUP = 5;

/** What the user asked for. Columns are source positions. A choice is never changed in place. */
export interface Choice {
  readonly mode: Mode;
  readonly made: Made;
  /** It comes first, so that row choices, marks and treatments see cleaned values. */
  readonly cleaned: Cleaned;
  readonly edits: readonly Edit[];
  /** The columns that are removed in Drop, and kept in Select. */
  readonly ticked: ReadonlySet<number>;
  /** Every column in the user's order, or null for the file's. */
  readonly order: readonly number[] | null;
  readonly renames: ReadonlyMap<number, string>;
  readonly treatments: ReadonlyMap<number, Treatment>;
  /** For each column, the kinds of finding that the user answered with "keep". */
  readonly accepted: ReadonlyMap<number, readonly string[]>;
  /** The kinds of identifier that columns held in the file which a recipe was saved from. */
  readonly identifiers: ReadonlyMap<number, string>;
  /** The user's own marks, which overrule any other: `direct`, `indirect`, `none` or a kind. */
  readonly marks: ReadonlyMap<number, string>;
  readonly rows: RowChoice;
  /** The column for each of whose values a file is made. */
  readonly splitBy?: number;
  /** The header of the template that the table was fitted to. A recipe holds only the result. */
  readonly template?: readonly string[];
  /** Anyone, unless given. */
  readonly audience?: Audience;
  /** The columns that the analysis is about. A group size blanks them last. */
  readonly needs: readonly number[];
  /** The column of numbers whose mean shows what survives of those. */
  readonly meanOf?: number;
  /** Protect does not shuffle the rows. */
  readonly keepOrder?: boolean;
  /** The last proposal that was applied, and the choice that it was made for. A recipe does not hold it. */
  readonly suggested?: { own: Choice; proposed: Choice };
  /** Blank indirect cells until this many people share each combination. */
  readonly groupSize: number | null;
  /** The column that says whose row it is, in place of the one that is marked so. */
  readonly person: number | null;
  readonly dateOrder: DateOrderAnswer | null;
  /** Whether IDs that differ only in case or leading zeros match, where nothing shows it. It holds for the whole job. */
  readonly spellings?: SpellingsAnswer;
  /** The words that the user typed. */
  readonly words: Words;
  /** The words that the user picked out of cells. They are personal data, so a recipe holds them only if asked to. */
  readonly picked: Words;
  readonly guardFormulas: boolean;
  /** Null until the user has been asked. */
  readonly misfits: MisfitAnswer | null;
}

export const EMPTY_CHOICE: Choice = {
  mode: "drop",
  made: NONE_MADE,
  cleaned: new Map(),
  edits: [],
  ticked: new Set(),
  order: null,
  renames: new Map(),
  treatments: new Map(),
  accepted: new Map(),
  identifiers: new Map(),
  marks: new Map(),
  rows: ALL_ROWS,
  needs: [],
  groupSize: null,
  person: null,
  dateOrder: null,
  words: { mask: [], exempt: [] },
  picked: { mask: [], exempt: [] },
  guardFormulas: true,
  misfits: null,
};

export const audienceOf = ({ audience }: Choice): Audience => audience ?? "anyone";

export function isKept(choice: Choice, column: number): boolean {
  return choice.ticked.has(column) === (choice.mode === "select");
}

export function keepsAny(choice: Choice, names: readonly string[]): boolean {
  return names.some((_, column) => isKept(choice, column));
}

/** Every column, kept or not, in the user's order. */
export function columnOrder(choice: Choice, width: number): readonly number[] {
  return choice.order ?? Array.from({ length: width }, (_, column) => column);
}

export function setTicked(choice: Choice, columns: Iterable<number>, ticked: boolean): Choice {
  const next = new Set(choice.ticked);
  for (const column of columns) ticked ? next.add(column) : next.delete(column);
  return { ...choice, ticked: next };
}

export function setKept(choice: Choice, columns: Iterable<number>, kept: boolean): Choice {
  return setTicked(choice, columns, kept === (choice.mode === "select"));
}

/** Adds a last column, which is kept. */
export function addColumn(choice: Choice, names: readonly string[], added: MadeColumn): Choice {
  const column = namesWith(names, choice.made).length;
  const made = new Map(choice.made).set(column, added);
  return setKept({ ...choice, made, order: choice.order && [...choice.order, column] }, [column], true);
}

export function invert(choice: Choice, columns: Iterable<number>): Choice {
  const next = new Set(choice.ticked);
  for (const column of columns) if (!next.delete(column)) next.add(column);
  return { ...choice, ticked: next };
}

/** Keeps the result by inverting the ticks, so that "drop ssn" never turns into "export only ssn". */
export function switchMode(choice: Choice, mode: Mode, width: number): Choice {
  if (mode === choice.mode) return choice;
  return { ...(choice.ticked.size === 0 ? choice : invert(choice, columnOrder(choice, width))), mode };
}

/** Moves `column` to where `target` stands. */
export function move(choice: Choice, column: number, target: number, width: number): Choice {
  const current = columnOrder(choice, width);
  const order = current.filter((other) => other !== column);
  order.splice(current.indexOf(target), 0, column);
  return { ...choice, order: order.every((other, position) => other === position) ? null : order };
}

function withEntries<Value>(
  map: ReadonlyMap<number, Value>,
  columns: Iterable<number>,
  value: Value | undefined,
): Map<number, Value> {
  const next = new Map(map);
  for (const column of columns) value === undefined ? next.delete(column) : next.set(column, value);
  return next;
}

/** `undefined` restores the file's name. */
export function rename(choice: Choice, column: number, name: string | undefined): Choice {
  return { ...choice, renames: withEntries(choice.renames, [column], name) };
}

/** `undefined` leaves the values as they are. A name alone is a treatment without a setting. */
export function treat(
  choice: Choice,
  columns: Iterable<number>,
  given: Treatment | string | undefined,
): Choice {
  const treatment = typeof given === "string" ? { name: given } : given;
  return { ...choice, treatments: withEntries(choice.treatments, columns, treatment) };
}

/** Replaces a column's cleaning steps. */
export function clean(choice: Choice, column: number, steps: readonly CleaningStep[]): Choice {
  return { ...choice, cleaned: withEntries(choice.cleaned, [column], steps.length > 0 ? steps : undefined) };
}

/** Adds a last cleaning step to a column. */
export const addStep = (choice: Choice, column: number, step: CleaningStep): Choice =>
  clean(choice, column, [...(choice.cleaned.get(column) ?? []), step]);

/** Types over a cell. `undefined` takes that back. */
export function editCell(choice: Choice, line: number, column: number, text: string | undefined): Choice {
  const others = choice.edits.filter((edit) => edit.line !== line || edit.column !== column);
  return { ...choice, edits: text === undefined ? others : [...others, { line, column, text }] };
}

/** Whether any cell differs from the file's before it is treated. */
export const isCleaning = ({ made, cleaned, edits }: Choice): boolean =>
  made.size + cleaned.size + edits.length > 0;

/** `undefined` goes back to the mark that the rules give. */
export function markAs(choice: Choice, columns: Iterable<number>, mark: string | undefined): Choice {
  return { ...choice, marks: withEntries(choice.marks, columns, mark) };
}

/** Records the kinds of finding that may stay in a column. `undefined` takes the answer back. */
export function accept(choice: Choice, column: number, kinds: readonly string[] | undefined): Choice {
  return { ...choice, accepted: withEntries(choice.accepted, [column], kinds) };
}

export function withoutUnasked(choice: Choice): Choice {
  const accepted = [...choice.accepted].flatMap(([column, answers]): [number, readonly string[]][] => {
    if (!answers.includes(UNASKED)) return [[column, answers]];
    const given = answers.filter((answer) => answer !== UNASKED && answer !== IDENTIFIER);
    return given.length > 0 ? [[column, given]] : [];
  });
  return { ...choice, accepted: new Map(accepted) };
}

export function isAccepted({ accepted }: Choice, column: number, kind: string): boolean {
  return accepted.get(column)?.some((answer) => answer === kind || answer === EVERYTHING) ?? false;
}

/** The typed and the picked words together. */
export function allWords({ words, picked }: Choice): Words {
  return {
    mask: [...words.mask, ...picked.mask],
    exempt: [...words.exempt, ...picked.exempt],
    here: picked.here,
  };
}
