import { expect, test } from 'vitest';
import { describeFault } from '../formats/input-error';
import { room } from '../sim/castle/testing';
import { plantLevel } from '../sim/reactor/testing';
import { runToEnd } from '../solver/task';
import { auditRoom, auditStairs } from './castle/house-rules';
import { checkLevel } from './check';
import { classicSolver } from './classic/solver';
import { MOST_PARTS_TRIED } from './lessons';
import { auditReactor } from './reactor/house-rules';

const inWords = ({ problems, warnings, ...rest }) => ({
  ...rest,
  problems: problems.map(describeFault),
  warnings: warnings.map(describeFault),
});

const report = (level, solver = {}, budget?) => inWords(runToEnd(checkLevel(level, solver, budget)));

const check = (map, details, budget?) => report(room(map, {}, details), {}, budget);

function audit(auditor, level) {
  const findings = { problems: [], warnings: [] };
  runToEnd(auditor(level, findings));
  return inWords(findings);
}

test('a needed mechanic is proved', () => {
  expect(check('@H~>', { teaches: ['bridge'], solution: 'rrr' })).toEqual({
    moves: 3,
    fewest: 3,
    proved: ['bridge'],
    problems: [],
    warnings: [],
  });
});

test('a way to win without it is printed', () => {
  expect(check('@H~>|....', { teaches: ['bridge'], solution: 'rrr' }).problems).toEqual([
    'shortcut without bridge: drrru',
  ]);
});

test('running out of positions is only a warning', () => {
  const { problems, warnings } = check(
    '...~~.|.$$~~.|@H~>~.|..~~~.|...$..',
    { teaches: ['bridge'], solution: 'rrr' },
    { positions: 10, bytes: 1e9 },
  );
  expect([problems, warnings]).toEqual([
    [],
    expect.arrayContaining(['the search ran out of positions before proving bridge']),
  ]);
});

test('a thing that plays no part is warned of, but not food, books or secrets', () => {
  expect(check('@H~>|####|$am?|####|dS##', { solution: 'rrr' }).warnings).toEqual([
    'cell [0, 2]: this box plays no part',
  ]);
});

test.each([
  ['@.>', { solution: 'r' }, 'solution: it does not win'],
  ['@#>', {}, 'there is no way to win'],
  ['@_>', { solution: 'rr' }, 'cell [1, 0]: group "a" of this plate has no gate'],
  ['@.>', { solution: 'rr', par: 3, fewest: true }, 'par is 3, but rr wins in 2'],
  ['@.>', { par: 1 }, 'par is 1, which cannot be reached: a win takes at least 2'],
  ['@.>', { solution: 'rr', par: 1 }, 'the solution costs 2, over the par of 1'],
  ['@...>|#####|&....', { teaches: ['ghost'] }, 'ghost does not matter, as this wins as soon with it inert: rrrr'],
  ['@_>|##D', { teaches: ['plate'] }, 'plate does not matter, as this wins as soon with it inert: rr'],
  ['@.>', { solution: 'rr', teaches: ['juggle'] }, expect.stringContaining('"juggle" is not one of')],
])('%s with %j has a problem', (map, details, problem) => {
  expect(check(map, details).problems).toEqual([problem]);
});

test.each([
  [2, ['par is 2, which cannot be reached: a win takes at least 3']],
  [3, ['par is 3, which cannot be reached']],
  [4, []],
])('a classic room with no solution is held to a par of %i', (par, problems) => {
  const level = room('@.$..+', { '+': 'goal' }, { rules: 'classic', par });
  expect(report(level, classicSolver).problems).toEqual(problems);
});

test('a win by the secret exit proves no lesson', () => {
  const found = check('>~@d?|##.##|##S##|##>##', { solution: 'rlddd', teaches: ['swing'] });
  expect(found).toMatchObject({ proved: [], problems: ['there is no way to win'] });
});

test('a crowd of things costs a bounded number of searches, and says so', () => {
  const { warnings } = check(['@>', '##', '$'.repeat(100)], { solution: 'r' });
  expect(warnings.slice(MOST_PARTS_TRIED)).toEqual([
    'only the first 64 of 100 things were tried for the part they play',
  ]);
});

test('every spawn needs a way out', () => {
  expect(audit(auditRoom, room('@>#s', { s: { kind: 'spawn', id: 'cell' } })).problems).toEqual([
    'cell [3, 0]: spawn "cell" has no way out',
  ]);
});

test('stairs must lead somewhere real, and every room must be reached', () => {
  const stairs = (id, to, spawn?) => room('@v', { v: { kind: 'stairs-down', to, spawn } }, { id });
  expect(
    auditStairs([stairs('a', 'b', 'top'), stairs('b', 'z'), stairs('c', 'a')]).map((faults) =>
      faults.map(describeFault),
    ),
  ).toEqual([
    ['cell [1, 0]: room "b" has no spawn "top"'],
    ['cell [1, 0]: these stairs lead to "z", which is not a room here'],
    ['no stairs lead here from "a"'],
  ]);
});

test('a reactor level is held to the campaign’s properties', () => {
  const level = (solution) =>
    plantLevel('@WvvR|S....', { water: '.++++', id: '1-1', floor: 1, flavour: 'Hm.', par: 4, solution });
  expect(audit(auditReactor, level('rrwrwra')).problems).toEqual(["the solution's actions win in any order"]);
  expect(audit(auditReactor, level('rrwwwrwra')).problems).toContainEqual(expect.stringContaining('passes time'));
});

test('an unused supply and a sprinkler that does nothing are warned of', () => {
  const level = plantLevel('##P#|@KWR|S...', { water: '..+|..++', solution: 'rrra' });
  expect(report(level).warnings.slice(0, 2)).toEqual([
    "cell [2, 0]: this sprinkler neither suppresses anything nor changes a consumer's state",
    'cell [0, 2]: the solution does not use this supply',
  ]);
});
