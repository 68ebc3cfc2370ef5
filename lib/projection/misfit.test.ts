import fc from "fast-check";
import { expect, test } from "vitest";
import { misfitRule } from "./misfit.ts";

const planOf = (states) => ({
  width: states.length,
  columns: states.flatMap((state, source) =>
    state === "dropped" ? [] : { source, name: "", treatment: state === "masked" ? "mask" : undefined },
  ),
});

test("a row is a misfit just when some shift could put a withheld value in another, kept column", () => {
  const states = fc.array(fc.constantFrom("kept", "dropped", "masked"), { minLength: 1, maxLength: 7 });
  fc.assert(
    fc.property(states, fc.integer({ min: 1, max: 10 }), (columns, cells) => {
      const surplus = cells - columns.length;
      const leaks = columns.some(
        (target, to) =>
          target !== "dropped" &&
          to < cells &&
          columns.some(
            (source, from) =>
              source !== "kept" &&
              from !== to &&
              (to - from) * surplus > 0 &&
              Math.abs(to - from) <= Math.abs(surplus),
          ),
      );
      expect(misfitRule(planOf(columns))(cells, null)).toBe(leaks);
    }),
    { seed: 2, numRuns: 2000 },
  );
});

test("a broken quote and a value past the last column are misfits under any plan", () => {
  const isMisfit = misfitRule(planOf(["kept", "kept"]));
  expect([isMisfit(2, "quote"), isMisfit(3, "extra"), isMisfit(3, null)]).toEqual([true, true, false]);
});
