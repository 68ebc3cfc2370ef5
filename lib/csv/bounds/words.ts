/** Words that bear out what a line's shape and numbers show. By themselves they can keep a line or raise a question, never leave one out. */

const list = (words: string): string[] => words.trim().split(/\s*,\s*/);
const anyOf = (words: string[]): string => `(?:${words.join("|")})`;
const pattern = (source: string): RegExp => new RegExp(source, "iu");

/** Also the names of products and firms. */
export const TOTALS =
  list(`total, totals, subtotal, sum, average, mean, count, balance, overall, summe, gesamt, gesamtsumme, saldo,
  totaal, totale, totaux, totales, somme, solde, suma, soma, summa, totalt, yhteensä, razem, celkem, összesen, toplam,
  итого, всего, 合計, 合计, 总计, 總計, 합계`);
const TOTAL = pattern(
  String.raw`^${anyOf(TOTALS)}(?![\p{L}\d])|[ -]${anyOf(TOTALS)}(?::?$| \(| (?:for|of|at) )`,
);
const BARE_TOTAL = pattern(`^(?:grand |sub[ -])?${anyOf(TOTALS)}:?$`);

/** `Total`, `Team total` and `Total Recall`. */
export const speaksOfTotal = (cell: string): boolean => TOTAL.test(cell);
export const isBareTotal = (cell: string): boolean => BARE_TOTAL.test(cell);

/** Words that name a column far more often than they fill a cell. */
export const COLUMN_WORDS =
  list(`id, name, surname, firstname, lastname, email, e-mail, phone, telephone, address,
  street, city, town, country, postcode, zip, region, date, time, year, month, day, age, sex, gender, status, type,
  category, description, title, role, department, team, company, customer, client, employee, supplier, product, item,
  sku, code, number, ref, reference, ticket, order, invoice, account, amount, price, cost, quantity, qty, value, score,
  grade, size, colour, color, note, notes, comment, comments, owner, buyer, contact, person, payee, subject, location,
  guest, patient, student, member, vendor, organisation, organization, relationship, salary, mobile, username, abteilung,
  standort, kunde, mitarbeiter, telefon, adresse, nr, vorname, nachname, datum,
  betrag, ort, stadt, preis, menge, nom, prénom, ville, montant, nombre, apellido, fecha, ciudad, nome, naam`);
const COLUMN_WORD = pattern(
  String.raw`^${anyOf(COLUMN_WORDS)}$|\p{L}[ _.-](?:id|name|date|number|code|type|address)$|^date[ _]of[ _]`,
);

export function isColumnWord(cell: string): boolean {
  return COLUMN_WORD.test(cell.trim());
}

/** What people type where a number or a date is missing. */
export function isStandIn(cell: string): boolean {
  return /^(?:unknown|tb[acd]|pending|missing|absent|blank|empty|various|other|withheld|refused|undisclosed|free|closed|cancell?ed|sick|not? \p{L}+|n\.[ad]\.|k\.a\.|x+)$/iu.test(
    cell,
  );
}
