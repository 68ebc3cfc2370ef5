/** @type {import("next").NextConfig} */
export default {
  output: "export",
  reactStrictMode: true,
  // `npm run typecheck` does this, once.
  typescript: { ignoreBuildErrors: true },
};
