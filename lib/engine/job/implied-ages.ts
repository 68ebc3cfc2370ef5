/** Which columns of a job place its people in time, and so may imply an age over 89 that no cell holds. */
import { oncePer } from "../../base/once.ts";
import { wordsOf } from "../../privacy/safe-harbor/facts.ts";
import { unitIn } from "../../profile/ages.ts";
import { yearReader } from "../../treatments/column-dates.ts";
import type { Excess } from "../../treatments/told.ts";
import { type AgeColumn, findExcess, type Timeline, type YearReaders } from "../passes/implied-ages.ts";
import { harborRules } from "./harbor-rules.ts";
import { unlessUnreadable } from "./job-facts.ts";
import type { PlannedTable, WholeJob } from "./planned-table.ts";
import type { Fact } from "./study.ts";

const excess: Fact<(Timeline | undefined)[], Map<number, Excess>[], { years: YearReaders }> = {
  find: findExcess,
};

const SAYS_NOTHING =
  /^(?:age|at|on|of|in|when|the|pt|pat|patient|member|subject|person|date|dt|time|group|band|since|from|\d+)$/;
const CURRENT = /\b(?:current|now|today|present)\b/;
/** Time that runs on from the start of a record, unlike the years that somebody has smoked. */
const ONWARD = /surviv|follow|\b(?:fu|futime|os|pfs|dfs|rfs|efs|tte|to|until|later|after|stay|los)\b/;
const SINCE = /\b(?:since|from|duration)\b/;

/** The first letters of what a name says happened, so that `age_at_admission` meets `admit_date`. */
const eventsIn = (name: string): string[] =>
  wordsOf(name)
    .split(" ")
    .filter((word) => !SAYS_NOTHING.test(word) && !unitIn(word))
    .map((word) =>
      word
        .replace(/^dx$/, "dia")
        .replace(/^(?:dod|died|deceased)$/, "dea")
        .slice(0, 3),
    );

async function timelineOf(planned: PlannedTable): Promise<Timeline> {
  const rules = await harborRules(planned);
  const { marks, profiles } = await planned.judgement();
  const { names } = planned.table.info;
  const isShown = (column: number): boolean => planned.shows(column, marks[column]);
  const dates = rules.flatMap((rule, column) =>
    rule === "birth" || rule === "death" || rule === "date" ? { column, rule, isShown: isShown(column) } : [],
  );
  const events = dates.filter(({ rule, isShown }) => rule !== "birth" && isShown).map(({ column }) => column);
  const columns = [...rules.keys()].filter((column) => rules[column] === "age" && isShown(column));
  const meet = (a: number, b: number): boolean =>
    eventsIn(names[a]).some((event) => eventsIn(names[b]).includes(event));
  const unclaimed = events.filter((date) => !columns.some((age) => meet(age, date)));
  const lengths = [...rules.keys()].filter(
    (column) => !rules[column] && profiles[column].range && isShown(column) && unitIn(names[column]),
  );

  const ages = columns.map((column): AgeColumn => {
    const words = wordsOf(names[column]);
    const isNamed = eventsIn(names[column]).length > 0 && !CURRENT.test(words);
    const own = events.filter((date) => meet(column, date));
    const isLast = CURRENT.test(words) || /\b(?:death|died|last)\b/.test(words);
    const takenAt = own.length > 0 || isLast ? own : isNamed ? events : unclaimed;
    const startsHere = (span: number): boolean =>
      !isLast && (ONWARD.test(wordsOf(names[span])) || (isNamed && SINCE.test(wordsOf(names[span]))));
    return {
      column,
      perYear: unitIn(names[column]) ?? 1,
      takenAt,
      isNamed,
      isCurrent: !isNamed && takenAt.length === 0,
      spans: lengths.filter(startsHere).map((span) => ({ column: span, perYear: unitIn(names[span]) ?? 1 })),
    };
  });
  // Without their ID, nobody can tell which rows are one person's.
  const person = await planned.personColumn();
  const isJoined = person && ["value", "equality"].includes(planned.leaves(person.column, person.mark));
  const read = [...ages.flatMap((age) => [age, ...age.spans]), ...dates].map(({ column }) => column);
  const lists = read.flatMap((column) => planned.table.info.origin.keys?.[column]?.above ?? []);
  return {
    table: planned.table,
    filter: await planned.filter(),
    owner: {
      person: isJoined ? { ...person, aliases: await planned.aliases(person.column) } : undefined,
      columns: [...new Set([...read, ...lists])],
    },
    ages,
    dates,
  };
}

/** By table and column of ages. Undefined in a hurry, unless it is known already. */
export const excessIn = oncePer(async (job: WholeJob): Promise<Map<number, Excess>[] | undefined> => {
  const timelines: (Timeline | undefined)[] = [];
  for (const planned of job.tables) timelines.push(await unlessUnreadable(timelineOf(planned)));
  if (!timelines.some((timeline) => timeline?.ages.length)) return [];
  const years: YearReaders = [];
  for (const [index, timeline] of timelines.entries()) {
    years[index] = new Map();
    for (const { column, rule } of timeline?.dates ?? [])
      years[index].set(
        column,
        await yearReader(job.tables[index].cells.contextFor(column), rule === "birth"),
      );
  }
  return job.fact(job.tables[0].study, excess, timelines, { years });
});
