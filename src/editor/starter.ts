const EMPTY = '.......';

/** The map of a new draft: a walled room with the player in one corner, and some more rows drawn by their number. */
export const starterMap = (rows: Readonly<Record<number, string>>) => [
  '#########',
  ...['@......', EMPTY, EMPTY, EMPTY, EMPTY].map((row, y) => `#${rows[y] ?? row}#`),
  '#########',
];
