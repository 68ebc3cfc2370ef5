/** Code that is still being compiled says nothing of a pass's speed. */
const WARM_MS = 200;

/** Foretells a pass's time by its quickest part so far. */
export class Forecast {
  private spent = 0;
  private quickest = Infinity;

  timed<Result>(work: () => Result): Result {
    const start = performance.now();
    const result = work();
    const took = performance.now() - start;
    this.spent += took;
    this.quickest = Math.min(this.quickest, took);
    return result;
  }

  millisecondsFor(parts: number): number {
    return this.spent < WARM_MS ? 0 : this.quickest * parts;
  }
}
