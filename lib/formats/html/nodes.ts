import type { DefaultTreeAdapterTypes as Tree } from "parse5";

export type Node = Tree.Node;
export type Element = Tree.Element;

export const isElement = (node: Node | null): node is Element => node !== null && "tagName" in node;
export const childrenOf = (node: Node): Node[] => ("childNodes" in node ? node.childNodes : []);

export function elementsIn(parent: Node, ...tags: string[]): Element[] {
  return childrenOf(parent).filter((node): node is Element => isElement(node) && tags.includes(node.tagName));
}

export function attribute({ attrs }: Element, wanted: string): string | undefined {
  for (const { name, value } of attrs) if (name === wanted) return value;
  return undefined;
}

/** The text that stands directly in a node. */
export function ownText(node: Node): string {
  return "value" in node
    ? node.value
    : childrenOf(node).reduce((text, child) => text + ("value" in child ? child.value : ""), "");
}
