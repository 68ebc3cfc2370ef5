import fc from "fast-check";

const one = fc.constantFrom;
const sometimes = (arbitrary, weight = 4) =>
  fc.oneof({ arbitrary: fc.constant(""), weight }, { arbitrary, weight: 1 });
const joined = (...parts) =>
  fc
    .tuple(...parts.map((part) => (typeof part === "string" ? fc.constant(part) : part)))
    .map((all) => all.join(""));
const several = (arbitrary, minLength, maxLength, separator = "") =>
  fc.array(arbitrary, { minLength, maxLength }).map((all) => all.join(separator));

const declaration = joined(
  one(
    "display:none",
    "DISPLAY : None",
    "display:revert",
    "display:nothing",
    "visibility:hidden",
    "visibility:visible",
    "visibility:inherit",
    "color:red",
    "/*display:none*/",
  ),
  sometimes(fc.constant(" !important")),
);
const attributes = joined(
  sometimes(one(" class=a", ' class="a b"', " class=B", " class=b", " id=x", " data-k=v"), 2),
  sometimes(joined(' style="', several(declaration, 1, 2, ";"), '"'), 14),
  sometimes(fc.constant(" hidden"), 30),
);
const compound = joined(
  one("td", "td", "tr", "span", "span", "b", "th", "tbody", "*", "div"),
  one(
    ".a",
    ".b",
    ".a.b",
    "#x",
    "[data-k]",
    '[data-k="w"]',
    ":nth-child(2)",
    ":nth-last-child(odd)",
    ":nth-of-type(3n)",
    ":first-child",
    ":last-child",
    ":hover",
    ".a:not(.b)",
    ":is(#x, .b)",
    ":where(#x)",
    ":has(> .a)",
    ":empty",
    ".a::before",
    ".a:unknown",
  ),
);
const selector = joined(sometimes(joined(compound, one(" ", " > ", " + ", " ~ ")), 1), compound);
const rule = joined(several(selector, 1, 2, ", "), "{", several(declaration, 1, 2, ";"), "}");
const wrapper = one(
  "@media print",
  "@media screen",
  "@media (max-width: 600px)",
  "@media not print",
  "@media print, (width >= 40em)",
  "@supports not (display: grid)",
  "@layer one",
  "@layer two",
  "tr.a",
);
const sheet = joined(
  "<style",
  sometimes(fc.constant(" media=print"), 8),
  ">",
  several(fc.oneof(rule, rule, joined(wrapper, "{", rule, "}")), 0, 4),
  "</style>",
);

/** Each `?` becomes a word of its own. */
const content = joined(
  "? ",
  sometimes(
    joined(one("<span", "<b", "<p"), attributes, ">? ", one("</span>", "</b>", "</p>", ""), " ? "),
    1,
  ),
);
const spans = joined(
  sometimes(one(" rowspan=0", " rowspan=2", " rowspan=3", " rowspan=-1", " rowspan=70000"), 8),
  sometimes(one(" colspan=2", " colspan=0", " colspan=2px"), 10),
);
const cell = joined(one("<td", "<td", "<TH"), attributes, spans, ">", content, one("</td>", ""));
const row = joined("<tr", attributes, ">", several(cell, 3, 4), one("</tr>", "", "</tr> stray "));
const group = joined(
  sometimes(joined(one("<thead", "<tbody", "<tfoot"), attributes, ">"), 1),
  several(row, 1, 3),
);

/** Small pages of one table, with style sheets above and below it. Its columns are 100 pixels wide. */
export function randomPages(seed, numRuns) {
  const page = joined(
    one("<!doctype html>", "<html>"),
    sheet,
    '<div class=a><table cellspacing=0 cellpadding=0 style="table-layout:fixed;width:4000px">',
    "<col width=100>".repeat(40),
    several(group, 1, 3),
    "</table></div>",
    sometimes(sheet),
  );
  return fc.sample(page, { seed, numRuns }).map((html) => {
    let words = 0;
    return html.replaceAll("?", () => `w${words++}`);
  });
}
