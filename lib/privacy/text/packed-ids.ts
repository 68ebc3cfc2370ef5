import { eachMatch, type Finder } from "./finder.ts";

const FIELD = /(?<=[;|])[\w:-]{16,80}(?=[;|])/g;

/** Drawn at random, as a hash is. */
export function isOpaque(value: string): boolean {
  const turns = value.match(/\d\p{L}|\p{Ll}\p{Lu}/gu)?.length ?? 0;
  return value.length >= 12 && turns >= 3 && !value.includes(" ") && /\d/.test(value);
}

/** A cell may pack a record, such as `time;author;comment`. Among people, a random code there does not pass. */
export const findPackedIds: Finder = (text, report, { aboutPeople }) => {
  if (!aboutPeople || !(text.includes(";") || text.includes("|"))) return;
  eachMatch(FIELD, text, ([field], end) => {
    if (isOpaque(field)) report(end - field.length, end, "id");
  });
};
