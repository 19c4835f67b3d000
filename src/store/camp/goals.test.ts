import { expect, test } from 'vitest';
import { raiseFlags } from '../../sim/camp/state';
import { campWith } from '../../sim/camp/testing';
import { newlyOpen, nextMilestone, nextProject, sourceOf } from './goals';

test('a new camp aims at the palisade, by scouting for coin, and at the first floor', () => {
  const camp = campWith();
  expect([nextProject(camp).id, sourceOf(camp, 'coin').id, nextMilestone(camp).flag.id]).toEqual([
    'fortify',
    'scout',
    'floor-1',
  ]);
});

test('a finished floor opens its project, and the next floor becomes the goal', () => {
  const camp = campWith([], { flags: ['palisade', 'well', 'floor-1'] });
  raiseFlags(camp, ['floor-2']);
  expect(newlyOpen(camp).map(({ id }) => id)).toEqual(['earn-tailor']);
  expect(nextMilestone(camp)).toMatchObject({ flag: { id: 'floor-3' }, prize: { id: 'kitchen' } });
});
