/** The rules that keep a file on the device. The server, the page, the service worker and the host files all state these. */

/** As a meta tag can carry it. */
export const PAGE_POLICY = [
  "default-src 'none'",
  "connect-src 'none'",
  "script-src 'self'",
  "worker-src 'self'",
  "style-src 'self'",
  "img-src 'self'",
  "manifest-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");

export const SERVICE_WORKER = "sw.js";

export const HEADERS = {
  "Content-Security-Policy": `${PAGE_POLICY}; frame-ancestors 'none'`,
  "Cross-Origin-Opener-Policy": "same-origin",
  "Cross-Origin-Resource-Policy": "same-origin",
  "Referrer-Policy": "no-referrer",
  "X-Content-Type-Options": "nosniff",
};

/** The service worker has to fetch the app's own files in order to keep them. It never sees a user's file. */
export const SERVICE_WORKER_HEADERS = {
  ...HEADERS,
  "Content-Security-Policy": "default-src 'none'; connect-src 'self'",
};
