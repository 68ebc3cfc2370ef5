/** A proposal while it is being made. */
import type { ColanderError } from "../../base/errors.ts";
import type { Note } from "../../privacy/notes.ts";
import {
  type Choice,
  IDENTIFIER,
  isAccepted,
  isKept,
  setKept,
  type Treatment,
  treat,
} from "../../projection/choice.ts";
import { withListKeys } from "../../projection/list-keys.ts";
import { displayName } from "../../projection/names.ts";
import type { TableInfo } from "../open/table.ts";
import type { PlannedTable } from "./planned-table.ts";
import type { Step } from "./steps.ts";

export interface Proposal {
  choice: Choice;
  /** Why each column that it changes is changed. */
  reasons: Map<number, Note[]>;
  notes: Note[];
  /** What stopped the proposal short for this one of several tables. Its choice is then unfinished, and must not be exported unseen. */
  error?: ColanderError;
}

export class Draft implements Proposal {
  choice: Choice;
  readonly reasons = new Map<number, Note[]>();
  notes: Note[] = [];
  error?: ColanderError;
  /** For each column that the proposal has cut, that step and the coarser ones. */
  readonly cuts = new Map<number, Step[]>();

  constructor(
    choice: Choice,
    private readonly info: TableInfo,
  ) {
    this.choice = choice;
  }

  drop(column: number, ...reason: Note[]): void {
    const before = this.choice;
    this.choice = withListKeys(this.info, before, setKept(before, [column], false));
    for (const key of this.info.origin.keys?.keys() ?? []) {
      if (isKept(before, key) && !isKept(this.choice, key))
        this.reasons.set(key, [{ code: "with-list", name: displayName(this.info.names[column], column) }]);
    }
    this.reasons.set(column, this.choice.mode === "select" ? [...reason, { code: "overrules" }] : reason);
  }

  treat(column: number, treatment: Treatment, ...reason: Note[]): void {
    const present = this.choice.treatments.get(column);
    // A proposal is made again until it no longer changes.
    if (present?.name === treatment.name && present.setting === treatment.setting) return;
    this.choice = treat(this.choice, [column], treatment);
    this.reasons.set(column, reason);
  }
}

/** The kept columns that go out as they are, and that the user has said nothing of. */
export async function undecided(planned: PlannedTable): Promise<number[]> {
  const { marks } = await planned.judgement();
  return planned.plan.columns
    .map(({ source }) => source)
    .filter(
      (column) =>
        planned.leaves(column, marks[column]) === "value" && !isAccepted(planned.choice, column, IDENTIFIER),
    );
}
