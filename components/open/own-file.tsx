import { useEffect, useState } from "react";
import { download } from "../../lib/browser/download.ts";
import { HEAD_SIZE } from "../../lib/formats/head.ts";
import { type OwnKind, ownKindOf } from "../../lib/formats/own-files.ts";
import { Button } from "../controls/button.tsx";
import { clearNotices, showError, tell } from "../controls/notices.tsx";
import { applyRecipes } from "../recipes/apply.ts";
import { importRecipe } from "../recipes/saved-recipes.ts";
import type { TabSet } from "../workspace/tab-set.ts";

/** Imports a recipe outside its dialog, and says what comes next. */
export async function takeRecipe(file: File, tabSet?: TabSet): Promise<void> {
  const { recipe, text } = await importRecipe(file);
  clearNotices();
  if (!tabSet) return tell(`${text} Now open a file, and it is offered if it fits.`);
  tell(
    text,
    <Button look="small" onClick={() => applyRecipes(tabSet, [recipe])}>
      Apply it
    </Button>,
  );
}

async function downloadReport(file: File): Promise<void> {
  const { parseReceipts } = await import("../../lib/engine/job/parse-receipt.ts");
  const { reportHtml } = await import("../../lib/engine/job/report.ts");
  const page = reportHtml(parseReceipts(await file.text(), file.name));
  download(new Blob([page]), `${file.name.replace(/(?:\.receipt)?\.json$/i, "")}.report.html`);
  clearNotices();
}

/** For a file that did not open, what to do with it if it is a recipe or a receipt. */
export function OwnFileButton({ file, tabSet, onDone }: { file: File; tabSet?: TabSet; onDone?(): void }) {
  const [found, setFound] = useState<{ file: File; kind?: OwnKind }>();
  useEffect(() => {
    const head = file.slice(0, HEAD_SIZE).text();
    // That it cannot be read has been said already.
    head.then(
      (text) => setFound({ file, kind: ownKindOf(text) }),
      () => {},
    );
  }, [file]);
  if (found?.file !== file || !found.kind) return null;
  const isRecipe = found.kind === "recipe";
  const take = (): Promise<void> => (isRecipe ? takeRecipe(file, tabSet) : downloadReport(file));
  return (
    <Button look={onDone ? "primary" : "small"} onClick={() => take().then(onDone, showError)}>
      {isRecipe ? "Import it" : "Download its report"}
    </Button>
  );
}
