/** Whether a line below a table's records is one more of them. It is a footer only if no record follows it. */
import { fitsStyle, isUneven, lacking, misplaced, type TableShape, typeOf } from "./shape.ts";
import { countWords, fold, hasKey, type TextRow } from "./text-row.ts";
import { compare, hasBothSigns, type Totals } from "./totals.ts";
import { isBareTotal, speaksOfTotal } from "./words.ts";

/** A line is left out unasked only where it is `proven` to be no record. */
export type Standing = "row" | "unsure" | "proven";

/** What stands between the last record and a line. */
export interface Setting {
  /** A blank line. */
  apart: boolean;
  /** The weakest standing of the lines between, if there are any. */
  above?: Standing;
}

const STANDINGS: Standing[] = ["row", "unsure", "proven"];
const strongest = (...all: Standing[]): Standing =>
  STANDINGS[Math.max(...all.map((standing) => STANDINGS.indexOf(standing)))];

/** The ways in which a line is like or unlike the records. */
function signsOf(shape: TableShape, row: TextRow, apart: boolean) {
  const { columns } = shape;
  const { places } = row;
  const amounts = places.filter((at) => row.typeAt(at) === "number" && typeOf(columns[at]) === "number");
  const labels = places.filter((at) => row.typeAt(at) !== "number" && row.typeAt(at) !== "empty");
  const isOwn = (at: number): boolean => row.typeAt(at) === typeOf(columns[at]);
  const lacks = lacking(shape, row).length > 0;
  const uneven = isUneven(shape, row);
  // Words are usual enough among codes.
  const strays = misplaced(shape, row).filter(
    (at) => lacks || uneven || apart || typeOf(columns[at]) !== "code",
  );
  return {
    amounts,
    labels,
    strays,
    lacks,
    uneven,
    named: labels.some((at) => speaksOfTotal(row.cells[at]) && !columns[at]?.values.has(fold(row.cells[at]))),
    /** It has a code or an email of its own, as only a record has. */
    keyed: labels.some((at) => isOwn(at) && row.typeAt(at) !== "date" && row.typeAt(at) !== "boolean"),
    /** Its column holds the same label above. */
    recurs: labels.some((at) => columns[at]?.values.has(fold(row.cells[at]))),
    /** It says no more than a label and figures. */
    bare: labels.length - strays.length <= 1 && !labels.some(isOwn),
  };
}

type Signs = ReturnType<typeof signsOf>;

/**
 * @param totals Those of all the records above. Without them, a line that may hold their sum or their count is unsure.
 */
export function footerStanding(
  shape: TableShape,
  row: TextRow,
  setting: Setting,
  totals?: () => Totals,
): Standing {
  // Half of a quoted cell is damage, which has a question of its own.
  if (row.broken || /^[^"]*"$/.test(row.lead) || shape.totals.rows === 0) return "row";
  const signs = signsOf(shape, row, setting.apart);
  const byShape = shape.width === 1 ? inList(row, signs, setting) : asNote(shape, row, signs, setting);
  if (byShape === "proven" || !mayAddUp(shape, row, signs)) return byShape;
  const all = totals?.();
  return all
    ? strongest(byShape, asSums(row, signs, all), asCount(shape, row, signs, all, setting.apart))
    : "unsure";
}

/** In one column every value is alone on its line, and a blank line may be an empty value. */
function inList(row: TextRow, { strays, named }: Signs, { apart }: Setting): Standing {
  const isNote = hasKey(row.lead) || (named && /\d/.test(row.lead)) || (apart && countWords(row.lead) > 3);
  return strays.length > 0 && isNote ? "unsure" : "row";
}

/** A sentence, or a key and its value. */
function asNote(shape: TableShape, row: TextRow, signs: Signs, { apart, above }: Setting): Standing {
  const { amounts, strays, lacks, uneven, named, bare } = signs;
  const { lead, first, isLone } = row;
  const column = shape.columns[first];
  const isStray = strays.includes(first);
  if (uneven && !/[\p{L}\d]/u.test(row.cells.join(""))) return "proven";
  const isKeyAndValue = row.filled === 2 && /[:：]$/.test(lead);
  if (!bare && !isLone && !isKeyAndValue)
    return named && strays.length > 0 && !signs.keyed ? "unsure" : "row";
  if (row.typeAt(first) !== "text" && column && !above) return "row";

  const words = countWords(row.cells.join(" ").trim());
  const isKey = hasKey(lead) && !column?.hasKeys;
  const isSentence = isLone && words > 2 && (!column || isStray || words > column.mostWords + 1);
  const isPair = row.filled <= 2 || amounts.length === row.filled - 1;
  const isNote = isLone || (isPair && (lacks || uneven));
  const isFirmlyStray = isStray && column.filled > 1 && (apart || typeOf(column) !== "code");

  if (isFirmlyStray && (isNote ? isKey || isSentence || apart || named : isKey)) return "proven";
  if (uneven && apart && isNote && (isKey || isSentence)) return "proven";
  // Among words, no record could be where all are whole, no blank line parts them, and none is written so.
  const isProse = isKey ? words > 1 : isSentence && words > 2 * (column?.mostWords ?? 0) + 2;
  if (apart && isProse && (isLone || isKeyAndValue) && isUnbroken(shape)) return "proven";
  const isClosed = above === "proven" && isNote;
  if (isClosed && ((isLone && !column?.standsAlone) || isKey || isBareTotal(lead))) return "proven";
  if (above === "proven" && (isStray || uneven)) return "proven";
  if (above && (isNote || named)) return "unsure";

  if (isLone) {
    const isUsual = column?.standsAlone || column?.values.has(fold(lead));
    const isOdd = isSentence || isKey || isStray || isBareTotal(lead);
    return (isUsual ? apart && (isSentence || isKey) : apart || isOdd) ? "unsure" : "row";
  }
  const lacksKey = lacking(shape, row).some((lacked) => (typeOf(lacked) ?? "number") !== "number");
  const isLarge = amounts.some((at) => compare(shape.totals, at, row.cells[at]).standsOut);
  const isLabel = isStray && ((lacks && signs.labels.length === 1) || amounts.length === 1);
  if (amounts.length > 0 && (isLabel || (named && (isLarge || lacksKey)))) return "unsure";
  if (!isNote) return apart && isKey && shape.width === 2 ? "unsure" : "row";
  const isOdd = isKey || isBareTotal(lead);
  return isOdd || (apart && (named || (uneven && !fitsStyle(shape, row, first)))) ? "unsure" : "row";
}

function isUnbroken({ columns, totals: { rows }, gaps }: TableShape): boolean {
  return gaps === 0 && rows > 2 && columns.filter(({ filled }) => filled === rows).length > 2;
}

function asSums(row: TextRow, signs: Signs, totals: Totals): Standing {
  const { amounts, labels, strays, lacks, named, keyed, bare, recurs } = signs;
  const compared = amounts.map((at) => compare(totals, at, row.cells[at]));
  const sums = compared.flatMap(({ sum }) => sum ?? []);
  const isOdd = lacks || strays.length > 0;
  if (sums.length === 0)
    return isBareTotal(row.lead) && bare && compared.some(({ isMean }) => isMean) ? "unsure" : "row";
  const isCertain = sums.includes("certain") || sums.filter((sum) => sum === "likely").length > 1;
  const isLikely = isCertain || sums.includes("likely");
  if (!isLikely && !named && (2 * sums.length < amounts.length || totals.rows < 2)) return "row";
  if (keyed || compared.some(({ isNext }) => isNext)) return isLikely && (named || isOdd) ? "unsure" : "row";
  const isLabelled = bare && ((named && isBareTotal(row.lead)) || (lacks && strays.includes(row.first)));
  const addsUp = 2 * sums.filter((sum) => sum !== "a repeat").length >= amounts.length;
  if (isLikely ? named || strays.length > 0 : isLabelled && addsUp) return "proven";
  if (bare && addsUp && (isCertain ? isOdd || labels.length > 0 : isLikely && isOdd && !recurs))
    return "proven";
  return isCertain || (bare && (isLikely || isOdd || named)) ? "unsure" : "row";
}

/** The one whole number that a line holds beside its words, as in `12 rows` or `Anzahl;12`. */
function countIn(row: TextRow, { labels, lacks, uneven, strays }: Signs): number | undefined {
  if (row.filled > 2 || labels.length !== 1 || !(lacks || uneven || strays.length > 0)) return undefined;
  const numbers = row.cells.join("|").match(/\d+(?:[., ]\d{3})*(?:[.,]\d+)?/g) ?? [];
  return numbers.length === 1 && !/[.,]\d\d?$/.test(numbers[0])
    ? Number(numbers[0].replace(/\D/g, ""))
    : undefined;
}

function asCount(shape: TableShape, row: TextRow, signs: Signs, totals: Totals, apart: boolean): Standing {
  const { rows } = totals;
  const { labels, amounts, strays, lacks, uneven } = signs;
  if (
    rows < 2 ||
    countIn(row, signs) !== rows ||
    amounts.some((at) => compare(totals, at, row.cells[at]).isNext)
  )
    return "row";
  const column = shape.columns[labels[0]];
  // `Task 40` follows `Task 39`.
  const pattern = (cell: string): string => fold(cell).replace(/\d+/g, "0");
  const label = pattern(row.cells[labels[0]]);
  if (
    row.typeAt(labels[0]) !== "text" ||
    [...(column?.values ?? [])].some((value) => pattern(value) === label)
  )
    return "row";
  if (
    (strays.includes(row.first) && (lacks || uneven) && (row.first === 0 || rows > 2)) ||
    isBareTotal(row.lead) ||
    (hasKey(row.lead) && !column?.hasKeys && row.first === 0) ||
    (uneven && row.filled === 1)
  )
    return "proven";
  if (row.filled === 1 && (rows >= 20 || (apart && rows > 2))) return "proven";
  return rows < 3 && amounts.length > 0 ? "row" : "unsure";
}

/** Whether the first records leave it possible that a line holds the sums or the count of all. If not, none is added up. */
function mayAddUp(shape: TableShape, row: TextRow, signs: Signs): boolean {
  const { totals } = shape;
  const { amounts, labels, strays, lacks, named, bare } = signs;
  if ((countIn(row, signs) ?? 0) >= totals.rows || asSums(row, signs, totals) !== "row") return true;
  if (!named && strays.length === 0 && !(bare && (lacks || labels.length > 0))) return false;
  return amounts.some(
    (at) =>
      compare(totals, at, row.cells[at]).mayBeLongerSum ||
      (hasBothSigns(totals, at) && (named || lacks || strays.length > 0)),
  );
}
