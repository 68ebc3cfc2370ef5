import { blobSource } from "../../lib/browser/blob-source.ts";
import { staged } from "../../lib/browser/sinks.ts";
import type { BenchJob } from "../jobs.ts";
import { type PeerName, runPeer } from "./peers.ts";

self.onmessage = async ({
  data,
}: MessageEvent<{ peer: PeerName; job: BenchJob; file: File; textBytes: number }>) => {
  const { peer, job, file, textBytes } = data;
  try {
    self.postMessage(
      await staged("peer", textBytes, (sink) => runPeer(peer, job, blobSource(file), sink).then(() => ({}))),
    );
  } catch (error) {
    self.postMessage({ error: String(error) });
  }
};
