import { expect, test } from "vitest";
import { accept, EMPTY_CHOICE, isAccepted, isKept, rename, setKept } from "../../lib/projection/choice.ts";
import { NO_EDITS, sharing, withAnswers, withEdits, withLines } from "./draft.ts";

const grounds = { present: EMPTY_CHOICE, info: { origin: {} }, isMarked: (column) => column === 0 };

test("a line that the user changed wins over the proposal, and the other lines stay", () => {
  const proposed = rename(setKept(EMPTY_CHOICE, [0, 1], false), 0, "Column 1");
  const draft = withEdits(proposed, withLines(NO_EDITS, [0], "keep"), grounds);
  expect([isKept(draft, 0), isKept(draft, 1), draft.renames.size]).toEqual([true, false, 0]);
  expect(draft.accepted.get(0)).toEqual(["identifier"]);
});

test("keeping a column answers only the kinds found in it", () => {
  const edits = withLines(NO_EDITS, [1], "keep");
  const concerns = [1, 2].map((column) => ({ kind: "finding", columns: [column], answers: ["email"] }));
  const draft = withAnswers(withEdits(EMPTY_CHOICE, edits, grounds), edits, concerns);
  expect(["email", "phone", "identifier"].map((kind) => isAccepted(draft, 1, kind))).toEqual([
    true,
    false,
    false,
  ]);
  expect(isAccepted(draft, 2, "email")).toBe(false);
});

test("another action takes an earlier Keep back", () => {
  const kept = accept(EMPTY_CHOICE, 0, ["identifier"]);
  expect(withEdits(kept, withLines(NO_EDITS, [0], "plain"), grounds).accepted.size).toBe(0);
});

test("a draft that changes nothing is the present choice, and so makes no step of undo", () => {
  expect(sharing(EMPTY_CHOICE, structuredClone(EMPTY_CHOICE))).toBe(EMPTY_CHOICE);
  const next = sharing(EMPTY_CHOICE, structuredClone(setKept(EMPTY_CHOICE, [1], false)));
  expect([isKept(next, 1), next.words === EMPTY_CHOICE.words]).toEqual([false, true]);
});
