/** The messages between the page and its worker. */
import { ColanderError, type ErrorCode } from "../base/errors.ts";

/** What the worker gives each job beside its arguments. */
export interface JobContext<Update = never> {
  signal: AbortSignal;
  /** Sends the page news of the job, a few times a second at most. `make` is not called for an update that is skipped. */
  update(make: () => Update): void;
}

export type Request =
  | { id: number; job: string; args: unknown }
  | { id: number; cancel: true }
  /** Makes the worker a helper of the one at the other end. */
  | { help: MessagePort };

export interface Failure {
  code: ErrorCode | "aborted";
  message: string;
}

export type Reply =
  | { id: number; result: unknown }
  | { id: number; update: unknown }
  | { id: number; failure: Failure }
  /** The name of a lock that the worker holds for as long as it lives. */
  | { alive: string }
  /** Asks for a helper on this port. */
  | { hire: MessagePort };

export function isAbort(error: unknown): boolean {
  return error instanceof DOMException && error.name === "AbortError";
}

export function toFailure(error: unknown): Failure {
  if (error instanceof ColanderError) return { code: error.code, message: error.message };
  if (isAbort(error)) return { code: "aborted", message: "Cancelled." };
  const detail = error instanceof Error ? error.message : String(error);
  return {
    code: "unexpected",
    message: `Something unexpected went wrong (${detail}). Your file is unchanged. Try again, or reload the page.`,
  };
}

export function fromFailure({ code, message }: Failure): Error {
  return code === "aborted" ? new DOMException(message, "AbortError") : new ColanderError(code, message);
}
