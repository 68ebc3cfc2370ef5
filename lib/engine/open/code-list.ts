import { ColanderError } from "../../base/errors.ts";

/** By its header. A spreadsheet may have saved it anew. */
export const isCodeList = (text: string): boolean => /^"?value"?\W"?code"?\W"?shift_days_v\d/i.test(text);

/** Picked up with the tables by mistake, a code list would go out beside them. */
export function refuseCodeList(text: string): void {
  if (isCodeList(text))
    throw new ColanderError(
      "code-list",
      "This is a code list, which undoes the protection, so it is never exported. For the same codes again, choose it as the code list of your tables.",
      { advice: "Use --code-list FILE." },
    );
}
