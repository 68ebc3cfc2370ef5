import type { ReadOptions } from "../../lib/engine/open/table.ts";
import { layoutQuestions } from "../../lib/engine/open/unsure.ts";
import { resolvePlan } from "../../lib/projection/plan.ts";
import { ask } from "../workspace/ask.tsx";
import type { Tab, TabState } from "../workspace/tab.ts";
import type { Tables } from "../workspace/tables.ts";
import { linesAbove, linesBelow } from "./left-out-lines.ts";
import "./reading.css";

const SHOWN = 3;

interface Asked {
  text: string;
  /** What it is about. */
  shown: string[];
  answers: Record<string, ReadOptions>;
}

export function askedOf({ info, count, choice, reading }: TabState): Asked | undefined {
  const [question] = layoutQuestions(info, resolvePlan(info.names, choice), count.rest?.leftOut);
  if (!question) return undefined;
  const { kind, text } = question;
  if (kind === "separator") {
    const { rawLines, rawFrom, dialect } = info;
    return {
      text: `${text} Does each value stand under the right name?`,
      shown: rawLines.slice(dialect.firstLine - rawFrom).slice(0, SHOWN),
      answers: {
        Yes: { ...reading, trailing: dialect.trailing },
        "No, they have slipped": { ...reading, trailing: 0 },
      },
    };
  }
  const lines = [...linesAbove(info), ...linesBelow(info, count.rest)].filter(
    ({ unsure }) => unsure === kind,
  );
  const shown = lines.map((line) => line.text);
  return {
    text,
    shown: shown.length > SHOWN ? [...shown.slice(0, SHOWN), "…"] : shown,
    answers: {
      Keep: { ...reading, keepUnsure: [...(reading.keepUnsure ?? []), kind] },
      "Leave out": { ...reading, skipUnsure: [...(reading.skipUnsure ?? []), kind] },
    },
  };
}

export const Shown = ({ shown }: Asked) => (
  <samp className="asked-lines">{shown.join("\n").replaceAll("\t", " → ")}</samp>
);

/** Puts each open question of the tables' layouts. False if one is left unanswered. */
export async function settleLayouts(tabSet: Tables, waitsFor?: Tab): Promise<boolean> {
  for (const tab of tabSet.tables) {
    for (;;) {
      if (tab === waitsFor || !tabSet.isLarge) await tab.counted().catch(() => {});
      const asked = askedOf(tab.get());
      if (!asked) break;
      tabSet.activate(tab);
      const title = `A question about ${tab.title}`;
      const reading = await ask({ ...asked, title, shown: <Shown {...asked} />, suggests: false });
      if (!reading) return false;
      await tab.reread(reading);
    }
  }
  return true;
}
