/** Reaches the verdict on a table as its plan would export it. The page, `--check`, `inspect` and receipts all come here. */

import { ColanderError } from "../../base/errors.ts";
import { describeFinding, type Finding, findingsFor } from "../../privacy/findings.ts";
import { groupFacts } from "../../privacy/groups/facts.ts";
import { inWords, type Note, sentence } from "../../privacy/notes.ts";
import { type Concern, type Groups, type Verdict, verdictLine } from "../../privacy/verdict.ts";
import {
  allWords,
  audienceOf,
  type Choice,
  IDENTIFIER,
  isAccepted,
  isKept,
} from "../../projection/choice.ts";
import { lineage } from "../../projection/made.ts";
import { untouchedColumns } from "../../projection/plan.ts";
import { entryFor } from "../../treatments/registry.ts";
import type { CountedGroups } from "../passes/groups.ts";
import { tableTitle } from "./export-notes.ts";
import { outputConcerns } from "./output-concerns.ts";
import { checkOf } from "./planned-check.ts";
import { blankedIn, blankingOf, groupedIn, groupsOf, indirectIn, sensitiveIn } from "./planned-groups.ts";
import type { PlannedTable } from "./planned-table.ts";
import { remarksOn, tellingIn } from "./remarks.ts";
import { trueDateConcerns } from "./true-dates.ts";
import { withheldPart, withheldSource } from "./withheld-source.ts";

const ROWS_LISTED = 200;

export async function assess(planned: PlannedTable): Promise<Verdict> {
  const { choice, table } = planned;
  const check = await checkOf(planned);
  const usual = await columnConcerns(planned);
  const harbor = choice.audience === "safe-harbor" ? await import("./safe-harbor.ts") : undefined;
  const further = await (harbor ? harbor.safeHarborConcerns(planned, usual) : trueDateConcerns(planned));
  const joined = await concernsOfJoins(planned);
  const found = [...usual, ...(further ?? []), ...(joined ?? [])];
  const grouping = await assessGroups(planned);
  const released = await releasedNames(planned);

  const concerns = [...found.filter((concern) => !isAnswered(choice, concern)), ...(grouping?.open ?? [])];
  const accepted = [
    ...found.filter((concern) => isAnswered(choice, concern)),
    ...(await spared(planned)),
    ...(released ?? []),
    ...(grouping?.accepted ?? []),
  ];
  const groups = grouping?.groups;
  const settled = concerns.length > 0 ? "decide" : "clear";
  const state = check?.done && further && joined && grouping && released ? settled : "checking";
  const { marks, sensitive } = await planned.judgement();
  const isPersonal = planned.plan.columns.some(({ source }) => marks[source] || sensitive[source]);
  const remarks = await remarksOn(planned, groups);
  const verdict = {
    state,
    audience: audienceOf(choice),
    concerns,
    accepted,
    groups,
    telling: await tellingIn(planned),
    isPersonal,
    toRead: await harbor?.textToRead(planned),
    remarks,
    notes: remarks.map(sentence),
  } as const;
  const names = table.info.names.map((_, column) => planned.titleOf(column));
  return { ...verdict, line: verdictLine(verdict, names) };
}

/** A concern about whole columns, which is answered by accepting them. */
function concernOf(note: Note & { code: Concern["kind"] }, columns: number[]): Concern {
  return { kind: note.code, columns, note, text: inWords(note), answers: [IDENTIFIER] };
}

/** Undefined while the tables are still to be joined. */
export async function concernsOfJoins(planned: PlannedTable): Promise<Concern[] | undefined> {
  if (planned.job.tables.length === 1) return [];
  const found = await (await import("./joined-details.ts")).joinedConcerns(planned);
  return found?.map(({ note, columns }) => concernOf(note, columns));
}

const isTrusted = ({ audience }: Choice): boolean => audience === "partner" || audience === "testing";

export function isAnswered(choice: Choice, { columns, answers }: Concern): boolean {
  return columns.every((column) => answers.every((answer) => isAccepted(choice, column, answer)));
}

/** What single columns let out, whether or not the user has accepted it. */
export async function columnConcerns(planned: PlannedTable): Promise<Concern[]> {
  const { marks } = await planned.judgement();
  const blanked = await blankedIn(planned);
  const concerns: Concern[] = [];
  for (const { source } of planned.plan.columns) {
    const mark = marks[source];
    const name = planned.titleOf(source);
    const shown =
      (await withheldSource(planned, source, blanked)) ?? (await withheldPart(planned, source, blanked));
    if (shown !== undefined) {
      const drops = !isKept(planned.choice, shown);
      concerns.push(concernOf({ code: "copy", name, other: planned.titleOf(shown), drops }, [source]));
    }
    if (shown !== undefined || planned.leaves(source, mark) !== "value") continue;
    const link = await withheldElsewhere(planned, source);
    if (link) concerns.push(concernOf({ code: "link", name, ...link }, [source]));
    else if (mark?.level === "direct")
      concerns.push(concernOf({ code: "identifier", name, label: mark.label }, [source]));
    else if (mark?.kind === "id") concerns.push(concernOf({ code: "person-id", name }, [source]));
    else if (mark?.kind === "unknown" || (mark?.kind === "record" && !isTrusted(planned.choice)))
      concerns.push(concernOf({ code: mark.kind, name }, [source]));
  }
  const raw = new Set(concerns.flatMap(({ columns }) => columns));
  const left = (await outputConcerns(planned)).map(({ note, column }) => concernOf(note, [column]));
  return [...concerns, ...left, ...(await findingConcerns(planned, raw))];
}

async function withheldElsewhere(planned: PlannedTable, column: number) {
  const link = (await planned.links()).get(column);
  for (const place of link?.places ?? []) {
    const other = planned.job.tables[place.table];
    const leaves = other.leaves(place.column, null);
    if (leaves === "value" || (other === planned && leaves !== "equality")) continue;
    return {
      other: other.titleOf(place.column),
      table: tableTitle(other.table.info),
      drops: leaves === "nothing",
    };
  }
  return undefined;
}

/** The findings in the kept columns that `wanted` picks, by column. */
async function findingsIn(
  planned: PlannedTable,
  wanted: (column: number) => boolean,
): Promise<Map<number, Finding[]>> {
  const check = await checkOf(planned);
  const plan = await planned.readablePlan();
  const { isRemoved } = planned.job;
  const byColumn = new Map<number, Finding[]>();
  if (!check) return byColumn;
  const readable = untouchedColumns(plan);
  const add = (finding: Finding): void =>
    void byColumn.set(finding.column, [...(byColumn.get(finding.column) ?? []), finding]);
  for (const finding of findingsFor(check.facts, plan, isRemoved))
    if (finding.inHeader || wanted(finding.column)) add(finding);
  // Each treated column is asked about alone, since the others stay withheld and so can echo in it.
  for (const column of plan.columns) {
    if (readable.has(column.source) || !wanted(column.source)) continue;
    const columns = plan.columns.map((other) =>
      other === column ? { ...other, treatment: undefined } : other,
    );
    for (const finding of findingsFor(check.facts, { ...plan, columns }, isRemoved)) {
      if (finding.column === column.source && !finding.inHeader) add(finding);
    }
  }
  return byColumn;
}

function findingConcern(planned: PlannedTable, column: number, findings: Finding[]): Concern {
  const names = planned.table.info.names.map((_, source) => planned.titleOf(source));
  const elsewhere = (table: number, source: number): string => {
    const other = planned.job.tables[table];
    return `${other.titleOf(source)} in ${tableTitle(other.table.info)}`;
  };
  const text = findings.map((finding) => describeFinding(finding, names, elsewhere)).join("; ");
  return {
    kind: "finding",
    columns: [column],
    text,
    findings,
    answers: [...new Set(findings.map(({ kind }) => kind))],
  };
}

/** @param raw Identifier columns that go out as they are. Whoever keeps an email column knows that names are in it, but not that a card number is. */
export async function findingConcerns(planned: PlannedTable, raw: Set<number>): Promise<Concern[]> {
  const { marks } = await planned.judgement();
  const isReadable = (column: number): boolean =>
    ["value", "part"].includes(planned.leaves(column, marks[column]));
  const concerns: Concern[] = [];
  for (const [column, all] of await findingsIn(planned, isReadable)) {
    const renamed = planned.choice.renames.has(column);
    const inHeader = all.filter(({ inHeader }) => inHeader && !(renamed && inHeader === "name"));
    const isKept = isAccepted(planned.choice, column, IDENTIFIER);
    const counts = (kind: string): boolean =>
      !raw.has(column) || (isKept && kind !== "echo" && kind !== "name");
    // What a made column shows of its own sources is judged by `withheldSource`.
    const sources = lineage(planned.choice.made, column);
    const isSource = ({ echoOf = -1, echoTable }: Finding): boolean =>
      echoTable === undefined && sources.includes(echoOf);
    const inCells = all.filter((finding) => !finding.inHeader && counts(finding.kind) && !isSource(finding));
    if (inCells.length > 0) concerns.push(findingConcern(planned, column, inCells));
    if (inHeader.length === 0) continue;
    const note = { code: "header", column, labels: inHeader.map(({ label }) => label) } as const;
    concerns.push({
      ...findingConcern(planned, column, inHeader),
      kind: "header",
      note,
      text: inWords(note),
    });
  }
  return concerns;
}

/** What stays because its kind was switched off for a column. */
async function spared(planned: PlannedTable): Promise<Concern[]> {
  const kindsIn = (column: number): string[] => {
    const treatment = planned.choice.treatments.get(column);
    return (treatment && entryFor(treatment).spares?.(treatment.setting)) ?? [];
  };
  return [...(await findingsIn(planned, (column) => kindsIn(column).length > 0))].flatMap(([column, all]) => {
    const findings = all.filter(({ kind, inHeader }) => !inHeader && kindsIn(column).includes(kind));
    return findings.length > 0 ? [findingConcern(planned, column, findings)] : [];
  });
}

/** What stays because its word was spared for another sense. Undefined while that is still to be found. */
async function releasedNames(planned: PlannedTable): Promise<Concern[] | undefined> {
  if (allWords(planned.choice).exempt.length === 0) return [];
  const uses = await (await import("../passes/own-words.ts")).wordUses(planned);
  const columns = new Set(uses?.flatMap(({ releases }) => releases?.columns ?? []));
  return (
    uses &&
    [...columns].map((column) => concernOf({ code: "released", name: planned.titleOf(column) }, [column]))
  );
}

/** Undefined while the groups are still to be counted. */
async function assessGroups(
  planned: PlannedTable,
): Promise<{ groups?: Groups; open?: Concern[]; accepted?: Concern[] } | undefined> {
  const columns = await indirectIn(planned);
  if (columns.length === 0) return {};
  const grouped = await groupedIn(planned);
  const { sensitive } = await planned.judgement();
  const topics = new Map((await sensitiveIn(planned)).map((column) => [column, sensitive[column] as string]));
  const concern = (about: number[], found?: Pick<Groups, "singledOut" | "people">): Concern[] => {
    const count = found && { singledOut: found.singledOut, people: found.people };
    return [
      concernOf({ code: "singled-out", count, names: about.map((column) => planned.titleOf(column)) }, about),
    ];
  };
  try {
    // Where the group size covers every column, its result is the output's, and no further pass is needed.
    const found = grouped.length === columns.length ? await blankingOf(planned) : undefined;
    const covered = found && !found.blanking.files ? { ...found, blanking: found.blanking } : undefined;
    const all = covered
      ? {
          ...covered.counted,
          combinations: covered.blanking.combinations,
          indexOf: covered.blanking.indexOf,
          lenders: covered.blanking.lenders,
        }
      : await groupsOf(planned, columns, [...topics.keys()], true);
    if (!all) return undefined;
    const groups = describeGroups(all, columns, topics);
    // Dropping the column that makes the files would hide nobody.
    groups.without = groups.without.map((count, at) =>
      columns[at] === planned.choice.splitBy ? groups.singledOut : count,
    );
    if (groups.singledOut === 0 || audienceOf(planned.choice) !== "anyone") return { groups };
    // A group size that was set with no audience named may leave a row of blanks on its own.
    if (covered && !planned.choice.audience) return { groups, accepted: concern(columns, groups) };
    if (grouped.length === columns.length) return { groups, open: concern(columns, groups) };
    const rest = grouped.length > 0 ? await groupsOf(planned, grouped, [], true) : null;
    if (rest === undefined) return undefined;
    const facts = rest && groupFacts(rest.combinations);
    if (facts?.singledOut) return { groups, open: concern(grouped, facts) };
    return { groups, accepted: concern(columns, groups) };
  } catch (error) {
    // So many different combinations mean that people stand alone. Without a group size, no export needs the count.
    if (!(error instanceof ColanderError) || error.code !== "limit" || planned.choice.groupSize !== null)
      throw error;
    if (audienceOf(planned.choice) !== "anyone") return {};
    return grouped.length > 0 ? { open: concern(columns) } : { accepted: concern(columns) };
  }
}

export function describeGroups(
  {
    combinations,
    firstRows,
    shared,
    indexOf,
    lenders,
  }: Pick<CountedGroups, "combinations" | "firstRows" | "shared"> & {
    indexOf?: Int32Array;
    lenders?: number[];
  },
  columns: number[],
  topics = new Map<number, string>(),
): Groups {
  const facts = groupFacts(combinations);
  const { people, singledOut, smallest } = facts;
  const rows: number[] = [];
  for (let index = 0; singledOut > 0 && index < combinations.size && rows.length < ROWS_LISTED; index++) {
    if (facts.peopleIn(index) === 1) rows.push(firstRows[index]);
  }
  const alike = [...topics].map(([column, topic], at) => ({
    column,
    topic,
    people: shared[at].people(combinations, indexOf, lenders),
  }));
  return {
    columns,
    people,
    singledOut,
    smallest,
    sizes: facts.sizes.map(({ to, ...bar }) => (Number.isFinite(to) ? { ...bar, to } : bar)),
    rows,
    without: singledOut > 0 ? facts.without : [],
    alike: alike.filter((each) => each.people > 0),
  };
}
