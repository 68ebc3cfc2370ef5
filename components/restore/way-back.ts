import { download } from "../../lib/browser/download.ts";
import { Store } from "../../lib/browser/store.ts";

export const NEW_LIST_NAME = "private-code-list.csv";

export interface KnownList {
  /** A file is copied each time that it is sent, so this tells the worker that it is the same one. */
  id: number;
  file: File;
  /** The export whose codes it holds, for a list that the user has no file of. */
  exportName?: string;
  onSaved?(): void;
}

interface WayBackState {
  isOpen: boolean;
  /** Oldest first. They outlive the tables, in memory only. */
  lists: KnownList[];
  /** What came back. */
  text: string;
  file?: File;
}

/** Past this, the oldest lists are forgotten. */
const MOST_BYTES = 300e6;
const LIST_HEADER = /^"?value"?\W"?code"?\W"?shift/i;

let lastId = 0;

/** Restore's dialog, and the code lists that this visit knows. */
class WayBack extends Store<WayBackState> {
  readonly show = (): void => this.set({ isOpen: true });
  readonly hide = (): void => this.set({ isOpen: false, text: "", file: undefined });

  /** @param replaces An earlier state of the same list. */
  remember(
    file: File,
    { replaces, ...about }: Pick<KnownList, "exportName" | "onSaved"> & { replaces?: File } = {},
  ): KnownList {
    const list = { id: ++lastId, file, ...about };
    const lists = [
      ...this.get().lists.filter((known) => known.file !== file && known.file !== replaces),
      list,
    ];
    while (lists.length > 1 && lists.reduce((sum, known) => sum + known.file.size, 0) > MOST_BYTES)
      lists.shift();
    this.set({ lists });
    return list;
  }

  forget(list: KnownList): void {
    this.set({ lists: this.get().lists.filter((known) => known !== list) });
  }

  /** Takes code lists and what came back, in any order. */
  readonly take = async (files: File[]): Promise<void> => {
    for (const file of files) {
      const head = await file
        .slice(0, 100)
        .text()
        .catch(() => "");
      if (LIST_HEADER.test(head)) this.remember(file);
      else this.set({ file });
    }
    this.show();
  };
}

export const wayBack = new WayBack({ isOpen: false, lists: [], text: "" });

export function saveList({ file, onSaved }: KnownList): void {
  download(file, file.name);
  onSaved?.();
}
