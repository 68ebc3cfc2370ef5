/** One export into several files. Rows are written once, piled by file, and then copied out, so time does not grow with the files. */
import { ByteBuffer } from "../../base/byte-buffer.ts";
import { type ByteSource, memoryScratch, readBytes, type Scratch, viewOf } from "../../base/bytes.ts";
import { ColanderError } from "../../base/errors.ts";
import { withRoom } from "../../base/int-arrays.ts";
import { detached } from "../../base/memoised.ts";
import type { PacedJob } from "../../csv/feed.ts";
import { CR, LF } from "../../csv/scanner.ts";
import { MAX_TABLES } from "../../formats/limits.ts";
import { misfitRule } from "../../projection/misfit.ts";
import { displayName, quoteNames } from "../../projection/names.ts";
import type { Plan } from "../../projection/plan.ts";
import { ruleKey } from "../../projection/rows.ts";
import type { OpenTable } from "../open/table.ts";
import { eachRow } from "./each-row.ts";
import type { RowSink } from "./output/output.ts";
import { type Changes, Rewriter } from "./rewriter.ts";
import type { RowFilter } from "./row-filter.ts";

/** In `byRow`: a row that is not chosen, and one that is left out as damaged. */
const UNCHOSEN = 0;
const DAMAGED = -1;

export interface RowFiles {
  /** Each file's value as it is exported, in the spelling of its first row. Null for one that several values share. */
  values: (string | null)[];
  /** Each row's file, from 1. */
  byRow: Int32Array;
}

export interface FilesRequest {
  table: OpenTable;
  column: number;
  cells: Changes["cells"];
  filter?: RowFilter;
  /** Absent where damaged rows are kept. */
  plan?: Pick<Plan, "width" | "made" | "columns">;
}

/** Goes by the treated value, since files by the real one would tell more than the column does. */
export async function findFiles(request: FilesRequest, job: PacedJob): Promise<RowFiles> {
  const { table, column, cells, filter, plan } = request;
  const isMisfit = plan && misfitRule(plan as Plan);
  const found: RowFiles = { values: [], byRow: new Int32Array(1024) };
  const files = new Map<string, number>();
  const fileOf = (value: string): number => {
    const known = files.get(ruleKey(value));
    if (known) return known;
    if (files.size === MAX_TABLES)
      throw new ColanderError(
        "limit",
        `${quoteNames([displayName(table.info.names[column], column)])} has more than ${MAX_TABLES} different values, and at most ${MAX_TABLES} files are made at a time. Choose another column or fewer rows, or make the values less exact.`,
      );
    const own = detached(value.trim());
    files.set(ruleKey(own), found.values.push(own));
    return files.size;
  };
  await eachRow(table, { ...job, filter }, (text, reader) => {
    const read = new Rewriter({ cells }, text, () => 0).reader(column);
    return (row) => {
      const isOdd = reader.cells !== reader.width || reader.fault !== null;
      found.byRow = withRoom(found.byRow, row + 1);
      found.byRow[row] = isOdd && isMisfit?.(reader.cells, reader.fault) ? DAMAGED : fileOf(read());
    };
  });
  // A table without rows still has its header to give.
  if (files.size === 0) found.values.push("");
  return found;
}

/** Before each row, on its way through a sort or a shuffle: its file and its length. */
const TAG_BYTES = 8;
const ROOM = 32 * 2 ** 20;
const LARGEST_BLOCK = 2 ** 20;

/** Takes rows as they are exported, so that nothing that was removed reaches temporary storage. */
export class Dealer {
  /** How many rows each file has got. */
  readonly counts: number[];
  private readonly piles: ByteBuffer[];
  /** For each file, where its blocks start and end in the scratch. */
  private readonly blocks: [number, number][][];
  private readonly byRow: Int32Array;
  private readonly room: () => Scratch | Promise<Scratch>;
  private scratch?: Scratch;
  private stored?: ByteSource;
  private size = 0;

  constructor({ values, byRow }: RowFiles, room: Dealer["room"] = memoryScratch) {
    this.counts = values.map(() => 0);
    this.piles = values.map(() => new ByteBuffer(0));
    this.blocks = values.map(() => []);
    this.byRow = byRow;
    this.room = room;
  }

  /** Tags rows in the input's order, for `deal` to take in any other. */
  tagging(ordered?: RowSink): RowSink {
    const out = new ByteBuffer();
    let row = 0;
    let lineEnd: Uint8Array | undefined;
    return {
      add: (rows, ends) => {
        let start = 0;
        const tagged = ends.map((end) => {
          while (this.byRow[row] === UNCHOSEN) row++;
          const file = this.byRow[row++];
          if (file === DAMAGED) return out.length;
          const at = out.length;
          out.reserve(TAG_BYTES);
          out.length += TAG_BYTES;
          out.append(rows.subarray(start, end));
          const last = end > start ? rows[end - 1] : 0;
          if (last === LF || last === CR)
            lineEnd ??= rows.slice(end - (last === LF && rows[end - 2] === CR ? 2 : 1), end);
          // The input's last row may have no line end.
          else if (lineEnd) out.append(lineEnd);
          out.view.setUint32(at, file - 1);
          out.view.setUint32(at + 4, out.length - at - TAG_BYTES);
          start = end;
          return out.length;
        });
        return ordered ? ordered.add(out.take(), tagged) : this.deal(out.take());
      },
    };
  }

  async deal(rows: Uint8Array): Promise<void> {
    const view = viewOf(rows);
    const block = Math.min(LARGEST_BLOCK, ROOM / this.piles.length);
    for (let at = 0; at < rows.length; ) {
      const file = view.getUint32(at);
      const start = at + TAG_BYTES;
      at = start + view.getUint32(at + 4);
      const pile = this.piles[file];
      pile.append(rows.subarray(start, at));
      this.counts[file]++;
      if (pile.length < block) continue;
      this.scratch ??= await this.room();
      this.blocks[file].push([this.size, this.size + pile.length]);
      this.size += pile.length;
      await this.scratch.write(pile.take());
    }
  }

  /** Whole rows, some at a time, once all are dealt. */
  async *rowsOf(file: number): AsyncGenerator<Uint8Array> {
    this.stored ??= await this.scratch?.finish();
    for (const [start, end] of this.blocks[file]) yield readBytes(this.stored as ByteSource, start, end);
    yield this.piles[file].take();
  }
}
