export const STOCK =
  'sku,item,size,price,shelf\n00501,Bowl,S,1.50,A\n00502,"Tray, oak",M,12.00,B\n00503,Jug,L,7.25,A\n';

export const CUSTOMERS = `order,customer_name,email,total,notes
1,Maria Garcia,maria@example.com,10.00,MARIA will call back about the late parcel
2,Will Turner,will@example.com,12.50,Will be away until the end of the month
3,Sofia Rossi,sofia@example.com,7.25,Send the bill to accounts@example.org instead
4,James Miller,james@example.com,3.00,Nothing to report on this order so far
`;

/** `header`, then `row(1)` to `row(count)`. */
export function table(header, count, row) {
  return `${header}\n${Array.from({ length: count }, (_, index) => row(index + 1)).join("\n")}\n`;
}

const FILLER = "~".repeat(4000);

/** About 34 MB, which is enough to be staged in the private file system, with and without its `secret` column. */
export function large() {
  return {
    input: table("n,secret,filler", 8_500, (n) => `${n},s${n},${FILLER}`),
    output: table("n,filler", 8_500, (n) => `${n},${FILLER}`),
  };
}

export function survey(width, rows = 30) {
  const names = Array.from(
    { length: width },
    (_, column) => `q${Math.floor(column / 10) + 1}_${column % 10}`,
  );
  return table(names.join(), rows, (row) => names.map((_, column) => (row * (column + 1)) % 7).join());
}

const GIVEN = ["Maria", "John", "Anna", "Peter", "Laura", "David", "Sofia", "James"];
const FAMILY = ["Garcia", "Smith", "Schmidt", "Jones", "Brown"];

/** About 15 MB of text, which is enough to be shared among workers, as it is and once protected. */
export function letters() {
  const text = (name, email) =>
    `${`Spoke to ${name} about the parcel and wrote to ${email} as agreed. `.repeat(5)}`;
  const name = (n) => `${GIVEN[n % 8]} ${FAMILY[n % 5]}`;
  return {
    input: table(
      "n,name,notes",
      35_000,
      (n) => `${n % 9},${name(n)},${text(name(n + 1), `p${n}@example.com`)}`,
    ),
    output: table("n,notes", 35_000, (n) => `${n % 9},${text("[name]", "[email]")}`),
  };
}

/** Three linked tables, whose ID columns have different names, for the people numbered from `first`. */
export function clinic(first = 1, people = 40) {
  const id = (n) => `P-${7000 + first + ((n - 1) % people)}`;
  return {
    "patients.csv": table(
      "Id,name,ward",
      people,
      (n) => `${id(n)},${GIVEN[n % 8]} ${FAMILY[n % 5]},${"AB"[n % 2]}`,
    ),
    "visits.csv": table("visit,PATIENT,cost", 2 * people, (n) => `${n},${id(n)},${n * 3}`),
    "letters.csv": table(
      "subject_ref,pages,notes",
      people,
      (n) => `${id(n)},${n % 4},Copied from the file of ${id(n + 1)} last week`,
    ),
  };
}
