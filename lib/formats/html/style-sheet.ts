import type { CssNode, List } from "css-tree";
import parse from "css-tree/parser";
import { isSupported, suitsScreen } from "./media.ts";

const OPTIONS = { parseRulePrelude: false, parseAtrulePrelude: false, parseValue: false };
const GLOBAL = "inherit|initial|unset|revert|revert-layer";
/** The properties that decide what shows, and their values. A browser passes over any other value. */
const VALUES = {
  display: new RegExp(
    `^(${GLOBAL}|none|contents|table-(caption|cell|(column|row)(-group)?|(header|footer)-group)|(inline-|-webkit-(inline-)?)?(block|table|flex|grid|box)|((inline|block|flow|flow-root|table|flex|grid|ruby|list-item)( |$))+)$`,
  ),
  visibility: new RegExp(`^(${GLOBAL}|visible|hidden|collapse)$`),
  "mso-hide": /^(all|screen|none)$/,
};
const MENTIONED = new RegExp(Object.keys(VALUES).join("|"), "i");
/** Rules within rules repeat their selectors, so those could double at each step. */
const LONGEST_SELECTOR = 100_000;

export type Property = keyof typeof VALUES;

export interface Declaration {
  property: Property;
  value: string;
  important: boolean;
}

export interface Rule {
  selectors: string;
  declarations: Declaration[];
  /** The place of its `@layer` among the page's, or `Infinity` outside any. */
  layer: number;
}

const childrenOf = (node: CssNode | null): CssNode[] =>
  node && "children" in node ? ((node.children as List<CssNode> | null)?.toArray() ?? []) : [];

const textOf = (node: CssNode | null): string =>
  node?.type === "Raw" ? node.value.replace(/\/\*.*?(\*\/|$)/gs, "").trim() : "";

function declarationsAmong(nodes: CssNode[]): Declaration[] {
  return nodes.flatMap((node) => {
    if (node.type !== "Declaration") return [];
    const property = node.property.toLowerCase() as Property;
    if (!Object.hasOwn(VALUES, property)) return [];
    const value = textOf(node.value).toLowerCase().replace(/\s+/g, " ");
    const flag = String(node.important).toLowerCase();
    const important = flag === "true" || flag === "important";
    return VALUES[property].test(value) && (important || flag === "false")
      ? [{ property, value, important }]
      : [];
  });
}

/** What a `style` attribute says about showing its element. */
export function readInlineStyle(style: string): Declaration[] {
  return MENTIONED.test(style)
    ? declarationsAmong(childrenOf(parse(style, { ...OPTIONS, context: "declarationList" })))
    : [];
}

/**
 * The rules of a style sheet that bear on what shows on a screen, in their order.
 * @param layers The places of the page's layers by name, to which it adds.
 */
export function readStyleSheet(sheet: string, layers: Map<string, number>): Rule[] {
  const rules: Rule[] = [];
  const placeOf = (name: string): number => {
    if (!layers.has(name)) layers.set(name, layers.size);
    return layers.get(name) as number;
  };

  function visit(nodes: CssNode[], layer: number, outer?: string): void {
    const declarations = declarationsAmong(nodes);
    if (outer && declarations.length > 0) rules.push({ selectors: outer, declarations, layer });
    for (const node of nodes) {
      if (node.type === "Rule") {
        const selectors = outer ? nested(textOf(node.prelude), outer) : textOf(node.prelude);
        if (selectors.length < LONGEST_SELECTOR) visit(childrenOf(node.block), layer, selectors);
      } else if (outer && (node.type === "Raw" || node.type === "Declaration")) {
        // The parser knows a rule within a rule only by a leading `&`, and takes `td:empty {}` for a declaration.
        const text = node.type === "Raw" ? textOf(node) : `${node.property}:${textOf(node.value)}`;
        if (text.includes("{") && MENTIONED.test(text)) visit(childrenOf(parse(text, OPTIONS)), layer, outer);
      } else if (node.type === "Atrule") {
        const [name, prelude, inner] = [
          node.name.toLowerCase(),
          textOf(node.prelude),
          childrenOf(node.block),
        ];
        if (name === "layer") {
          const [place] = prelude.split(",").map((each) => placeOf(each.trim() || ` ${layers.size}`));
          visit(inner, place, outer);
        } else if (name === "media" ? suitsScreen(prelude) : name === "supports" && isSupported(prelude))
          visit(inner, layer, outer);
      }
    }
  }

  if (MENTIONED.test(sheet) || sheet.includes("@layer")) visit(childrenOf(parse(sheet, OPTIONS)), Infinity);
  return rules;
}

function nested(selectors: string, outer: string): string {
  const each = selectors.split(/,(?![^([]*[)\]])/).map((own) => (own.includes("&") ? own : `& ${own}`));
  return each.join().replaceAll("&", () => `:is(${outer})`);
}
