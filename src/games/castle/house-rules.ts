import { type Fault, quote } from '../../formats/input-error';
import { countersOf } from '../../sim/castle/food';
import type { CastlePuzzle } from '../../sim/castle/puzzle';
import { findAll } from '../../sim/grid';
import { isSideWin } from '../../sim/puzzle';
import { searchQuickly } from '../../solver/search';
import type { Task } from '../../solver/task';
import { type Findings, puzzleOf } from '../game';
import { CHECK_BUDGET } from '../game-solver';
import { replayStored } from '../stored-wins';
import type { CastleLevel } from './game';
import { strayStairs } from './links';
import { strandedIn } from './order';

const FIRST_FLOOR_LESSONS = ['push', 'grab'];

/** What `check` holds of a castle room alone: its optional solutions, and a way out from every arrival. */
export function* auditRoom(level: CastleLevel, findings: Findings): Task<void> {
  const { problems } = findings;
  const { solution, haul, secret, floor = 1, teaches = [] } = level.details;
  const puzzle = puzzleOf(level) as CastlePuzzle;
  for (const mechanic of teaches.filter((name) => floor > 1 && FIRST_FLOOR_LESSONS.includes(name))) {
    problems.push({ field: 'teaches', cause: `${mechanic} is a lesson on the first floor only` });
  }

  const plain = solution !== undefined && replayStored(puzzle, 'solution', solution);
  if (plain && isSideWin(puzzle, plain.state))
    problems.push({ field: 'solution', cause: 'it leaves by a secret exit' });
  const sly = secret !== undefined && replayStored(puzzle, 'secret', secret, problems);
  if (sly && !isSideWin(puzzle, sly.state))
    problems.push({ field: 'secret', cause: 'it does not leave by a secret exit' });
  const greedy = haul !== undefined && replayStored(puzzle, 'haul', haul, problems);
  if (greedy && Object.keys(countersOf(puzzle.room, greedy.state)).length === 0)
    problems.push({ field: 'haul', cause: 'it collects nothing' });
  yield* auditSpawns(level, findings);
}

export function* auditSpawns(level: CastleLevel, { problems, warnings }: Findings): Task<void> {
  for (const { thing, at } of findAll(level, 'spawn')) {
    const query = { budget: CHECK_BUDGET, isGoal: () => true, isHopeless: () => false };
    const { result } = yield* searchQuickly(puzzleOf(level, { spawn: thing.id }), query);
    if (result === 'unsolvable') problems.push({ at, cause: `spawn ${quote(thing.id)} has no way out` });
    if (result === 'gave-up') warnings.push({ at, cause: `no way out was found from spawn ${quote(thing.id)}` });
  }
}

/** What is wrong with the stairs between rooms, for each room. Every room must be reached from the first. */
export function auditStairs(rooms: readonly CastleLevel[], areInOrder: boolean): Fault[][] {
  const byId = new Map(rooms.map((room) => [room.details.id ?? '', room]));
  const stranded = strandedIn(byId, areInOrder);
  return rooms.map((room) => [
    ...strayStairs(room, byId),
    ...(stranded.has(room) ? [{ cause: `no stairs lead here from ${quote(rooms[0].details.id)}` }] : []),
  ]);
}
