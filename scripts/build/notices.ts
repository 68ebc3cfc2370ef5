import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import lock from "../../package-lock.json" with { type: "json" };

/** Development dependencies whose code or data ends up in the app or the library. Every other dependency does, or may. */
const BUNDLED =
  /^node_modules\/(next|react|react-dom|scheduler|idb-keyval|lucide-react|libphonenumber-js|stdnum|validator|@tanstack\/.+|@faker-js\/faker)$/;

const NOT_SHIPPED = ["dev", "devOptional", "optional"];

/** The licences of the libraries in the build, which ask to travel with their code. */
export function thirdPartyNotices(): string {
  return Object.entries(lock.packages)
    .filter(
      ([folder, entry]) =>
        folder !== "" && (BUNDLED.test(folder) || !NOT_SHIPPED.some((flag) => flag in entry)),
    )
    .flatMap(([folder]) =>
      readdirSync(folder)
        .filter((name) => /^licen[sc]e/i.test(name))
        .map(
          (name) =>
            `# ${folder.replace(/.*node_modules\//, "")}\n\n${readFileSync(join(folder, name), "utf8").trim()}\n`,
        ),
    )
    .join("\n");
}
