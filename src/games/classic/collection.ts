import { describeFault, InputError, quote } from '../../formats/input-error';
import { LONGEST_TITLE, MAX_LEVELS, MAX_SIDE, refuseLargeMap } from '../../formats/limits';
import { distancesFrom, hasKind, type Kinded, numberCells, pointAt, UNREACHED } from '../../sim/grid';
import { type CollectionEntry, tryEntry } from '../collection';
import type { Level } from '../game';
import { type ClassicDetails, classic } from './game';
import { type MoveList, offeredSolution, winningSolution } from './move-lists';
import { expandRuns } from './run-length';

export interface Entry extends CollectionEntry {
  moveLists?: MoveList[];
}

export interface WrittenCollection {
  title?: string;
  author?: string;
  entries: Entry[];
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

export function refuseManyLevels(count: number) {
  if (count > MAX_LEVELS) throw new InputError(`the file has more than the limit of ${MAX_LEVELS} levels`);
}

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
  const cells = Array.from({ length: size.width * size.height }, (_, index) => {
    const at = pointAt(size, index);
    const glyph = rows[at[1]][at[0] + indent] ?? ' ';
    const things = THINGS.get(glyph);
    if (!things) throw new InputError(describeFault({ at, cause: `unknown glyph ${quote(glyph)}` }));
    return things;
  });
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
  const solution = winningSolution(level, entry.moveLists ?? []);
  return solution ? { ...level, details: { ...level.details, solution } } : level;
}

/** An entry as it is drawn, even if it is unfinished. */
export function classicDrawing(entry: Entry): Level {
  const level = tryEntry({ levelOf: classicLevel }, entry);
  return level instanceof InputError ? { ...readRows(entry.rows), game: classic, details: detailsOf(entry) } : level;
}
