/** What the list of places knows of a name, as bits. */

export const COUNTRY = 1;
export const COUNTRY_CODE = 2;
export const STATE = 4;
/** Of the United States. */
export const STATE_CODE = 8;
export const CITY = 16;
/** A word for a country's people, or a language. */
export const DEMONYM = 32;
