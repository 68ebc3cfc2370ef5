/** "1,204". The first use of `Intl` would add a tenth to a short command's time. */
export function formatCount(count: number): string {
  return String(count).replace(/\B(?=(?:\d{3})+$)/g, ",");
}

/** "1 row", "1,204 rows". */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${formatCount(count)} ${count === 1 ? one : many}`;
}

/** "a", "a and b", "a, b and 3 more". `total` counts items that were not passed in too. */
export function listed(items: readonly string[], most = Infinity, total = items.length, and = "and"): string {
  const shown = items.slice(0, most);
  if (total > shown.length) shown.push(`${formatCount(total - shown.length)} more`);
  const last = shown.pop() ?? "";
  return shown.length === 0 ? last : `${shown.join(", ")} ${and} ${last}`;
}

/** "customerName" becomes "customer Name". */
export function withoutCamelCase(text: string): string {
  return text.replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2");
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
