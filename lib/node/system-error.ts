import { getSystemErrorMap } from "node:util";
import { ColanderError } from "../base/errors.ts";

/** Words a failed system call for the user, as in "Cannot read a.csv: permission denied." Other errors pass through. */
export function systemError(error: unknown, attempt: string): unknown {
  const { errno, code } = (error ?? {}) as NodeJS.ErrnoException;
  if (errno === undefined) return error;
  const full = code === "ENOSPC" || code === "EDQUOT";
  const reason = getSystemErrorMap().get(errno)?.[1] ?? code;
  const advice = full ? " Free some space and try again." : "";
  return new ColanderError(full ? "no-space" : "storage", `Cannot ${attempt}: ${reason}.${advice}`, {
    cause: error,
  });
}

/** The same for a promise's `catch`. */
export const cannot =
  (attempt: string) =>
  (error: unknown): never => {
    throw systemError(error, attempt);
  };
