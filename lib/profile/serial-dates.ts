// Dates as a spreadsheet stores them, which is how they are saved once a column loses its format.
const SERIAL = /^(\d{5})(?:[.,]\d+)?$/;
const DAY_ZERO = Date.UTC(1899, 11, 30);
const DAY = 86_400_000;
/** The end of 2099. Five digits start in 1927, and four would be taken for years. */
const LAST_SERIAL = 73_050;
const COUNTED = 1000;

/** `45360` is `2024-03-09`. */
export function dayOfSerial(value: string): string | undefined {
  const days = Number(SERIAL.exec(value)?.[1]);
  return days >= 10_000 && days <= LAST_SERIAL
    ? new Date(DAY_ZERO + days * DAY).toISOString().slice(0, 10)
    : undefined;
}

export class SerialCounter {
  private serials = 0;
  private values = 0;

  add(value: string): boolean {
    if (!/\d/.test(value)) return false;
    if (dayOfSerial(value.trim())) this.serials++;
    return ++this.values >= COUNTED;
  }

  gist(): boolean {
    return this.mostAreSerials;
  }

  get mostAreSerials(): boolean {
    return this.serials > this.values / 2;
  }
}
