import { describeFault, InputError, quote } from '../../formats/input-error';
import { LONGEST_TITLE, MAX_LEVELS, MAX_SIDE, refuseLargeMap } from '../../formats/limits';
import { distancesFrom, hasKind, type Kinded, numberCells, pointAt, UNREACHED } from '../../sim/grid';
import { hashText } from '../../sim/random';
import { type CollectionEntry, tryEntry } from '../collection';
import type { Level } from '../game';
import { type ClassicDetails, classic } from './game';
import { offeredSolution, winsAmong } from './move-lists';
import { expandRuns } from './run-length';

export interface Entry extends CollectionEntry {
  /** What else the file says of it, line by line. */
  remarks?: readonly string[];
}

export interface WrittenCollection {
  title?: string;
  author?: string;
  remarks?: readonly string[];
  entries: readonly Entry[];
}

const [WALL, GOAL, BOX, PLAYER, OUTSIDE] = ['wall', 'goal', 'box', 'player', 'outside'].map((kind) => ({ kind }));

/** The first spelling of each cell is the one that is written. */
export const SPELLINGS: readonly [glyphs: string, things: readonly Kinded[]][] = [
  [' -_', []],
  ['#', [WALL]],
  ['.', [GOAL]],
  ['$b', [BOX]],
  ['*B', [GOAL, BOX]],
  ['@p', [PLAYER]],
  ['+P', [GOAL, PLAYER]],
];

const THINGS = new Map(SPELLINGS.flatMap(([glyphs, things]) => [...glyphs].map((glyph) => [glyph, things])));

export const LEGEND = Object.fromEntries(
  [...THINGS].map(([glyph, things]) => [glyph, things.length > 0 ? things.map(({ kind }) => kind) : 'floor']),
);

const GLYPHS = new Map(SPELLINGS.map(([glyphs, things]) => [things, glyphs[0]]));

export function refuseManyLevels(count: number) {
  if (count > MAX_LEVELS) throw new InputError(`the file has more than the limit of ${MAX_LEVELS} levels`);
}

/** An entry's cells as it spells them, with no margin at the sides. */
function readRows(written: readonly string[]) {
  if (written.length > MAX_SIDE) refuseLargeMap(written[0].length, written.length);
  const rows = written
    .flatMap((row) =>
      expandRuns(row, (MAX_SIDE + 1) ** 2)
        .replace(/\|$/, '')
        .split('|'),
    )
    .map((row) => row.replace(/(?<![ _-])[ _-]+$/, ''));
  const indent = rows.reduce(
    (least, row) => (row ? Math.min(least, row.search(/[^ _-]/)) : least),
    Number.POSITIVE_INFINITY,
  );
  const size = { width: rows.reduce((widest, row) => Math.max(widest, row.length - indent), 0), height: rows.length };
  refuseLargeMap(size.width, size.height);
  const cells: (readonly Kinded[])[] = [];
  for (const [y, row] of rows.entries()) {
    for (let x = 0; x < size.width; x++) {
      const glyph = row[x + indent] ?? ' ';
      const things = THINGS.get(glyph);
      if (!things) throw new InputError(describeFault({ at: [x, y], cause: `unknown glyph ${quote(glyph)}` }));
      cells.push(things);
    }
  }
  return { ...size, cells };
}

const detailsOf = ({ title, author, moveLists = [] }: Entry): ClassicDetails => ({
  title: title?.slice(0, LONGEST_TITLE),
  author: author?.slice(0, LONGEST_TITLE),
  rules: 'classic',
  solution: offeredSolution(moveLists),
});

/** An entry as a classic room. Floor that the player cannot reach becomes outside. */
export function classicLevel(entry: Entry): Level {
  const grid = readRows(entry.rows);
  const [players, boxes, goals] = [PLAYER, BOX, GOAL].map(
    (thing) => grid.cells.filter((things) => things.includes(thing)).length,
  );
  if (players !== 1) throw new InputError(players === 0 ? 'there is no player' : `there are ${players} players`);
  if (boxes === 0) throw new InputError('there is no box');
  if (boxes !== goals) throw new InputError(`the numbers of boxes (${boxes}) and goals (${goals}) differ`);

  const { next, cellAt } = numberCells(grid, (things) => !hasKind(things, 'wall'), 1, 0);
  const start = pointAt(
    grid,
    grid.cells.findIndex((things) => things.includes(PLAYER)),
  );
  const distances = distancesFrom(next, [cellAt(start)], (cell) => cell !== 0);
  const cells = grid.cells.map((things, index) => {
    const at = pointAt(grid, index);
    if (distances[cellAt(at)] === UNREACHED) return things.length === 0 ? [OUTSIDE] : things;
    if (at[0] === 0 || at[1] === 0 || at[0] === grid.width - 1 || at[1] === grid.height - 1) {
      throw new InputError(describeFault({ at, cause: 'the walls do not enclose the player' }));
    }
    return things;
  });
  const level = { ...grid, cells, game: classic, details: detailsOf(entry) };
  const [solution] = winsAmong(level, entry.moveLists);
  return solution ? { ...level, details: { ...level.details, solution } } : level;
}

/** An entry as it is drawn, even if it is unfinished. */
export function classicDrawing(entry: Entry): Level {
  const level = tryEntry({ levelOf: classicLevel }, entry);
  return level instanceof InputError ? { ...readRows(entry.rows), game: classic, details: detailsOf(entry) } : level;
}

/**
 * A name for the puzzle that an entry draws: the floor that the player can reach, and every box and goal. Spelling,
 * margins and the shape of the outer wall are no part of it. Saves go by these names, so they must never change.
 */
export function boardName({ rows }: Entry): string {
  const { width, cells } = readRows(rows);
  const kept = new Set<number>();
  for (const [index, things] of cells.entries()) if (things.includes(PLAYER)) kept.add(index);
  // A set visits what is added to it on the way, so this is a flood.
  for (const index of kept) {
    for (const next of [index - width, index - 1, index + 1, index + width])
      if (cells[next] && cells[next][0] !== WALL) kept.add(next);
  }
  const placed: number[] = [];
  for (const [index, things] of cells.entries())
    if (kept.has(index) || (things.length > 0 && things[0] !== WALL)) placed.push(index);
  const [left, top] = pointAt({ width }, placed[0]);
  const text = placed
    .map((index) => `${(index % width) - left},${Math.floor(index / width) - top}${GLYPHS.get(cells[index])}`)
    .join('');
  // One hash of 32 bits is too little to tell 50,000 levels apart.
  return [text, `;${text}`].map((salted) => hashText(salted).toString(36).padStart(7, '0')).join('');
}
