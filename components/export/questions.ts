import type { Failure } from "../../lib/browser/protocol.ts";
import { isQuestion } from "../../lib/engine/job/questions.ts";
import { misfitsUnder } from "../../lib/engine/passes/misfits.ts";
import { keepsAny } from "../../lib/projection/choice.ts";
import { resolvePlan } from "../../lib/projection/plan.ts";
import type { TabState } from "../workspace/tab.ts";

export function misfitsIn({ info, choice, count }: TabState): number {
  return misfitsUnder([resolvePlan(info.names, choice)], count.misfitGroups).count;
}

/** Whether anything is left to decide, or still unknown, before a table is exported. */
export function needsReview(state: TabState): boolean {
  const { info, choice, checking, verdict, question, failure } = state;
  if (!keepsAny(choice, info.names)) return false;
  const unanswered = choice.misfits === null && misfitsIn(state) > 0;
  return checking || verdict?.state !== "clear" || Boolean(question || failure) || unanswered;
}

/** No export could be made: a question is open, or something typed cannot be used. */
export function stopsExport(problem?: Failure): boolean {
  return (
    problem !== undefined &&
    problem.code !== "findings" &&
    (isQuestion(problem.code) || problem.code === "invalid-input")
  );
}
