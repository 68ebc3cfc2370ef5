import { CircleCheck, Info, LoaderCircle, TriangleAlert } from "lucide-react";
import type { Verdict } from "../../lib/privacy/verdict.ts";

/** `limited` passes for its audience, though an acquaintance could recognise somebody or text needs reading. Only `calm` earns the tick. */
export type Tone = "checking" | "warn" | "limited" | "calm";

/** What the user has accepted can still be recognised, so it is no calmer than what is open. */
export function toneOf(verdict: Verdict | undefined, checking = false): Tone {
  if (verdict && verdict.concerns.length + verdict.accepted.length > 0) return "warn";
  if (verdict?.remarks.some(({ code }) => code === "all-damaged")) return "warn";
  const isAnyAlone = Boolean(verdict?.groups?.singledOut);
  if (isAnyAlone && verdict?.audience === "anyone") return "warn";
  if (checking || verdict?.state !== "clear") return "checking";
  const isInPart = verdict.remarks.some(({ code }) => code === "unsearched" || code === "exact-dates");
  return isAnyAlone || verdict.toRead || isInPart ? "limited" : "calm";
}

const WORST_FIRST: Tone[] = ["warn", "checking", "limited", "calm"];

export const worstOf = (tones: Tone[]): Tone => WORST_FIRST.find((tone) => tones.includes(tone)) ?? "calm";

const ICONS = { checking: LoaderCircle, warn: TriangleAlert, limited: Info, calm: CircleCheck };

export function ToneIcon({ tone }: { tone: Tone }) {
  const Icon = ICONS[tone];
  return <Icon className={`tone-icon ${tone}`} />;
}
