import { saveParquet, sql, typesOf } from "../lib/formats/testing/duckdb.ts";
import { expect, test } from "./testing/ui.ts";

test("a Parquet file is previewed to its end, cut and protected, and comes out with its types", async ({
  ui,
}, testInfo) => {
  const input = testInfo.outputPath("orders.parquet");
  await saveParquet(
    input,
    `select 9007199254740993 + i as amount, 'user' || i || '@example.org' as email, (i * 37 % 600 / 4)::decimal(9, 2) as price,
      {plan: 'pro', phone: '+1 212 555 01' || lpad((i % 100)::varchar, 2, '0')} as account from range(40000) t(i)`,
    "compression zstd, row_group_size 10000",
  );
  const saved = async (answer?: string) => {
    const { name, bytes } = await ui.export(answer);
    expect(name).toBe("orders-cleaned.parquet");
    return `from '${ui.save(name, bytes)}'`;
  };
  await ui.choose(input);
  await expect(ui.row(1)).toHaveText([
    "9007199254740993",
    "user0@example.org",
    "0.00",
    "pro",
    "+1 212 555 0100",
  ]);
  await expect(ui.status).toContainText("40,000 rows");
  await ui.row(1).first().click();
  await ui.page.keyboard.press("Control+End");
  await expect(ui.row(40_000).last()).toHaveText("+1 212 555 0199");

  await ui.tick("email");
  await ui.checked();
  const cut = await saved("Export as it is");
  expect(await sql(`select * exclude (email) from '${input}' except ${cut}`)).toEqual([]);

  await ui.tick("amount");
  await ui.protect({ audience: "A trusted partner" });
  const safe = await saved();
  expect(await typesOf(safe)).toEqual({ price: "DECIMAL(9,2)", account: "STRUCT(plan VARCHAR)" });
});

test("any table can be exported as Parquet", async ({ ui }) => {
  await ui.open("stock.csv", "item,code,price\nBowl,02139,1.50\nJug,10001,7.25\n");
  await ui.menu("Output format", "Parquet");
  const { name, bytes } = await ui.export();
  const out = `from '${ui.save(name, bytes)}'`;
  expect(await typesOf(out)).toEqual({ item: "VARCHAR", code: "VARCHAR", price: "DECIMAL(18,2)" });
  expect(await sql(out)).toEqual([
    ["Bowl", "02139", "1.50"],
    ["Jug", "10001", "7.25"],
  ]);
});
