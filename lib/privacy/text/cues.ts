// The words before a number often say what it is, in any of the seven languages.

/** How far before a number a cue may stand. */
const REACH = 40;

export type Cue = (text: string, start: number) => boolean;

/** Any of the words, with no other number or mask between it and this one. */
function earlier(words: string, between = ""): Cue {
  // The first look spares trying every word at each place in a run of numbers.
  const cue = new RegExp(String.raw`(?=[^\d ])(?<![a-z])(?:${words})(?![a-z])[^\d\]]*${between}$`, "i");
  return (text, start) => start > 1 && cue.test(text.slice(Math.max(0, start - REACH), start));
}

/** Any of the words, followed by nothing but "no.", "is" or the like. */
function justBefore(words: string): Cue {
  const filler = "n[or]|n[°º]|num|number|nummer|num[eé]ro|id|code|is|was|of|ist|est|es";
  const cue = new RegExp(
    `(?<=(?<![a-z])(?:${words})(?:[ .:#_=-]{0,3}(?:${filler})){0,2}[ .:#=-]{0,3})`,
    "iy",
  );
  return (text, start) => {
    cue.lastIndex = start;
    return start > 0 && cue.test(text);
  };
}

export const phoneCue: Cue = earlier(
  `(?:tele|cell)?phones?|t[eé]l|t[eé]l[eé](?:f|ph)oo?n[a-z]*|ph|mob|mobi[a-z]+|m[oó]vil|cell|cel+ular[e]?|telem[oó]vel|fax|call(?:ed|ing|s|back)?|dial(?:l?ed)?|r[aiu]ng|phoned|landline|texted|answer(?:s|ing)?|reach(?:ed|able)?|contact|text|messages?|sms|whatsapp|voicemail|(?:my|his|her|their|new|home|work) number|(?:mon|son|mi|su|meu|seu|mio|suo) n[uú]m[eé]ro|(?:meine|seine|ihre|mijn|zijn|haar) nummer|(?:desk|office|home|work)(?=:)|handy[a-z]*|(?:an|r[uü]ck)?ruf[a-z]*|erreichbar|r?appel[a-z]*|joindre|joignable|portable|ll[aá]m[a-z]+|lig(?:ue|ar)|chiam[a-z]+|bel(?:len)?|bereikbaar`,
  // Or another phone, in a list of them.
  String.raw`(?:(?:\d[ ().-]{0,2}){6,14}\d(?:[,;]| ?/| (?:or|and|oder|ou|o|of)(?: at| on)?) )?`,
);

export const cardCue: Cue = earlier(
  "cards?|cc|visa|mastercard|amex|maestro|credit|debit|(?:kredit)?karte[a-z]*|carte|tarjeta|cart[aã]o|carta|kaart|creditcard",
);

export const ipCue: Cue = earlier("ip|ipv4|address|adresse|host|server|dns|client|login");

export const accountCue: Cue = justBefore(
  String.raw`(?<=\d\d[ -]\d\d[ -]\d\d[ ,;]{1,3})(?:account|acct?|a/c)|iban|bank account|acc(?:oun)?t(?= ?(?:n[ou]|#))|sort code|routing|konto|kontonummer|rekening|rekeningnummer`,
);

const THINGS =
  "order|quote|rma|receipt|costs?|invoice|inv|ref|reference|ticket|case|tracking|shipment|parcel|sku|item|part|serial|model|batch|lot|po|transaction|txn|isbn(?:-1[03])?|issn|ean|upc|gtin|imei|doi|v|ver|version|build|release|firmware|section|total|amount|price|paid|pays?|owes?|sum|balance|budget|salary|worth|(?:refund|payment|fee|cost|total) of|qty|quantity|usd|eur|gbp|[$€£]|bestellung|bestell|rechnung|auftrag|artikel|commande|facture|pedido|factura|fatura|ordine|fattura|bestelling|factuur";

/** A number that names a thing or an amount, whatever its shape. */
export const thingCue: Cue = justBefore(THINGS);

/** Its clause speaks of things, as in "orders from May were 1 and 2". */
export const thingsCue: Cue = earlier(
  String.raw`(?:${THINGS})s?(?![^]*[,.;] \D)`,
  String.raw`(?:\d+(?:,| and| or) )?`,
);

const otherCue: Cue = justBefore(
  "error|err|fehler|erreur|errore|erro|fout|status|port|ext|extension|room|terminal|store|branch|flight|booking|request|incident|asset|laptop|pc|host|server|phone|tel|mobile|call(?:ed)?|fax|zip|postcode|year|since|until|before|after",
);

/** A nearer word says what the value is, so a label further back does not. */
export const claimedCue: Cue = (text, start) => thingCue(text, start) || otherCue(text, start);

/** In "Re order: 312-555-0166" the word says what the note is about, and not what the number is. */
export const topicCue: Cue = (text, start) =>
  /\b(?:order|quote|ticket|case|ref|shipment|parcel|item|invoice|receipt|paid|bestellung|auftrag|commande|pedido|ordine|bestelling)(?: ?[:.] ?| - )$/i.test(
    text.slice(Math.max(0, start - REACH), start),
  );
