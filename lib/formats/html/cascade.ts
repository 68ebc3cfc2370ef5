import { suitsScreen } from "./media.ts";
import { attribute, type Element, elementsIn, isElement, type Node, ownText } from "./nodes.ts";
import { keysOf, type Matcher, type Selectors } from "./selectors.ts";
import {
  type Declaration,
  type Property,
  type Rule,
  readInlineStyle,
  readStyleSheet,
} from "./style-sheet.ts";

/** How an element shows. */
export interface Style {
  display: string;
  /** It, or an element around it, is not displayed, and so takes no room. */
  gone: boolean;
  /** Anything but `visible` keeps its room. */
  visibility: string;
}

const displayed = (display: string, tags: string) => tags.split(" ").map((tag) => [tag, display] as const);
const BY_DEFAULT = new Map([
  ...displayed(
    "block",
    "address article aside blockquote caption center dd details dir div dl dt fieldset figcaption figure footer form h1 h2 h3 h4 h5 h6 header hr legend li main menu nav ol p pre section summary table ul",
  ),
  ...displayed("none", "datalist head rp"),
  ...displayed("table-header-group", "thead"),
  ...displayed("table-footer-group", "tfoot"),
]);
/** What these hold is not the page's text, whatever their style. Office keeps its settings in `xml`. */
const NO_TEXT = new Set(
  "script style title template noscript iframe noembed noframes video audio canvas xml".split(" "),
);
const PAGE: Style = { display: "block", gone: false, visibility: "visible" };
const INERT: Style = { ...PAGE, gone: true };
/** Reports repeat a few `style` attributes on every cell. */
const KEPT_STYLES = 1000;

interface Entry extends Matcher, Pick<Rule, "declarations" | "layer"> {
  order: number;
}

/** Decides what shows, by a page's own style sheets and attributes. */
export class Cascade {
  readonly #selectors: Selectors;
  readonly #entries = new Map<string, Entry[]>();
  readonly #layers = new Map<string, number>();
  readonly #inline = new Map<string, Declaration[]>();
  readonly #known = new WeakMap<Node, Style>();
  #order = 0;

  constructor(selectors: Selectors) {
    this.#selectors = selectors;
  }

  /** Takes a `<style>` element. True if it has a rule that could show or hide something. */
  learn(sheet: Element): boolean {
    const before = this.#order;
    let root: Node | null = sheet;
    while (isElement(root)) root = root.parentNode;
    const applies =
      root?.nodeName === "#document" &&
      /^(text\/css)?$/i.test(attribute(sheet, "type") ?? "") &&
      suitsScreen(attribute(sheet, "media") ?? "");
    for (const { selectors, ...rule } of applies ? readStyleSheet(ownText(sheet), this.#layers) : [])
      for (const matcher of this.#selectors.compile(selectors)) {
        const entries = this.#entries.get(matcher.key) ?? [];
        entries.push({ ...matcher, ...rule, order: this.#order++ });
        this.#entries.set(matcher.key, entries);
      }
    return this.#order > before;
  }

  /** For an element whose parent's style is not at hand. */
  styleOf(element: Element): Style {
    const unknown: Element[] = [];
    let node: Node | null = element;
    for (; isElement(node) && !this.#known.has(node); node = node.parentNode) unknown.push(node);
    let style = (node && this.#known.get(node)) ?? (node?.nodeName === "#document" ? PAGE : INERT);
    for (const inner of unknown.reverse()) {
      style = this.within(style, inner);
      this.#known.set(inner, style);
    }
    return style;
  }

  within(outer: Style, element: Element): Style {
    const { tagName, parentNode } = element;
    const declared = this.#declared(element);
    const isClosed = tagName === "dialog" && attribute(element, "open") === undefined;
    const usual = isClosed ? "none" : (BY_DEFAULT.get(tagName) ?? "inline");
    let { display = attribute(element, "hidden") === undefined ? usual : "none", visibility = "inherit" } =
      declared;
    if (display === "inherit") display = outer.display;
    else if (display.startsWith("revert")) display = usual;
    else if (display === "initial" || display === "unset") display = "inline";
    if (NO_TEXT.has(tagName) || (isFolded(parentNode) && element !== elementsIn(parentNode, "summary")[0]))
      display = "none";
    if (visibility === "initial") visibility = "visible";
    else if (!/^(visible|hidden|collapse)$/.test(visibility)) visibility = outer.visibility;
    // Only Office hides this, so it keeps the room that a browser gives it.
    if (declared["mso-hide"] === "all") visibility = "hidden";
    return { display, gone: outer.gone || display === "none", visibility };
  }

  #declared(element: Element): Partial<Record<Property, string>> {
    const declared: Partial<Record<Property, string>> = {};
    const style = attribute(element, "style");
    if (this.#order === 0 && style === undefined) return declared;
    const matching = keysOf(element).flatMap(
      (key) => this.#entries.get(key)?.filter(({ matches }) => matches(element)) ?? [],
    );
    const inline = style === undefined ? [] : this.#inlineStyle(style);
    if (matching.length + inline.length === 0) return declared;
    // The last to be applied wins. Among important declarations, layers rank the other way round.
    for (const pass of [false, true]) {
      matching.sort(
        (a, b) =>
          (pass ? b.layer - a.layer : a.layer - b.layer) ||
          a.specificity - b.specificity ||
          a.order - b.order,
      );
      for (const declarations of [...matching.map((entry) => entry.declarations), inline])
        for (const { property, value, important } of declarations)
          if (important === pass) declared[property] = value;
    }
    return declared;
  }

  #inlineStyle(style: string): Declaration[] {
    if (this.#inline.size > KEPT_STYLES) this.#inline.clear();
    if (!this.#inline.has(style)) this.#inline.set(style, readInlineStyle(style));
    return this.#inline.get(style) as Declaration[];
  }
}

/** A `<details>` that shows its summary alone. */
export function isFolded(node: Node | null): node is Element {
  return isElement(node) && node.tagName === "details" && attribute(node, "open") === undefined;
}
