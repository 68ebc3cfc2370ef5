import fc from "fast-check";
import { expect, test } from "vitest";
import { Lexicon, packWords } from "./lexicon.ts";

test("a packed list answers as the map that it was made from", () => {
  const word = fc.stringMatching(/^[aж]{1,12}$/);
  const entries = fc.array(fc.tuple(word, fc.integer({ min: 1, max: 90 })), {
    minLength: 60,
    maxLength: 200,
  });
  fc.assert(
    fc.property(entries, fc.array(word), (pairs, others) => {
      const map = new Map(pairs);
      const lexicon = new Lexicon(packWords(map));
      for (const asked of [...map.keys(), ...others, "", "é", "A"])
        expect(lexicon.traits(asked)).toBe(map.get(asked) ?? 0);
    }),
    { seed: 1, numRuns: 50 },
  );
});
