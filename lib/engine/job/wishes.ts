/** What a survey is asked to note on its way, going by a table's first rows and the choice so far. */
import { ColanderError } from "../../base/errors.ts";
import { IdStyle } from "../../profile/id-style.ts";
import type { Choice } from "../../projection/choice.ts";
import { entryFor } from "../../treatments/registry.ts";
import type { PersonColumn } from "../../treatments/told.ts";
import type { TreatmentContext } from "../../treatments/treatment.ts";
import type { JudgedTable } from "../passes/sample.ts";
import type { Lesson, Wishes } from "../passes/survey.ts";
import type { PlannedCells } from "./planned-cells.ts";

/** A `PlannedTable` by itself and in a hurry, so that it knows only its first rows. */
interface Glance {
  choice: Choice;
  cells: PlannedCells;
  judgement(): Promise<JudgedTable>;
  personColumn(): Promise<PersonColumn | undefined>;
  mayBeGrouped(): Promise<number[]>;
}

export const idStyleOf = (column: number): Lesson => ({
  column,
  topic: "ID style",
  start: () => new IdStyle(),
});

const UNWANTED = new ColanderError("unexpected", "A rehearsal makes no masker.");

/** @param isJudged A verdict or a proposal may follow, and so groups. */
export async function wishesFor(glance: Glance, isJudged: boolean): Promise<Omit<Wishes, "filter">> {
  const { marks, sensitive, examples } = await glance.judgement();
  const person = await glance.personColumn();
  const lessons = person && isJudged ? [idStyleOf(person.column)] : [];
  // Each treatment is prepared once for nothing, to hear what it asks of its column.
  for (const [column, treatment] of glance.choice.treatments) {
    const usual = glance.cells.contextFor(column, treatment.setting);
    const context: TreatmentContext = {
      ...usual,
      masker: () => Promise.reject(UNWANTED),
      aliases: async () => void lessons.push(idStyleOf(column)),
      async person() {
        if (person) lessons.push(idStyleOf(person.column));
        return () => "";
      },
      learn(topic, start) {
        lessons.push({ column, topic, start });
        return usual.learn(topic, start);
      },
    };
    await entryFor(treatment)
      .prepare(context)
      .catch((error) => {
        if (!(error instanceof ColanderError)) throw error;
      });
  }
  const grouped = isJudged ? await glance.mayBeGrouped() : [];
  // A learner that will go on to the last row is then given each value only once.
  const learnt = lessons.flatMap(({ column, start }) => {
    const learner = start();
    const goesOn = learner.ignoresRepeats && !examples[column].some((value) => learner.add(value));
    return goesOn && !(learner instanceof IdStyle) ? column : [];
  });
  const shared = grouped.length > 0 ? [...marks.keys()].filter((column) => sensitive[column]) : [];
  return {
    numbered: [...new Set([...grouped, ...shared, ...learnt])],
    lessons,
    person: grouped.length > 0 ? person : undefined,
  };
}
