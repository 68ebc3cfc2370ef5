import { toFailure } from "../../lib/browser/protocol.ts";
import { ask } from "../workspace/ask.tsx";
import type { Tables } from "../workspace/tables.ts";

/**
 * Asks about each header that looks like somebody's row, before column names are saved anywhere.
 * `reread` means that one was a row after all, and its table is now read so.
 */
export async function settleHeaders(tabSet: Tables): Promise<"real" | "reread" | "unanswered"> {
  let outcome: "real" | "reread" = "real";
  for (const tab of tabSet.tables) {
    const { version, reading, info, choice, recipe } = tab.get();
    try {
      await tabSet.client.call("requireRealHeader", { version, reading, saved: recipe !== undefined });
    } catch (error) {
      const { code, message } = toFailure(error);
      if (code !== "header") throw error;
      const isRow = await ask({
        title: `Is this the header of ${tab.title}?`,
        text: `${message} It reads: ${info.names.slice(0, 6).join(", ")}`,
        answers: { "These are column names": false, "It is a row of data": true },
      });
      if (isRow === undefined) return "unanswered";
      if (isRow) {
        await tab.reread({ ...reading, headerLine: "none" });
        outcome = "reread";
      } else await tab.change({ reading: { ...reading, headerLine: info.dialect.firstLine }, choice });
    }
  }
  return outcome;
}
