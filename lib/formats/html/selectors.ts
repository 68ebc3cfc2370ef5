import { compile, type Options } from "css-select";
import { isTraversal, parse, type Selector, SelectorType } from "css-what";
import nthCheck from "nth-check";
import { attribute, childrenOf, type Element, isElement, type Node, ownText } from "./nodes.ts";

export interface Matcher {
  matches(element: Element): boolean;
  specificity: number;
  /** One of the `keysOf` every element that it matches. */
  key: string;
}

/** States that no element of a page is in when it has only been opened. */
const STATES = [
  "focus",
  "focus-within",
  "focus-visible",
  "target",
  "modal",
  "popover-open",
  "invalid",
  "placeholder-shown",
  "indeterminate",
  "fullscreen",
  "host",
];
/** The library's additions to CSS, for which a browser would drop the rule. */
const NOT_CSS =
  /^(i?contains|matches|parent|header|selected|button|input|text|checkbox|file|password|radio|reset|image|submit)$/;
const [ID, CLASS, TAG] = [2 ** 20, 2 ** 10, 1];

/** What to look an element's rules up by. */
export function keysOf(element: Element): string[] {
  const keys = ["*", element.tagName];
  for (const { name, value } of element.attrs) {
    if (name === "id") keys.push(`id ${value.toLowerCase()}`);
    if (name === "class") for (const each of value.toLowerCase().split(/\s+/)) keys.push(`class ${each}`);
  }
  return keys;
}

/** Written as `#id` or `.class`, and not in brackets. */
const isShorthand = (token: Selector): token is Selector & { name: string; value: string } =>
  token.type === SelectorType.Attribute && token.ignoreCase === "quirks";

function keyOf(selector: Selector[]): string {
  const last = selector.slice(selector.findLastIndex(isTraversal) + 1);
  const named = last.find(isShorthand);
  if (named) return `${named.name} ${named.value.toLowerCase()}`;
  return last.find((token) => token.type === SelectorType.Tag)?.name.toLowerCase() ?? "*";
}

function specificityOf(selector: Selector[]): number {
  const weights = selector.map((token) => {
    if (token.type === SelectorType.Attribute) return isShorthand(token) && token.name === "id" ? ID : CLASS;
    if (token.type !== SelectorType.Pseudo) return token.type === SelectorType.Tag ? TAG : 0;
    if (NOT_CSS.test(token.name)) throw new SyntaxError(token.name);
    if (!Array.isArray(token.data)) return CLASS;
    return token.name === "where" ? 0 : Math.max(0, ...token.data.map(specificityOf));
  });
  return weights.reduce((sum, weight) => sum + weight, 0);
}

/** An element's place among its siblings, from 0. */
interface Place {
  siblings: Element[];
  index: number;
  ofType: Element[];
  indexOfType: number;
}

/**
 * Compiles selectors for one page. The library would count an element's siblings anew for each, which takes
 * quadratic time down a table's rows, so places are counted here, once.
 */
export class Selectors {
  readonly #places = new WeakMap<Node, Place>();
  readonly #pseudos: Record<string, (element: Element, argument?: string | null) => boolean> = {};
  readonly #options: Options<Node, Element>;
  readonly #looksInside: (node: Node) => void;
  #made = 0;

  /** @param looksInside Told of each node whose children decide a match. */
  constructor(quirksMode: boolean, looksInside: (node: Node) => void) {
    this.#looksInside = looksInside;
    const getChildren = (node: Node): Node[] => {
      looksInside(node);
      return childrenOf(node);
    };
    for (const state of STATES) this.#pseudos[state] = () => false;
    this.#options = {
      quirksMode,
      pseudos: this.#pseudos,
      relativeSelector: false,
      adapter: {
        isTag: isElement,
        getAttributeValue: attribute,
        hasAttrib: (element, name) => attribute(element, name) !== undefined,
        getName: ({ tagName }) => tagName,
        getParent: ({ parentNode }) => parentNode,
        getChildren,
        getSiblings: (node) => getChildren((node as Element).parentNode as Node),
        prevElementSibling: (node) => {
          const { siblings, index } = this.#placeOf(node as Element);
          return siblings[index - 1] ?? null;
        },
        // The library calls an element of spaces empty, which a browser does not.
        getText: (node) => ownText(node).replace(/\s/g, "_"),
        removeSubsets: (nodes) => nodes,
      },
    };
  }

  /** One for each selector of a list that can match an element. As in a browser, a faulty one voids them all. */
  compile(list: string): Matcher[] {
    try {
      return parse(list)
        .filter((selector) => {
          const part = selector.findIndex(({ type }) => type === SelectorType.PseudoElement);
          if ([selector[0], ...selector.slice(part)].some(isTraversal)) throw new SyntaxError(list);
          return part < 0;
        })
        .map((selector) => ({
          specificity: specificityOf(selector),
          key: keyOf(selector),
          matches: compile([this.#counted(selector)], this.#options),
        }));
    } catch {
      return [];
    }
  }

  /** The same selector, with `:nth-child()`, its kin and `~` answered from the places. */
  #counted(selector: Selector[]): Selector[] {
    let tokens: Selector[] = [];
    for (const token of selector) {
      if (token.type === SelectorType.Sibling && tokens.length > 0) {
        const matches = compile([tokens], this.#options);
        const firsts = new WeakMap<Element[], number>();
        const isOrFollows = ({ siblings, index }: Place): boolean => {
          const first = firsts.get(siblings) ?? siblings.findIndex((sibling) => matches(sibling));
          firsts.set(siblings, first);
          return first >= 0 && first <= index;
        };
        tokens = [this.#pseudo(isOrFollows), { type: SelectorType.Adjacent }];
      } else if (token.type !== SelectorType.Pseudo) tokens.push(token);
      else if (Array.isArray(token.data))
        tokens.push(
          token.name === "has" ? token : { ...token, data: token.data.map((inner) => this.#counted(inner)) },
        );
      else if (
        /^nth-(last-)?(child|of-type)$/.test(token.name) &&
        token.data &&
        !token.data.includes(" of ")
      ) {
        const isNth = nthCheck(token.data);
        const [fromEnd, byType] = [token.name.includes("last"), token.name.includes("type")];
        tokens.push(
          this.#pseudo((place) => {
            const [all, index] = byType ? [place.ofType, place.indexOfType] : [place.siblings, place.index];
            return isNth(fromEnd ? all.length - 1 - index : index);
          }),
        );
      } else tokens.push(token);
    }
    return tokens;
  }

  #pseudo(test: (place: Place) => boolean): Selector {
    const name = `place ${this.#made++}`;
    this.#pseudos[name] = (element) => test(this.#placeOf(element));
    return { type: SelectorType.Pseudo, name, data: null };
  }

  #placeOf(element: Element): Place {
    const parent = element.parentNode as Node;
    this.#looksInside(parent);
    if (!this.#places.has(element)) {
      const siblings = childrenOf(parent).filter(isElement);
      const byType = new Map<string, Element[]>();
      siblings.forEach((sibling, index) => {
        const ofType = byType.get(sibling.tagName) ?? [];
        byType.set(sibling.tagName, ofType);
        this.#places.set(sibling, { siblings, index, ofType, indexOfType: ofType.push(sibling) - 1 });
      });
    }
    return this.#places.get(element) as Place;
  }
}
