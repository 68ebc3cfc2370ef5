/** Says which file or table a message is about, once. */

const INSIDE = " › ";

/** Where `message` has `name` as a name. One that is a plain word may be there by chance, so it counts only as the subject. */
function placeOf(name: string, message: string): number {
  const opens = /[./\\]\w/.test(name) ? /(?:^|[\s"])$/ : /^(?:Cannot read |Sheet "?)?$/;
  for (let at = message.indexOf(name); name !== "" && at >= 0; at = message.indexOf(name, at + 1))
    if (opens.test(message.slice(0, at)) && /^[.,:"]*(?:\s|$)/.test(message.slice(at + name.length)))
      return at;
  return -1;
}

/**
 * @param title A path, or the parts of one table's name, as in `staff.xlsx › Pay`.
 * @param lead Words the parts that the message lacks.
 */
export function naming(title: string, message: string, lead = (name: string) => `${name}: `): string {
  let text = message;
  const lacking = title.split(INSIDE).filter((part) => {
    if (placeOf(part, text) >= 0) return false;
    // The engine knows a file without its folder, which may be all that tells two files apart.
    const folder = /^.*[\\/]/s.exec(part)?.[0] ?? "";
    const at = placeOf(part.slice(folder.length), text);
    if (at >= 0) text = text.slice(0, at) + folder + text.slice(at);
    return at < 0;
  });
  return lacking.length > 0 ? lead(lacking.join(INSIDE)) + text : text;
}
