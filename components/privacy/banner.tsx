import { ChevronDown, ChevronUp } from "lucide-react";
import { useEffect, useId, useMemo, useState } from "react";
import { counted, listed } from "../../lib/base/wording.ts";
import { spokenName } from "../../lib/engine/open/questions.ts";
import type { Audience } from "../../lib/projection/choice.ts";
import { Button } from "../controls/button.tsx";
import { percent } from "../controls/progress.tsx";
import { useLasting } from "../controls/use-lasting.ts";
import { useStore } from "../controls/use-store.ts";
import { useTab } from "../workspace/use-tab.ts";
import { ToneIcon, toneOf } from "./tone.tsx";
import { VerdictDetails } from "./verdict-details.tsx";
import "./privacy.css";

/** A small table's verdict follows a tick sooner than this, and its line should not flicker meanwhile. */
const UNNOTICED_MS = 200;

/** The usual standard goes without saying. */
const AUDIENCE_TAGS: Partial<Record<Audience, string>> = {
  partner: "For a trusted partner",
  "safe-harbor": "For Safe Harbor",
};

/** The verdict: one line about the table as it would be exported now. */
export function Banner() {
  const { tab, tabSet, states, info, verdict, question, failure, checking, progress } = useTab();
  const [open, setOpen] = useState(false);
  // The summary would cover the details, so they take turns.
  const { exporter } = tabSet;
  const { exported, isFolded } = useStore(exporter);
  const hasSummary = exported !== undefined && !isFolded;
  useEffect(() => {
    if (hasSummary) setOpen(false);
  }, [hasSummary]);
  const detailsId = useId();
  const names = useMemo(() => info.names.map((_, column) => spokenName(info, column)), [info]);
  const slow = useLasting(checking, UNNOTICED_MS);
  const tone = question || failure ? "warn" : toneOf(verdict, slow);
  const elsewhere = states.filter(
    (state, index) => index !== tab.index && toneOf(state.verdict) === "warn",
  ).length;
  const alike = verdict?.groups?.alike.map(({ column }) => names[column]) ?? [];

  const audience = verdict && AUDIENCE_TAGS[verdict.audience];

  const line = (): string => {
    if (failure) return `The check for personal data could not finish. ${failure.message}`;
    if (question && !checking) return `There is a question to answer. ${question.message}`;
    if (!verdict || tone === "checking") return "Still checking for personal data";
    return verdict.line;
  };

  return (
    <section className={`verdict ${tone}`} aria-label="Personal data" aria-busy={checking}>
      <div className="verdict-line">
        <ToneIcon tone={tone} />
        <p aria-live="polite">
          {line()}
          {slow && progress > 0 && progress < 1 && (
            <span className="verdict-progress muted" aria-hidden>
              {percent(progress)}
            </span>
          )}
          {tone !== "checking" && audience && <span className="tag">{audience}</span>}
          {(tone === "calm" || tone === "limited") && alike.length > 0 && (
            <span className="tag warn">Some groups give away {listed(alike, 2)}</span>
          )}
          {tone !== "warn" && elsewhere > 0 && (
            <span className="tag warn">See {counted(elsewhere, "other table")}</span>
          )}
        </p>
        <div className="verdict-actions row">
          <Button
            look="small quiet"
            aria-expanded={open}
            aria-controls={open ? detailsId : undefined}
            onClick={() => {
              exporter.fold();
              setOpen(!open);
            }}
          >
            <span className="details-label">Details</span>
            {open ? <ChevronUp /> : <ChevronDown />}
          </Button>
          <Button
            look={verdict?.concerns.length || question ? "small primary" : "small"}
            onClick={() => tab.show({ kind: "review" })}
          >
            Protect
          </Button>
        </div>
      </div>
      {open && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: content that scrolls must take the focus
        <div id={detailsId} className="verdict-details" tabIndex={0}>
          <VerdictDetails names={names} />
        </div>
      )}
    </section>
  );
}
