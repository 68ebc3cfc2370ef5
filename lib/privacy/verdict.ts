/** What is left in an export, and the one line that says so. It holds no cell values, and the page can load it at once. */
import { counted, formatCount, listed } from "../base/wording.ts";
import type { Audience } from "../projection/choice.ts";
import type { Finding } from "./findings.ts";
import { inWords, type Note, singledOutText, unsearchedText } from "./notes.ts";

export interface Concern {
  /**
   * - `identifier`: a direct identifier goes out as it is.
   * - `person-id`: so does a person's ID.
   * - `unknown`: so do near-unique codes or words that no rule knows.
   * - `record`: so does a record's own number.
   * - `survives`: an identifier's treatment leaves its values readable.
   * - `extreme`: the highest of a sensitive amount stands out.
   * - `running`: a running number would undo the shuffle.
   * - `in-list`: a person's detail stands in a list, where no group can hide it.
   * - `link`: so do values that another table drops or codes.
   * - `given-back`: a column gives away what a table that joins to it withholds of a person.
   * - `joined`: with the details in such a table, somebody's group is too small.
   * - `copy`: an added column shows what is withheld of one of its sources.
   * - `finding`: personal data is inside a column's cells.
   * - `released`: a word that the user spared is also somebody's name there.
   * - `header`: it is in a column's name.
   * - `breach`: a column breaks a rule of Safe Harbor.
   * - `unjudged`: nothing shows whether it does.
   * - `true-date`: dates in text undo the treatment of a column of dates.
   * - `singled-out`: somebody is alone with their values in these columns.
   */
  kind:
    | "identifier"
    | "person-id"
    | "unknown"
    | "record"
    | "survives"
    | "extreme"
    | "running"
    | "in-list"
    | "link"
    | "given-back"
    | "joined"
    | "copy"
    | "finding"
    | "released"
    | "header"
    | "breach"
    | "unjudged"
    | "true-date"
    | "singled-out";
  /** Source positions. Only `singled-out` and `joined` have several. */
  columns: number[];
  /** A sentence without its full stop. */
  text: string;
  /** What `text` says, unless that is its `findings`. */
  note?: Note;
  findings?: Finding[];
  /** What `accept` must record in each column to let it stay. */
  answers: string[];
}

export interface Groups {
  /** The kept indirect columns. */
  columns: number[];
  people: number;
  singledOut: number;
  /** The people in the smallest group, or 0 if every cell of those columns is blank. */
  smallest: number;
  /** People by the size of their smallest group. The last bar has no `to`. */
  sizes: { from: number; to?: number; people: number }[];
  /** The first data rows of people who are singled out. */
  rows: number[];
  /** For each of the columns, how many would still be singled out without it. Empty if nobody is. */
  without: number[];
  /** Groups hide nothing of a sensitive column in which all their people have one value. */
  alike: { column: number; topic: string; people: number }[];
}

export interface Verdict {
  state: "checking" | "decide" | "clear";
  audience: Audience;
  line: string;
  /** What is still to decide. Any of these fails the check. */
  concerns: Concern[];
  /** What stays because the user said so. */
  accepted: Concern[];
  groups?: Groups;
  /** The other kept columns that would tell people apart, if somebody knew them. The most varied come first. */
  telling: number[];
  /** A column that goes out is, or was, a person's: an ID under a code, say, or a diagnosis. */
  isPersonal?: boolean;
  /** Under Safe Harbor: the columns of text that go out, in which rules cannot find every identifier. */
  toRead?: { columns: number[]; areMasked: boolean };
  /** What the verdict does not cover, and what it warns of without failing. */
  remarks: Note[];
  /** The same as sentences. */
  notes: string[];
}

const MOST_NAMED = 3;
const MOST_COUNTED = 6;

/** @param names The columns' names by source position. */
function summary(concerns: Concern[], groups: Groups | undefined, names: string[]): string {
  const about = (kinds: Concern["kind"][], sentence: (list: string, one: boolean) => string): string[] => {
    const columns = new Set(
      concerns.filter(({ kind }) => kinds.includes(kind)).flatMap(({ columns }) => columns),
    );
    const list = listed(
      [...columns].map((column) => names[column]),
      MOST_NAMED,
    );
    return columns.size > 0 ? [sentence(list, columns.size === 1)] : [];
  };
  return [
    ...(groups?.singledOut ? [singledOutText(groups)] : []),
    ...about(
      ["identifier", "person-id", "link", "survives"],
      (list, one) => `${list} ${one ? "identifies" : "identify"} people`,
    ),
    ...about(["unknown", "record", "running"], (list) => `${list} may lead back to people`),
    ...about(["in-list"], (list) => `${list} may single people out`),
    ...about(
      ["given-back", "joined"],
      (list, one) => `${list} ${one ? "gives" : "give"} people away once the tables are joined`,
    ),
    ...about(["extreme"], (list) => `The highest ${list} stands out`),
    ...about(["breach"], (list, one) => `${list} ${one ? "breaks" : "break"} a rule of Safe Harbor`),
    ...about(["unjudged"], (list) => `Safe Harbor's rules could not judge ${list}`),
    ...about(["true-date"], (list, one) => `${list} ${one ? "gives" : "give"} true dates away`),
    ...about(["copy"], (list, one) => `${list} ${one ? "shows" : "show"} values that you removed`),
    ...about(["finding"], (list, one) => `${list} ${one ? "has" : "have"} personal data inside`),
    ...about(["released"], (list) => `A spared word may name a person in ${list}`),
    ...about(["header"], (_, one) => `${one ? "A column's name holds" : "Column names hold"} personal data`),
  ].join(". ");
}

/** It never says "safe" or "anonymous": rules cannot know that. */
export function verdictLine(verdict: Omit<Verdict, "line">, names: string[]): string {
  const remarks = verdict.state === "clear" ? verdict.remarks : [];
  return [
    outcome(verdict, names),
    ...remarks.filter((note) => note.code === "exact-dates").map((note) => inWords(note)),
    ...remarks
      .filter((note) => note.code === "unsearched")
      .slice(0, 1)
      .map(unsearchedText),
  ].join(". ");
}

function outcome(
  { state, audience, concerns, accepted, groups, isPersonal, toRead, remarks }: Omit<Verdict, "line">,
  names: string[],
): string {
  const demanded = audience === "anyone" ? groups : undefined;
  const details = listed(groups?.columns.map((column) => names[column]) ?? [], MOST_COUNTED);
  const recognised =
    !demanded && groups?.singledOut
      ? `. An acquaintance could recognise ${formatCount(groups.singledOut)} of ${counted(groups.people, "person", "people")} by ${details}`
      : "";
  if (concerns.length > 0) {
    const found = (summary(concerns, demanded, names) || concerns[0].text) + recognised;
    return state === "checking" ? `Still checking. So far: ${found}` : found;
  }
  if (state === "checking") return "Still checking for personal data";
  const unchecked = remarks.find(({ code }) => code === "all-damaged");
  if (unchecked) return inWords(unchecked);
  if (accepted.length > 0)
    return `Kept by your choice: ${summary(accepted, demanded, names) || accepted[0].text}${recognised}`;
  if (toRead) {
    const list = listed(
      toRead.columns.map((column) => names[column]),
      MOST_NAMED,
    );
    return `The text in ${list} was ${toRead.areMasked ? "masked" : "searched"} by rules, which miss some places, ages and names, and needs reading. Outside it, none of Safe Harbor's 18 identifiers was found${recognised}`;
  }
  if (audience === "safe-harbor")
    return `None of Safe Harbor's 18 identifiers was found in any column${recognised}`;
  if (recognised) return `No name or ID was found${recognised}`;
  if (!groups || groups.smallest < 2)
    return isPersonal ? "Nothing found that singles a person out" : "No personal data found";
  return `Every person shares their ${details} with at least ${counted(groups.smallest - 1, "other")}`;
}
