/** A job's roster, and what is made from it: the stand-ins, and the codes in text. */
import { oncePer } from "../../base/once.ts";
import { encoderFor } from "../../csv/decoder.ts";
import { is } from "../../privacy/kinds.ts";
import type { Note } from "../../privacy/notes.ts";
import { searchedColumns } from "../../privacy/search.ts";
import { isKept, type Treatment } from "../../projection/choice.ts";
import { masksWith } from "../../treatments/mask.ts";
import type { Directory } from "../../treatments/people/directory.ts";
import type { Roster, RosterColumn } from "../../treatments/people/roster.ts";
import { standIn } from "../../treatments/stand-in.ts";
import type { Cast, CastRequest } from "../../treatments/stand-ins/cast.ts";
import type { Role } from "../../treatments/stand-ins/role.ts";
import type { Namer } from "../../treatments/treatment.ts";
import type { RosterRequest } from "../passes/roster.ts";
import { unlessUnreadable } from "./job-facts.ts";
import type { Place } from "./key-columns.ts";
import type { PlannedTable, WholeJob } from "./planned-table.ts";
import { asKey, type Fact } from "./study.ts";

const GLANCED_ROWS = 2000;

const rosterFact: Fact<RosterRequest, Roster> = {
  find: async (request, job) => (await import("../passes/roster.ts")).readRoster(request, job),
};

/** The key counts by its `id`, and by how many stand-ins it has given out. */
const castFact: Fact<
  Omit<CastRequest, "key"> & { keyId: number; given: number },
  Cast,
  Pick<CastRequest, "key">
> = {
  find: async (request, job) =>
    (await import("../../treatments/stand-ins/cast.ts")).castFor({ ...request, key: job.key }, job),
};

const directoryFact: Fact<{ roster: Roster; treated: number[][] }, Directory> = {
  async find({ roster, treated }, job) {
    const own = new Set(
      roster.flatMap((columns, at) => columns.filter(({ column }) => treated[at].includes(column))),
    );
    return (await import("../../treatments/people/directory.ts")).Directory.of(
      roster,
      (column) => own.has(column),
      job,
    );
  },
};

const treatedWith = ({ choice }: PlannedTable, test: (treatment: Treatment) => boolean): number[] =>
  [...choice.treatments].flatMap(([column, treatment]) => (test(treatment) ? column : []));
/** Dropped ones too, so that ticking a column changes no other's stand-ins. */
const standInColumns = (planned: PlannedTable): number[] =>
  treatedWith(planned, ({ name }) => name === standIn.name);
const codesInText = (planned: PlannedTable): boolean =>
  treatedWith(planned, (treatment) => masksWith(treatment, "codes")).length > 0;

/** In a hurry it is made of the first rows, which takes no time, unless it is known of all. */
async function ofRoster<Result>(
  job: WholeJob,
  find: (roster: Roster, fact: WholeJob["fact"]) => Promise<Result | undefined>,
): Promise<Result> {
  const { study } = job.tables[0];
  const tables = await rosterTables(job);
  const whole = await job.fact(study, rosterFact, { tables });
  const found = whole && (await find(whole, job.fact.bind(job)));
  if (found) return found;
  const first = await study.find(rosterFact, { tables, rows: GLANCED_ROWS }, job.pass);
  return (await find(first, (_, fact, inputs, aids) =>
    study.find(fact, inputs, { ...job.pass, ...(aids as NonNullable<typeof aids>) }),
  )) as Result;
}

/** The columns that get stand-ins or whose values those must avoid, and for codes in text all that it may repeat. */
const rosterTables = oncePer(async (job: WholeJob): Promise<RosterRequest["tables"]> => {
  const judged = [];
  for (const planned of job.tables)
    judged.push(await unlessUnreadable(planned.readsText().then(() => planned.judgement())));
  const marks = judged.map((judgement) => judgement?.marks ?? []);
  const kinds = job.tables.flatMap((planned) =>
    standInColumns(planned).map((at) => marks[planned.index][at]?.kind),
  );
  const inText = job.tables.some(codesInText);
  return judged.map((judgement, index) => {
    const planned = job.tables[index];
    const columns = marks[index].flatMap((mark, column) => {
      const isRepeated =
        inText && judgement && job.isRemoved(index, column) && searchedColumns(judgement).includes(column);
      const isAvoided =
        mark && is(mark, "identifying") && (kinds.includes(mark.kind) || mark.kind === "name");
      const isWanted = isRepeated || isAvoided || standInColumns(planned).includes(column);
      return isWanted ? [{ column, name: planned.nameOf(column), mark }] : [];
    });
    return judgement && { table: planned.table, columns };
  });
});

const castOf = oncePer(async (job: WholeJob): Promise<Cast> => {
  const key = await job.key();
  const tables: CastRequest["tables"] = [];
  for (const planned of job.tables) {
    const wanted: CastRequest["tables"][number]["wanted"] = new Map();
    for (const column of standInColumns(planned))
      wanted.set(column, asKey(await unlessUnreadable(planned.aliases(column))));
    tables.push({ headers: planned.table.info.names, dateOrder: planned.choice.dateOrder, wanted });
  }
  const given = [...(key.standIns?.() ?? [])].length;
  return ofRoster(job, (roster, fact) =>
    fact(job.tables[0].study, castFact, { roster, tables, keyId: key.id, given }, { key }),
  );
});

const directoryOf = oncePer((job: WholeJob): Promise<Directory> => {
  const treated = job.tables.map((planned) =>
    [...planned.choice.treatments.keys()].filter((column) => planned.leaves(column, null) === "equality"),
  );
  return ofRoster(job, (roster, fact) => fact(job.tables[0].study, directoryFact, { roster, treated }));
});

/** @returns Also what it is made of. */
export async function standInsOf(
  job: WholeJob,
  { table, column }: Place,
): Promise<[(cell: string) => string, unknown]> {
  const role = (await castOf(job))[table].get(column) as Role;
  const { keep } = await job.key();
  const standInOf = (cell: string): string => {
    const standIn = role.standInOf(cell);
    if (keep) for (const entry of role.entriesOf(cell, standIn)) keep(entry);
    return standIn;
  };
  return [standInOf, role];
}

/** @returns Also what it is made of. */
export async function namerOf(job: WholeJob, index: number): Promise<[Namer, unknown]> {
  const directory = await directoryOf(job);
  const replacers = new Map<RosterColumn, { replace(cell: string): string; isMadeUp: boolean }>();
  const madeOf: unknown[] = [];
  for (const other of job.tables)
    for (const column of directory.roster[other.index]) {
      if (other.leaves(column.column, null) !== "equality") continue;
      const cell = await other.cells.own(column.column);
      const isMadeUp = standInColumns(other).includes(column.column);
      if (cell?.ofValue) replacers.set(column, { replace: cell.ofValue, isMadeUp });
      madeOf.push(cell);
    }
  const { namer } = await import("../../treatments/people/mentions.ts");
  const key = await job.tables[index].cells.key();
  return [namer(directory, index, replacers, key), [directory, key.id, ...madeOf]];
}

/** Whether an encoding can write every stand-in that a table may show, in its own columns or in its text. */
export async function standInsFit(planned: PlannedTable, encoding: string): Promise<boolean> {
  const cast = await castOf(planned.job);
  const roles = (codesInText(planned) ? cast : [cast[planned.index]]).flatMap((table) => [...table.values()]);
  const letters = new Set<string>();
  for (const role of roles)
    for (const place of role.column.cells.keys())
      for (const letter of role.standInAt(place).match(/\P{ASCII}/gu) ?? []) letters.add(letter);
  const all = [...letters].join("");
  try {
    // A mention in capitals gets its stand-in in capitals.
    encoderFor(encoding)(all + all.toUpperCase());
    return true;
  } catch {
    return false;
  }
}

/** Where stand-ins fall short. A verdict that is in no hurry so also has all that the preview waits for. */
export async function standInNotes(planned: PlannedTable): Promise<Note[]> {
  if (codesInText(planned)) await directoryOf(planned.job);
  const columns = standInColumns(planned).filter((column) => isKept(planned.choice, column));
  if (columns.length === 0) return [];
  const roles = (await castOf(planned.job))[planned.index];
  const unjoined = [...(await planned.links())].flatMap(([column, { places }]): Note[] => {
    const other = places.find(
      (place) =>
        planned.job.tables[place.table].leaves(place.column, null) === "equality" &&
        !standInColumns(planned.job.tables[place.table]).includes(place.column),
    );
    return other && columns.includes(column)
      ? [
          {
            code: "unjoined",
            name: planned.titleOf(column),
            other: planned.job.tables[other.table].titleOf(other.column),
          },
        ]
      : [];
  });
  const lacking = columns.flatMap((column) =>
    (["shared", "far", "real"] as const).flatMap((lack): Note[] => {
      const count = roles.get(column)?.lacks[lack];
      return count ? [{ code: "few-stand-ins", name: planned.titleOf(column), lack, count }] : [];
    }),
  );
  return [...unjoined, ...lacking];
}
