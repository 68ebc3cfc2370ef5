import { createHash } from "node:crypto";
import { PAGE_POLICY } from "../../lib/node/policy.ts";

const POLICY_TAG = `<meta http-equiv="Content-Security-Policy" content="${PAGE_POLICY}"/>`;
const CHARSET_TAG = '<meta charSet="utf-8"/>';
const INLINE_SCRIPT = /<script(?![^>]* src=)[^>]*>(.*?)<\/script>/gs;

/** How a page that Next does not make begins. */
export const PAGE_START = `<!DOCTYPE html><html lang="en"><head>${CHARSET_TAG}${POLICY_TAG}`;

export const NOT_FOUND_PAGE = `${PAGE_START}<title>Not found</title></head><body>There is nothing at this address.</body></html>\n`;

/**
 * Puts the policy ahead of all that the page loads, and moves Next's inline scripts into a file.
 * Hashes would do too, but then every release would need a new header on the host.
 */
export function securePage(html: string): Record<string, string> {
  if (!html.includes(`<head>${CHARSET_TAG}`)) throw new Error("The page's head has no place for the policy.");
  const script = [...html.matchAll(INLINE_SCRIPT)].map(([, code]) => code).join(";\n");
  const path = `_next/static/page-${createHash("sha256").update(script).digest("hex").slice(0, 12)}.js`;
  return {
    [path]: script,
    "index.html": html
      .replace(INLINE_SCRIPT, "")
      .replace(CHARSET_TAG, CHARSET_TAG + POLICY_TAG)
      // Not deferred: Next takes the page's data as complete once the document is parsed.
      .replace("</body>", `<script src="./${path}"></script></body>`),
  };
}
