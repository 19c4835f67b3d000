import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import castleFloors from '../../levels/castle.json';
import reactorGroups from '../../levels/reactor.json';
import { parseMoves } from '../formats/moves';
import { writeLevel } from '../formats/write-level';
import { isSideWin, playOut } from '../sim/puzzle';
import { SURFACE_MECHANICS } from '../sim/reactor/mechanics';
import { runToEnd } from '../solver/task';
import { everyPlaceIn } from './campaign';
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
  for (const { number } of castleFloors)
    expect(plan((room) => castle.get(room).details.floor === number).result).toBe('unsolvable');
});

test('each stored solution on the main way leads on along it', () => {
  const way = castleFloors.flatMap(({ levels }) => levels);
  const taken = campaigns.castle
    .filter(({ details }) => way.includes(details.id))
    .map((level) => {
      const puzzle = puzzleOf(level);
      return playOut(puzzle, parseMoves(puzzle, level.details.solution)).batches.flat().at(-1).stairs.to;
    });
  expect(taken).toEqual([...way.slice(1), undefined]);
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
