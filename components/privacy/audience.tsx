import { useId } from "react";
import { AUDIENCES, type Audience } from "../../lib/projection/choice.ts";

const WORDING: Record<Audience, { label: string; effect: string }> = {
  partner: {
    label: "A trusted partner",
    effect:
      "Names and IDs go, and no value is blanked. Somebody who knows a person may still recognise them.",
  },
  anyone: {
    label: "Anyone, or people who know them",
    effect: "Names and IDs go, and details such as age and town are blurred until nobody stands alone.",
  },
  "safe-harbor": {
    label: "HIPAA Safe Harbor",
    effect: "The 18 kinds of identifier that the US rule for health data lists are removed or cut.",
  },
};

/** The review's first question. Its answer sets both the suggestions and what the verdict demands. */
export function AudienceQuestion({ value, onChange }: { value: Audience; onChange(next: Audience): void }) {
  const id = useId();
  return (
    <div className="audience">
      <h3 id={id}>Who is it for?</h3>
      <div className="audience-options" role="radiogroup" aria-labelledby={id}>
        {AUDIENCES.map((audience) => (
          <label key={audience} className="option">
            <input
              type="radio"
              name={id}
              checked={audience === value}
              aria-describedby={audience === value ? `${id}-effect` : undefined}
              onChange={() => onChange(audience)}
            />
            {WORDING[audience].label}
          </label>
        ))}
      </div>
      <p id={`${id}-effect`} className="muted">
        {WORDING[value].effect}
      </p>
    </div>
  );
}
