/** All that the command line says goes through here, since names from a file may hold terminal escapes. */

const UNPRINTABLE = /[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu;
const ERASE_LINE = "\r\x1b[K";
const REDRAW_MS = 200;

/** Spells control characters as JSON does, so that JSON stays JSON. */
export function printable(text: string): string {
  return text.replace(
    UNPRINTABLE,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

let showsProgress = false;

export function clearProgress(): void {
  if (showsProgress) process.stderr.write(ERASE_LINE);
  showsProgress = false;
}

export function print(line: string): void {
  clearProgress();
  console.log(printable(line));
}

export function tell(line: string): void {
  clearProgress();
  console.error(printable(line));
}

/** Shows a percentage on a terminal, for a job that lasts long enough to need one. */
export function progress(label: string): ((fraction: number) => void) | undefined {
  if (!process.stderr.isTTY) return undefined;
  let drawnAt = performance.now();
  return (fraction) => {
    // Standard output may be this terminal too, and the export follows the last call.
    if (fraction >= 1) return clearProgress();
    if (performance.now() - drawnAt < REDRAW_MS) return;
    const line = `${Math.floor(fraction * 100)}% ${printable(label)}`;
    process.stderr.write(ERASE_LINE + line.slice(0, (process.stderr.columns || 80) - 1));
    showsProgress = true;
    drawnAt = performance.now();
  };
}
