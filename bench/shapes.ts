/** Seeded tables. Cells are quoted only where they must be, so that every tool's output can be compared byte for byte. */
import { fakerEN, fakerJA, fakerRU } from "@faker-js/faker";
import Papa from "papaparse";

export interface Shape {
  header: string[];
  /** The cells after the first, which is the row's number. */
  row(): (string | number)[];
  /** How many different rows to make. The file repeats them, numbered afresh. */
  variety?: number;
  lineEnd?: string;
  /** Columns of the usual job: about a quarter, some side by side. */
  drop: string[];
}

const faker = fakerEN;
const int = (max: number, min = 0): number => faker.number.int({ min, max });
const words = (count: number): string => faker.word.words(count);
const numbered = (prefix: string, count: number): string[] =>
  Array.from({ length: count }, (_, index) => prefix + (index + 1));

function customer(): (string | number)[] {
  const [firstName, lastName] = [faker.person.firstName(), faker.person.lastName()];
  const notes = [
    "",
    "",
    words(4),
    `${words(3)}, ${words(4)}`,
    `${words(2)} ${firstName} ${words(3)}`,
    words(7),
  ];
  return [
    `${firstName} ${lastName}`,
    faker.internet.email({ firstName, lastName, provider: "example.com" }),
    `+1 (${int(989, 201)}) 555-01${int(99, 10)}`,
    `${faker.location.streetAddress()}${int(2) ? "" : `, Apt ${int(90, 1)}`}`,
    faker.location.city(),
    faker.location.countryCode(),
    faker.date.between({ from: "2020-01-01", to: "2026-12-31" }).toISOString().slice(0, 10),
    faker.helpers.arrayElement(["free", "pro", "team"]),
    (int(90_000, -9000) / 100).toFixed(2),
    int(1) ? "true" : "false",
    int(50) === 0 ? `write to ${faker.internet.exampleEmail()}` : faker.helpers.arrayElement(notes),
  ];
}

const mixed: Shape = {
  header: [
    "id",
    "name",
    "email",
    "phone",
    "address",
    "city",
    "country",
    "joined",
    "plan",
    "balance",
    "active",
    "notes",
  ],
  row: customer,
  drop: ["name", "email", "address"],
};

export const SHAPES = {
  mixed,
  numbers: {
    header: ["id", ...numbered("v", 39)],
    row: () => Array.from({ length: 39 }, () => (int(3) ? int(10 ** int(4, 1)) : int(9999, -999) / 10)),
    drop: ["v2", "v3", "v7", "v12", "v13", "v14", "v20", "v26", "v31", "v38"],
  },
  text: {
    header: ["id", "author", "title", "body", "reply", "score"],
    row: () => [
      faker.internet.username(),
      words(5),
      `${words(int(50, 10))}, ${int(2) ? words(3) : `"${words(3)}"`}${int(2) ? " " : "\n"}${words(int(40, 5))}.`,
      `${words(int(20, 4))}, ${words(int(20, 4))}.`,
      int(5),
    ],
    variety: 5003,
    drop: ["author", "reply"],
  },
  crlf: { ...mixed, lineEnd: "\r\n" },
  nonLatin: {
    header: ["id", "имя", "город", "名前", "住所", "заметка", "сумма"],
    row: () => [
      fakerRU.person.fullName(),
      fakerRU.location.city(),
      fakerJA.person.fullName(),
      fakerJA.location.streetAddress(),
      `${fakerRU.lorem.words(4)}, ${fakerRU.lorem.words(5)}`,
      int(99_999),
    ],
    drop: ["имя", "名前"],
  },
  wide: {
    header: ["id", ...numbered("q", 4999)],
    row: () =>
      Array.from({ length: 4999 }, (_, column) =>
        column % 9 ? int(7) || "" : faker.helpers.arrayElement(["yes", "no", "maybe"]),
      ),
    variety: 101,
    drop: numbered("q", 4999).filter((name) => name.endsWith("7")),
  },
  longCells: {
    header: ["id", "owner", "document", "score"],
    row: () => [
      faker.internet.username(),
      Array.from({ length: 1400 }, () => `${words(10)}, "${words(1)}"\n`)
        .join("")
        .repeat(9)
        .trim(),
      int(5),
    ],
    variety: 3,
    drop: ["owner"],
  },
  /** A hundred bytes a row, so that 5 GB is 50 million rows. */
  log: {
    header: ["id", "host", "day", "status", "token", "remark"],
    row: () => [
      `node-${int(99, 10)}`,
      `2026-0${int(9, 1)}-1${int(9)}`,
      int(504, 200),
      faker.string.alpha(20),
      `${words(12).slice(0, 45).trim()}.`,
    ],
    drop: ["host", "token"],
  },
} satisfies Record<string, Shape>;

export type ShapeName = keyof typeof SHAPES;

/** Yields the table's text in pieces until it is at least `bytes` long. */
export function* generate(name: ShapeName, bytes: number): Generator<string> {
  const { header, row, variety = 20_011, lineEnd = "\n" }: Shape = SHAPES[name];
  for (const locale of [fakerEN, fakerJA, fakerRU]) locale.seed(1);
  const rests: string[] = [];
  let piece = header.join() + lineEnd;
  for (let id = 0, written = 0; written < bytes; piece = "") {
    do {
      rests[id % variety] ??= `,${Papa.unparse([row()])}${lineEnd}`;
      piece += id + 1 + rests[id++ % variety];
    } while (piece.length < Math.min(1 << 20, (bytes - written) / 4));
    written += Buffer.byteLength(piece);
    yield piece;
  }
}
