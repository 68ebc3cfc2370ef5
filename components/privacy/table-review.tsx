import { Shuffle, Star } from "lucide-react";
import { lazy, Suspense, useMemo, useRef, useState } from "react";
import { counted, formatCount } from "../../lib/base/wording.ts";
import type { Failure } from "../../lib/browser/protocol.ts";
import { isQuestion } from "../../lib/engine/job/questions.ts";
import { type Note, sentence } from "../../lib/privacy/notes.ts";
import { allWords, audienceOf, type Choice, isKept, markAs } from "../../lib/projection/choice.ts";
import { resolvePlan } from "../../lib/projection/plan.ts";
import { Button } from "../controls/button.tsx";
import { Dropdown, Option } from "../controls/fields.tsx";
import { MisfitReview } from "../export/misfit-review.tsx";
import { useAnswer } from "../workspace/use-answer.ts";
import { useTab } from "../workspace/use-tab.ts";
import { ColumnLine, type LineHandlers } from "./column-line.tsx";
import { type Settings, withLines, withSettings } from "./draft.ts";
import { type Line, linesOf, tallyOf, UNREMARKABLE } from "./lines.ts";
import { OpenQuestions, PersonPicker } from "./open-questions.tsx";
import { WhatSurvives } from "./survival.tsx";
import type { TableDraft } from "./use-review.ts";

// It brings a list of names, by which it knows "Smith, John".
const WordLists = lazy(async () => ({ default: (await import("./word-lists.tsx")).WordLists }));

const GROUP_SIZES = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 15, 20, 25, 30, 50, 100];
/** So few columns with nothing to say are listed without being asked for. */
const FEW = 3;
const SEARCHED_FROM = 20;
/** The line on the order of rows says the first, and the columns' lines the others. */
const SHOWN_ELSEWHERE: Note["code"][] = ["shuffled", "blanked", "unjudged"];

function GroupSize({ table: { draft, edit } }: { table: TableDraft }) {
  const { groupSize } = draft;
  const sizes = [...new Set([...GROUP_SIZES, groupSize ?? 2])].sort((a, b) => a - b);
  return (
    <div className="group-size">
      <strong aria-hidden>Group size</strong>
      <Dropdown
        label="Group size"
        value={String(groupSize ?? "")}
        options={[
          ...(audienceOf(draft) === "anyone" && groupSize !== null ? [] : [["", "None"] as const]),
          ...sizes.map((size) => [String(size), `${size} people`] as const),
        ]}
        onChange={(size) => edit((now) => withSettings(now, { groupSize: size ? Number(size) : null }))}
      />
      <p className="muted">
        {groupSize === null
          ? "Choose a size to blank rare values, so that nobody can be singled out."
          : `Rare values are blanked until at least ${groupSize} people share the same details. No row is lost.`}
      </p>
    </div>
  );
}

function RowOrder({ table: { own, draft, proposal, ofDraft, edit } }: { table: TableDraft }) {
  const note = draft.rows.shuffle
    ? (proposal?.notes.find(({ code }) => code === "shuffled") ?? { code: "shuffled", names: [] })
    : ofDraft?.verdict?.remarks.find(({ code }) => code === "order");
  return (
    <div className="row-order row wrap">
      <Shuffle />
      <p className="grow">
        {note ? sentence(note) : "The rows stay in their order, which can give people away."}
        {draft.rows.shuffle && draft.rows.sort?.length
          ? " They stay sorted only by the values that go out."
          : ""}
      </p>
      <Option
        checked={Boolean(own.keepOrder) && !own.rows.shuffle}
        onChange={(keepOrder) => edit((now) => withSettings(now, { keepOrder }))}
      >
        Keep the order
      </Option>
    </div>
  );
}

function LineList({ lines, handlers }: { lines: Line[]; handlers: LineHandlers }) {
  // A line stays where it first stood, or it would move from under the pointer.
  const [firstRanks] = useState(() => lines.map(({ rank }) => rank));
  const [showsAll, setShowsAll] = useState(false);
  const [search, setSearch] = useState("");
  const sought = search.trim().toLowerCase();
  const isQuiet = ({ column, rank }: Line): boolean => Math.min(rank, firstRanks[column]) === UNREMARKABLE;
  const quiet = lines.filter(isQuiet);
  const folds = firstRanks.filter((rank) => rank === UNREMARKABLE).length > FEW;
  const shown = lines
    .filter((line) =>
      sought
        ? `${line.name} ${line.question}`.toLowerCase().includes(sought)
        : showsAll || !folds || !isQuiet(line),
    )
    .sort((a, b) => firstRanks[a.column] - firstRanks[b.column]);
  const dropped = quiet.filter(({ action }) => action === "drop").length;
  return (
    <div className="stack">
      <div className="review-tally row wrap">
        <h3>{tallyOf(lines)}</h3>
        {lines.some(({ isNeeded }) => isNeeded !== undefined) && (
          <p className="star-hint muted">
            <Star />
            Star what the analysis needs, and it is blanked last.
          </p>
        )}
        {lines.length >= SEARCHED_FROM && (
          <input
            className="input review-search"
            type="search"
            aria-label="Find a column in the review"
            placeholder="Find a column"
            autoComplete="off"
            value={search}
            onChange={(event) => setSearch(event.target.value)}
          />
        )}
      </div>
      {shown.length > 0 && (
        <ul className="list review-lines" aria-label="What happens to each column">
          {shown.map((line) => (
            <ColumnLine key={line.column} line={line} handlers={handlers} />
          ))}
        </ul>
      )}
      {sought && shown.length === 0 && <p className="muted">No column has that in its name.</p>}
      {folds && !sought && (
        <p className="row wrap">
          <Button look="small" aria-expanded={showsAll} onClick={() => setShowsAll(!showsAll)}>
            {showsAll ? "Hide" : "Show"} {counted(quiet.length, "other column")}
          </Button>
          <span className="muted">
            {dropped > 0
              ? `You dropped ${formatCount(dropped)} of them. Nothing was found in the rest.`
              : "Nothing was found in them, and they stay as they are."}
          </span>
        </p>
      )}
    </div>
  );
}

interface TableReviewProps {
  table: TableDraft;
  /** What each table's verdict was reached on. Absent while it is being reached again. */
  judged?: Choice[];
  /** Why there is no proposal. */
  unproposed?: Failure;
  onRedact(column: number): void;
}

/** One table's part of the review. It is drawn in that table's `TabContext`. */
export function TableReview({ table, judged, unproposed, onRedact }: TableReviewProps) {
  const { tab, info, count } = useTab();
  const { own, draft, proposal, ofDraft, misfits, edit } = table;
  const { value: tried } = useAnswer(
    async (signal) => {
      // The last examples stay until there is a new draft to try.
      if (!judged) return new Promise<never>(() => {});
      return { choice: judged[tab.index], effects: await tab.effects({ draft: judged, signal }) };
    },
    [judged && ofDraft],
  );
  const lines = useMemo(() => linesOf(table, info, tried), [table, info, tried]);
  const plan = useMemo(() => resolvePlan(info.names, draft), [info, draft]);

  const latest = useRef({ own, draft, edit, onRedact });
  latest.current = { own, draft, edit, onRedact };
  const [handlers] = useState<LineHandlers>({
    act: (column, action) => latest.current.edit((now) => withLines(now, [column], action)),
    mark: (column, mark) =>
      latest.current.edit((now) =>
        withSettings(now, { marks: markAs(latest.current.own, [column], mark).marks }),
      ),
    need: (column, isNeeded) => {
      const others = latest.current.draft.needs.filter((other) => other !== column);
      latest.current.edit((now) => withSettings(now, { needs: isNeeded ? [...others, column] : others }));
    },
    redact: (column) => latest.current.onRedact(column),
  });

  const onAnswer = (settings: Settings): void => edit((now) => withSettings(now, settings));
  const answering = { choice: draft, person: ofDraft?.person, onAnswer };
  const { mask, exempt } = allWords(own);
  const [showsMore, setShowsMore] = useState(mask.length + exempt.length > 0);
  const problem = ofDraft?.problem;
  const groups = ofDraft?.verdict?.groups;
  const remarks = [
    ...(proposal?.notes ?? []),
    ...(ofDraft?.verdict?.remarks ?? []).filter(({ code }) => code === "alike" || code === "few-stand-ins"),
  ];
  const notes = [...new Set(remarks.filter(({ code }) => !SHOWN_ELSEWHERE.includes(code)).map(sentence))];

  return (
    <>
      {problem && !isQuestion(problem.code) && <p className="problem">{problem.message}</p>}
      <OpenQuestions {...answering} problems={[problem, unproposed]} />
      {misfits.count > 0 && (
        <MisfitReview
          misfits={misfits}
          plan={plan}
          answer={own.misfits ?? "skip"}
          onAnswer={(answer) => onAnswer({ misfits: answer })}
        />
      )}
      {!count.done && own.misfits === null && misfits.count === 0 && (
        <p className="muted">Rows are still being read. If any is damaged, it is left out and counted.</p>
      )}
      {notes.length > 0 && (
        <ul className="review-notes stack muted" aria-label="To bear in mind">
          {notes.map((note) => (
            <li key={note}>{note}</li>
          ))}
        </ul>
      )}
      {ofDraft && <LineList key={audienceOf(ofDraft.choice)} lines={lines} handlers={handlers} />}
      {ofDraft && (draft.rows.shuffle || own.keepOrder) && <RowOrder table={table} />}
      {ofDraft && !problem && draft.needs.some((column) => isKept(draft, column)) && (
        <WhatSurvives table={table} judged={judged} />
      )}
      <details
        className="review-more"
        open={showsMore}
        onToggle={({ currentTarget }) => setShowsMore(currentTarget.open)}
      >
        <summary>More settings</summary>
        <div className="review-parts">
          {(groups || draft.groupSize !== null) && <GroupSize table={table} />}
          {groups && (
            <div className="group-size">
              <strong aria-hidden>One person's rows</strong>
              <PersonPicker {...answering} />
              <p className="muted">
                Rows with the same value in this column are one person. Without one, each row is.
              </p>
            </div>
          )}
          {showsMore && (
            <Suspense>
              <WordLists words={own.words} choices={judged} onChange={(words) => onAnswer({ words })} />
            </Suspense>
          )}
        </div>
      </details>
    </>
  );
}
