import { expect, test } from 'vitest';
import { castleCampaign } from '../../games/castle/campaign';
import { describeExit } from './exit-words';

test.each([
  [{}, 'Leave'],
  [{ onward: { room: '1-x' }, ropes: { 'castle/red': false } }, 'Leave for the hidden room'],
  [{ onward: { room: '5-3', cargo: { kind: 'key-red' } } }, 'Leave for 5-3 with the red key'],
  [{ onward: { room: '1-3' }, dropped: { '3-4/pool': { kind: 'heavy' } } }, 'Drop the weight to 3-4 and leave for 1-3'],
  [{ ropes: { 'castle/red': true } }, 'Leave with the rope pulled'],
  [{ ropes: { 'castle/red': false, 'castle/blue': true } }, 'Leave with the blue rope pulled'],
])('%j is said as "%s"', (departure, words) => {
  expect(describeExit(castleCampaign, { dropped: {}, ropes: {}, ...departure })).toBe(words);
});
