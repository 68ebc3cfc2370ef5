export type ErrorCode =
  | "invalid-input"
  | "unknown-columns"
  | "ambiguous-column"
  | "new-columns"
  | "no-columns"
  | "empty-file"
  | "unsupported-file"
  | "protected-file"
  | "damaged-file"
  | "undecodable"
  | "unencodable"
  | "limit"
  | "misfits"
  | "findings"
  | "date-order"
  | "person"
  | "header"
  | "part"
  | "list"
  | "code-list"
  | `unsure-${"title" | "footer" | "header" | "separator"}`
  | "unmatched-value"
  | "unmatched-list"
  | "spellings"
  | "file-changed"
  | "no-space"
  | "storage"
  | "worker-stopped"
  | "unexpected";

/** A failure that the user can act on. The message says what happened, where, and what to do next. */
export class ColanderError extends Error {
  override name = "ColanderError";
  readonly code: ErrorCode;
  /** The flags that answer it, where they are not the usual ones for its code. */
  readonly advice?: string;

  constructor(code: ErrorCode, message: string, options?: ErrorOptions & { advice?: string }) {
    super(message, options);
    this.code = code;
    this.advice = options?.advice;
  }
}
