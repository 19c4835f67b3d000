import { expect, test } from 'vitest';
import { mainWayOf } from '../../games/campaign';
import { castleCampaign } from '../../games/castle/campaign';
import { noteTold } from '../campaign';
import { goOnward } from '../onward';
import { go } from '../route';
import { Session } from '../session';
import { Browser, play } from '../testing';
import { visitContext } from './entering';
import { INTERLUDES, interludeDue } from './story';

const dueNow = (store) => interludeDue(store.getState(), store.getState().route.address.split('/')[1]);

async function leave(store, id) {
  const session = new Session(store, await visitContext(store, castleCampaign, id));
  goOnward(play(session, session.context.level.details.solution));
  return dueNow(store);
}

test('the main way meets every scene once, in order', async () => {
  const store = await new Browser().openTab();
  const met = [];
  for (const id of mainWayOf(castleCampaign)) met.push(await leave(store, id));
  expect(met.filter(Boolean)).toEqual(Object.keys(INTERLUDES));
});

test('no scene is due by an address, once it has been seen, or to a save that is past it', async () => {
  const store = await new Browser().openTab();
  go(store, 'castle/1-2');
  expect([dueNow(store), await leave(store, '1-1')]).toEqual([undefined, 'welcome']);
  noteTold(store, 'welcome');
  store.save.put('result', 'castle/2-3', { solved: true });
  expect([await leave(store, '1-1'), await leave(store, '1-7')]).toEqual([undefined, undefined]);
});
