import { type Level, puzzleOf } from '../formats/game';
import { describeFault, quote } from '../formats/input-error';
import { countersOf } from '../sim/castle/food';
import type { CastlePuzzle } from '../sim/castle/puzzle';
import type { Thing } from '../sim/castle/things';
import { findAll } from '../sim/grid';
import { CHECK_BUDGET, type Findings, replayStored } from './check';
import { searchQuickly } from './search';
import type { Task } from './task';

const FIRST_FLOOR_LESSONS = ['push', 'grab'];

/** What `check` holds of a castle room alone: its optional solutions, and a way out from every arrival. */
export function* auditRoom(level: Level, findings: Findings): Task<void> {
  const { problems, warnings } = findings;
  const { solution, haul, secret, floor = 1, teaches = [] } = level.details;
  const puzzle = puzzleOf(level) as CastlePuzzle;
  for (const mechanic of teaches.filter((name) => floor > 1 && FIRST_FLOOR_LESSONS.includes(name))) {
    problems.push(`teaches: ${mechanic} is a lesson on the first floor only`);
  }

  const plain = solution !== undefined && replayStored(puzzle, 'solution', solution);
  if (plain && puzzle.leftInSecret(plain.state)) problems.push('solution: it leaves by a secret exit');
  const sly = secret !== undefined && replayStored(puzzle, 'secret', secret, problems);
  if (sly && !puzzle.leftInSecret(sly.state)) problems.push('secret: it does not leave by a secret exit');
  const greedy = haul !== undefined && replayStored(puzzle, 'haul', haul, problems);
  if (greedy && Object.keys(countersOf(puzzle.room, greedy.state)).length === 0)
    problems.push('haul: it collects nothing');

  for (const { thing, at } of findAll(level as Level<Thing>, 'spawn')) {
    const query = { budget: CHECK_BUDGET, isGoal: () => true, isHopeless: () => false };
    const { result } = yield* searchQuickly(puzzleOf(level, thing.id), query);
    if (result === 'unsolvable') problems.push(describeFault({ at, cause: `spawn ${quote(thing.id)} has no way out` }));
    if (result === 'gave-up')
      warnings.push(describeFault({ at, cause: `no way out was found from spawn ${quote(thing.id)}` }));
  }
}

/** What is wrong with the stairs between rooms, for each room. Every room must be reached from the first. */
export function auditStairs(rooms: readonly Level[]): string[][] {
  const byId = new Map(rooms.map((room) => [room.details.id, room as Level<Thing>]));
  const stairsOf = (room: Level) =>
    findAll(room as Level<Thing>, 'stairs-down', 'stairs-up').filter(({ thing }) => thing.to !== undefined);
  const reached = new Set(rooms.slice(0, 1));
  for (const room of reached) {
    for (const { thing } of stairsOf(room)) reached.add(byId.get(thing.to) ?? room);
  }
  const areJoined = rooms.some((room) => stairsOf(room).length > 0);
  return rooms.map((room) => {
    const problems = stairsOf(room).flatMap(({ thing: { to, spawn }, at }) => {
      const target = byId.get(to);
      if (!target) return describeFault({ at, cause: `these stairs lead to ${quote(to)}, which is not a room here` });
      const arrives = spawn === undefined || findAll(target, 'spawn').some(({ thing }) => thing.id === spawn);
      return arrives ? [] : describeFault({ at, cause: `room ${quote(to)} has no spawn ${quote(spawn)}` });
    });
    if (areJoined && !reached.has(room)) problems.push(`no stairs lead here from ${quote(rooms[0].details.id)}`);
    return problems;
  });
}
