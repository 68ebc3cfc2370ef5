// Everybody starts in one group, which is split again and again: by a needed column if one can, and else by the
// column that keeps most cells for the least scattering of its people.

import type { Grouping } from "./grouping.ts";

/**
 * Groups the combinations that have no group yet.
 * @param needs The columns that are blanked last.
 */
export function groupBySplitting(grouping: Grouping, needs: readonly number[], sparesGroups = false): void {
  const { size, columns } = grouping.source;
  const groups: number[][] = [];
  const waiting: number[] = [];
  for (let index = 0; index < size; index++) {
    const group = grouping.groupOf[index];
    if (group < 0) waiting.push(index);
    else if (!groups[group]?.push(index)) groups[group] = [index];
  }
  const splitter = new Splitter(grouping, needs);
  const parts: Part[] = [{ members: waiting, columns: columns.map((_, column) => column) }];
  if (waiting.length > 0) splitter.fillUp(parts[0], groups.filter(Boolean), sparesGroups);
  // In a table of fewer than K people, nobody gets a group.
  if (!grouping.headcount.suffice(waiting)) return;
  for (let part = parts.pop(); part; part = parts.pop()) splitter.split(part, parts);
}

interface Part {
  members: number[];
  /** Those that it might still be split by. */
  columns: number[];
}

/** What it is worth that a lent person agrees in a needed column, against 1 in any other. */
const NEEDED_LIKENESS = 100;

class Splitter {
  /** People by value. All zero between uses. */
  private readonly tally: Int32Array;
  private readonly seen: Int32Array;

  constructor(
    private readonly grouping: Grouping,
    private readonly needs: readonly number[],
  ) {
    const mostValues = grouping.source.columns.reduce((most, { values }) => Math.max(most, values.length), 0);
    this.tally = new Int32Array(mostValues);
    this.seen = new Int32Array(mostValues);
  }

  /** Makes the part a group, or adds its pieces to `parts`. */
  split({ members, columns }: Part, parts: Part[]): void {
    const prices = members.length > 1 ? columns.map((column) => this.price(members, column)) : [];
    const useful = [...prices.keys()].filter((at) => prices[at] > 0 && Number.isFinite(prices[at]));
    if (useful.length === 0) {
      this.grouping.form(members);
      return;
    }
    const needed = useful.filter((at) => this.needs.includes(columns[at]));
    const best = (needed.length > 0 ? needed : useful).reduce((a, b) => (prices[b] < prices[a] ? b : a));
    const others = useful.filter((at) => at !== best).map((at) => columns[at]);
    const { pieces, rest } = this.divide(members, columns[best]);
    if (rest.length > 0) this.fillUp({ members: rest, columns: others }, pieces);
    for (const piece of [rest, ...pieces])
      if (piece.length > 0) parts.push({ members: piece, columns: others });
  }

  /** The entropy that a split adds for each cell that it keeps: 0 if all agree, infinite if it keeps none. */
  private price(members: number[], column: number): number {
    const { tally, seen } = this;
    const { ids, width, people } = this.grouping.source;
    let values = 0;
    let total = 0;
    for (let at = 0; at < members.length; at++) {
      const id = ids[members[at] * width + column];
      if (tally[id] === 0) seen[values++] = id;
      tally[id] += people[members[at]];
      total += people[members[at]];
    }
    let kept = 0;
    let entropy = 0;
    for (let at = 0; at < values; at++) {
      const count = tally[seen[at]];
      tally[seen[at]] = 0;
      if (seen[at] === 0 || count < this.grouping.k) continue;
      kept += count;
      entropy += count * Math.log(total / count);
    }
    const rest = kept === total ? 0 : Math.max(total - kept, this.grouping.k);
    if (total - rest < this.grouping.k) return Number.POSITIVE_INFINITY;
    return (entropy + (rest && rest * Math.log(total / rest))) / (total - rest);
  }

  /** A piece for each value that K people have, and the rest. */
  private divide(members: number[], column: number): { pieces: number[][]; rest: number[] } {
    const { ids, width } = this.grouping.source;
    const byValue = new Map<number, number[]>();
    for (const index of members) {
      const id = ids[index * width + column];
      if (!byValue.get(id)?.push(index)) byValue.set(id, [index]);
    }
    const pieces: number[][] = [];
    const rest: number[] = [];
    for (const [id, piece] of byValue) {
      if (id !== 0 && this.grouping.headcount.suffice(piece)) pieces.push(piece);
      else for (const index of piece) rest.push(index);
    }
    return { pieces, rest };
  }

  /** Brings the rest up to K: with the people most like it whom pieces can spare, or else with the smallest piece. */
  fillUp({ members: rest, columns }: Part, pieces: number[][], onlyBorrows = false): void {
    const { headcount, source, k } = this.grouping;
    if (pieces.length === 0 || headcount.suffice(rest)) return;
    const spare = pieces.map((piece) => piece.reduce((sum, index) => sum + source.people[index], -k));
    if (spare.reduce((sum, people) => sum + people, headcount.count) >= k)
      this.borrow({ members: rest, columns }, pieces, spare);
    if (onlyBorrows || headcount.suffice(rest)) return;
    const smallest = spare.reduce((least, people, at) => (people < spare[least] ? at : least), 0);
    for (const index of pieces[smallest].splice(0)) rest.push(index);
  }

  /** @param spare How many people each piece has beyond K. */
  private borrow({ members: rest, columns }: Part, pieces: number[][], spare: number[]): void {
    const { headcount, source } = this.grouping;
    const likeness = this.likenessTo(rest, columns);
    const offers = pieces
      .flatMap((piece, from) =>
        spare[from] > 0 ? piece.map((index) => ({ index, from, likeness: likeness(index) })) : [],
      )
      .sort((a, b) => b.likeness - a.likeness || source.people[a.index] - source.people[b.index]);
    const lenders = new Set<number[]>();
    let isEnough = false;
    for (const { index, from } of offers) {
      const piece = pieces[from];
      for (let isLast = false; !isEnough && !isLast && spare[from]-- > 0; ) {
        isLast = source.people[index] === 1;
        rest.push(isLast ? piece.splice(piece.indexOf(index), 1)[0] : this.grouping.lend(index));
        lenders.add(piece);
        isEnough = headcount.add(rest[rest.length - 1]);
      }
      if (isEnough) break;
    }
    // A person in two combinations was counted twice.
    for (const piece of lenders)
      if (!isEnough || !headcount.suffice(piece)) for (const index of piece.splice(0)) rest.push(index);
  }

  /** Scores a combination by the columns in which it has the value that all of `members` have. */
  private likenessTo(members: number[], columns: number[]): (index: number) => number {
    const { source } = this.grouping;
    const idOf = (index: number, column: number): number => source.ids[index * source.width + column];
    const [first] = members;
    const agreed = columns.filter((column) =>
      members.every((index) => idOf(index, column) === idOf(first, column)),
    );
    const worth = agreed.map((column) => (this.needs.includes(column) ? NEEDED_LIKENESS : 1));
    return (index) =>
      agreed.reduce(
        (sum, column, at) => sum + (idOf(index, column) === idOf(first, column) ? worth[at] : 0),
        0,
      );
  }
}
