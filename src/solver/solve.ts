import type { Level } from '../formats/game';
import type { Puzzle } from '../sim/puzzle';
import type { Outcome } from './outcome';
import { type Query, searchFewest, searchQuickly } from './search';
import type { Task } from './task';

export function solve(_level: Level, puzzle: Puzzle, query: Query & { fewest: boolean }): Task<Outcome> {
  return query.fewest ? searchFewest(puzzle, query) : searchQuickly(puzzle, query);
}
export const isPushPuzzle = (level: Level) => level.details.rules === 'classic';
