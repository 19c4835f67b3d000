import { expect, test } from 'vitest';
import { writeLevel } from '../../../formats/write-level';
import { CASTLE_MECHANICS } from '../../../sim/castle/mechanics';
import { build, room } from '../../../sim/castle/testing';
import { BROWSER_BYTES } from '../../../solver/outcome';
import { searchFewest } from '../../../solver/search';
import { runToEnd } from '../../../solver/task';
import { checkLevel } from '../../check';
import { castleSolver } from '../solver';
import { generateRoom } from './generate';
import { PositionGraph } from './graph';
import { familyOf, floorPoints, OUTLINE_FAMILIES, outlineAround } from './outline';
import { RECIPES } from './recipes';
import { DIFFICULTIES, dayNumber, themeOn } from './week';
import { nudgeFor } from './words';

const familyOfRoom = (level) => familyOf(outlineAround(floorPoints(level)));

test.each([
  ['2027-01-04', 'daily'],
  ['2027-01-07', 'daily'],
  ['2027-01-09', 'daily'],
  ['stairs/1', 'gentle'],
])('the room for %s is the same everywhere, and check finds nothing against it', (seed, kind) => {
  const level = runToEnd(generateRoom(seed, kind));
  expect(writeLevel(level)).toMatchSnapshot();
  const { par, teaches } = level.details;
  expect(runToEnd(checkLevel(level, castleSolver))).toMatchObject({
    fewest: par,
    proved: teaches,
    problems: [],
    warnings: [],
  });
  if (kind === 'daily') expect(familyOfRoom(level)).toBe(dayNumber(seed) % OUTLINE_FAMILIES);
});

test.each(Object.keys(CASTLE_MECHANICS))('any year has ten rooms that need %s', (mechanic) => {
  const turns = Object.values(RECIPES).flatMap((recipes) =>
    recipes.filter(({ teaches }) => teaches.includes(mechanic)).map(() => Math.floor(52 / recipes.length)),
  );
  expect(Math.max(...turns)).toBeGreaterThanOrEqual(10);
});

test('the week starts gently, and its fiendish days outrank the tough ones', () => {
  const dates = ['2027-01-04', '2027-01-08', '2027-01-09', '0000-01-03'];
  expect(dates.map((date) => themeOn(date).difficulty)).toEqual(['gentle', 'fiendish', 'fiendish', 'gentle']);
  expect(DIFFICULTIES.fiendish.least).toBeGreaterThan(DIFFICULTIES.tough.most);
});

test('an outline keeps its family when it is moved, turned or mirrored', () => {
  const outline = outlineAround(floorPoints(room('######|#@..>#|#.####|######')));
  const views = [([x, y]) => [x + 3, y], ([x, y]) => [y, x], ([x, y]) => [9 - y, x], ([x, y]) => [x, 9 - y]];
  expect(views.map((view) => familyOf(outline.map(view)))).toEqual(views.map(() => familyOf(outline)));
});

test.each(['@.r#|.H.R|#.~>', '##!#|@i.:|#..#|#>##', '&~b#|@..B|###>'])(
  'the graph of %s gives the win that a search does',
  (map) => {
    const puzzle = build(map);
    const graph = new PositionGraph(puzzle, 20_000);
    const start = runToEnd(graph.explore(puzzle.start));
    const { result, moves } = runToEnd(searchFewest(puzzle, { budget: { positions: 1e5, bytes: BROWSER_BYTES } }));
    expect([result, graph.solve().winFrom(start)]).toEqual(['solved', moves]);
  },
);

test.each([
  ['@H.~>', 'rrrr', undefined],
  ['###...|>~@H..', 'rurrdlllll', 'The quickest win takes the weight the wrong way for a while.'],
  ['##..#|@.r$.|###R#', 'rrurd', 'Before it opens its door, the red key can push something else along.'],
])('the nudge for %s says only what its win does', (map, letters, nudge) => {
  const puzzle = build(map);
  expect(
    nudgeFor(
      puzzle,
      [...letters].map((letter) => puzzle.letters.indexOf(letter)),
    ),
  ).toBe(nudge);
});
