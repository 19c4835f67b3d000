import { expect, test } from 'vitest';
import { QueueRows } from './queue-rows';

test('a key stays with its chore as the queue goes round and is edited', () => {
  const rows = new QueueRows();
  const keysOf = (queue) => rows.follow([...queue]).map(({ key }) => key);
  expect(keysOf('abbc')).toEqual([1, 2, 3, 4]);
  expect(keysOf('bbcd')).toEqual([2, 3, 4, 5]);
  rows.remove(0);
  rows.moveUp(2);
  expect(keysOf('bdc')).toEqual([3, 5, 4]);
  expect(keysOf('x')).toEqual([6]);
});
