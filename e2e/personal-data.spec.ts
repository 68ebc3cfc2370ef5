import { reviewOf } from "./testing/review.ts";
import { CUSTOMERS, STOCK, table } from "./testing/tables.ts";
import { expect, test } from "./testing/ui.ts";
import { holdReads } from "./testing/worker.ts";

const MASKED = `order,total,notes
1,10.00,[name] will call back about the late parcel
2,12.50,Will be away until the end of the month
3,7.25,Send the bill to [email] instead
4,3.00,Nothing to report on this order so far
`;

test("identifiers are named with a reason, and the review drops them and masks what they leave behind", async ({
  ui,
}) => {
  await ui.open("customers.csv", CUSTOMERS);
  await expect(ui.banner).toContainText("customer_name and email identify people");
  await expect(ui.status).toContainText("5 → 5 columns");
  await ui.button("Details").click();
  await expect(ui.banner).toContainText("100% of values are email addresses");
  const { text } = await ui.export("Apply and export");
  expect(text).toBe(MASKED);
  await expect(ui.headers).toHaveText(["order", "total", "notes"]);
  await expect(ui.row(3)).toHaveText(["3", "7.25", "Send the bill to [email] instead"]);
  await expect(ui.summary).toContainText("2 cells masked");
  await expect(ui.summary).toContainText(/notes was searched.*read it before you share it/);
});

test("cards, IBANs, national IDs and IP addresses inside cells are found and masked", async ({ ui }) => {
  const values = {
    card: "4111 1111 1111 1111",
    bank: "DE89 3704 0044 0532 0130 00",
    "national-id": "123-45-6789",
    ip: "203.0.113.7",
  };
  const file = (cells) =>
    `n,remark\n${cells.map((cell, row) => `${row},they gave us ${cell} last week\n`).join("")}`;
  await ui.open("remarks.csv", file(Object.values(values)));
  await ui.button("Details").click();
  await expect(ui.button("Show rows")).toHaveCount(4);
  expect((await ui.export("Apply and export")).text).toBe(
    file(Object.keys(values).map((kind) => `[${kind}]`)),
  );
});

test("a double click in the short step exports once", async ({ ui }) => {
  await ui.open("customers.csv", CUSTOMERS);
  await ui.button("Export").click();
  await ui.download(() =>
    ui.button("Export as it is").evaluate((button) => {
      button.click();
      button.click();
    }),
  );
  await ui.button("Dismiss the summary").click();
  await expect(ui.dialog).toBeHidden();
  expect(ui.downloads).toHaveLength(1);
});

test("Export as it is keeps all that the user kept, and the summary says so", async ({ ui }) => {
  await ui.open("customers.csv", CUSTOMERS);
  expect((await ui.export("Export as it is")).text).toBe(CUSTOMERS);
  await expect(ui.summary).toContainText("Personal data is left: customer_name and email identify people");
});

test("an email in the last row is found, shown highlighted, and can be kept", async ({ ui }) => {
  const rows = 60_000;
  await ui.open(
    "log.csv",
    table("n,remark", rows, (n) => `${n},${n === rows ? "ask ann@example.com" : "all is well"}`),
  );
  await ui.checked();
  await ui.button("Details").click();
  await expect(ui.banner).toContainText("1 cell of remark holds email addresses");
  await ui.button("Show rows").click();
  await expect(ui.row(rows).locator("mark")).toHaveText("ann@example.com");
  await expect(ui.row(rows).last()).toBeInViewport();
  await ui.button("Protect").click();
  await reviewOf(ui).set("remark", "Keep as it is");
  await ui.button("Apply").click();
  await expect(ui.dialog).toBeHidden();
  expect((await ui.export()).text.endsWith("ask ann@example.com\n")).toBe(true);
});

test("while the check runs, the short step shows its progress, and the summary follows it", async ({
  ui,
  page,
}) => {
  // From 20 MB on, Export does not wait for the verdict.
  const input = table("n,remark", 2100, (n) => `${n},${"~".repeat(10_000)}`);
  await ui.open("log.csv", input);
  await ui.checked();
  const reads = await holdReads(page);
  await ui.button("Rows").click();
  await ui.dialog.getByRole("checkbox", { name: "Leave out repeats" }).check();
  await ui.button("Done").click();
  await ui.button("Export").click();
  await expect(ui.dialog.getByRole("progressbar")).toBeVisible();
  const { text } = await ui.download(async () => {
    await ui.button("Export as it is").click();
    await reads.release();
  });
  expect(text === input).toBe(true);
  await expect(ui.summary).toContainText("No personal data found");
});

test("codes are equal for equal values, match the preview, and differ the next time", async ({ ui }) => {
  const visits = "email,page\nann@example.com,a\nbo@example.com,b\nann@example.com,c\n";
  const codesOf = async (name) => {
    await ui.open(name, visits);
    await ui.columnMenu("email", "Replace with codes");
    const codes = (await ui.export()).text
      .trim()
      .split("\n")
      .slice(1)
      .map((line) => line.split(",")[0]);
    await expect(ui.row(2).first()).toHaveText(codes[1]);
    return codes;
  };
  const [first, second, third] = await codesOf("visits.csv");
  expect([first === third, first === second, first.includes("@")]).toEqual([true, false, false]);
  expect((await codesOf("again.csv"))[0]).not.toBe(first);
});

test("the verdict says who is singled out and by what, and goes to their rows", async ({ ui }) => {
  const age = (n) => (n === 333 ? 97 : 30 + (n % 4));
  await ui.open(
    "people.csv",
    table("first_name,age,gender", 400, (n) => `Maria,${age(n)},${n % 2 ? "female" : "male"}`),
  );
  await ui.tick("first_name");
  await expect(ui.banner).toContainText("1 of 400 people can be singled out");
  await expect(ui.banner).toHaveClass(/warn/);
  await ui.button("Details").click();
  await expect(ui.banner).toContainText(
    "nobody else has the same age and gender. Without age, it would be 0.",
  );
  await expect(ui.banner.getByRole("row", { name: "Alone" })).toHaveText("Alone1");
  await ui.button("Show rows").click();
  await expect(ui.row(333).first()).toBeInViewport();
  await ui.tick("age");
  await expect(ui.banner).toContainText("Every person shares their gender with at least 199 others");
  expect((await ui.export()).text).toBe(table("gender", 400, (n) => (n % 2 ? "female" : "male")));
});

test("a group in which everyone has the same sensitive value is pointed out", async ({ ui }) => {
  const row = (n) => `Maria,${n % 2 ? "female,Asthma" : `male,${n % 4 ? "Diabetes" : "Asthma"}`}`;
  await ui.open("ward.csv", table("first_name,gender,diagnosis", 20, row));
  await ui.tick("first_name");
  await expect(ui.banner).toContainText("Some groups give away diagnosis");
  await ui.button("Details").click();
  await expect(ui.banner).toContainText("10 people are in a group where everyone has the same value");
});

test("a file without personal data has nothing found, and is never called safe", async ({ ui, page }) => {
  await ui.open("stock.csv", STOCK);
  await expect(ui.banner).toContainText("No personal data found");
  await ui.export();
  await expect(page.locator("body")).not.toContainText(/\bsafe|anonym/i);
});

test("a masked identifier goes whole, and needs no further answer", async ({ ui }) => {
  await ui.open(
    "list.csv",
    "n,email\n1,ann@example.com\n2,bo@example.com\n3,cy at example.com\n4,di@example.com\n5,do not write\n",
  );
  await expect(ui.banner).toContainText("email identifies people");
  await ui.columnMenu("email", "Mask personal data");
  expect((await ui.export()).text).toBe("n,email\n1,[email]\n2,[email]\n3,[email]\n4,[email]\n5,[email]\n");
  await expect(ui.summary).not.toContainText("Personal data is left");
});

test("a mask covers the values of a coded column", async ({ ui }) => {
  await ui.open("cases.csv", "ref,notes\nK-99812,See K-99812 again\nK-10344,Closed\n");
  await ui.columnMenu("ref", "Replace with codes");
  await ui.columnMenu("notes", "Mask personal data");
  expect((await ui.export()).text).toMatch(/^ref,notes\nid_\w+,See \[\w+\] again\n/);
});

test("the values of a masked identifier count as echoes elsewhere", async ({ ui }) => {
  await ui.open("customers.csv", CUSTOMERS);
  await ui.tick("email");
  await ui.columnMenu("customer_name", "Mask personal data");
  expect((await ui.export("Apply and export")).text).not.toMatch(/maria/i);
});

test("a survey's column is named by its question", async ({ ui }) => {
  const head =
    'StartDate,Q1\nStart Date,What is your email address?\n"{""ImportId"":""startDate""}","{""ImportId"":""QID1""}"';
  await ui.open(
    "answers.csv",
    table(head, 6, (n) => `2024-03-0${n} 10:00:00,p${n}@example.com`),
  );
  await expect(ui.banner).toContainText("“What is your email address?” (Q1) identifies people");
  expect((await ui.export("Apply and export")).text).not.toContain("@");
});
