import { type ReactNode, useState } from "react";
import { toFailure } from "../../lib/browser/protocol.ts";

/** What went wrong with the last action, and the function that watches the next. */
export function useAttempt(): [problem: string, attempt: (action: Promise<unknown>) => void] {
  const [problem, setProblem] = useState("");
  const fail = (error: unknown): void => setProblem(toFailure(error).message);
  return [problem, (action) => void action.then(() => setProblem(""), fail)];
}

export function Problem({ children }: { children: ReactNode }) {
  if (!children) return null;
  return (
    <p className="problem" role="alert">
      {children}
    </p>
  );
}
