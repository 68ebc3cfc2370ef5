const MOST_REMEMBERED = 1 << 16;
export const LONGEST_REMEMBERED = 100;

/** Decides, by how often values come again, whether remembering them pays. */
export class Hits {
  count = 0;
  held = 0;
  /** Where hardly a value has come twice, even looking costs more than it saves. */
  tooFew = false;

  /** Asked for each new value. `anew` says to forget the old ones, which have served and may have had their time. */
  room(): "free" | "full" | "anew" {
    if (this.held < MOST_REMEMBERED) {
      this.held++;
      return "free";
    }
    this.tooFew = this.count < MOST_REMEMBERED / 8;
    if (this.count <= MOST_REMEMBERED) return "full";
    this.count = 0;
    this.held = 0;
    return "anew";
  }
}

/** Remembers a function's answers for values that recur. */
export function memoised<Answer>(answer: (text: string) => Answer): (text: string) => Answer {
  const answers = new Map<string, Answer>();
  const hits = new Hits();
  return (text) => {
    if (hits.tooFew || text.length > LONGEST_REMEMBERED) return answer(text);
    const known = answers.get(text);
    if (known !== undefined) {
      hits.count++;
      return known;
    }
    const room = hits.room();
    if (room === "anew") answers.clear();
    if (room !== "free") return answer(text);
    const kept = detached(text);
    const given = answer(kept);
    answers.set(kept, given);
    return given;
  };
}

/** A copy to keep. In V8, a slice of 13 characters or more holds on to the whole text that it was cut from. */
export function detached(value: string): string {
  return value.length < 13 ? value : ` ${value}`.slice(1);
}
