import { expect, test } from 'vitest';
import { room } from '../sim/castle/testing';
import { runToEnd } from '../solver/task';
import { study } from './study';

test('a study tells what every win does in one move, and what plays no part', () => {
  const found = runToEnd(study(room('@H~>#T')));
  expect(found).toMatchObject({ solution: 'rrr', story: [{ move: 1, does: ['push', 'bridge'] }], waysRound: [] });
  expect(found.needs).toEqual([['push'], ['bridge'], ['push', 'bridge']]);
  expect(found.idle).toEqual([{ kind: 'hammer', cells: [[5, 0]] }]);
});

test('a study shows the way round what the best win only happens to use', () => {
  expect(runToEnd(study(room('@H~>|....'))).waysRound).toEqual([
    { without: 'push', moves: 'drrru' },
    { without: 'bridge', moves: 'drrru' },
  ]);
});

test('a level that cannot be won has no study', () => expect(runToEnd(study(room('@~>')))).toBe('unsolvable'));
