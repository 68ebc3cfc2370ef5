import { viewOf } from "../../base/bytes.ts";

// The container of an .xls: a small FAT file system, from Microsoft's [MS-CFB]. The `cfb` package
// follows a damaged file's sector chains for ever, so it is read here. Damage throws a RangeError.

const HEADER_FAT_SECTORS = 109;
const ENTRY_SIZE = 128;
const SMALL_SECTOR = 64;
const SMALL_STREAM = 4096;

/** Joins the given sectors. The last of a file may be short, but `size` bytes must be there. */
function join(sectors: number[], space: Uint8Array, sectorSize: number, size?: number): Uint8Array {
  if (sectors.length * sectorSize > space.length + sectorSize) throw new RangeError("Sectors are used twice");
  const bytes = new Uint8Array(sectors.length * sectorSize);
  let found = 0;
  for (const [index, sector] of sectors.entries()) {
    const part = space.subarray(sector * sectorSize, (sector + 1) * sectorSize);
    bytes.set(part, index * sectorSize);
    found += part.length;
  }
  if (found < (size ?? bytes.length - sectorSize + 1)) throw new RangeError("Sectors are missing");
  return bytes.subarray(0, size);
}

/** The sectors from `first` on. Negative numbers end a chain. */
function chain(first: number, table: DataView, count = Infinity): number[] {
  const sectors = new Set<number>();
  for (let sector = first; sector >= 0 && sectors.size < count; sector = table.getInt32(sector * 4, true)) {
    if (sectors.has(sector)) throw new RangeError("A chain of sectors loops");
    sectors.add(sector);
  }
  return [...sectors];
}

function readFat(header: DataView, space: Uint8Array, sectorSize: number): DataView {
  const needed = Math.ceil(space.length / sectorSize / (sectorSize / 4));
  const sectors = Array.from({ length: HEADER_FAT_SECTORS }, (_, at) => header.getInt32(76 + at * 4, true));
  for (let next = header.getInt32(68, true); next >= 0 && sectors.length < needed; ) {
    const list = viewOf(join([next], space, sectorSize));
    for (let at = 0; at < sectorSize - 4; at += 4) sectors.push(list.getInt32(at, true));
    next = list.getInt32(sectorSize - 4, true);
  }
  const used = sectors.slice(0, needed).filter((sector) => sector >= 0);
  return viewOf(join(used, space, sectorSize));
}

/** The top-level streams by lower-case name, each read when it is called. Embedded objects are left out. */
export function compoundStreams(bytes: Uint8Array): Map<string, () => Uint8Array> {
  const header = viewOf(bytes);
  const sectorSize = header.getUint16(30, true) === 12 ? 4096 : 512;
  const space = bytes.subarray(sectorSize);
  const fat = readFat(header, space, sectorSize);
  const read = (first: number, size?: number) =>
    join(chain(first, fat, Math.ceil((size ?? Infinity) / sectorSize)), space, sectorSize, size);

  const directory = read(header.getInt32(48, true));
  const field = (entry: number, offset: number) =>
    viewOf(directory).getInt32(entry * ENTRY_SIZE + offset, true);
  const readEntry = (entry: number) => {
    const [first, size] = [field(entry, 116), field(entry, 120) >>> 0];
    if (size >= SMALL_STREAM) return read(first, size);
    const sectors = chain(first, viewOf(read(header.getInt32(60, true))), Math.ceil(size / SMALL_SECTOR));
    return join(sectors, read(field(0, 116)), SMALL_SECTOR, size);
  };

  const streams = new Map<string, () => Uint8Array>();
  // The root's children form a tree of siblings. A set visits what is added to it, and each entry once.
  const entries = new Set([field(0, 76)]);
  for (const entry of entries) {
    if (entry < 0) continue;
    entries.add(field(entry, 68)).add(field(entry, 72));
    const name = new TextDecoder("utf-16le").decode(directory.subarray(entry * ENTRY_SIZE).subarray(0, 64));
    streams.set(name.split("\0")[0].toLowerCase(), () => readEntry(entry));
  }
  return streams;
}
