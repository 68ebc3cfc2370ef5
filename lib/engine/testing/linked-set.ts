import fc from "fast-check";
import { csv } from "./job.ts";

/** What a set may be about: its people, what happens to them, what comes of that, and what they share. */
const TRADES = [
  ["patient", "visit", "lab", "aliquot", "doctor"],
  ["customer", "order", "shipment", "scan", "product"],
  ["member", "booking", "payment", "refund", "coach"],
  ["student", "enrolment", "exam", "answer", "teacher"],
];
const GIVEN = "Anna Ben Carla David Elena Frank Grace Henry Irene Jack".split(" ");
const FAMILY = "Smith Walker Hughes".split(" ");

/** Each gives an ID as its own table writes it, and as another may. */
const STYLES = {
  small: (_, n) => [`${n}`, `${n}`],
  padded: (_, n) => [`${n}`.padStart(6, "0"), `${n}`],
  prefixed: (noun, n) => [`${noun.slice(0, 2).toUpperCase()}-${4100 + n}`, `${noun.slice(0, 2)}-${4100 + n}`],
  long: (_, n) => [`${7_000_000 + n}`, `0${7_000_000 + n}`],
};
const style = fc.constantFrom(...Object.keys(STYLES));
const picks = fc.array(fc.nat(999), { minLength: 6, maxLength: 40 });

/**
 * Linked tables, in any order. `tables` has each one's `rows`, with whose row it is as `person`, and a last cell
 * that tells it from all others. `joins` are pairs of columns, each as a table and a name.
 */
export const linkedSet = fc
  .record({
    trade: fc.constantFrom(...TRADES),
    people: fc.integer({ min: 4, max: 30 }),
    chain: fc.array(fc.record({ picks, style, respelt: fc.boolean(), oneEach: fc.boolean() }), {
      minLength: 1,
      maxLength: 3,
    }),
    styles: fc.tuple(style, style),
    shared: fc.constantFrom(0, 3, 50),
    hasSharedTable: fc.boolean(),
    hasReferrer: fc.boolean(),
    bare: fc.boolean(),
    fileName: fc.constantFrom("#s.csv", "export_2024_#s.csv", "table @.csv"),
    order: fc.shuffledSubarray([0, 1, 2, 3, 4], { minLength: 5 }),
  })
  .map(({ trade, people, chain, styles, shared, hasSharedTable, hasReferrer, bare, fileName, order }) => {
    const [who, other] = [trade[0], trade[4]];
    const fileOf = (noun) => fileName.replace("#", noun).replace("@", trade.indexOf(noun));
    const keyName = (noun) => (bare && fileName.includes("#") ? "id" : `${noun}_id`);
    const personId = (n) => STYLES[styles[0]](who, n + 1);
    const otherId = (n) => STYLES[styles[1]](other, n + 1)[0];
    const extraNames = [...(shared ? [`${other}_id`] : []), ...(hasReferrer ? ["referred_by"] : [])];
    const extras = (n) => [
      ...(shared ? [otherId(n % shared)] : []),
      ...(hasReferrer ? [personId((n * 7 + 1) % people)[0]] : []),
    ];
    const tables = [
      {
        name: fileOf(who),
        header: [keyName(who), "name", "email", ...extraNames],
        rows: Array.from({ length: people }, (_, n) => ({
          person: n,
          id: personId(n),
          cells: [
            personId(n)[0],
            `${GIVEN[n % 10]} ${FAMILY[Math.floor(n / 10)]}`,
            `p${n}@example.com`,
            ...extras(n),
          ],
        })),
      },
    ];
    const joins = [];
    for (const [depth, link] of chain.entries()) {
      const [noun, above] = [trade[depth + 1], tables[depth]];
      const parents = link.oneEach
        ? above.rows
        : link.picks.map((pick) => above.rows[pick % above.rows.length]);
      const rows = parents.map((parent, n) => {
        const id = STYLES[link.style](noun, n + 1);
        const cells = [id[0], parent.id[Number(link.respelt)], ...(depth === 0 ? extras(n) : [])];
        return { person: parent.person, parent, id, cells };
      });
      const header = [keyName(noun), `${trade[depth]}_id`, ...(depth === 0 ? extraNames : [])];
      tables.push({ name: fileOf(noun), header, rows });
      joins.push([above, tables[depth + 1]]);
    }
    if (shared && hasSharedTable) {
      const rows = Array.from({ length: shared }, (_, n) => ({ cells: [otherId(n)] }));
      tables.push({ name: fileOf(other), header: [keyName(other)], rows });
    }
    const shuffled = order.flatMap((at) => tables[at] ?? []);
    const files = Object.fromEntries(
      shuffled.map(({ name, header, rows }) => [
        name,
        csv([[...header, "tag"], ...rows.map(({ cells }, at) => [...cells, `r${at}`])]),
      ]),
    );
    return {
      files,
      main: tables[0],
      tables: shuffled,
      joins,
      [fc.toStringMethod]: () => JSON.stringify(files),
    };
  });
