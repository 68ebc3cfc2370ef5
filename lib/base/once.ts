/** A function that does its work on the first call, and gives the same result ever after. */
export function once<Result>(work: () => Result): () => Result {
  let done: { result: Result } | undefined;
  return () => {
    done ??= { result: work() };
    return done.result;
  };
}

/** The same for each object that it is given. */
export function oncePer<Of extends object, Result>(work: (of: Of) => Result): (of: Of) => Result {
  const done = new WeakMap<Of, Result>();
  return (of) => (done.has(of) ? done : done.set(of, work(of))).get(of) as Result;
}
