import { Sparkles } from "lucide-react";
import { formatCount } from "../../lib/base/wording.ts";
import type { TidyList } from "../../lib/cleaning/tidy/list.ts";
import { Button } from "../controls/button.tsx";
import { useLasting } from "../controls/use-lasting.ts";
import { useStore } from "../controls/use-store.ts";
import { useAnswer } from "../workspace/use-answer.ts";
import { useTab } from "../workspace/use-tab.ts";
import { listFor, problemKey, useTidying } from "./tidying.ts";
import "./tidy.css";

/** Most verdicts are in by then, and an export waits for them. */
const HEAD_START_MS = 300;
/** Past this size, a pass before the verdict's would hold that up for seconds. */
const MOST_BYTES_FIRST = 32e6;

/** They load before the button shows, so a click on it waits for nothing. */
let screens: typeof import("./screens.ts") | undefined;

export function TidyScreens() {
  const { dialog } = useTab();
  const [{ shown }] = useTidying();
  if (!screens) return null;
  if (dialog?.kind === "tidy") return <screens.TidyDialog />;
  return shown && <screens.ProblemBar key={problemKey(shown)} shown={shown} />;
}

const countOf = ({ fixes, problems, doubts }: TidyList): number =>
  fixes.length + problems.length + doubts.length;

/** It is there only while there is something to mend or point out. */
export function TidyButton() {
  const { tab, tabSet, info, size, choice, checking, revision } = useTab();
  const [{ found }, set] = useTidying();
  const { running } = useStore(tabSet.exporter);
  const isSlow = useLasting(checking, HEAD_START_MS) && tabSet.isLarge && size <= MOST_BYTES_FIRST;
  const isDue = !running && (!checking || isSlow);
  useAnswer(
    async (signal) => {
      if (!isDue || found?.revision === revision) return;
      const list = await listFor(tab, choice, { signal, isAwaited: checking });
      if (countOf(list) > 0) screens ??= await import("./screens.ts");
      if (signal.aborted) return;
      set({ found: { list, choice, revision } });
    },
    [info, revision, isDue],
  );
  const count = found ? countOf(found.list) : 0;
  if (!found || count === 0) return null;
  // A large table takes a while to look through again, and the old count would say that nothing was mended.
  const isCurrent = found.choice.cleaned === choice.cleaned;
  return (
    <Button
      look="quiet tidy-button"
      aria-haspopup="dialog"
      title="See what can be fixed in this table"
      onClick={() => {
        set({ shown: undefined });
        tab.show({ kind: "tidy" });
      }}
    >
      <Sparkles />
      Tidy
      {isCurrent && (
        <span className="tag good">
          {formatCount(count)}
          <span className="unseen"> to look at</span>
        </span>
      )}
    </Button>
  );
}
