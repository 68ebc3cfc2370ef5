/** Test files share a process, so each leaves it as it found it. */
import { afterAll, vi } from "vitest";
import { natives } from "../../lib/base/natives.ts";

afterAll(() => {
  vi.useRealTimers().restoreAllMocks().unstubAllEnvs().unstubAllGlobals();
  // Otherwise the tests of the portable code would run Node's, after any file that opened a path.
  for (const name of Object.keys(natives)) delete natives[name];
});
