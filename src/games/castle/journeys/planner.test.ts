import fc from 'fast-check';
import { expect, test } from 'vitest';
import { describeFault } from '../../../formats/input-error';
import { treasuresFound } from '../../../sim/castle/treasures';
import {
  afterDeparture,
  afterPower,
  afterReset,
  arrivalBy,
  departureFrom,
  UNTOUCHED,
} from '../../../sim/castle/visits';
import { runToEnd } from '../../../solver/task';
import { holds, keyOf, PLENTY } from '../../../testing';
import { puzzleOf } from '../../game';
import { treasuresIn } from '../links';
import { checkJourney } from './check';
import { Outcomes } from './outcomes';
import { planJourney, routeOf } from './planner';
import { playRoute } from './route';
import { castleOf } from './testing';

const TOO_BIG = 20_000;

function remembering(make) {
  const made = new Map();
  return (key) => made.get(key) ?? made.set(key, make(key)).get(key);
}

/** A move at a time over whole castles: the fewest visits, null if there is no way, undefined if it is too big to say. */
function plainSearch(castle) {
  const puzzles = new Map();
  const enter = (entry, standing) => {
    const level = castle.get(entry.room);
    const arrival = arrivalBy(entry, level, standing);
    const name = JSON.stringify([entry.room, arrival]);
    if (!puzzles.has(name)) puzzles.set(name, puzzleOf(level, arrival));
    return { name, state: puzzles.get(name).start, standing };
  };
  const [powered, reset] = [afterPower, afterReset].map(remembering);
  const textOf = remembering(({ landings, ropes }) => JSON.stringify([Object.entries(landings).sort(), ropes]));
  const seenIn = remembering(() => remembering(() => new Set()));
  let positions = 0;
  for (let visits = 0, layer = [{ standing: UNTOUCHED }]; layer.length > 0; visits++) {
    const later = [];
    for (const { name, state, standing } of layer) {
      const [seen, key] = [seenIn(name)(textOf(standing)), state && keyOf(state)];
      if (seen.has(key)) continue;
      seen.add(key);
      if (++positions > TOO_BIG) return undefined;
      layer.push({ name, state, standing: powered(standing) }, { name, state, standing: reset(standing) });
      if (!state) {
        later.push(...[...castle.keys()].map((room) => enter({ room }, standing)));
        continue;
      }
      layer.push({ standing });
      const puzzle = puzzles.get(name);
      for (const move of puzzle.moves) {
        const next = state.slice();
        if (!puzzle.step(next, move)) continue;
        if (treasuresFound(puzzle.room, next).length > 0) return visits;
        const departure = puzzle.status(next) !== 'playing' && departureFrom(puzzle.room, next);
        const after = departure ? afterDeparture(standing, departure) : standing;
        if (!departure) layer.push({ name, state: next, standing });
        else if (departure.onward) later.push(enter(departure.onward, after));
        else layer.push({ standing: after });
      }
    }
    layer = later;
  }
  return null;
}

const some = (glyphs: string) => fc.constantFrom(...glyphs);
/** A corridor with stairs at its foot, and at its head something to push, drop or get past. */
const corridor = (...cells: string[]) => fc.tuple(...cells.map(some)).map((glyphs) => glyphs.join(''));
const castles = fc
  .tuple(
    corridor('Vv>', 'x', '$Hb.', '_O.', 'O_#'),
    corridor('Vv>V', '.FP.', 'x', 'Hb$.', 'OO.#'),
    corridor('v#', 'x', '.DFB', 'WWL.', 'DB.P~', '*'),
  )
  .map(([a, b, c]) => castleOf([`${a}|#####|s.L`, `${b}|#s.L`, `${c}|s.${/[WL]/.test(c) ? '' : 'L'}`]));

test('on random small castles the planner agrees with a plain search over whole castles', () => {
  const tally = {};
  holds(
    fc.property(castles, (castle) => {
      const fewest = plainSearch(castle);
      fc.pre(fewest !== undefined);
      tally[fewest] = (tally[fewest] ?? 0) + 1;
      const plan = runToEnd(planJourney(castle, new Outcomes(PLENTY), { treasure: 'cup' }));
      expect([plan.result, plan.visits]).toEqual(fewest === null ? ['unsolvable', undefined] : ['solved', fewest]);
      if (fewest === null) return;
      const { visits, standing } = playRoute(castle, routeOf(plan.steps));
      expect([visits.length, standing.treasures]).toEqual([fewest, ['cup']]);
    }),
    150,
  );
  for (const fewest of [null, 1, 2, 3]) expect(tally[fewest], `castles that take ${fewest}`).toBeGreaterThan(3);
});

function check(castle, budget = PLENTY) {
  const { problems, warnings, ...rest } = runToEnd(checkJourney(castle, new Outcomes(budget), treasuresIn(castle)[0]));
  return { ...rest, problems: problems.map(describeFault), warnings: warnings.map(describeFault) };
}

test.each([
  [['Vxb', '@s.B*'], 2, ['ramp']],
  [['vxHO', '@W*'], 2, ['hole']],
  [['vx$_', '@>', '@D*'], 3, ['rope']],
  [['vxHO', '@W$_|v', '@D*'], 3, ['hole', 'rope']],
  [['xP*'], 1, []],
])('%j takes %i visits, and needs %j', (maps, visits, needs) => {
  expect(check(castleOf(maps))).toMatchObject({ visits, needs, problems: [], warnings: [] });
});

test('a reset in mid-visit lets him use a rope and then be rid of it', () => {
  const { solution } = check(castleOf(['vx$_', '@DV', '@#s.F*']));
  expect(solution).toMatch(/^\[a\]rll\[reset\]rrrrr$/);
});

test('check objects to a treasure that is out of reach, or there for the taking', () => {
  expect(check(castleOf(['@~*']))).toMatchObject({ visits: undefined, problems: ['it is out of reach'] });
  expect(check(castleOf(['@.*'])).problems).toEqual(['it can be had in one visit, without power']);
});

test('check warns of a leg that is only a room’s ordinary solution', () => {
  expect(check(castleOf(['x$_|#v#', '@D*'], {}, { a: { solution: 'rd' } })).warnings).toEqual([
    'the leg in a is only that room’s ordinary solution',
  ]);
});

test('past the budget, visits are unknown and a stored route must replay', () => {
  const roomy = 'vx$$$$....O|...........|...........|...........';
  const stored = (solution) => castleOf([roomy, '@W*'], { $: 'heavy', '*': { kind: 'treasure', id: 'cup', solution } });
  const budget = { ...PLENTY, positions: 1 };
  const found = check(stored('[a]r[b]'), budget);
  expect(found.problems).toEqual(['solution: it does not reach the treasure']);
  expect(check(stored('[a]rrrrrllllll rr'), { ...budget, positions: 0 })).toMatchObject({
    visits: undefined,
    solution: '[a]rrrrrllllll rr',
    problems: [],
    warnings: expect.arrayContaining(['the search ran out of positions before finding the fewest visits']),
  });
});

test('a plan can start from a castle as it stands, in the middle of a visit', () => {
  const castle = castleOf(['Vxb', '@s.BW*', 'vxHQ'], { Q: { kind: 'hole', to: 'b', landing: 'under' } });
  const from = { ...UNTOUCHED, landings: { 'b/under': { kind: 'heavy' } } };
  const plan = (visit) =>
    routeOf(runToEnd(planJourney(castle, new Outcomes(PLENTY), { treasure: 'cup', from, visit })).steps);
  expect(plan(undefined)).toBe('[a]glrrrr');
  const arrival = { spawn: 'in', cargo: { kind: 'key-blue' }, landed: { under: { kind: 'heavy' } } };
  expect(plan({ room: 'b', arrival })).toBe('rrrr');
});
