/** A page cannot see a download end, so it allows this long for one, and more for each byte. */
const LEAST_MS = 30_000;
const SLOWEST_BYTES_PER_MS = 10_000;

/** Hands a Blob over as a normal download. `done` is called once the browser has surely read it. */
export function download(blob: Blob, name: string, done?: () => void): void {
  // With no type, some browsers would sniff one and add its extension to the name.
  const url = URL.createObjectURL(blob.slice(0, blob.size, "application/octet-stream"));
  Object.assign(document.createElement("a"), { href: url, download: name }).click();
  setTimeout(
    () => {
      URL.revokeObjectURL(url);
      done?.();
    },
    LEAST_MS + blob.size / SLOWEST_BYTES_PER_MS,
  );
}
