import { accept, type Choice, setKept, treat } from "../../lib/projection/choice.ts";

export type Answer = "drop" | "mask" | "code" | "keep";

export interface Question {
  column: number;
  answer: Answer;
  /** What the user was shown, and so what "keep" accepts. */
  kinds: string[];
}

export function withAnswers(choice: Choice, questions: Question[]): Choice {
  if (questions.length === 0) return choice;
  const answering = (wanted: Answer): number[] =>
    questions.filter(({ answer }) => answer === wanted).map(({ column }) => column);
  let next = setKept(
    choice,
    questions.map(({ column }) => column),
    true,
  );
  next = setKept(next, answering("drop"), false);
  next = treat(next, answering("mask"), "mask");
  next = treat(next, answering("code"), "code");
  next = treat(next, answering("keep"), undefined);
  for (const { column, answer, kinds } of questions) {
    if (answer === "keep")
      next = accept(next, column, [...new Set([...(next.accepted.get(column) ?? []), ...kinds])]);
  }
  return next;
}

export const ANSWER_LABELS: Record<Answer, string> = {
  drop: "Drop the column",
  mask: "Mask the matches",
  code: "Replace with codes",
  keep: "Keep",
};
