import { expect, test } from 'vitest';
import { complaint } from '../../../testing';
import { openLevel } from '../../level';
import { castleSolver } from '../solver';
import scenarios from './fixtures/scenarios.json';
import { playRoute } from './route';
import { castleOf } from './testing';

test.each(scenarios)('$rule', async ({ rooms, moves, expected }) => {
  const world = castleSolver.joiner.join(await Promise.all(rooms.map(openLevel)));
  const { level, puzzle, state, events, facts } = world.replay(moves);
  const { counters, visits, ...seen } = { ...level.game.report(puzzle, state, events), ...facts };
  expect({ status: puzzle.status(state), ...seen }).toEqual(expected);
});

test('cargo keeps its name, and its contents as they were drawn at home', () => {
  const contents = ['apple', 'pear', 'coin', 'cheese'].map((thing) => ({ thing }));
  const legend = { k: { kind: 'box', name: 'parcel', contents } };
  const brought = [1, 2, 3, 4, 5, 6].map((seed) => {
    const [home, away] = playRoute(castleOf(['Vxk', 's.k@'], legend, { a: { seed } }), '[a]gl').visits;
    const { cargo } = away.puzzle.room.arrival;
    expect(cargo).toEqual({
      kind: 'box',
      name: 'parcel',
      contents: { kind: home.puzzle.room.pieceTypes.at(-1).contents.kind },
    });
    return cargo.contents.kind;
  });
  expect(new Set(brought).size).toBeGreaterThan(1);
});

test('a rope stays active under the object that he takes with him', () => {
  const castle = castleOf(['xK|V', 's.D@'], { K: [{ kind: 'plate', group: 'castle/red' }, 'box'] });
  expect(playRoute(castle, '[a]gd').standing.ropes).toEqual([]);
  const onRamp = castleOf(['x$K#', 's.D@'], {
    K: [
      { kind: 'plate', group: 'castle/red' },
      { kind: 'stairs-down', to: 'b', spawn: 'in', ramp: true },
    ],
  });
  expect(playRoute(onRamp, '[a]grr').standing.ropes).toEqual(['castle/red']);
});

test('after stairs that name no room, letters wait for the map', () => {
  const { visits, standing } = playRoute(castleOf(['>xHO', 'L@']), '[a]rll rrr [b]');
  expect(visits.map(({ letters }) => letters)).toEqual(['rll', '']);
  expect(standing.landings).toEqual({ 'b/under': { kind: 'heavy' } });
});

test.each([
  ['rr', 'a route needs an [ID] before its first letter'],
  ['[power]', 'a route needs an [ID], to say which room it starts in'],
  ['[z]', 'there is no room "z"'],
  ['[a]r[b', 'move 2: "[" is not one of u r d l g q e n o s w, or an [ID]'],
])('the route %s is refused', async (route, message) => {
  expect(await complaint(() => playRoute(castleOf(['x.', '@']), route))).toBe(message);
});
