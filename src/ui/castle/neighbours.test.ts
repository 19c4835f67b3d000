import { expect, test } from 'vitest';
import { loadCampaign } from '../../games/campaign-levels';
import { castleCampaign } from '../../games/castle/campaign';
import { ropeHomes } from '../../games/castle/links';
import { findAll } from '../../sim/grid';
import { Browser } from '../../store/testing';
import { loadRoomsBelow, neighboursOf } from './neighbours';

const castle = await loadCampaign(castleCampaign);
const first = castle.get('1-1');
const state = (await new Browser().openTab()).getState();

test('a room names the far end of a rope from the outlines alone', () => {
  const [{ thing }] = findAll(first, 'secret-door');
  const id = ropeHomes(castle).get(thing.group);
  const { title } = castle.get(id).details;
  expect(neighboursOf(first, state).endsOf(thing.group)).toEqual([{ id, title, way: 'down' }]);
});

test('a landing names the room above it', () => {
  const [{ thing }] = findAll(first, 'hole');
  expect(neighboursOf(castle.get(thing.to), state).above(thing.landing).id).toBe('1-1');
});

test('it fetches the room under its hole, and no other', async () => {
  const [{ thing }] = findAll(first, 'hole');
  await loadRoomsBelow(first);
  const { room } = neighboursOf(first, state);
  expect([...castle.keys()].flatMap((id) => room(id).plan ?? [])).toEqual([castle.get(thing.to)]);
});
