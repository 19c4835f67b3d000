import { expect, test } from 'vitest';
import { readCampContent } from './camp-content';

const chore = { id: 'dig', name: 'Dig', seconds: 1, yields: { soil: 1 } };
const read = (...chores) =>
  readCampContent({
    resources: [{ id: 'soil', name: 'soil' }],
    flags: [{ id: 'bell', name: 'Bell' }],
    loopFlag: 'bell',
    chores,
  });

test('costs and start amounts have defaults', () => {
  expect([read(chore).chores.get('dig').costs, read(chore).resources[0].start]).toEqual([{}, 0]);
});

test.each([
  [[{ ...chore, costs: { gold: 1 } }], 'chore "dig": unknown resource "gold"'],
  [[{ ...chore, unlock: { flags: ['moon'] } }], 'chore "dig": unknown flag "moon"'],
  [[chore, chore], 'two chores have the id "dig"'],
  [[{ ...chore, seconds: 0 }], 'chores[0].seconds: must be more than 0'],
  [[{ ...chore, yields: {} }], 'chore "dig": it yields nothing'],
])('bad content is named: $1', (chores, message) => {
  expect(() => read(...chores)).toThrow(message);
});
