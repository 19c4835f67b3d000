import { expect, test } from 'vitest';
import { everyLevelIn, mainWayOf } from '../../games/campaign';
import { loadCampaign } from '../../games/campaign-levels';
import { castleCampaign } from '../../games/castle/campaign';
import { treasuresIn } from '../../games/castle/links';
import { reactorCampaign } from '../../games/reactor/campaign';
import { Advisor } from '../advisor';
import { goOnward } from '../onward';
import { Session } from '../session';
import { Browser, play } from '../testing';
import { visitContext } from './entering';
import { guidanceFor } from './guidance';
import { questOf, setQuest } from './quest';
import { standingOf } from './standing';

const treasures = treasuresIn(await loadCampaign(castleCampaign));
const ROOMS = castleCampaign.chapters.flatMap(everyLevelIn).map((id) => `castle/${id}`);
const REACTOR = mainWayOf(reactorCampaign).map((id) => `reactor/${id}`);

async function tabWith(solved) {
  const store = await new Browser().openTab();
  for (const key of solved) store.save.put('result', key, { solved: true });
  return store;
}

async function open(store, address = store.getState().route.address) {
  const [, id, spawn] = address.split('/');
  const session = new Session(store, await visitContext(store, castleCampaign, id, spawn));
  return { session, advisor: new Advisor(session), route: store.getState().route };
}

const adviceOf = (advisor) => advisor.store.getState().advice;
const fromMap = (store, treasure) =>
  guidanceFor(store, castleCampaign, treasure, undefined, new AbortController().signal);

test('one player wins every treasure in turn on hints alone, whatever the last journey left behind', async () => {
  const store = await tabWith([...ROOMS, ...REACTOR]);
  let here = await open(store, 'castle/1-1');
  for (const { id } of treasures) {
    setQuest(store, castleCampaign, id);
    for (let presses = 0; questOf(store.getState(), castleCampaign); presses++) {
      expect(presses, `hints for ${id}`).toBeLessThan(1000);
      await here.advisor.hint();
      const { kind, letters } = adviceOf(here.advisor);
      expect(['none', 'focus', 'preview', 'directions']).toContain(kind);
      if (letters) play(here.session, letters);
      if (here.session.attempt.status !== 'playing') goOnward(here.session);
      if (store.getState().route !== here.route) here = await open(store);
    }
  }
  expect(standingOf(store.getState(), castleCampaign).treasures).toHaveLength(treasures.length);
});

test('the rooms are not read again for each hint', async () => {
  expect(await loadCampaign(castleCampaign)).toBe(await loadCampaign(castleCampaign));
});

test('a hint asks first for what the player still lacks', async () => {
  const powered = treasures.find(({ solution }) => solution.includes('[power]'));
  expect((await fromMap(await tabWith(ROOMS), powered.id)).text).toMatch(/needs power/);
  expect((await fromMap(await tabWith([]), 'big-top')).text).toBe(
    '1-1, Anybody Home? has a part in this, and must be solved first.',
  );
  expect(await fromMap(await tabWith(['castle/1-1']), 'big-top')).toEqual({
    text: 'This needs a room of The Gallery that is not open yet.',
    actions: [],
  });
});

test('a leg that can no longer be done is named, and undone to where it can', async () => {
  const store = await tabWith(ROOMS);
  setQuest(store, castleCampaign, 'big-top');
  const { session, advisor } = await open(store, 'castle/1-1');
  // The weight goes against the top wall, and then into a corner.
  play(session, 'rdrulur');
  await advisor.hint();
  expect(adviceOf(advisor).kind).toBe('astray');
  await advisor.hint();
  await advisor.hint();
  expect(session.attempt.history.moves).toBeGreaterThan(0);
  expect(adviceOf(advisor).kind).toBe('focus');
});
