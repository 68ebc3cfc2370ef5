import { readdirSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import { Marked, Renderer, type Token, type Tokens } from "marked";
import { getHeadingList, gfmHeadingId } from "marked-gfm-heading-id";
import { PAGE_START } from "./page.ts";

/** Its lists of pages, with their headings, are every page's menu. */
const CONTENTS = "docs/README.md";

const read = (path: string): string => readFileSync(path, "utf8");
export const pageOf = (source: string): string =>
  `${basename(source, ".md").replace("README", "index").toLowerCase()}.html`;

const markdown = new Marked(gfmHeadingId(), {
  walkTokens(token) {
    if (token.type === "link") token.href = token.href.replace(/^[^:#]+\.md/, pageOf);
  },
  renderer: {
    // What scrolls sideways on a phone must be within the keyboard's reach.
    table(token) {
      return Renderer.prototype.table.call(this, token).replace("<table", '<table tabindex="0"');
    },
    code(token) {
      return Renderer.prototype.code.call(this, token).replace("<pre", '<pre tabindex="0"');
    },
  },
});

function menu(current: string): string {
  const tokens = markdown.lexer(read(CONTENTS)).filter(({ type }) => type !== "space");
  const linksOf = (token: Token): Tokens.Link[] =>
    token.type === "list"
      ? token.items
          .map(({ text }: Tokens.ListItem) => markdown.Lexer.lexInline(text)[0])
          .filter(({ type }: Token) => type === "link")
      : [];
  const item = ({ href, text }: Tokens.Link): string =>
    `<li><a href="${pageOf(href)}"${pageOf(href) === current ? ' aria-current="page"' : ""}>${text}</a></li>`;
  return tokens
    .map((token, at) => ({ heading: tokens[at - 1] as Tokens.Heading, links: linksOf(token) }))
    .filter(({ links }) => links.length > 0)
    .map(({ heading, links }) => `<h2>${heading.text}</h2><ul>${links.map(item).join("")}</ul>`)
    .join("");
}

function page(source: string): string {
  const body = markdown.parse(read(source), { async: false });
  const [{ text: title }] = getHeadingList();
  return `${PAGE_START}
<meta name="viewport" content="width=device-width, initial-scale=1"/>
<meta name="color-scheme" content="light dark"/>
<title>${title} · Colander</title>
<link rel="icon" href="../icon.svg" type="image/svg+xml"/>
<link rel="stylesheet" href="manual.css"/>
</head><body>
<header><a href="index.html"><img src="../icon.svg" alt=""/>Colander manual</a><a href="../">Open Colander</a></header>
<main>${body}</main>
<nav aria-label="Pages">${menu(pageOf(source))}</nav>
</body></html>
`;
}

/** The manual as pages that need no script, by their paths in the app. */
export function manualFiles(): Record<string, string> {
  const docs = readdirSync("docs").filter((name) => name.endsWith(".md"));
  const sources = [...docs.map((name) => `docs/${name}`), "CHANGELOG.md"];
  return {
    "manual/manual.css": read("app/theme.css") + read("app/manual.css"),
    ...Object.fromEntries(sources.map((source) => [`manual/${pageOf(source)}`, page(source)])),
  };
}
