/** A piece of evidence: its weight, which counts against if it is negative, and whether a case shows it. */
export type Sign<Case> = [weight: number, shows: (it: Case) => unknown];

export function weigh<Case>(signs: Sign<Case>[], it: Case): number {
  return signs.reduce((sum, [weight, shows]) => sum + (shows(it) ? weight : 0), 0);
}
