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

/** What a field of a form shows. Undefined for any other element, and for a field that shows no value. */
export function fieldText(element: Element): string | undefined {
  if (element.tagName === "input") {
    const isUnread = /^(hidden|password|checkbox|radio|file|image|button|submit|reset|range|color)$/i;
    return isUnread.test(attribute(element, "type") ?? "") ? undefined : attribute(element, "value");
  }
  if (element.tagName !== "select") return undefined;
  const options = [element, ...elementsIn(element, "optgroup")].flatMap((group) =>
    elementsIn(group, "option"),
  );
  const chosen = options.findLast((option) => attribute(option, "selected") !== undefined) ?? options[0];
  return chosen ? ownText(chosen) : "";
}
