import type { BenchJob } from "../jobs.ts";

export interface Settings {
  /** Each figure is the median of this many runs. */
  rounds: number;
  only(job: BenchJob): boolean;
}

export type Section = (settings: Settings) => Promise<void>;
