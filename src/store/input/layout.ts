/** What some keys type, by their `event.code`. */
export type Layout = ReadonlyMap<string, string>;

const QWERTY = 'qwertyuiopasdfghjkl;zxcvbnm,./';
const PUNCTUATION: Record<string, string> = { ';': 'Semicolon', ',': 'Comma', '.': 'Period', '/': 'Slash' };

/** Where an American keyboard has a character, which is how browsers name positions. */
export const usualCode = (character: string) => PUNCTUATION[character] ?? `Key${character.toUpperCase()}`;

export const LETTER_ROWS = [...QWERTY].map(usualCode);

/** Those three rows on the common layouts. The German one leaves out its punctuation, which many QWERTY layouts share. */
export const COMMON = {
  qwerty: QWERTY,
  qwertz: 'qwertzuiopasdfghjkl;yxcvbnm,./',
  azerty: 'azertyuiopqsdfghjklmwxcvbn,;:!',
  dvorak: "',.pyfgcrlaoeuidhtns;qjkxbmwvz",
  colemak: 'qwfpgjluy;arstdhneiozxcvbkm,./',
};

/** Keyboards for other scripts are also marked with Latin letters, and shortcuts go by those. */
export const isLatin = (character: string) => /^[\p{Script=Latin}\p{Script=Common}]$/u.test(character);

/** Adds what a key has just typed. If it used to type something else, or its letter was elsewhere, the player has changed layouts. */
export function withTyped(seen: Layout, code: string, key: string): Layout {
  const character = key.toLowerCase();
  if (!/^\S$/u.test(character) || seen.get(code) === character) return seen;
  const hasChanged = seen.has(code) || (/[a-z]/.test(character) && [...seen.values()].includes(character));
  return new Map(hasChanged ? [] : seen).set(code, character);
}

/** The keys seen so far, with the rest taken from the common layout that agrees with most of them. */
export function guessLayout(seen: Layout): Layout {
  // The number row is known by its digits, whatever it types without Shift.
  const known = [...seen].filter(([code, character]) => isLatin(character) && !/^(Digit|Numpad|$)/.test(code));
  const agreement = (rows: string) =>
    known.filter(([code, character]) => rows[LETTER_ROWS.indexOf(code)] === character).length;
  const likeliest = Object.values(COMMON).reduce((best, rows) => (agreement(rows) > agreement(best) ? rows : best));
  const guessed = LETTER_ROWS.map((code, index) => [code, likeliest[index]] as const);
  return new Map([...guessed.filter(([, guess]) => !known.some(([, character]) => character === guess)), ...known]);
}
