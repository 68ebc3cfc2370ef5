import { useEffect, useState } from "react";
import { counted } from "../../lib/base/wording.ts";
import { listLines, type Misfits } from "../../lib/engine/passes/misfits.ts";
import type { MisfitAnswer } from "../../lib/projection/choice.ts";
import { describeShape } from "../../lib/projection/misfit.ts";
import type { Plan } from "../../lib/projection/plan.ts";
import { Radios } from "../controls/fields.tsx";
import { ScrollBox } from "../controls/scroll-box.tsx";
import { useTab } from "../workspace/use-tab.ts";

interface MisfitReviewProps {
  misfits: Misfits;
  plan: Plan;
  answer: MisfitAnswer;
  onAnswer(answer: MisfitAnswer): void;
}

const MOST_COLUMNS = 60;
const CELL_LENGTH = 80;

/** The damaged rows under the file's headers, so that the user can see which values have slipped. */
export function MisfitReview({ misfits, plan, answer, onAnswer }: MisfitReviewProps) {
  const { tab, names } = useTab();
  const [cellsByRow, setCellsByRow] = useState<Record<number, string[]>>({});
  const { examples, count } = misfits;
  const width = Math.min(MOST_COLUMNS, Math.max(plan.width, ...examples.map(({ cells }) => cells)));
  const positions = [...Array(width).keys()];
  const kept = new Set(plan.columns.map(({ source }) => source));
  // The cells past the last column are read after the added ones.
  const added = names.length - plan.width;
  const rows = examples.map(({ row }) => row).join();

  useEffect(() => {
    const sources = Array.from({ length: width }, (_, at) => (at < plan.width ? at : at + added));
    for (const start of rows.split(",").map(Number)) {
      tab.originalCells(start, 1, sources, CELL_LENGTH).then(
        ([cells]) => setCellsByRow((known) => ({ ...known, [start]: cells })),
        (error) => tab.fail(error),
      );
    }
  }, [tab, rows, width, plan.width, added]);

  const lookOf = (position: number): string | undefined =>
    position < plan.width && !kept.has(position) ? "struck" : undefined;
  return (
    <div className="stack">
      <h3>
        {counted(count, "damaged row")}, on {listLines(misfits, 5)}
      </h3>
      <p className="muted">
        In such a row a value may stand in the wrong column, so one that you removed could be exported.
        {count > examples.length && ` The first ${examples.length} are shown.`}
      </p>
      <ScrollBox label="Damaged rows">
        <table className="table">
          <thead>
            <tr>
              <th>Line</th>
              <th>Fault</th>
              {positions.map((position) => (
                <th key={position} className={lookOf(position)}>
                  {position < plan.width ? names[position] : "(no column)"}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {examples.map((example) => (
              <tr key={example.row}>
                <td>{example.line}</td>
                <td className="fault">{describeShape(example, plan.width)}</td>
                {positions.map((position) => (
                  <td key={position} className={lookOf(position)}>
                    {cellsByRow[example.row]?.[position]}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </ScrollBox>
      <Radios
        listed
        label="What to do with damaged rows"
        value={answer}
        options={[
          ["skip", "Leave them out (suggested)"],
          ["keep", "Export them as they are"],
        ]}
        onChange={onAnswer}
      />
    </div>
  );
}
