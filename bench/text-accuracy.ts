// Scores the masks against labelled text: npx tsx bench/text-accuracy.ts FOLDER [--half first|second|both] [--misses] [--compromise]
// The folder holds `.jsonl` files of `{ text, spans: [{ kind, start, end }] }`, with the kinds `name`, `address` and
// `other` (places, firms and products). Ordinary words are those outside any span, without links and numbers.
// The rules were tuned on the first half of each file.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { createMasker } from "../lib/privacy/mask.ts";
import { rate, startTable, target, times } from "./report.ts";

interface Span {
  start: number;
  end: number;
}

interface Labelled {
  text: string;
  spans: (Span & { kind: string })[];
}

const { positionals, values: flags } = parseArgs({
  allowPositionals: true,
  options: {
    half: { type: "string", default: "second" },
    misses: { type: "boolean" },
    compromise: { type: "boolean" },
  },
});
const [folder] = positionals;
if (!folder || !["first", "second", "both"].includes(flags.half)) {
  console.error(
    "Name the data folder: npx tsx bench/text-accuracy.ts FOLDER [--half first|second|both] [--misses] [--compromise]",
  );
  process.exit(2);
}

/** Each text is a cell of a table's only column, which the user masks. No other column gives a name away. */
const judgement = { marks: [null], sensitive: [null], distinctive: [], text: [0], aboutPeople: false };
const masker = await createMasker(
  { names: ["text"], judgement, words: { mask: [], exempt: [] } },
  [],
  undefined,
  { columns: [0] },
);
const colander = (text: string): Span[] => masker.matches(text, 0, () => text);

const MEASURES = [
  "Names masked whole",
  "Addresses masked whole",
  "Ordinary words masked",
  "Words of places, firms and products masked",
];
const [NAMES, ADDRESSES, ORDINARY, THINGS] = MEASURES;

const matchesOf = (text: string, pattern: RegExp): Span[] =>
  [...text.matchAll(pattern)].map(({ index, 0: match }) => ({ start: index, end: index + match.length }));
const overlaps = (a: Span, b: Span): boolean => a.start < b.end && b.start < a.end;

function score(texts: Labelled[], masks: (text: string) => Span[]): string[] {
  const tallies = new Map(MEASURES.map((measure) => [measure, { hits: 0, total: 0 }]));
  for (const { text, spans } of texts) {
    const masked = masks(text);
    const count = (measure: string, { start, end }: Span, hit: boolean, wanted: boolean): void => {
      const tally = tallies.get(measure) ?? { hits: 0, total: 0 };
      tally.total++;
      tally.hits += Number(hit);
      const around = `${text.slice(Math.max(0, start - 30), start)}«${text.slice(start, end)}»${text.slice(end, end + 25)}`;
      if (flags.misses && hit !== wanted) console.error(`${measure}: ${JSON.stringify(around)}`);
    };
    const words = matchesOf(text, /[\p{L}\p{M}\p{N}]+/gu);
    const links = matchesOf(text, /(https?:\/\/|www\.)\S+|\S*@\S+/g);
    for (const span of spans.filter(({ kind }) => kind === "name" || kind === "address")) {
      const whole = words
        .filter((word) => overlaps(word, span))
        .every((word) =>
          masked.some(
            ({ start, end }) =>
              start <= Math.max(word.start, span.start) && end >= Math.min(word.end, span.end),
          ),
        );
      count(span.kind === "name" ? NAMES : ADDRESSES, span, whole, true);
    }
    for (const word of words) {
      if (/\p{N}/u.test(text.slice(word.start, word.end)) || links.some((link) => overlaps(link, word)))
        continue;
      const kind = spans.find((span) => overlaps(span, word))?.kind;
      if (kind === undefined || kind === "other")
        count(
          kind ? THINGS : ORDINARY,
          word,
          masked.some((mask) => overlaps(mask, word)),
          false,
        );
    }
  }
  return [...tallies.values()].map(({ hits, total }) =>
    total ? `${((100 * hits) / total).toFixed(1)}% of ${total}` : "",
  );
}

const sets = readdirSync(folder)
  .filter((name) => name.endsWith(".jsonl"))
  .map((name) => {
    const lines = readFileSync(join(folder, name), "utf8").trim().split("\n");
    const middle = Math.ceil(lines.length / 2);
    const half = lines.slice(
      flags.half === "second" ? middle : 0,
      flags.half === "first" ? middle : undefined,
    );
    return { name: name.replace(".jsonl", ""), texts: half.map((line): Labelled => JSON.parse(line)) };
  });

function printScores(tool: string, masks: (text: string) => Span[]): void {
  const row = startTable(`${tool} on labelled text (half: ${flags.half})`, "Set", ...MEASURES);
  for (const { name, texts } of sets) row(name, ...score(texts, masks));
}

/** Bytes in a millisecond of processor time, over at least this many bytes of the texts, read again and again. */
function speed(mask: (text: string) => unknown, least: number): number {
  const texts = sets.flatMap((set) => set.texts.map(({ text }) => text));
  const size = Buffer.byteLength(texts.join(""));
  const rounds = Math.ceil(least / size);
  const started = process.cpuUsage();
  for (let round = 0; round < rounds; round++) for (const text of texts) mask(text);
  const { user, system } = process.cpuUsage(started);
  return (rounds * size * 1000) / (user + system);
}

printScores("Colander", colander);
if (flags.compromise) {
  const { default: nlp } = await import("compromise");
  const people = (text: string): Span[] =>
    nlp(text)
      .people()
      .json({ offset: true })
      .map(({ offset }: { offset: { start: number; length: number } }) => ({
        start: offset.start,
        end: offset.start + offset.length,
      }));
  printScores("compromise", people);
  const ours = speed((text) => masker.mask(text, 0, () => text), 60e6);
  const theirs = speed(people, 1);
  console.log();
  target(`masking reads 20 MB/s: ${rate(ours, 1)}`, ours >= 20_000);
  target(
    `100 times compromise, which reads ${(theirs / 1000).toFixed(2)} MB/s: ${times(ours / theirs)}`,
    ours >= 100 * theirs,
  );
}
