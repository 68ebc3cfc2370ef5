/** How a column writes its IDs, in a few numbers. If all are written alike, no two differ in case, dashes or zeros alone. */
export class IdStyle {
  readonly ignoresRepeats = true;
  readonly ignoresDigits = true;
  /** A bit for each place at which some value has such a letter. */
  upper = 0;
  lower = 0;
  /** A bit for each length of the closing digits, where they start with a zero and where they do not. */
  padded = 0;
  plain = 0;
  /** A bit for each sign that stands before the closing digits, as in `P-41`, and one for none. */
  joints = 0;
  /** Something that only a look at the values can settle: `41.0`, outer spaces or letters beyond ASCII. */
  odd = false;

  add(value: string): boolean {
    let start = 0;
    for (let at = 0; at < value.length; at++) {
      const unit = value.charCodeAt(at);
      if (unit >= 0x30 && unit <= 0x39) continue;
      start = at + 1;
      if (unit >= 0x41 && unit <= 0x5a) this.upper |= 1 << at;
      else if (unit >= 0x61 && unit <= 0x7a) this.lower |= 1 << at;
      else if (unit > 0x7f || (unit === 0x2e && value[start] === "0")) this.odd = true;
      else if (unit <= 0x20 && (at === 0 || start === value.length)) this.odd = true;
    }
    const digits = value.length - start;
    // Zeros count only in the first digits of a value, so a UUID has none that do.
    if (digits === 0 || (start > 1 && value.search(/\d/) < start)) return this.odd;
    if (start > 0) this.joints |= 1 << ("-_ #".indexOf(value[start - 1]) + 1);
    if (digits > 1 && value.charCodeAt(start) === 0x30) this.padded |= 1 << Math.min(digits, 30);
    else this.plain |= 1 << Math.min(digits, 30);
    return this.odd;
  }

  merge(other: IdStyle): void {
    for (const part of ["upper", "lower", "padded", "plain", "joints"] as const) this[part] |= other[part];
    this.odd ||= other.odd;
  }

  gist(): boolean {
    return this.isUniform();
  }

  isUniform(): boolean {
    const { upper, lower, padded, plain, joints } = this;
    const hasShorter = padded !== 0 && ((padded | plain) & (2 ** (31 - Math.clz32(padded)) - 1)) !== 0;
    return !this.odd && (upper & lower) === 0 && (joints & (joints - 1)) === 0 && !hasShorter;
  }
}
