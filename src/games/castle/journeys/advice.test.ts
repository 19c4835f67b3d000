import { expect, test } from 'vitest';
import { makeMoves, parseMoves } from '../../../formats/moves';
import { UNTOUCHED } from '../../../sim/castle/visits';
import { playOut } from '../../../sim/puzzle';
import { findWay } from '../../../solver/hints';
import { runToEnd } from '../../../solver/task';
import { PLENTY } from '../../../testing';
import { adviceFrom } from './advice';
import { searchEveryVisit } from './every-visit';
import { LegPuzzle } from './leg-puzzle';
import { Outcomes } from './outcomes';
import { planJourney } from './planner';
import { castleOf } from './testing';

const advise = (castle, quest, outcomes = new Outcomes(PLENTY)) =>
  adviceFrom(runToEnd(planJourney(castle, outcomes, { treasure: 'cup', ...quest })));

test('advice names the rooms that matter, and gives an aim only in the first of them', () => {
  const castle = castleOf(['vx$_', '@>', '@PD*']);
  const facts = { result: 'solved', rooms: ['a', 'c'], needsPower: true, needsReset: false };
  expect(advise(castle, { visit: { room: 'c', arrival: {} } })).toEqual(facts);
  expect(advise(castle, { visit: { room: 'a', arrival: {} } })).toEqual({ ...facts, aim: 'rll' });
});

test('a reset is asked for only when it is due', () => {
  const castle = castleOf(['v.x$_', '@DV', '@#s.F*']);
  const from = { ...UNTOUCHED, ropes: ['castle/red'] };
  expect(advise(castle, { from })).toMatchObject({ rooms: ['b', 'c'], needsReset: false });
  expect(advise(castle, { from, visit: { room: 'b', arrival: { ropes: from.ropes } } }).needsReset).toBe(true);
});

test.each([
  ['vx$_', 'rll', '', 'rll'],
  ['vx$_.', 'rll', 'grr', 'lgll'],
  ['vxH_.', 'rll', 'rr', undefined],
  ['v.x.*', 'rr', 'l', 'rrr'],
])('in %s, hints that aim at %s lead from %j by %s', (map, aim, played, way) => {
  const puzzle = new LegPuzzle(castleOf([map, '@D']).get('a'), {}, aim);
  const { moves } = runToEnd(findWay(puzzle, playOut(puzzle, parseMoves(puzzle, played)).state, []));
  expect(moves && makeMoves(puzzle, moves)).toBe(way);
});

test('once every visit is worked out, no advice needs a search', () => {
  const castle = castleOf(['VxbHO|.....', '@s.BW$_|v', '@PD*']);
  const outcomes = new Outcomes(PLENTY);
  runToEnd(searchEveryVisit(castle, outcomes));
  const { positions } = outcomes;
  for (const from of [UNTOUCHED, { ...UNTOUCHED, landings: { 'b/under': { kind: 'key-blue' } } }])
    expect(advise(castle, { from }, outcomes).result).toBe('solved');
  expect(outcomes.positions).toBe(positions);
});
