import { useId } from "react";
import { AUDIENCE_WORDS } from "../../lib/privacy/audiences.ts";
import { AUDIENCES, type Audience } from "../../lib/projection/choice.ts";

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
            {AUDIENCE_WORDS[audience].label}
          </label>
        ))}
      </div>
      <p id={`${id}-effect`} className="muted">
        {AUDIENCE_WORDS[value].demands}
      </p>
    </div>
  );
}
