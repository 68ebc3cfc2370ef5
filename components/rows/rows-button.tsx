import { ListFilter } from "lucide-react";
import { counted, formatCount, listed } from "../../lib/base/wording.ts";
import { Button } from "../controls/button.tsx";
import { useTab } from "../workspace/use-tab.ts";
import "./rows.css";

/** The way to the rows' choices, which also says which are in force. */
export function RowsButton() {
  const { tab, choice, titles, unmatched = [], checking } = useTab();
  const { rules, picked, distinct, distinctBy = [], sort = [], shuffle } = choice.rows;
  const missed = checking ? 0 : unmatched.reduce((sum, { length }) => sum + length, 0);
  const active = [
    rules.length > 0 && counted(rules.length, "filter"),
    picked.length > 0 && `${formatCount(picked.length)} left out by hand`,
    distinct && "no repeats",
    distinctBy.length > 0 && `one for each ${listed(distinctBy.map((column) => titles[column]))}`,
    sort.length > 0 && `sorted by ${titles[sort[0].column]}`,
    shuffle && "shuffled",
  ].filter(Boolean);
  return (
    <Button
      look={`small quiet rows-button ${active.length > 0 ? "active" : ""}`}
      title="Choose which rows go out, and their order"
      onClick={() => tab.show({ kind: "rows" })}
    >
      <ListFilter className="wide-only" />
      <span className="clip">
        Rows{active.length > 0 && <span className="rows-choices">: {active.join(", ")}</span>}
      </span>
      {tab.isHurried && sort.length + distinctBy.length > 0 && <span className="tag">in progress</span>}
      {missed > 0 && <span className="tag warn">{formatCount(missed)} not found</span>}
    </Button>
  );
}
