/** Made-up orders. Their addresses, numbers and domains are of the kinds reserved for examples. */
const FIRST_NAMES = [
  "Amara",
  "Ben",
  "Chloé",
  "Diego",
  "Elif",
  "Farid",
  "Greta",
  "Hana",
  "Ivan",
  "Jonas",
  "Keiko",
  "Liam",
  "Maya",
];
const LAST_NAMES = [
  "Okafor",
  "Schmidt",
  "Martin",
  "Alvarez",
  "Yilmaz",
  "Novak",
  "Lindqvist",
  "Tanaka",
  "Rossi",
  "Murphy",
  "Patel",
];
const PLANS = ["Starter", "Team", "Starter", "Business", "Team", "Starter", "Team"];
const ROWS = 120;

function note(row: number, first: string, email: string, phone: string): string {
  const notes = [
    "Renewed for another year",
    "",
    `"${first} asked for a quote, and will decide next week"`,
    "Moved up from the trial after the webinar",
    "",
    `Send the invoices to ${email}`,
    "Wants to pay by bank transfer from now on",
    "",
    `Call back on ${phone} after lunch`,
    "Happy with the new reports",
    "",
    "Asked about a discount for charities",
  ];
  return notes[(row * 5) % notes.length];
}

export function sampleFile(): File {
  const lines = ["order_date,customer_name,email,phone,plan,total,notes"];
  for (let row = 0; row < ROWS; row++) {
    const first = FIRST_NAMES[row % FIRST_NAMES.length];
    const last = LAST_NAMES[(row * 4) % LAST_NAMES.length];
    const email = `${first}.${last}@example.com`.toLowerCase().replace("é", "e");
    const phone = `(${[202, 312, 415][row % 3]}) 555-01${String((row * 37) % 100).padStart(2, "0")}`;
    const date = new Date(Date.UTC(2026, 0, 5 + Math.floor(row ** 1.2))).toISOString().slice(0, 10);
    const total = (19 + ((row * 53) % 97) ** 2 / 20).toFixed(2);
    lines.push(
      [
        date,
        `${first} ${last}`,
        email,
        phone,
        PLANS[row % PLANS.length],
        total,
        note(row, first, email, phone),
      ].join(),
    );
  }
  return new File([`${lines.join("\n")}\n`], "sample-orders.csv");
}
