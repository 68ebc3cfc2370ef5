/** Keeps a copy of the app for use without a connection. The app works the same where that is not allowed. */
export function registerOffline(): void {
  if (process.env.NODE_ENV !== "production") return;
  try {
    navigator.serviceWorker.register("./sw.js").catch(() => {});
  } catch {
    // Outside a secure context, and with storage blocked, even reaching for the service worker throws.
  }
}
