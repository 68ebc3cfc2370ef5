/**
 * Whoever gets linked tables can join them, and so has all of a person's details at once. The table of the people comes first,
 * and is judged alone. Each later one may not give back what an earlier one withholds, nor make a group too small.
 */
import { oncePer } from "../../base/once.ts";
import { is } from "../../privacy/kinds.ts";
import type { Note } from "../../privacy/notes.ts";
import { audienceOf, IDENTIFIER, isAccepted } from "../../projection/choice.ts";
import { isListKey } from "../../projection/list-keys.ts";
import type { CountedGroups } from "../passes/groups.ts";
import { tableTitle } from "./export-notes.ts";
import { unlessUnreadable } from "./job-facts.ts";
import { type Joined, joinTables, type TableToJoin } from "./joins.ts";
import { blankingOf, groupsOf, indirectIn } from "./planned-groups.ts";
import { joinsTables, type PlannedTable, type WholeJob } from "./planned-table.ts";
import { asKey, type Fact } from "./study.ts";

export type JoinedConcern = { columns: number[]; note: Note & { code: "given-back" | "joined" } };

type Member = { planned: PlannedTable; toJoin: TableToJoin; rank: number[] };

/** A table's own person may have a second key, and a visit's number has one owner too. A doctor's ID, with fewer values, has many. */
const NEARLY_AS_MANY = 0.9;

async function memberOf(planned: PlannedTable): Promise<Member> {
  const { marks, sensitive, text, ranked, profiles, rowIsPerson } = await planned.judgement();
  const [links, linkOf, person] = [await planned.job.links(), await planned.links(), await planned.person()];
  const fewest = person === undefined ? 0 : NEARLY_AS_MANY * ranked[person].different;
  const keys: TableToJoin["keys"] = [];
  for (const [column, link] of [...linkOf].sort(([a], [b]) => Number(b === person) - Number(a === person))) {
    const goesOut = !["nothing", "remainder"].includes(planned.leaves(column, marks[column]));
    const isKey = is(link.kind, "identifying") && joinsTables(link) && ranked[column].different >= fewest;
    if (goesOut && isKey && !keys.some((key) => links[key.link] === link))
      keys.push({ column, name: planned.nameOf(column), mark: marks[column], link: links.indexOf(link) });
  }
  const columns = marks.flatMap((mark, column): TableToJoin["columns"] => {
    const isIdentifier = is(mark, "identifying") && !is(mark, "known");
    if (isIdentifier || text.includes(column) || isListKey(planned.table.info, column)) return [];
    return [{ column, holds: mark ? "detail" : sensitive[column] ? "secret" : undefined }];
  });
  // By marks and not by what is kept, or dropping a column would change which table must give way.
  const details = columns.filter(({ holds }) => holds === "detail").length;
  const rank = [Number(Boolean(rowIsPerson)), details, (await planned.survey())?.index.count.rows ?? 0];
  return { planned, toJoin: { table: planned.table, keys, columns, profiles }, rank };
}

/** The sets of tables that join by person. In each, a table comes after one that it is linked to. */
async function familiesIn(job: WholeJob): Promise<Member[][]> {
  const left: Member[] = [];
  for (const planned of job.tables) {
    const member = await unlessUnreadable(memberOf(planned));
    if (member?.toJoin.keys.length) left.push(member);
  }
  left.sort((a, b) => b.rank.map((own, at) => own - a.rank[at]).find(Boolean) ?? 0);
  const families: Member[][] = [];
  while (left.length > 0) {
    const [family, links]: [Member[], Set<number>] = [[], new Set()];
    for (
      let at = 0;
      at >= 0;
      at = left.findIndex(({ toJoin }) => toJoin.keys.some(({ link }) => links.has(link)))
    ) {
      for (const { link } of left[at].toJoin.keys) links.add(link);
      family.push(...left.splice(at, 1));
    }
    if (family.length > 1) families.push(family);
  }
  return families;
}

const joins: Fact<TableToJoin[], Joined[]> = { find: joinTables };

/** Whether `other` holds back more of its column than `planned` does of its twin. */
async function withholds(other: PlannedTable, of: number, planned: PlannedTable, column: number) {
  const [theirs, own] = [other.choice.treatments.get(of), planned.choice.treatments.get(column)];
  if (!other.shows(of, null)) return true;
  const isAlike = theirs?.name === own?.name && theirs?.setting === own?.setting;
  if (other.leaves(of, null) !== "value" && !isAlike) return true;
  const found = await unlessUnreadable(blankingOf(other));
  return (found?.blanking.cells[found.columns.indexOf(of)] ?? 0) > 0;
}

async function givenBack(
  family: Member[],
  planned: PlannedTable,
  { twins }: Joined,
): Promise<JoinedConcern[]> {
  const found = new Map<number, JoinedConcern>();
  for (const { column, at, of } of twins) {
    const other = family[at].planned;
    if (found.has(column) || !planned.shows(column, null) || !(await withholds(other, of, planned, column)))
      continue;
    const names = {
      name: planned.titleOf(column),
      other: other.titleOf(of),
      table: tableTitle(other.table.info),
    };
    found.set(column, {
      columns: [column],
      note: { code: "given-back", ...names, drops: !other.shows(of, null) },
    });
  }
  return [...found.values()];
}

/** Each person's different combinations in one table. */
function combinationsOf({ byRow }: CountedGroups, { persons }: Joined): Map<number, number[]> {
  const all = new Map<number, number[]>();
  for (const [row, person] of persons.entries()) {
    if (person === 0 || byRow[row] < 0) continue;
    const own = all.get(person);
    if (!own) all.set(person, [byRow[row]]);
    else if (!own.includes(byRow[row])) own.push(byRow[row]);
  }
  return all;
}

/** How many people share a combination with fewer than `size`, among those who are alike in the earlier tables. */
function peopleInFew(combinations: Map<number, number[]>, groups: Map<number, number>, size: number): number {
  const counts = new Map<string, number>();
  const keys = [...combinations].map(([person, own]) =>
    groups.has(person) ? own.map((combination) => `${groups.get(person)} ${combination}`) : [],
  );
  for (const own of keys) for (const key of own) counts.set(key, (counts.get(key) ?? 0) + 1);
  return keys.filter((own) => own.some((key) => (counts.get(key) as number) < size)).length;
}

async function judgeFamily(family: Member[], into: Map<number, JoinedConcern[]>): Promise<void> {
  const { job, study } = family[0].planned;
  const toJoin = family.map((member) => member.toJoin);
  const joined = await study.find(joins, toJoin, job.pass);
  /** By person: a number that they share with those whose details so far are the same. */
  const groups = new Map<number, number>();
  const numbers = new Map<string, number>();
  const titles: string[] = [];
  const details: number[][] = [];
  for (const { planned } of family) details.push(await indirectIn(planned));
  const addsUp = details.filter(({ length }) => length > 0).length > 1;
  for (const [at, { planned }] of family.entries()) {
    const { choice } = planned;
    const isJudged = audienceOf(choice) === "anyone";
    const found = isJudged ? await givenBack(family, planned, joined[at]) : [];
    const isOpen = ({ columns }: JoinedConcern): boolean =>
      columns.some((column) => !isAccepted(choice, column, IDENTIFIER));
    into.set(planned.index, found);
    const columns = details[at];
    // A table with something to decide is not exported as it is, so it adds nothing to the later ones.
    if (!addsUp || columns.length === 0 || found.some(isOpen)) continue;
    const counted = await unlessUnreadable(groupsOf(planned, columns, [], true));
    if (at > 0) planned.release();
    if (!counted) continue;
    const combinations = combinationsOf(counted, joined[at]);
    const size = choice.groupSize ?? 2;
    const people = isJudged ? peopleInFew(combinations, groups, size) : 0;
    const names = columns.map((column) => planned.titleOf(column));
    if (people > 0)
      found.push({ columns, note: { code: "joined", names, tables: [...titles], people, size } });
    if (found.some(isOpen)) continue;
    titles.push(tableTitle(planned.table.info));
    for (const [person, own] of combinations) {
      const key = `${at} ${groups.get(person)} ${own.sort()}`;
      if (!numbers.has(key)) numbers.set(key, numbers.size);
      groups.set(person, numbers.get(key) as number);
    }
  }
}

/** Keyed by all that a job is made from, since the tables' own counts are let go between their turns. */
const judged: Fact<unknown[], Map<number, JoinedConcern[]>, { whole: WholeJob }> = {
  async find(_, { whole }) {
    const found = new Map<number, JoinedConcern[]>();
    for (const family of await familiesIn(whole)) await judgeFamily(family, found);
    return found;
  },
};

const concernsIn = oncePer(async (job: WholeJob) => {
  if (!(await job.links()).some(joinsTables)) return new Map<number, JoinedConcern[]>();
  const inputs = [
    job.options.spoken ?? false,
    ...job.tables.map(({ study, choice }) => [asKey(study.opened), choice]),
  ];
  return job.fact(job.tables[0].study, judged, inputs, { whole: job });
});

/** Undefined while the tables are still to be joined. */
export async function joinedConcerns(planned: PlannedTable): Promise<JoinedConcern[] | undefined> {
  if (audienceOf(planned.choice) !== "anyone") return [];
  const found = await concernsIn(planned.job);
  return found && (found.get(planned.index) ?? []);
}
