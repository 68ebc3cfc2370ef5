import { expect, test } from "vitest";
import { isFormula } from "./formula.ts";

const runs = (text) => {
  const bytes = new TextEncoder().encode(`x${text}("`);
  return isFormula(bytes, 1, bytes.length - 2);
};

test.each([
  "=1+1",
  "=A1\nB",
  '="a"&B1&"c"',
  "@SUM(A1:A9)",
  '+HYPERLINK("http://example.com")',
  '- hyperlink ("http://example.com")',
  "-2+3+cmd|' /C calc'!A0",
  "+1+LOG10(5)",
  "-СУММ(A1)",
])("%j would run", (text) => expect(runs(text)).toBe(true));

test.each([
  "",
  "-7.25",
  "+3",
  "-1e5",
  "+1 (202) 555-0143",
  "+44(0)20 7946 0000",
  "@ann",
  "@ann (marketing)",
  "- first point (see page 2)",
  "- yes | no!",
  '="00123"',
  "a=SUM(A1)",
  "-",
])("%j is left alone", (text) => expect(runs(text)).toBe(false));
