import { CircleHelp } from "lucide-react";
import { Button } from "../controls/button.tsx";
import { showError } from "../controls/notices.tsx";
import { useTab } from "../workspace/use-tab.ts";
import { askedOf, Shown } from "./layout-question.tsx";

/** The first thing that the table's layout leaves open. Nothing, for nearly every file. */
export function LayoutBar() {
  const view = useTab();
  const asked = askedOf(view);
  if (!asked) return null;
  return (
    <section className="bar warn" aria-label="Question about the file">
      <CircleHelp />
      <p>
        {asked.text} <Shown {...asked} />
      </p>
      <div className="row">
        {Object.entries(asked.answers).map(([label, reading]) => (
          <Button key={label} look="small" onClick={() => void view.tab.reread(reading).catch(showError)}>
            {label}
          </Button>
        ))}
      </div>
    </section>
  );
}
