import type { Game } from '../e2e/support/game';
import { fingerprint } from '../src/formats/write-level';
import { classicLevel } from '../src/games/classic/collection';
import type { Level } from '../src/games/game';

/** Records of a format 1 export, by name. Every version imports that, however it stores a save. */
export type Records = Record<string, object>;

const IMPORT_MS = 120_000;
const at = Date.UTC(2026, 0, 1);

const numbered = (count: number, entry: (index: number) => [string, object]): Records =>
  Object.fromEntries(Array.from({ length: count }, (_, index) => entry(index)));

/** A paused attempt. In its log a letter is a turn, and so is a run of them in brackets. */
export const attempt = (played: Level, log: string, done: number) => ({ at, print: fingerprint(played), log, done });

const BOARD = ['#######', '#@ $ .#', '#     #', '#######'];
const LEVELS_A_COLLECTION = 20_000;
const WIN = `${'du'.repeat(18)}rrr`;
export const PAUSED_MOVES = 40;

/** Progress goes by the board, so each has its index under it, in boxes that are walled off. */
const boardAt = (index: number) => [
  ...BOARD,
  `#${index.toString(2).replaceAll('0', '#').replaceAll('1', '*')}*#`,
  '#######',
];

const levelAt = (index: number) => classicLevel({ rows: boardAt(index) });

/** An attempt at one of the levels that these collections are made of, pacing up and down. */
export const pausedAfter = (moves: number, index = 0) => attempt(levelAt(index), 'du'.repeat(moves / 2), moves);

export const collectionText = (count: number, first = 0) =>
  Array.from({ length: count }, (_, index) => `; ${index + 1}\n${boardAt(first + index).join('\n')}\n`).join('\n');

/** The address of a level, counting from 0 through as many full collections as it takes. */
export const classicAddress = (index: number) =>
  `classic/bench${Math.floor(index / LEVELS_A_COLLECTION)}/${(index % LEVELS_A_COLLECTION) + 1}`;

/** Wins and paused attempts in classic collections, and drafts that are copies of `draft`. */
export function progress(draft: object, counts: { wins: number; attempts: number; drafts: number }): Records {
  const { wins, attempts, drafts } = counts;
  const bestAt = (index: number) => ({ [fingerprint(levelAt(index))]: { cost: WIN.length, moves: WIN } });
  return {
    ...numbered(Math.ceil(Math.max(wins, attempts) / LEVELS_A_COLLECTION), (index) => [
      `collection/bench${index}`,
      {
        at,
        title: `Collection ${index + 1}`,
        count: LEVELS_A_COLLECTION,
        text: collectionText(LEVELS_A_COLLECTION, index * LEVELS_A_COLLECTION),
      },
    ]),
    ...numbered(wins, (index) => [`result/${classicAddress(index)}`, { at, solved: true, best: bestAt(index) }]),
    ...numbered(attempts, (index) => [`attempt/${classicAddress(index)}`, pausedAfter(PAUSED_MOVES, index)]),
    ...numbered(drafts, (index) => [`draft/bench${index}`, { at, level: { ...draft, title: `Draft ${index + 1}` } }]),
  };
}

/** Brings records in as a player does, through the Import button. */
export async function importSave(game: Game, records: Records) {
  await game.openSettings();
  await game.chooseFile('Import', 'save.json', JSON.stringify({ save: 'muscleman', format: 1, records }));
  await game.button('Import these').click({ timeout: IMPORT_MS });
  await game.page.locator('.toast', { hasText: 'imported' }).first().waitFor({ state: 'attached', timeout: IMPORT_MS });
  await game.page.reload();
}
