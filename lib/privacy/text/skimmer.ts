import { startsIdentifier } from "./identifiers.ts";
import { fold } from "./letters.ts";
import { GAP_SKETCH, sketch } from "./openings.ts";

/** By UTF-16 unit: its sketch, plus 128 if an identifier may be found at it. 255 until it is first met. */
const TRAITS = new Uint8Array(0x10000).fill(255);

/** The loop that every character of every row goes through. */
export class Skimmer {
  /** The opening that ends where the last skim stopped. */
  opening = GAP_SKETCH;

  restart(): void {
    this.opening = GAP_SKETCH;
  }

  /**
   * The next position that ends an opening in use or, from `readTo` on, may belong to an identifier.
   * Otherwise the text's length.
   */
  skim(text: string, from: number, stamps: Uint8Array, era: number, readTo: number): number {
    for (let at = from; ; ) {
      at = this.skimKnown(text, at, stamps, era, readTo);
      if (at >= 0) return at;
      at = ~at;
      const code = text.charCodeAt(at);
      TRAITS[code] = sketch(fold(code)) | (startsIdentifier(code) ? 128 : 0);
    }
  }

  // It calls nothing and spells out the sketch's sizes, so that all of it stays in registers even after
  // a bundler has made constants into variables. At a character not met before it returns ~position.
  private skimKnown(text: string, from: number, stamps: Uint8Array, era: number, readTo: number): number {
    const traitsOf = TRAITS;
    const { length } = text;
    let { opening } = this;
    let at = from;
    for (; at < length; at++) {
      const traits = traitsOf[text.charCodeAt(at)];
      if (traits === 255) {
        at = ~at;
        break;
      }
      opening = ((opening << 7) | (traits & 127)) & 0x7fff;
      if (stamps[opening] === era || (traits > 127 && at >= readTo)) break;
    }
    this.opening = opening;
    return at;
  }
}
