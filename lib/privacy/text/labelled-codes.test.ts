import { expect, test } from "vitest";
import { knowing, maskLast, searchOf } from "../testing/searches.ts";

test.each([
  ["same house as customer 1002 it seems", "same house as customer [id] it seems"],
  ["brother of patient #7 and member no. 12", "brother of patient #[id] and member no. [id]"],
  [
    "gave the patient 1250 mg, and the client 1500 back",
    "gave the patient 1250 mg, and the client 1500 back",
  ],
  ["see C-02, a twin, for a c 02 form", "see [id], a twin, for a c 02 form"],
])("a short ID is masked where it cannot be a quantity: %s", async (text, masked) => {
  const known = knowing("id", "C-02");
  expect(await maskLast(searchOf(["id", null], { text: [1], known }), ["C-01", text])).toBe(masked);
});
