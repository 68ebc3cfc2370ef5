import type { Fit } from "../../lib/browser/fit-recipes.ts";
import type { WorkerClient } from "../../lib/browser/worker-client.ts";
import type { CodeListFault } from "../../lib/engine/job/recipe-needs.ts";
import type { Replay } from "../../lib/projection/recipe/replay.ts";

/** What a recipe would make of a table. Nothing of it is applied yet. Its `listed` columns are those whose list is still wanted. */
export interface PendingFit extends Omit<Fit, "rivals">, Replay {
  /** The table's place in the job. */
  table: number;
  /** Every part that may be meant, where the user must say which. */
  rivals?: PendingFit[];
}

/** What is wrong with the code list in use, if any of these parts was saved with one. */
export async function codeListFault(
  { client }: { client: WorkerClient },
  fits: PendingFit[],
): Promise<CodeListFault | undefined> {
  const part = fits.find((fit) => fit.part.codeList)?.part;
  return part && client.call("codeListFault", part);
}

export function differs({ loose, missing, added, ambiguous, lookalikes }: Replay): boolean {
  return [loose, missing, added, ambiguous, lookalikes].some(({ length }) => length > 0);
}
