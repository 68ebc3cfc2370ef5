import { expect, test } from "@playwright/test";
import { open } from "../lib/formats/testing/files.ts";
import { randomPages } from "./testing/random-page.ts";

/** Runs in the browser: the words of each cell that shows some, with its place, in the order of the screen. */
function layOut(pages) {
  return pages.map((html) => {
    const frame = Object.assign(document.createElement("iframe"), { width: 1280, height: 720 });
    const page = document.body.appendChild(frame).contentDocument;
    page.write(html);
    page.close();
    // A row whose cells all span others would have no height to know it by.
    page.styleSheets[0].insertRule("tr { height: 20px }");
    const all = [...page.querySelectorAll("td, th")];
    const displayed = all.filter((cell) => cell.checkVisibility());
    const cells = displayed
      .map((cell) => ({
        // biome-ignore lint/performance/useDomNodeTextContent: what is rendered is the point
        words: cell.innerText.match(/w\d+/g)?.join(" "),
        ...cell.getBoundingClientRect().toJSON(),
      }))
      .sort((a, b) => a.top - b.top || a.left - b.left);
    const area = (top) =>
      cells.reduce((sum, cell) => sum + (cell.top <= top && top < cell.bottom ? cell.width : 0), 0);
    const isEven = new Set(cells.map(({ top }) => area(top))).size === 1;
    frame.remove();
    return {
      cells: cells.filter(({ words }) => words),
      isBeyondDoubt: isEven || displayed.length === all.length,
    };
  });
}

const ranks = (places) => places.map((place) => new Set(places.filter((other) => other < place)).size);

test("HTML tables are read as Chromium lays them out", async ({ page }) => {
  const pages = randomPages(1, 250);
  const layouts = await page.evaluate(layOut, pages);
  let placed = 0;
  for (const [index, { cells, isBeyondDoubt }] of layouts.entries()) {
    const html = pages[index];
    const { rows = [], origin = {} } = await open(html).catch(() => ({}));
    const shown = new Set(cells.map(({ words }) => words));
    const read = rows
      .flatMap((texts, row) =>
        texts.map((text, column) => ({ words: text.match(/w\d+/g)?.join(" "), row, column })),
      )
      .filter(({ words, column }) => words && (shown.has(words) || !origin.hiddenColumns.includes(column)));

    expect(
      read.map(({ words }) => words),
      html,
    ).toEqual([...shown]);
    expect(ranks(read.map(({ row }) => row)), html).toEqual(ranks(cells.map(({ top }) => top)));
    if (!isBeyondDoubt) continue;
    expect(ranks(read.map(({ column }) => column)), html).toEqual(ranks(cells.map(({ left }) => left)));
    placed++;
  }
  expect(placed).toBeGreaterThan(pages.length / 4);
});
