import { PHASE_PRODUCTION_BUILD } from "next/constants.js";

/** @type {(phase: string) => import("next").NextConfig} */
export default (phase) => ({
  output: "export",
  reactStrictMode: true,
  // Relative addresses let one build work under any path of any host.
  assetPrefix: phase === PHASE_PRODUCTION_BUILD ? "." : undefined,
  // `npm run typecheck` does this, once.
  typescript: { ignoreBuildErrors: true },
});
