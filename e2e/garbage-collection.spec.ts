import { gzipSync } from "node:zlib";
import { chromiumPath, QUIET_FLAGS } from "../scripts/browsers.ts";
import { table } from "./testing/tables.ts";
import { expect, test } from "./testing/ui.ts";
import { workerOf } from "./testing/worker.ts";

test.use({
  launchOptions: { executablePath: chromiumPath(), args: [...QUIET_FLAGS, "--js-flags=--expose-gc"] },
});

const cell = "~".repeat(1_000_000);
const input = table("n,text,x", 3, (n) => `${n},${cell},x`);

for (const [name, content] of Object.entries({
  "long.csv": input,
  "long.csv.gz": gzipSync(input, { level: 0 }),
})) {
  test(`${name} is read to its end however often the browser collects garbage`, async ({ ui, page }) => {
    await (await workerOf(page)).evaluate(() => void setInterval(gc, 15));
    await ui.open(name, content);
    await ui.tick("x");
    await ui.checked();
    expect((await ui.export()).text === table("n,text", 3, (n) => `${n},${cell}`)).toBe(true);
  });
}
