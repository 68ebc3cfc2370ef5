import { ColanderError } from "../base/errors.ts";

const SAVE_AS = "Save the table as CSV or .xlsx, and open that.";

/** `what` completes "NAME is …". */
export function unsupported(name: string, what: string, next = SAVE_AS): ColanderError {
  return new ColanderError("unsupported-file", `${name} is ${what}, which Colander cannot open. ${next}`);
}

export function damaged(name: string, cause?: unknown): ColanderError {
  return new ColanderError(
    "damaged-file",
    `${name} is cut off or damaged. Download or save it again, and open the new copy.`,
    { cause },
  );
}

/** Runs a reader whose own errors, such as a RangeError, can only mean damage. */
export function unlessDamaged<Result>(name: string, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    throw error instanceof ColanderError ? error : damaged(name, error);
  }
}

export function passwordProtected(name: string): ColanderError {
  return new ColanderError(
    "protected-file",
    `${name} is password-protected. Open it with its password, save a copy without one, and open that.`,
  );
}
