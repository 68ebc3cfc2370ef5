import { statSync } from "node:fs";
import { withChromium } from "../chromium.ts";
import { inputFile, MB } from "../files.ts";
import { MAIN_JOBS } from "../jobs.ts";
import { pageExport, peerExport } from "../page-driver.ts";
import { geometricMean, race, rate, requireAgreement, startTable, target, times } from "../report.ts";
import type { Section } from "./section.ts";

export const exportSection: Section = ({ rounds, only }) =>
  withChromium(async (chromium) => {
    const row = startTable(
      "Export in the page, 200 MB, in MB/s",
      "File",
      "Colander",
      "uDSV",
      "Papa Parse",
      "Copy",
      "Against the faster peer",
      "Share of the copy",
    );
    const leads: number[] = [];
    const shares: number[] = [];
    for (const job of MAIN_JOBS.filter(only)) {
      const path = await inputFile(job.shape, 200 * MB);
      const { size } = statSync(path);
      const { ours, udsv, papa, copy } = await race(rounds, path, {
        ours: () => pageExport(chromium, job, path),
        copy: () => peerExport(chromium, "copy", job, path, size),
        udsv: () => peerExport(chromium, "uDSV", job, path, size),
        papa: () => peerExport(chromium, "Papa Parse", job, path, size),
      });
      requireAgreement(job.name, { ours: ours.hash, udsv: udsv.hash, papa: papa.hash });
      const [lead, share] = [Math.min(udsv.ms, papa.ms) / ours.ms, copy.ms / ours.ms];
      leads.push(lead);
      shares.push(share);
      row(
        job.name,
        ...[ours, udsv, papa, copy].map((run) => rate(size, run.ms)),
        times(lead),
        `${Math.round(share * 100)}%`,
      );
    }
    const [lead, share] = [geometricMean(leads), geometricMean(shares)];
    console.log();
    target(
      `${times(lead)} the faster peer as a geometric mean (4x), and ${times(Math.min(...leads))} at least (3x)`,
      lead >= 4 && Math.min(...leads) >= 3,
    );
    target(`${Math.round(share * 100)}% of the plain copy as a geometric mean (60%)`, share >= 0.6);
  });
