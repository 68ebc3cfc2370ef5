/** Made-up customers. Their numbers and domains are of the kinds reserved for examples. */
const FIRST_NAMES = "Amara Ben Chloé Diego Elif Farid Greta Hana Ivan Jonas Keiko Liam Maya".split(" ");
const LAST_NAMES =
  "Sample Exampleton Testwell Mockford Madeup Fakeley Dummett Notreal Demoson Fablewood Nobody".split(" ");
const CITIES = ["Boston", "Denver", "Seattle"];
const PLANS = ["Starter", "Team", "Starter", "Business", "Team", "Starter", "Team"];
const MONTHS = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec".split(" ");
const ROWS = 120;

const digits = (number: number, length: number): string => String(number).padStart(length, "0");

function note(row: number, first: string, email: string): string {
  const notes = [
    "Renewed for another year",
    `${first} asked for a quote`,
    "",
    `Call back on (202) 555-01${digits((row * 37) % 100, 2)}`,
    "Moved up from the trial",
    `Send invoices to ${email}`,
    "",
    "Was referred by Dr. Jane Doe",
    "Wants to pay by bank transfer",
    "Happy with the new reports",
    "Asked about a discount",
  ];
  return notes[row % notes.length];
}

function customer(row: number): string[] {
  /** Every so many rows, from the first screenful on, somebody typed a value in another way. */
  const slip = (every: number, typed: string, meant: string): string =>
    row % every === 1 + (every % 3) ? typed : meant;
  const first = FIRST_NAMES[row % FIRST_NAMES.length];
  const last = LAST_NAMES[(row * 4) % LAST_NAMES.length];
  const email = `${first}.${last}@example.com`.toLowerCase().replace("é", "e");
  const [year, month, day] = [1960 + ((row * 17) % 40), (row * 5) % 12, 1 + ((row * 11) % 28)];
  const plan = PLANS[row % PLANS.length];
  const spent = String(40 + ((row * 613) % 900) + (plan === "Business" ? 1200 : 0));
  return [
    `C-${10_400 + row * 13}`,
    slip(9, ` ${first}  ${last}`, `${first} ${last}`),
    email,
    slip(5, `${day} ${MONTHS[month]} ${year}`, `${year}-${digits(month + 1, 2)}-${digits(day, 2)}`),
    CITIES[row % CITIES.length],
    slip(4, plan.toLowerCase(), slip(11, plan.toUpperCase(), plan)),
    slip(13, "N/A", slip(6, `$${spent}`, spent)),
    note(row, first, email),
  ];
}

let sample: File | undefined;

export const isSample = (file: File): boolean => file === sample;

/** It has one of each thing that Protect settles: an ID, direct identifiers, details that single people out, and notes. */
export function sampleFile(): File {
  const lines = Array.from({ length: ROWS }, (_, row) => customer(row).join());
  sample ??= new File(
    [`ID,Name,Email,Birth date,City,Plan,Spent,Notes\n${lines.join("\n")}\n`],
    "sample-customers.csv",
  );
  return sample;
}
