import { expect, test } from 'vitest';
import { room } from '../sim/castle/testing';
import { Replayer } from './replayer';

test('a replay skips moves that did nothing, seeks both ways, and shows the events of a step forward', () => {
  const replayer = new Replayer(room('x..>'), 'rgrr');
  const shown = () => {
    const { state, steps } = replayer.feed.getState();
    return [replayer.puzzle.playerAt(state)[0], steps.length];
  };
  replayer.seek(99);
  replayer.forward();
  expect([replayer.length, shown()]).toEqual([3, [3, 0]]);
  replayer.seek(1);
  replayer.forward();
  expect([replayer.position, shown()]).toEqual([2, [2, 1]]);
});
