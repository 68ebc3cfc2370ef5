/** The pages of a row group's chunks as they are stored. A chunk is read piece by piece, so its size does not matter. */
import CRC32 from "crc-32";
import type { ColumnMetaData, PageHeader, RowGroup } from "hyparquet";
import { parquetHeader } from "hyparquet/src/column.js";
import { readBytes, viewOf } from "../../base/bytes.ts";
import { once, oncePer } from "../../base/once.ts";
import { damaged } from "../refusals.ts";
import { type FileLeaf, type ParquetFile, titleOf } from "./file.ts";
import { RANGE } from "./range-index.ts";

export interface StoredPage {
  header: PageHeader;
  /** With its header, and without. */
  bytes: Uint8Array;
  body: Uint8Array;
  /** Its values, missing ones too. A dictionary counts none. */
  entries: number;
}

/** What is read at a time, of one chunk and of all. A row group that fits in one read is read whole. */
const LARGEST_READ = 4 * 2 ** 20;
const SMALLEST_READ = 64 * 2 ** 10;
const ALL_READS = 32 * 2 ** 20;

function rangeOf({
  dictionary_page_offset,
  data_page_offset,
  total_compressed_size,
}: ColumnMetaData): [number, number] {
  const start = Number(
    dictionary_page_offset && dictionary_page_offset < data_page_offset
      ? dictionary_page_offset
      : data_page_offset,
  );
  return [start, start + Number(total_compressed_size)];
}

const firstRows = oncePer(({ footer }: ParquetFile) => {
  const firsts = new Map<RowGroup, number>();
  let rows = 0;
  for (const group of footer.row_groups) {
    firsts.set(group, rows);
    rows += Number(group.num_rows);
  }
  return firsts;
});

export class StoredGroup {
  readonly file: ParquetFile;
  readonly rows: number;
  readonly #group: RowGroup;
  readonly #read: (start: number, end: number) => Promise<Uint8Array>;
  readonly #readSize: number;

  /** @param chunks Those that will be read. */
  constructor(file: ParquetFile, group: RowGroup, chunks: number[]) {
    this.file = file;
    this.rows = Number(group.num_rows);
    this.#group = group;
    const ranges = chunks.filter((chunk) => chunk !== RANGE).map((chunk) => rangeOf(this.about(chunk)));
    const first = ranges.reduce((least, [start]) => Math.min(least, start), Infinity);
    const last = ranges.reduce((most, [, end]) => Math.max(most, end), 0);
    const whole = once(() => readBytes(file.source, first, last));
    this.#read =
      first >= 0 && last - first <= LARGEST_READ
        ? async (start, end) => (await whole()).subarray(start - first, end - first)
        : (start, end) => readBytes(file.source, start, end);
    this.#readSize = Math.max(SMALLEST_READ, Math.min(LARGEST_READ, Math.floor(ALL_READS / chunks.length)));
  }

  /** How many rows stand in the groups before it. */
  get firstRow(): number {
    return firstRows(this.file).get(this.#group) as number;
  }

  about(chunk: number): ColumnMetaData {
    return this.#group.columns[chunk].meta_data as ColumnMetaData;
  }

  /** Stops when the chunk's values are complete, so that nothing that stands after them is taken for its own. */
  async *pages(chunk: number): AsyncGenerator<StoredPage> {
    const { file } = this;
    const { column, repetition, type } = file.leaves.get(chunk) as FileLeaf;
    const damage = (cause?: unknown): Error => damaged(titleOf(file, column), cause);
    const about = this.about(chunk);
    let [at, end] = rangeOf(about);
    let left = Number(about.num_values);
    const isCounted = repetition > 0 ? left >= this.rows : left === this.rows;
    if (!(at >= 4 && end <= file.source.size && isCounted) || about.type !== type.element.type)
      throw damage();

    let held: Uint8Array = new Uint8Array(0);
    const hold = async (size: number): Promise<void> => {
      held = await this.#read(at, Math.min(end, at + size + this.#readSize));
    };
    while (left > 0) {
      if (held.length === 0 && at < end) await hold(0);
      const reader = { view: viewOf(held), offset: 0 };
      let header: PageHeader;
      try {
        header = parquetHeader(reader);
      } catch (error) {
        if (at + held.length >= end || held.length > ALL_READS) throw damage(error);
        await hold(2 * held.length);
        continue;
      }
      const size = reader.offset + header.compressed_page_size;
      const entries = (header.data_page_header ?? header.data_page_header_v2)?.num_values ?? 0;
      if (!(size >= reader.offset && at + size <= end && entries >= 0 && entries <= left)) throw damage();
      if (held.length < size) await hold(size);
      const body = held.subarray(reader.offset, size);
      if (header.crc !== undefined && CRC32.buf(body) !== header.crc) throw damage();
      if (header.type !== "INDEX_PAGE") yield { header, bytes: held.subarray(0, size), body, entries };
      held = held.subarray(size);
      at += size;
      left -= entries;
    }
  }
}
