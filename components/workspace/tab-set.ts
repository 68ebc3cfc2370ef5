import { tell } from "../controls/notices.tsx";
import { CodeListKeeper } from "../export/code-list-keeper.ts";
import { Exporter } from "../export/exporter.ts";
import type { Reusable } from "../recipes/recipe-of.ts";
import { titlesOf } from "./tab.ts";
import { Tables } from "./tables.ts";

let lastId = 0;

/** The open tables, with their code list and their export. */
export class TabSet extends Tables {
  readonly id = ++lastId;
  readonly codeList = new CodeListKeeper(this);
  readonly exporter = new Exporter(this, this.codeList);
  /** The choice for the files that were open before. */
  inherited?: Reusable;

  /** Whether closing would lose a choice, or an export under way. */
  get hasUnsaved(): boolean {
    return this.exporter.working || this.tables.some((tab) => tab.hasUnsaved);
  }

  close(): void {
    if (this.exporter.working)
      tell(`The export of ${titlesOf(this.tables, 3)} was cancelled, and nothing was downloaded.`);
    this.exporter.dismiss();
    this.exporter.isClosed = true;
    this.client.close();
  }

  protected override restore(): Promise<void> {
    return this.codeList.restore();
  }
}
