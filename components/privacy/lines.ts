/** What the review says of each column. */

import { counted, formatCount } from "../../lib/base/wording.ts";
import type { Effect } from "../../lib/engine/job/effects.ts";
import { questionOf } from "../../lib/engine/open/questions.ts";
import type { TableInfo } from "../../lib/engine/open/table.ts";
import { is } from "../../lib/privacy/kinds.ts";
import { inWords } from "../../lib/privacy/notes.ts";
import type { Concern } from "../../lib/privacy/verdict.ts";
import { audienceOf, type Choice, isKept } from "../../lib/projection/choice.ts";
import { isListKey } from "../../lib/projection/list-keys.ts";
import { displayName } from "../../lib/projection/names.ts";
import { entryFor, labelOf, offersFor } from "../../lib/treatments/registry.ts";
import { percentOf } from "../picker/column-facts.ts";
import { type Action, actionIn, actionKey } from "./draft.ts";
import type { TableDraft } from "./use-review.ts";

export interface Cost {
  text: string;
  isHeavy: boolean;
}

export interface Line {
  column: number;
  name: string;
  /** A survey's question, or "". */
  question: string;
  /** A `Kind`, or "none". */
  mark: string;
  sensitive?: string;
  /** In place of a name that holds personal data. */
  newName?: string;
  action: Action;
  options: { action: Action; label: string }[];
  /** Who wants the action. */
  source?: "suggested" | "own";
  /** Whether it has a star. Absent where a star would change nothing. */
  isNeeded?: boolean;
  /** It stays as it is with a concern that nobody has answered. */
  isUnanswered: boolean;
  /** Changed in this review. */
  isEdited: boolean;
  /** Sentences without their full stops. */
  why?: string;
  warnings: string[];
  example: Pick<Effect, "before" | "after">;
  costs: Cost[];
  /** Kept, with text that can be read and redacted. */
  isReadable: boolean;
  /** 0 for the lines that most need reading, and `UNREMARKABLE` for those with nothing to say. */
  rank: number;
}

export const UNREMARKABLE = 4;
/** A column that loses this share of its values may no longer serve its reader. */
const HEAVY_SHARE = 0.2;
const LONGEST_EXAMPLE = 90;

/** Effects, with the choice that they are of. */
export interface Tried {
  choice: Choice;
  effects: Effect[];
}

/** Never 0% of something, nor 100% of less than all. */
function shareText(share: number): string {
  return share < 0.01 ? "Under 1%" : percentOf(share);
}

function byColumn(concerns: Concern[] = []): Map<number, Concern[]> {
  const found = new Map<number, Concern[]>();
  for (const concern of concerns.filter(({ kind }) => kind !== "singled-out"))
    found.set(concern.columns[0], [...(found.get(concern.columns[0]) ?? []), concern]);
  return found;
}

export function linesOf(table: TableDraft, info: TableInfo, tried?: Tried): Line[] {
  const { own, draft, edits, proposal, ofDraft, ofPresent } = table;
  const judgement = ofDraft?.judgement ?? ofPresent.judgement;
  const verdict = ofDraft?.verdict;
  const open = byColumn(verdict?.concerns);
  const accepted = byColumn(verdict?.accepted);
  const before = byColumn(ofPresent.verdict?.concerns);
  const template = new Set(own.template);
  const indirect = new Set(verdict?.groups?.columns);

  return info.names.map(displayName).map((name, column): Line => {
    const mark = judgement?.marks[column] ?? null;
    const profile = judgement?.profiles[column];
    const isEdited = edits.lines.has(column);
    const chosen = edits.lines.get(column) ?? actionIn(draft, column);
    const newName = draft.renames.get(column) !== own.renames.get(column) && draft.renames.get(column);
    const isCounted = Boolean(mark) && !is(mark, "identifying") && !isListKey(info, column);
    const isGrouped = draft.groupSize !== null && isCounted;
    const plainLabel = newName ? `Keep, named "${newName}"` : isGrouped && "Keep, but blank rare values";
    const action = chosen === "plain" && !plainLabel ? "keep" : chosen;
    const treatment = typeof action === "string" ? undefined : action;

    const isInTemplate = template.has(own.renames.get(column) ?? name) && (isEdited || isKept(own, column));
    const offers = profile ? offersFor({ mark, profile }) : [];
    const isOffered = offers.some((offer) => actionKey(offer) === actionKey(action));
    const options: Line["options"] = [
      { action: "keep", label: "Keep as it is" },
      ...(plainLabel ? [{ action: "plain" as const, label: plainLabel }] : []),
      { action: "drop", label: isInTemplate ? "Leave it empty, for the template" : "Drop the column" },
      ...[...offers, ...(treatment && !isOffered ? [treatment] : [])].map((offer) => ({
        action: offer,
        label: labelOf(offer, mark),
      })),
    ];

    const isBlanked = draft.groupSize !== null && indirect.has(column) && action !== "keep";
    const differs = actionKey(actionIn(own, column)) !== actionKey(actionIn(draft, column));
    const isSuggested = !isEdited && Boolean(differs || newName || (isBlanked && own.groupSize === null));
    const isOwn = isEdited || actionIn(own, column) !== "plain" || own.accepted.has(column);
    const isTicked = own.mode === "select" && own.ticked.has(column);

    const effect = tried?.effects[column];
    const value = effect?.before ?? judgement?.examples[column]?.[0]?.slice(0, LONGEST_EXAMPLE) ?? "";
    const isTried = tried && actionKey(actionIn(tried.choice, column)) === actionKey(actionIn(draft, column));
    const filled = (ofDraft?.tally?.columns[column].filled ?? 1) / (ofDraft?.tally?.rows ?? 1) || 1;
    const blanked = isTried && effect ? effect.blanked / filled : 0;
    const unreadable = isTried && treatment && effect ? effect.unreadable : 0;
    const costs = [
      blanked > 0 && { text: `${shareText(blanked)} of values blanked`, isHeavy: blanked >= HEAVY_SHARE },
      isTried &&
        isBlanked &&
        blanked === 0 &&
        action === "plain" && { text: "Nothing blanked", isHeavy: false },
      isTried &&
        treatment &&
        effect?.before &&
        effect.before === effect.after && { text: "No change in the first rows", isHeavy: false },
      unreadable > 0 && { text: `${shareText(unreadable)} unreadable, so blanked`, isHeavy: true },
    ].filter((cost) => !!cost);

    const reasons = isEdited ? undefined : proposal?.reasons.get(column);
    const reason = reasons && inWords(...reasons);
    const isTold = reasons?.some((note) => note.code === "concern" && note.namesColumn);
    const overrules = isSuggested && action === "drop" && isTicked;
    const isForAnyone = audienceOf(draft) === "anyone";
    const isKeptExactly = action === "keep" && indirect.has(column) && verdict?.groups?.singledOut;
    const warnings = [
      ...(overrules && reason ? [reason] : []),
      ...(open.get(column) ?? []).map(({ text }) => text),
      ...(accepted.get(column) ?? []).map(({ text }) => `Kept by your choice: ${text}`),
      ...(isKeptExactly && isForAnyone && !accepted.has(column) ? ["It helps to single people out"] : []),
    ];
    const isMasked = Boolean(treatment && entryFor(treatment).spares) && !is(mark, "identifying");
    const why = [
      overrules ? undefined : reason,
      // What is inside a column that goes whole no longer matters.
      ...(before.get(column) ?? [])
        .filter(({ kind }) => kind === "finding" && reason && !isTold && isMasked)
        .map(({ text }) => text),
      !reason && isBlanked && "With other columns, it can single people out",
      isKeptExactly && !isForAnyone && "An acquaintance could know it",
      blanked >= 1 && "Nothing is left of it, so you may as well drop it",
      newName && treatment && `It will be named "${newName}"`,
    ].filter(Boolean);
    const isText = Boolean(judgement?.text.includes(column));
    const sensitive = judgement?.sensitive[column] ?? undefined;
    const mayBeGrouped = indirect.has(column) || (isCounted && isKept(own, column));
    const mayBeNeeded = draft.needs.includes(column) || (mayBeGrouped && isForAnyone);
    const ranks = [
      warnings.length > 0,
      isSuggested && action !== "plain",
      isSuggested,
      isEdited || (action !== "drop" && Boolean(mark || sensitive || isText || isOwn)),
      true,
    ];

    return {
      column,
      name,
      question: questionOf(info, column),
      mark: edits.settings.marks?.get(column) ?? mark?.kind ?? "none",
      sensitive,
      newName: newName || undefined,
      action,
      options,
      source: isSuggested ? "suggested" : isOwn ? "own" : undefined,
      isNeeded: mayBeNeeded ? draft.needs.includes(column) : undefined,
      isUnanswered: action === "keep" && !isEdited && open.has(column),
      isEdited,
      why: why.join(". ") || undefined,
      warnings,
      example: { before: value, after: isTried && effect ? effect.after : value },
      costs,
      isReadable: action !== "drop" && isText && (!treatment || Boolean(entryFor(treatment).spares)),
      rank: ranks.indexOf(true),
    };
  });
}

/** Such as "8 columns dropped, 3 changed, 5 with rare values blanked, 12 unchanged". */
export function tallyOf(lines: Line[]): string {
  const count = (test: (line: Line) => boolean): number => lines.filter(test).length;
  const parts: [number, string][] = [
    [count(({ action }) => action === "drop"), "dropped"],
    [
      count(({ action, newName }) => typeof action !== "string" || (action === "plain" && !!newName)),
      "changed",
    ],
    [count(({ action, newName }) => action === "plain" && !newName), "with rare values blanked"],
    [count(({ action }) => action === "keep"), "unchanged"],
  ];
  return parts
    .filter(([columns]) => columns > 0)
    .map(([columns, fate], at) => `${at === 0 ? counted(columns, "column") : formatCount(columns)} ${fate}`)
    .join(", ");
}
