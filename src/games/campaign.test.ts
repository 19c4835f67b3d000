import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import castleFloors from '../../levels/castle.json';
import reactorGroups from '../../levels/reactor.json';
import { parseMoves } from '../formats/moves';
import { writeLevel } from '../formats/write-level';
import { isSideWin, playOut } from '../sim/puzzle';
import { SURFACE_MECHANICS } from '../sim/reactor/mechanics';
import { searchFewest } from '../solver/search';
import { runToEnd } from '../solver/task';
import { everyLevelIn, everyPlaceIn, isWing } from './campaign';
import { auditStairs } from './castle/house-rules';
import { storedOutcomes } from './castle/journeys/advice';
import { searchEveryVisit } from './castle/journeys/every-visit';
import { planJourney } from './castle/journeys/planner';
import { playRoute } from './castle/journeys/route';
import { joinRooms, treasuresIn } from './castle/links';
import { puzzleOf } from './game';
import { openLevel } from './level';

const textOf = (game, id) => readFileSync(`levels/${game}/${id}.json`, 'utf8');
const load = (game, chapters) =>
  Promise.all(chapters.flatMap(everyPlaceIn).map((id) => openLevel(JSON.parse(textOf(game, id)))));
const campaigns = { castle: await load('castle', castleFloors), reactor: await load('reactor', reactorGroups) };

const chambers = castleFloors.flatMap((floor) => floor.chambers ?? []);
const wings = castleFloors.filter(isWing);
const castle = joinRooms(campaigns.castle);

describe.each(Object.entries(campaigns))('the %s', (game, levels) => {
  test('lists every one of its files, and no title or nudge twice', () => {
    expect(levels.map(({ details }) => `${details.id}.json`).sort()).toEqual(readdirSync(`levels/${game}`).sort());
    for (const field of ['title', 'nudge']) {
      const words = levels
        .filter(({ details }) => field === 'title' || !chambers.includes(details.id))
        .map(({ details }) => details[field]);
      expect(words.filter((each, index) => !each || words.indexOf(each) < index)).toEqual([]);
    }
  });

  test.each(levels.map((level) => [level.details.id, level]))('%s is tidy, and each stored line wins', (id, level) => {
    const { solution, haul, secret, par } = level.details;
    const puzzle = puzzleOf(level);
    const play = (letters) => playOut(puzzle, parseMoves(puzzle, letters));
    expect(writeLevel(level)).toBe(textOf(game, id));
    if (chambers.includes(id)) return;
    expect(play(solution).cost).toBeLessThanOrEqual(par);
    for (const letters of [solution, haul, secret].filter(Boolean)) {
      const { state } = play(letters);
      expect([puzzle.status(state), isSideWin(puzzle, state)]).toEqual(['won', letters === secret]);
    }
  });
});

test('the castle’s stairs join every room, and each full floor has a duck secret', () => {
  expect(auditStairs(campaigns.castle).flat()).toEqual([]);
  expect(campaigns.castle.filter(({ details }) => details.secret).map(({ details }) => details.floor)).toEqual([
    1, 2, 3, 4, 5, 6, 7, 8,
  ]);
});

test.each(treasuresIn(castle))(
  '$id has a name and a nudge, and its stored route reaches it',
  ({ id, title, nudge, solution }) => {
    expect([title, nudge]).toEqual([expect.any(String), expect.any(String)]);
    expect(playRoute(castle, solution).standing.treasures).toContain(id);
  },
);

test('the outcomes that hints use are those of the rooms as they are: run `npm run journeys` if not', () => {
  const outcomes = storedOutcomes();
  const { size } = outcomes.known;
  runToEnd(searchEveryVisit(castle, outcomes));
  expect([outcomes.positions, outcomes.known.size]).toEqual([0, size]);
  expect([...outcomes.known].filter(([, { isComplete }]) => !isComplete)).toEqual([]);
});

test('the big top is out of reach without any one floor, and takes at most 14 visits', () => {
  const plan = (avoids?) => runToEnd(planJourney(castle, storedOutcomes(), { treasure: 'big-top', avoids }));
  expect(plan().visits).toBeLessThanOrEqual(14);
  for (const { number } of castleFloors.filter((floor) => !isWing(floor)))
    expect(plan((room) => castle.get(room).details.floor === number).result).toBe('unsolvable');
});

test('each stored solution on the main way leads on along it', () => {
  const way = castleFloors.flatMap(({ levels }) => levels);
  const taken = campaigns.castle
    .filter(({ details }) => way.includes(details.id))
    .map((level) => {
      const puzzle = puzzleOf(level);
      const events = playOut(puzzle, parseMoves(puzzle, level.details.solution)).batches.flat();
      return events.find(({ type }) => type === 'level-transition').stairs.to;
    });
  // The descent and the climb each end at a screen of their own.
  expect(taken).toEqual([...way.slice(1), undefined].map((id) => (id === wings[0].levels[0] ? undefined : id)));
});

test('the climb goes up a floor at a time, and its rooms look like the floor that they lie beside', () => {
  expect(wings.map(({ wingOf }) => wingOf)).toEqual([9, 8, 7, 6, 5, 4, 3, 2, 1]);
  for (const wing of wings) {
    expect(everyLevelIn(wing)).toEqual(expect.arrayContaining(wing.setPieces ?? []));
    for (const id of everyLevelIn(wing))
      expect(castle.get(id).details, id).toMatchObject({ climb: true, floor: wing.wingOf });
  }
});

test('every line of flavour in the descent is rewritten for the power', () => {
  const unchanged = campaigns.castle.filter(
    ({ details }) => details.flavour && !details.climb && !details.poweredFlavour,
  );
  expect(unchanged.map(({ details }) => details.id)).toEqual([]);
});

test('each pair of the nine main mechanics is taught together in some room', () => {
  const mechanics = ['knock', 'bridge', 'heavy-plate', 'hammer', 'nutcrack', 'combine', 'bell', 'cauldron', 'ghost'];
  const broader = { 'bell-through': 'bell', 'ghost-push': 'ghost' };
  const lessons = campaigns.castle.map(({ details: { teaches = [] } }) => teaches.map((name) => broader[name] ?? name));
  const pairs = mechanics.flatMap((one, index) => mechanics.slice(index + 1).map((other) => [one, other]));
  expect(pairs.filter((pair) => !lessons.some((taught) => pair.every((name) => taught.includes(name))))).toEqual([]);
});

test('from group 2 on, at least half the reactor’s levels teach a surface reaction', () => {
  const later = campaigns.reactor.filter(({ details }) => details.floor >= 2);
  expect(
    later.filter(({ details }) => details.teaches.some((name) => name in SURFACE_MECHANICS)).length * 2,
  ).toBeGreaterThanOrEqual(later.length);
});

test('the reactor’s page lists its levels in the manifest’s order', () => {
  const listed = [...readFileSync('docs/reactor.md', 'utf8').matchAll(/^\| (\d-\d) \| (.+?) \| (\d+) \|/gm)].map(
    (row) => row.slice(1),
  );
  expect(listed).toEqual(campaigns.reactor.map(({ details: { id, title, par } }) => [id, title, `${par}`]));
});

test('six of the reactor’s levels are proved to need ten pulses or more', () => {
  const long = campaigns.reactor.filter(
    ({ details: { par, hidden, fewest } }) => fewest && par - (hidden ? 1 : 0) >= 10,
  );
  expect(long.length).toBeGreaterThanOrEqual(6);
});

test.each([
  ['mop', 'm', ['7-3', '8-1', '8-2']],
  ['sand', 's', ['9-1', '9-2', '9-3']],
])('three of the reactor’s levels cannot be won without their %s', (item, letter, ids) => {
  for (const id of ids) {
    const level = campaigns.reactor.find(({ details }) => details.id === id);
    const cells = level.cells.map((things) => things.filter((thing) => thing.item !== item));
    const search = searchFewest(puzzleOf({ ...level, cells }), { budget: { positions: 100_000, bytes: 1e8 } });
    expect(level.details.solution, id).toContain(letter);
    expect(runToEnd(search).result, id).toBe('unsolvable');
  }
});
