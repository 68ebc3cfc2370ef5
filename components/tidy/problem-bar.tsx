import { ChevronLeft, ChevronRight, Sparkles, X } from "lucide-react";
import { useEffect, useEffectEvent, useRef, useState } from "react";
import { formatCount } from "../../lib/base/wording.ts";
import type { Problem } from "../../lib/cleaning/tidy/list.ts";
import { problemText } from "../../lib/cleaning/tidy/wording.ts";
import { Button, IconButton } from "../controls/button.tsx";
import { useTab } from "../workspace/use-tab.ts";
import { problemKey, useTidying } from "./tidying.ts";

/** Steps through a problem's rows in the preview. A row that is mended meanwhile leaves the round. */
export function ProblemBar({ shown }: { shown: Problem }) {
  const { tab, names } = useTab();
  const [{ found }, set] = useTidying();
  const [foundAtFirst] = useState(found);
  const problem =
    found === foundAtFirst
      ? shown
      : found?.list.problems.find((each) => problemKey(each) === problemKey(shown));
  const rows = problem?.places.map(({ row }) => row) ?? [];
  const [row, setRow] = useState(rows[0]);
  const at = rows.indexOf(row);
  const next = useRef<HTMLButtonElement>(null);

  const go = (to: number | undefined): void => {
    if (to === undefined) return;
    setRow(to);
    void tab.showRow(to, shown.column);
  };
  const start = useEffectEvent(() => {
    tab.set({ view: "result" });
    go(rows[0]);
    next.current?.focus();
    // A look at another table ends the round.
    return () => set({ shown: undefined });
  });
  useEffect(() => start(), []);
  const close = (): void => set({ shown: undefined });

  return (
    <section className="bar problem-bar" aria-label="Rows to check">
      <Sparkles />
      <p aria-live="polite">
        <strong>
          <bdi>{names[shown.column]}</bdi>:
        </strong>{" "}
        {problem ? problemText(problem) : "none of these is left"}.{" "}
        {problem && at >= 0 && (
          <span className="muted">
            Row {formatCount(row + 1)} is {at + 1} of {rows.length < problem.count && "the first "}
            {rows.length}.
          </span>
        )}
      </p>
      <span className="row">
        <IconButton
          icon={ChevronLeft}
          label="Previous row"
          look="small"
          aria-disabled={!problem}
          onClick={() => go(rows.findLast((other) => other < row) ?? rows.at(-1))}
        />
        <IconButton
          ref={next}
          icon={ChevronRight}
          label="Next row"
          look="small"
          aria-disabled={!problem}
          onClick={() => go(rows.find((other) => other > row) ?? rows[0])}
        />
        <Button look="small" onClick={() => tab.showRow(row, shown.column, true)}>
          Edit cell
        </Button>
        <Button
          look="small"
          onClick={() => {
            set({ shown: undefined });
            tab.show({ kind: "tidy" });
          }}
        >
          Back to the list
        </Button>
        <IconButton icon={X} label="Stop showing these rows" onClick={close} />
      </span>
    </section>
  );
}
