import { expect, test } from 'vitest';
import { parseMoves } from '../formats/moves';
import { levelData } from '../formats/write-level';
import { room } from '../sim/castle/testing';
import { playOut } from '../sim/puzzle';
import { searchFewest } from '../solver/search';
import { runToEnd } from '../solver/task';
import { puzzleOf } from './game';
import { CHECK_BUDGET } from './game-solver';
import { JOBS } from './jobs';
import { searchWithout } from './lessons';
import { openLevel } from './level';
import { tweaked } from './tweaks';

const palette = { adds: ['wall', 'water'], removes: ['wall', 'water', 'box'] };
const WAY_ROUND = '#####|#@H.#|#.~.#|#.>##|#####';

/** The job's answer, every claim of which is held against a search of its own. */
async function ideasFor(level, wish = {}) {
  const ideas = runToEnd(await JOBS.suggestions({ level: levelData(level), palette, effort: 1, ...wish }));
  for (const { tweak, moves, cost, isFewest, gains, losses } of ideas.suggestions) {
    const changed = tweaked(level, tweak);
    const puzzle = puzzleOf(changed);
    const played = playOut(puzzle, parseMoves(puzzle, moves));
    const without = (version, name) => runToEnd(searchWithout(version, name, CHECK_BUDGET)).result;
    expect([puzzle.isGoal(played.state), played.cost]).toEqual([true, cost]);
    if (isFewest)
      expect(playOut(puzzle, runToEnd(searchFewest(puzzle, { budget: CHECK_BUDGET })).moves).cost).toBe(cost);
    for (const name of gains) expect([without(level, name), without(changed, name)]).toEqual(['solved', 'unsolvable']);
    for (const name of losses) expect(without(changed, name)).toBe('solved');
  }
  return ideas;
}

test('a room that cannot be won is mended, and its outer wall is left alone', async () => {
  const ideas = await ideasFor(room('#####|#@~>#|#####'));
  expect(ideas).toMatchObject({ aim: 'winnable', tried: 2, possible: 2 });
  expect(ideas.suggestions).toMatchObject([{ tweak: { at: [2, 1], removes: 'water' }, cost: 2, isFewest: true }]);
});

test('a way round what a room teaches, or round a chosen mechanic, is closed', async () => {
  const map = '#####|#@..#|#.H.#|#.~##|#.>##|#####';
  const taught = await ideasFor(room(map, {}, { teaches: ['bridge'] }));
  expect(taught).toMatchObject({ aim: 'needed', mechanic: 'bridge', fewest: 4 });
  expect(taught.suggestions.length).toBeGreaterThan(0);
  for (const { gains } of taught.suggestions) expect(gains).toContain('bridge');
  expect(await ideasFor(room(map), { mechanic: 'bridge' })).toEqual(taught);
});

test('deeper means more to think about, and never just a longer walk', async () => {
  expect(await ideasFor(room('#####|#@.>#|#...#|#...#|#####'))).toMatchObject({ aim: 'deeper', suggestions: [] });
  const { suggestions } = await ideasFor(room('#####|#@..#|#.H.#|#.~##|#.>##|#####'));
  expect(suggestions[0].gains).toContain('bridge');
});

test('what does not fit the budget is said to be untried', async () => {
  const map = ['#######', '#@....#', '#.$.$.#', '#..$..#', '#.$.$.#', '#....>#', '#######'];
  const some = await ideasFor(room(map), { effort: 0.01 });
  expect(some.tried).toBeLessThan(some.possible);
  const far = ['@.$.$...', ...Array(19).fill('..$..$..'), '>.......'];
  expect(await ideasFor(room(far), { effort: 0.002 })).toMatchObject({ aim: 'known-win' });
  expect(await ideasFor(room(far, {}, { solution: 'd'.repeat(20) }), { effort: 0.002 })).toMatchObject({
    aim: 'too-large',
    suggestions: [],
    tried: 0,
  });
});

test('classic and reactor levels are mended too', async () => {
  const crates = room('######|@$#+##|######', { '+': 'goal' }, { rules: 'classic' });
  const plant = await openLevel({ format: 2, game: 'reactor', map: ['#####', '#@#R#', '#####'] });
  for (const level of [crates, plant])
    expect((await ideasFor(level)).suggestions[0].tweak).toEqual({ at: [2, 1], removes: 'wall' });
});

test.each([
  [WAY_ROUND, { result: 'found', moves: 'ddr', cost: 3 }],
  ['@H~>', { result: 'needed' }],
  ['@~>', { result: 'unwinnable' }],
])('the way round a bridge in %s', async (map, answer) => {
  expect(runToEnd(await JOBS.wayRound({ level: levelData(room(map)), mechanic: 'bridge' }))).toEqual(answer);
});
