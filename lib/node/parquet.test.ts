import { readFileSync, writeFileSync } from "node:fs";
import * as arrow from "@uwdata/flechette";
import fc from "fast-check";
import { parquetMetadata } from "hyparquet";
import { ByteWriter, parquetWriteBuffer } from "hyparquet-writer";
import { writeMetadata } from "hyparquet-writer/src/metadata.js";
import { describe, expect, test } from "vitest";
import { memorySource } from "../base/bytes.ts";
import { openTable } from "../engine/open/open.ts";
import { saveParquet, sql, typesOf, valuesOf } from "../formats/testing/duckdb.ts";
import { exportFile } from "./export-file.ts";
import { restoreFile } from "./restore-file.ts";
import { folderWith } from "./testing/folder.ts";

const ALL_TYPES = `select i as k, 'SECRET' || i as secret, columns(* exclude (i)) from (select i,
  case when i % 7 > 0 then (hash(i)::hugeint - 9223372036854775808)::bigint end as big,
  hash(i) as unsigned, (i % 200 - 100)::tinyint as tiny, (4294967295 - i)::uinteger as u32,
  (i / 7)::float as single, [i / 7, 'nan'::double, '-inf'::double, -0.0::double, 1e-300, null][i % 6 + 1] as real,
  (i * 0.25 - 9)::decimal(9, 2) as price, ('-1234567890123456789012345678.' || i)::decimal(38, 10) as vast,
  i % 3 = 0 as flag, ['', null, ' x ', 'a,"b"', e'one\\r\\ntwo\\n', '02139', '=1+1', 'Zoë 😀'][i % 8 + 1] as word,
  [date '0001-01-01' + (i * 4001)::int, date 'infinity', null][i % 3 + 1] as day,
  make_timestamp(i * 987654321987 - 99999999999999) as micros, make_timestamp_ns(1700000000000000001 + i) as nanos,
  make_timestamp(i * 1000)::timestamp_ms as millis, make_timestamp(i * 86400123456)::timestamptz as zoned,
  time '23:59:58.000001' as clock, to_months(i::int) + to_milliseconds(i) as span, md5(i::varchar)::uuid as uuid,
  [unhex(md5(i::varchar)), 'plain'::blob, '\\x5Cx41'::blob, ''::blob][i % 4 + 1] as bytes,
  [[9007199254740993, null], [], null][i % 3 + 1] as list, [[['a', ''], [], null], null][i % 2 + 1] as lists,
  [{a: '', b: {c: 1.5}}, {a: null, b: {c: null}}, {a: null, b: null}, null][i % 4 + 1] as struct,
  [[{n: 1.50, day: date '2020-02-29', more: [{x: 'y'}]}, null], []][i % 2 + 1] as items,
  [map {1: 'a', 2: null}, map {}, null][i % 3 + 1] as map
  from range(2500) t(i))`;

const PEOPLE = `select 1000 + i as customer_id, ['Ada', 'Grace', 'Alan', 'Mary'][i % 4 + 1] || ' Lovelace' as name,
  'user' || i || '@example.org' as email, date '1970-01-15' + (i * 97)::int as birth_date,
  ['Leeds', 'York', 'Hull'][i % 3 + 1] as city, (i * 37 % 60 * 10.25)::decimal(10, 2) as balance,
  {plan: 'pro', phone: '+1 212 555 01' || lpad(i::varchar, 2, '0')} as account,
  [{role: 'owner', email: 'boss' || i || '@example.org', since: 2000 + i}] as contacts from range(60) t(i)`;

/** A folder with `in.parquet`, and a way to export it or another of its files. */
async function withParquet(query?: string, saving = "", files = {}) {
  const folder = folderWith(files);
  if (query) await saveParquet(folder.path("in.parquet"), query, saving);
  const from = (name: string) => `from '${folder.path(name)}'`;
  return {
    ...folder,
    from,
    run: (options = {}, output = "out.parquet", input = "in.parquet") =>
      exportFile(
        folder.path(input),
        folder.path(output),
        "select" in options ? options : { drop: [], ...options },
      ),
    async expectSame(query: string, name = "out.parquet") {
      expect(Object.entries(await typesOf(from(name)))).toEqual(Object.entries(await typesOf(query)));
      expect(await valuesOf(from(name))).toEqual(await valuesOf(query));
    },
  };
}

const footerOf = (path: string) => parquetMetadata(new Uint8Array(readFileSync(path)).buffer);

const base64 = (fields) =>
  Buffer.from(arrow.tableToIPC(new arrow.Table({ fields }, []), { format: "stream" })).toString("base64");
const metadataOf = (path: string) =>
  Object.fromEntries((footerOf(path).key_value_metadata ?? []).map(({ key, value }) => [key, value]));

function changeFooter(path: string, change) {
  const footer = footerOf(path);
  change(footer);
  const out = new ByteWriter();
  out.appendBytes(readFileSync(path).subarray(0, -8 - footer.metadata_length));
  writeMetadata(out, footer);
  writeFileSync(path, Buffer.concat([out.getBytes(), Buffer.from("PAR1")]));
}

function chunkOf(path: string, name: string, group = 0) {
  const about = footerOf(path).row_groups[group].columns.find(
    ({ meta_data }) => meta_data.path_in_schema[0] === name,
  ).meta_data;
  const start = Number(about.dictionary_page_offset ?? about.data_page_offset);
  return [start, start + Number(about.total_compressed_size)];
}

describe("from Parquet to Parquet", () => {
  const savings = ["uncompressed", "snappy", "gzip", "zstd", "lz4_raw", "brotli"].map(
    (codec) => `compression '${codec}'`,
  );
  test.each([
    ...savings,
    "parquet_version v2, row_group_size 2048",
    "parquet_version v2, dictionary_size_limit 1",
  ])("a kept column has its type and every value, copied or written anew (%s)", async (saving) => {
    const { run, from, expectSame } = await withParquet(ALL_TYPES, saving);
    await run({ drop: ["secret"] });
    await expectSame(`select * exclude (secret) ${from("in.parquet")}`);
    await run({ drop: ["secret"], without: ["k=5"] });
    await expectSame(`select * exclude (secret) ${from("in.parquet")} where k != 5`);
  });

  test("where columns are only dropped, the others' pages are copied", async () => {
    const { run, path, bytes } = await withParquet(PEOPLE, "compression zstd");
    await run({ drop: ["email"] });
    expect(bytes("out.parquet").subarray(...chunkOf(path("out.parquet"), "city"))).toEqual(
      bytes("in.parquet").subarray(...chunkOf(path("in.parquet"), "city")),
    );
  });

  test.each([{}, { sort: ["customer_id"] }])(
    "a field of a struct or of a list is dropped or renamed where it stands (%o)",
    async (more) => {
      const { run, from, expectSame, bytes } = await withParquet(PEOPLE);
      await run({
        drop: ["name", "email", "account.phone", "contacts.email"],
        rename: ["account.plan=account.tier", "contacts.role=contacts.job"],
        ...more,
      });
      await expectSame(`select * exclude (name, email) replace ({tier: account.plan} as account,
      [{job: contacts[1].role, since: contacts[1].since}] as contacts) ${from("in.parquet")}`);
      expect(bytes("out.parquet").toString("latin1")).not.toMatch(/email|phone|example|555/);
    },
  );

  test("a field that is renamed out of its struct is null where the struct was", async () => {
    const { run, expectSame } = await withParquet("select unnest([{a: 1, b: 'x'}, null]) as s");
    await run({ rename: ["s.a=n"] });
    await expectSame("select unnest([1, null]) as n, unnest([{b: 'x'}, null]) as s");
  });

  test("a treated column keeps its type if its new values can, and any other gets the type that they have", async () => {
    const { run, from } = await withParquet(PEOPLE);
    await run({
      code: ["customer_id", "contacts.email"],
      coarsen: ["balance=top"],
      shift: ["birth_date"],
    });
    expect(await typesOf(from("out.parquet"))).toEqual({
      ...(await typesOf(from("in.parquet"))),
      customer_id: "VARCHAR",
    });
    await run({ coarsen: ["birth_date=year"], code: ["contacts.since"] });
    expect(await typesOf(from("out.parquet"))).toMatchObject({
      birth_date: "BIGINT",
      contacts: 'STRUCT("role" VARCHAR, email VARCHAR, since VARCHAR)[]',
    });
  });

  test("Protect finds people in structs and lists, and a blanked cell is null whatever it was", async () => {
    const { run, from } = await withParquet(PEOPLE);
    await run({ protect: true, check: true });
    const out = JSON.stringify(await sql(from("out.parquet")));
    expect(out).not.toMatch(/Lovelace|@example|555 01/);
    expect(await sql(`select sum(balance) > 0 ${from("out.parquet")}`)).toEqual([[true]]);

    const few = await withParquet("select unnest(['a', 'a', 'a', '', 'b', null]) as city");
    await few.run({ groupSize: 3, mark: ["city=indirect"] });
    expect((await sql(few.from("out.parquet"))).flat()).toEqual(["a", "a", "a", null, null, null]);
  });

  test("each ID of a list gets its own code, and each date its own year", async () => {
    const { run, from } = await withParquet(
      `select 'U-' || i as user_id, ['U-' || (i + 1) % 9, null] as friend_ids, [[date '2020-02-29']] as seen from range(9) t(i)`,
    );
    await run({ code: ["user_id", "friend_ids"], coarsen: ["seen=year"] });
    const joined = `select count(*)::int, min(a.seen), min(len(a.friend_ids))::int ${from("out.parquet")} a where a.friend_ids[1] in (select user_id ${from("out.parquet")})`;
    expect(await sql(joined)).toEqual([[9, [["2020"]], 2]]);
    expect(JSON.stringify(await sql(from("out.parquet")))).not.toContain("U-");
  });

  test("a map's values are judged by its own keys, and by no other map's", async () => {
    const { run, from } = await withParquet(`select map {'color': 'red', 'size': 'L'} as labels,
      map {'color': 'red', 'password': 'Tr0ub4dor&' || i || 'xQ'} as profile, i * 1.5 as value from range(40) t(i)`);
    await run({ protect: true, for: "partner", check: true });
    expect(JSON.stringify(await sql(from("out.parquet")))).not.toContain("Tr0ub");
    expect(await valuesOf(`select labels, value ${from("out.parquet")}`)).toEqual(
      await valuesOf(`select labels, value ${from("in.parquet")}`),
    );
  });

  test("no two fields get one name, and no map one key twice", async () => {
    const { run, from } = await withParquet(
      "select [{p: 1, q: 2}] as l, map {'ann@example.org': 1, 'bob@example.org': 2} as m",
      "",
      {
        "in.jsonl": '{"a":{"b":1}}\n{"a":5,"a.b":7}\n',
      },
    );
    await expect(run({ rename: ["l.p=q"] })).rejects.toThrow('Two keys of one list would be named "q"');
    await run({ mask: ["m"] });
    expect((await typesOf(from("out.parquet"))).m).toBe('STRUCT("key" VARCHAR, "value" INTEGER)[]');
    await run({}, "out.parquet", "in.jsonl");
    expect(Object.keys(await typesOf(from("out.parquet")))).toEqual(["a", "a.b", "a.b (2)"]);
  });

  test("a row of nulls is a row, and so is a table without any", async () => {
    const { run, from, expectSame, text } = await withParquet(
      "select unnest([null, 1, null]) as a, null::varchar as b",
    );
    await run({ sort: ["b"] });
    await expectSame(from("in.parquet"));
    expect((await run({ drop: ["b"] }, "out.csv")).report.rowsWritten).toBe(3);
    expect(text("out.csv")).toBe('a\n""\n1\n""\n');
    const empty = await withParquet(`${PEOPLE} limit 0`);
    await empty.run();
    await empty.expectSame(empty.from("in.parquet"));
  });

  test("the files of a split have one schema", async () => {
    const { run, from } = await withParquet(undefined, "", {
      "in.csv": "team,n\na,1\nb,2.5\n",
      "out/.keep": "",
    });
    const { files } = await run({ splitBy: "team", format: "parquet" }, "out", "in.csv");
    for (const { name } of files)
      expect(await typesOf(from(`out/${name}`))).toEqual({ team: "VARCHAR", n: "DOUBLE" });
  });

  test("restore puts the real values back, and leaves the other columns as they are", async () => {
    const { run, path, from, expectSame } = await withParquet(PEOPLE);
    const codeList = folderWith().path("codes.csv");
    await run({ code: ["email", "contacts.email"], codeList });
    const { restored } = await restoreFile(path("out.parquet"), path("back.parquet"), { codeList });
    expect(restored).toBe(120);
    await expectSame(from("in.parquet"), "back.parquet");
  });
});

describe("nothing that is removed survives", () => {
  test("in statistics, a dictionary or the metadata, while a time zone is kept", async () => {
    const schema = base64([
      arrow.field("diagnosis", arrow.utf8()),
      arrow.field("who", arrow.utf8(), true, new Map([["note", "Zelda"]])),
      arrow.field("seen", arrow.timestamp(arrow.TimeUnit.MICROSECOND, "Europe/Berlin")),
    ]);
    const columns = ["diagnosis", "seen"].map((name) => ({
      name,
      field_name: name,
      pandas_type: "object",
      numpy_type: "object",
    }));
    const pandas = JSON.stringify({ index_columns: ["diagnosis"], columns, attributes: "Zelda" });
    const { run, path, bytes } = await withParquet(
      "select 'flu' as diagnosis, ['Abel', 'Zelda'][i % 2 + 1] as who, now() as seen from range(50) t(i)",
      `compression uncompressed, kv_metadata {'ARROW:schema': '${schema}', pandas: '${pandas}', author: 'Zelda'}`,
    );
    for (const options of [{ drop: ["diagnosis", "who"] }, { drop: ["diagnosis"], without: ["who=Zelda"] }]) {
      await run(options);
      const metadata = metadataOf(path("out.parquet"));
      const written = Buffer.from(metadata["ARROW:schema"], "base64");
      expect(Buffer.concat([bytes("out.parquet"), written]).toString("latin1")).not.toMatch(
        /Zelda|diagnosis|flu/,
      );
      expect(arrow.tableFromIPC(new Uint8Array(written)).schema.fields.at(-1).type.timezone).toBe(
        "Europe/Berlin",
      );
      expect(JSON.parse(metadata.pandas)).toMatchObject({ index_columns: [], columns: [{ name: "seen" }] });
    }
  });

  test("among the bytes of a binary column", async () => {
    const { run, bytes } = await withParquet(
      `select email, city, '\\x0A\\x9F\\x01'::blob || (case when customer_id % 20 = 0 then email else '' end)::blob as payload from (${PEOPLE})`,
    );
    await expect(run({ drop: ["email"], check: true })).rejects.toThrow("payload");
    await run({ protect: true, check: true }, "out.csv");
    expect(bytes("out.csv").toString()).toContain("\\x0a9f01 [email] \\x");
  });

  test("in GeoParquet's bounding box, while the shapes stay shapes", async () => {
    const { run, path, from, expectSame } = await withParquet(
      "select unnest([1, 2]) as n, unnest(['POINT (1 2)', 'POINT (77.5 3)'])::geometry as place",
    );
    expect(metadataOf(path("in.parquet")).geo).toContain("77.5");
    await run({ without: ["n=2"] });
    expect(metadataOf(path("out.parquet")).geo).not.toContain("77.5");
    await expectSame(`${from("in.parquet")} where n = 1`);
  });

  test("in a category that no row has any more", async () => {
    const { run, path, bytes, expectSame } = await withParquet();
    const who = [...Array(9).fill("Abel"), ...Array(9).fill("Zelda")];
    const columnData = [
      { name: "n", data: who.map(() => 1) },
      { name: "who", data: who },
    ];
    writeFileSync(path("in.parquet"), Buffer.from(parquetWriteBuffer({ columnData, codec: "UNCOMPRESSED" })));
    // The chunk ends in the number of its last run's category.
    const [, end] = chunkOf(path("in.parquet"), "who");
    writeFileSync(path("in.parquet"), bytes("in.parquet").fill(0, end - 1, end));
    await run({ drop: ["n"] });
    expect(bytes("out.parquet").includes("Zelda")).toBe(false);
    await expectSame("select 'Abel' as who from range(18)");
  });
});

describe("a file from pandas", () => {
  const SCHEMA = base64([
    arrow.field("born", arrow.timestamp(arrow.TimeUnit.MICROSECOND, "Europe/Berlin")),
    arrow.field(
      "month",
      arrow.int64(),
      true,
      new Map([
        ["ARROW:extension:name", "pandas.period"],
        ["ARROW:extension:metadata", '{"freq": "M"}'],
      ]),
    ),
    arrow.field("grade", arrow.dictionary(arrow.utf8(), arrow.int8(), true, 0)),
    arrow.field("pair", arrow.fixedSizeList(arrow.int32(), 2)),
  ]);
  const PANDAS = JSON.stringify({
    columns: [],
    index_columns: [{ kind: "range", name: "id", start: 100, stop: 160, step: 2 }],
  });
  const saved = () =>
    withParquet(
      `select timestamptz '1989-12-31 23:00:00Z' as born, 648::bigint as month, ['low', 'mid', 'high'][i % 3 + 1] as grade, [1, 2] as pair from range(30) t(i)`,
      `kv_metadata {'ARROW:schema': '${SCHEMA}', pandas: '${PANDAS}'}`,
    );

  test("shows its own zone's days, its periods as dates, and a named index as a column", async () => {
    const { run, text } = await saved();
    await run({ drop: ["pair"] }, "out.csv");
    expect(text("out.csv").split("\n").slice(0, 3)).toEqual([
      "born,month,grade,id",
      "1990-01-01T00:00:00+01:00,2024-01,low,100",
      "1990-01-01T00:00:00+01:00,2024-01,mid,102",
    ]);
    await run({ select: ["born"], coarsen: ["born=year"] }, "out.csv");
    expect(text("out.csv")).toMatch(/^born\n1990\n/);
  });

  test("keeps its index under a new name, and its categories' order where some are blanked", async () => {
    const { run, path } = await saved();
    await run({ rename: ["id=number"], replace: ["grade=mid"], with: [""] });
    const metadata = metadataOf(path("out.parquet"));
    expect(JSON.parse(metadata.pandas).index_columns).toEqual(["number"]);
    expect(
      arrow.tableFromIPC(new Uint8Array(Buffer.from(metadata["ARROW:schema"], "base64"))).schema.fields[2]
        .type.ordered,
    ).toBe(true);
  });

  test.each([{}, { without: ["grade=mid"], sort: ["grade"] }])(
    "keeps its types, its index and the order of its categories (%o)",
    async (options) => {
      const { run, path, expectSame } = await saved();
      await run(options);
      const all = `select * exclude (file_row_number), 100 + 2 * file_row_number as id from read_parquet('${path("in.parquet")}', file_row_number = true)`;
      await expectSame(options.sort ? `from (${all}) where grade != 'mid' order by grade, id` : all);
      const metadata = metadataOf(path("out.parquet"));
      expect(JSON.parse(metadata.pandas).index_columns).toEqual(["id"]);
      const [, month, grade, pair] = arrow.tableFromIPC(
        new Uint8Array(Buffer.from(metadata["ARROW:schema"], "base64")),
      ).schema.fields;
      expect([month.metadata.get("ARROW:extension:name"), grade.type.ordered, pair.type.stride]).toEqual([
        "pandas.period",
        true,
        2,
      ]);
      // The dictionary comes first, and is too short to be compressed.
      expect(
        readFileSync(path("out.parquet"), "latin1").slice(...chunkOf(path("out.parquet"), "grade")),
      ).toMatch(/low.*high/s);
    },
  );
});

describe("to text", () => {
  const ROW = `select 9007199254740993 as id, 12.50 as price, 0.1::float as share, '' as none, null::varchar as gap,
    date '2024-02-29' as day, timestamp_ns '2024-02-29 10:00:00.000000001' as local,
    timestamptz '2024-02-29 10:00:00.5+01' as zoned, {a: [1.50], b: null::struct(c int)} as s, map {'k': true} as m`;

  test("values are exact and dates ISO, and an empty string has quotes", async () => {
    const { run, text } = await withParquet(ROW);
    await run({}, "out.csv");
    expect(text("out.csv")).toBe(
      "id,price,share,none,gap,day,local,zoned,s.a,s.b.c,m\n" +
        '9007199254740993,12.50,0.1,"",,2024-02-29,2024-02-29T10:00:00.000000001,2024-02-29T09:00:00.500Z,[1.50],,"[{""key"":""k"",""value"":true}]"\n',
    );
    await run({ drop: ["local", "zoned", "share"] }, "out.jsonl");
    expect(text("out.jsonl")).toBe(
      '{"id":9007199254740993,"price":12.50,"none":"","gap":null,"day":"2024-02-29","s":{"a":[1.50],"b":null},"m":[{"key":"k","value":true}]}\n',
    );
  });

  test("DuckDB reads the CSV back to the same values", async () => {
    const flat = `select k, big, unsigned, tiny, u32, single, price, vast, flag, micros, nanos, millis, zoned, clock, uuid, word from (${ALL_TYPES})`;
    const { run, path } = await withParquet(flat);
    await run({ keepFormulas: true }, "out.csv");
    const types = JSON.stringify(await typesOf(flat)).replaceAll('"', "'");
    const read = `from read_csv('${path("out.csv")}', columns = ${types}, header = true, allow_quoted_nulls = false, auto_detect = false)`;
    expect(await sql(read)).toEqual(await sql(flat));
  });

  test("in a workbook, decimals are numbers and dates are dates", async () => {
    const { run, from } = await withParquet(ROW);
    await run({ select: ["price", "day", "id"] }, "out.xlsx");
    await run({}, "back.parquet", "out.xlsx");
    expect(await typesOf(from("back.parquet"))).toEqual({ price: "DOUBLE", day: "DATE", id: "VARCHAR" });
  });
});

describe("from text", () => {
  test.each([
    ["BIGINT", "1", "-9007199254740993", ""],
    ["VARCHAR", "10001", "02139"],
    ["VARCHAR", "1", "+2"],
    ["VARCHAR", "1", "12345678901234567890"],
    ["VARCHAR", "1", " 2"],
    ["VARCHAR", "1.1", "1.10"],
    ["VARCHAR", "1", "12E3"],
    ["VARCHAR", "0.5", "0.12345678901234567891"],
    ["VARCHAR", "", ""],
    ["DOUBLE", "1", "2.5", "1e-07"],
    ["DOUBLE", "1.0", "2.25"],
    ["DECIMAL(18,2)", "12.50", "-0.05"],
    ["BOOLEAN", "true", "false"],
    ["DATE", "2024-02-29", "1900-01-01"],
    ["VARCHAR", "2024-02-29", "2023-02-29"],
    ["TIMESTAMP", "2024-02-29 10:00:00", "2024-02-29T10:00:00.25"],
    ["TIMESTAMP_NS", "2024-02-29T10:00:00.000000001"],
    ["TIMESTAMP WITH TIME ZONE", "2024-02-29T10:00:00Z"],
    ["VARCHAR", "2024-02-29T10:00:00+01:00"],
  ])("%s is the type that %j and %j all survive", async (type, ...values) => {
    const { run, expectSame } = await withParquet(undefined, "", {
      "in.csv": `key,value\n${values.map((value) => `x,${value}\n`).join("")}`,
    });
    await run({ select: ["value"], headerLine: 1 }, "out.parquet", "in.csv");
    await expectSame(`select nullif(unnest(['${values.join("', '")}']), '')::${type} as value`);
  });

  test("a value far down decides too, and 1.234 beside decimal commas is no fraction", async () => {
    const rows = Array.from(
      { length: 30_000 },
      (_, row) => `${row < 29_999 ? row : "007"};1.234;2,5;${row}\n`,
    );
    const { run, from } = await withParquet(undefined, "", {
      "in.csv": `zip;count;rate;n\n${rows.join("")}`,
    });
    await run({}, "out.parquet", "in.csv");
    expect(await typesOf(from("out.parquet"))).toEqual({
      zip: "VARCHAR",
      count: "VARCHAR",
      rate: "VARCHAR",
      n: "BIGINT",
    });
    expect(await sql(`select sum(n)::int, count(distinct zip)::int ${from("out.parquet")}`)).toEqual([
      [449_985_000, 30_000],
    ]);
  });

  test("text that is copied from its bytes is the same as any other, and must be UTF-8", async () => {
    const cells = ["plain", "Zoë", '"a ""b"", c"', "", '""', 'x"y', `${"long ".repeat(40)}é`];
    const rows = Array.from(
      { length: 25_000 },
      (_, row) => `k${row},${cells[row % 7]}${row % 7 < 2 ? row : ""}\n`,
    ).join("");
    const { run, bytes, path } = await withParquet(undefined, "", { "in.csv": `key,note\n${rows}` });
    await run({}, "out.parquet", "in.csv");
    await run({ sort: ["key"] }, "sorted.parquet", "in.csv");
    const all = (name: string) => sql(`from '${path(name)}' order by key`);
    expect(await all("out.parquet")).toEqual(await all("sorted.parquet"));
    writeFileSync(path("in.csv"), Buffer.concat([bytes("in.csv"), Buffer.from("k\xff,x\n", "latin1")]));
    await expect(run({ encoding: "utf-8" }, "out.parquet", "in.csv")).rejects.toThrow(
      "Line 25002 has bytes that are not UTF-8",
    );
  });

  test("JSON keeps its structs, lists and strings, and a list of mixed shapes stays JSON", async () => {
    const { run, expectSame } = await withParquet(undefined, "", {
      "in.jsonl": `{"id":"1","user":{"age":30,"tags":["a"]},"items":[{"n":9007199254740993}],"odd":[1,[2]],"note":""}
{"id":"2","user":null,"items":[],"odd":[],"note":null}\n`,
    });
    await run({}, "out.parquet", "in.jsonl");
    await expectSame(`from (values ('1', {age: 30::bigint, tags: ['a']}, [{n: 9007199254740993}], '[1,[2]]', ''),
      ('2', null, [], '[]', null)) t(id, "user", items, odd, note)`);
  });

  test("any strings come back as they were", async () => {
    const cell = fc.oneof(
      fc.string({ unit: "grapheme" }),
      fc.string({ unit: fc.constantFrom(...'01.-e", \r\n') }),
      fc.constant(null),
    );
    const records = fc.sample(fc.record({ a: cell, b: cell }), { seed: 24, numRuns: 2000 });
    const lines = records.map((record) => `${JSON.stringify(record)}\n`).join("");
    const { run, text, from } = await withParquet(undefined, "", { "in.jsonl": lines });
    await run({}, "in.parquet", "in.jsonl");
    expect(await sql(from("in.parquet"))).toEqual(records.map(({ a, b }) => [a, b]));
    await run({}, "out.jsonl");
    expect(text("out.jsonl")).toBe(lines);
  });
});

describe("a file that cannot be read", () => {
  test("a damaged column is named, and does not matter once it is dropped, since it is not decoded", async () => {
    const { run, path, bytes, list, text } = await withParquet(PEOPLE);
    writeFileSync(path("in.parquet"), bytes("in.parquet").fill(0x99, ...chunkOf(path("in.parquet"), "city")));
    for (const output of ["out.parquet", "out.csv"])
      await expect(run({ drop: ["email"] }, output)).rejects.toThrow(
        'Column "city" of in.parquet is cut off or damaged',
      );
    expect(list()).toEqual(["in.parquet"]);
    await run({ drop: ["city"] });
    await run({ drop: ["city"], only: ["account.plan=pro"] });
    await run({ select: ["customer_id"] }, "out.csv");
    expect(text("out.csv")).toMatch(/^customer_id\n1000\n/);
  });

  test("a chunk that claims its neighbour's bytes does not take them along", async () => {
    const { run, path, bytes } = await withParquet(
      "select 1 as a, 'SECRET' as b",
      "compression uncompressed",
    );
    changeFooter(path("in.parquet"), ({ row_groups: [{ columns }] }) => {
      columns[0].meta_data.total_compressed_size += columns[1].meta_data.total_compressed_size;
    });
    await run({ drop: ["b"] });
    expect(bytes("out.parquet").includes("SECRET")).toBe(false);
  });

  test.each([
    [
      "has the type BSON",
      ({ schema }) => Object.assign(schema[2], { converted_type: "BSON", logical_type: undefined }),
    ],
    [
      "is compressed with LZO",
      ({ row_groups }) => Object.assign(row_groups[0].columns[1].meta_data, { codec: "LZO" }),
    ],
  ])("a column that %s is named, and can only be dropped", async (cause, change) => {
    const { run, path, expectSame } = await withParquet("select 1 as a, 'x' as b");
    changeFooter(path("in.parquet"), change);
    for (const options of [{}, { drop: ["b"], distinct: true }])
      await expect(run(options, "out.csv")).rejects.toThrow(`Column "b" of in.parquet ${cause}`);
    await run({ drop: ["b"], protect: true });
    await expectSame("select 1 as a");
  });

  test("an encrypted file and one that is cut off say so", async () => {
    const { bytes } = await withParquet(PEOPLE);
    const open = (content) => openTable(memorySource(content), { name: "a.parquet" });
    await expect(open(bytes("in.parquet").subarray(0, -20))).rejects.toThrow(
      "a.parquet is cut off or damaged",
    );
    await expect(open(Buffer.from("PARE\x20\0\0\0ciphertext\x10\0\0\0PARE"))).rejects.toThrow(
      "a.parquet is encrypted",
    );
    expect((await open(Buffer.from("PAR1,PAR2\n1,2\n"))).info.names).toEqual(["PAR1", "PAR2"]);
  });

  test("damage anywhere gives an export or one of Colander's own errors", async () => {
    const { run, path, bytes } = await withParquet(
      `${ALL_TYPES} limit 30`,
      "compression uncompressed, parquet_version v2",
    );
    const sound = bytes("in.parquet");
    const damage = fc.tuple(fc.nat(sound.length - 9), fc.uint8Array({ minLength: 1, maxLength: 3 }));
    for (const [index, [at, noise]] of fc.sample(damage, { seed: 24, numRuns: 120 }).entries()) {
      writeFileSync(
        path("in.parquet"),
        Buffer.concat([sound.subarray(0, at), noise, sound.subarray(at + noise.length)]),
      );
      await run({}, index % 2 ? "out.csv" : "out.parquet").catch((error) =>
        expect(error.name, error.stack).toBe("ColanderError"),
      );
    }
  });
});
