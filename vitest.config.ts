import { defineConfig } from "vitest/config";

/** These watch which modules are loaded, so they need a process that has loaded none. */
const ALONE = ["lib/privacy/columns/person-row.test.ts"];

export default defineConfig({
  test: {
    testTimeout: 60_000,
    maxWorkers: "100%",
    projects: [
      {
        extends: true,
        test: {
          name: "shared",
          include: ["{lib,components,scripts}/**/*.test.ts"],
          exclude: ALONE,
          // Loading and warming the engine anew for each file would take as long as the tests.
          isolate: false,
          setupFiles: "scripts/testing/each-file.ts",
          globalSetup: "scripts/testing/scratch.ts",
        },
      },
      { extends: true, test: { name: "alone", include: ALONE } },
    ],
  },
});
