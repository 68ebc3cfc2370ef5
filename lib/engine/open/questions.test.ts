import { expect, test } from "vitest";
import { questionOf, spokenName } from "./questions.ts";

test.each([
  ["Q7", ["What is your\nemail?", '{"ImportId":"QID7"}'], "What is your email?"],
  ["Q12_1", ["Age"], "Age"],
  ["StartDate", ["Start Date", '{"ImportId":"startDate"}'], ""],
  ["Age?", ["Open-Ended Response"], ""],
  ["weight", ["kg"], ""],
  ["Q1", [], ""],
])("the question of %s over %j is %j", (name, labels, question) => {
  const info = { names: [name], labelRows: labels.map((label) => [label]), dialect: {} };
  expect(questionOf(info, 0)).toBe(question);
});

test("a warning quotes a header that is a question or a sentence", () => {
  const names = ["Date of birth", "Your age?", "Tell us where you live"];
  expect(names.map((_, column) => spokenName({ names, labelRows: [] }, column))).toEqual([
    "Date of birth",
    "“Your age?”",
    "“Tell us where you live”",
  ]);
});
