import { defineConfig } from "@playwright/test";
import { chromiumPath, QUIET_FLAGS } from "./scripts/browsers.ts";

/** Give each checkout its own port to test several at once. */
const port = Number(process.env.COLANDER_TEST_PORT ?? 4173);
const baseURL = `http://127.0.0.1:${port}/`;

export default defineConfig({
  testDir: "e2e",
  build: { external: ["**/dist/**"] },
  fullyParallel: true,
  // On two cores, the third works while another waits for the page.
  workers: 3,
  forbidOnly: Boolean(process.env.CI),
  timeout: 60_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  use: {
    baseURL,
    // Keeping the offline copy would cost every test a second. Those that are about it allow it.
    serviceWorkers: "block",
    // Without a graphics card, a turning icon takes time from the work that it waits for.
    reducedMotion: "reduce",
    viewport: { width: 1440, height: 900 },
    screenshot: "only-on-failure",
    launchOptions: { executablePath: chromiumPath(["chromium-headless-shell"]), args: QUIET_FLAGS },
  },
  webServer: { command: `node bin/colander.js --port ${port}`, url: baseURL },
});
