import { withChromium } from "../chromium.ts";
import { inputFile, MB, SIZES } from "../files.ts";
import { type BenchJob, OTHER_JOBS, sameBytesExpected } from "../jobs.ts";
import { cliExport, cliPeers, libraryExport, libraryPeer } from "../node-driver.ts";
import { pageExport, peerExport } from "../page-driver.ts";
import { type PeerName, peersFor } from "../peers/peers.ts";
import { hashesOf, ms, type Run, race, requireAgreement, startTable, target, times } from "../report.ts";
import type { Section, Settings } from "./section.ts";

type Contenders = Record<string, () => Promise<Run>>;

interface Interface {
  title: string;
  ours(job: BenchJob, path: string): Promise<Run>;
  peers(job: BenchJob, path: string, bytes: number): Contenders;
  /** Whether the peers write just the bytes that Colander does. */
  comparable: boolean;
  /** How many times the best peer's speed a job should reach. */
  goal(job: BenchJob): number;
}

/** Every other path at three sizes, beside whichever peer is fastest at that size. */
async function compare(
  { title, ours, peers, comparable, goal }: Interface,
  { rounds, only }: Settings,
): Promise<void> {
  const row = startTable(
    title,
    "Path",
    "Best peer at 100 MB",
    "100 kB",
    "10 MB",
    "100 MB",
    "Growth for 10x the size",
  );
  const missed: string[][] = SIZES.map(() => []);
  for (const job of OTHER_JOBS.filter(only)) {
    const cells: string[] = [];
    const durations: number[] = [];
    let best = "";
    for (const size of SIZES) {
      const bytes = size === SIZES[0] ? size : size * job.scale;
      const path = await inputFile(job.shape, bytes, job.input);
      const { Colander, ...others }: Record<string, Run> = await race(rounds, path, {
        Colander: () => ours(job, path),
        ...peers(job, path, bytes),
      });
      if (comparable && sameBytesExpected(job)) {
        requireAgreement(job.name, hashesOf({ Colander, ...others }));
      }
      [best] = Object.keys(others).sort((a, b) => others[a].ms - others[b].ms);
      cells.push(best ? `${ms(Colander.ms)}, ${times(others[best].ms / Colander.ms)}` : ms(Colander.ms));
      if (best && others[best].ms < goal(job) * Colander.ms) missed[durations.length].push(job.name);
      durations.push(Colander.ms);
    }
    row(
      job.scale < 1 ? `${job.name} (${job.scale} of each large size)` : job.name,
      best ?? "none",
      ...cells,
      times(durations[2] / durations[1]),
    );
  }
  console.log();
  for (const [index, names] of missed.entries())
    target(
      `every goal at ${SIZES[index] / MB} MB${names.length > 0 ? `, by ${names.join("; ")}` : ""}`,
      names.length === 0,
    );
}

const eachPeer = (job: BenchJob, run: (peer: PeerName) => Promise<Run>): Contenders =>
  Object.fromEntries(peersFor(job).map((peer) => [peer, () => run(peer)]));

export const pagePaths: Section = (settings) =>
  withChromium((chromium) =>
    compare(
      {
        title: "Other paths through the page: time, and speed against the best peer",
        ours: (job, path) => pageExport(chromium, job, path),
        peers: (job, path, bytes) => eachPeer(job, (peer) => peerExport(chromium, peer, job, path, bytes)),
        comparable: true,
        goal: ({ plain }) => (plain ? 2 : 1),
      },
      settings,
    ),
  );

export const cliPaths: Section = (settings) =>
  compare(
    {
      title: "Other paths through the command line",
      ours: cliExport,
      peers: cliPeers,
      comparable: false,
      goal: () => 1,
    },
    settings,
  );

export const libraryPaths: Section = (settings) =>
  compare(
    {
      title: "Other paths through the library",
      ours: libraryExport,
      peers: (job, path) => eachPeer(job, (peer) => libraryPeer(peer, job, path)),
      comparable: true,
      goal: () => 1,
    },
    settings,
  );
