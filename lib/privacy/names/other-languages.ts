// Names in text are found in the languages of traits.ts. This tells when a text is in another.

const OTHER_SCRIPT = /[^\P{L}\p{sc=Latin}\p{sc=Common}]/gu;
/** Letters that none of those languages writes. */
const OTHER_LETTER = /[åøðþąćęłńśźżčďěľňřšťůžőűğışășțđơưāēīūėįųạ-ỹ]/;
/** The commonest words of other languages in Latin letters, where they are no words of those. */
const OTHER_WORDS = new Set(
  `och att inte är för från ikke og av på jeg että oli mutta kanssa się że dla przez oraz jsem není nebo
  nije će az és egy hogy bir için ile değil și în pentru yang untuk dengan tidak sudah akan dari ini
  itu ang mga ng siya kwa katika hii alikuwa và không của`.split(/\s+/),
);
const LONGEST_READ = 400;
/** A few remarks in another language are worth saying, and a stray symbol is not. */
const SHARE = 0.05;

function isOther(cell: string): boolean {
  const text = cell.slice(0, LONGEST_READ);
  if ((text.match(OTHER_SCRIPT)?.length ?? 0) >= 4) return true;
  // A word with a capital may be a name, which says nothing about the text around it.
  const words = text.match(/(?<!\p{L})\p{Ll}+/gu) ?? [];
  const telling = words.filter((word) => OTHER_WORDS.has(word) || OTHER_LETTER.test(word)).length;
  return telling > 0 && telling >= words.length / 8;
}

/** Whether some of a column's text is in a language whose names are not known. */
export function inOtherLanguage(cells: string[]): boolean {
  const others = cells.filter(isOther).length;
  return others > 0 && others >= cells.length * SHARE;
}
