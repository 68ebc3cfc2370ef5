import type { Audience } from "../projection/choice.ts";

/** How the page and the report name an audience, and what its verdict demands. */
export const AUDIENCE_WORDS: Record<Audience, { label: string; demands: string }> = {
  partner: {
    label: "A trusted partner",
    demands: "Names, contact details and IDs must go. Somebody who knows a person may still recognise them.",
  },
  testing: {
    label: "Developers and testers",
    demands:
      "Names and contact details must be made up, and IDs must go. Somebody who knows a person may still recognise them.",
  },
  anyone: {
    label: "Anyone, or people who know them",
    demands:
      "Names, contact details and IDs must go, and nobody may be singled out by details such as age and town.",
  },
  "safe-harbor": {
    label: "HIPAA Safe Harbor",
    demands: "All 18 kinds of identifier that the US rule for health data lists must go.",
  },
};
