import { expect, test } from 'vitest';
import { everyLevelIn, firstHalfOf, secondHalfOf } from '../games/campaign';
import { loadCampaign } from '../games/campaign-levels';
import { castleCampaign, FINALE } from '../games/castle/campaign';
import { reactorCampaign } from '../games/reactor/campaign';
import { deleteForGood, moveToBin } from './bin';
import {
  campaignContext,
  currentLevel,
  FIRST_LEVEL,
  isOpen,
  milestoneContext,
  notePlace,
  noteTold,
  resumeAddress,
  tallyOf,
} from './campaign';
import { visitContext } from './castle/entering';
import { hasPower } from './castle/standing';
import { goOnward, isPassingThrough } from './onward';
import { Session } from './session';
import { Browser, play } from './testing';

const [floor] = castleCampaign.chapters;

async function enterLevel(store, id, campaign = castleCampaign) {
  const context = await (campaign === castleCampaign
    ? visitContext(store, castleCampaign, id)
    : milestoneContext(store.getState(), campaign, id));
  notePlace(store, context.key);
  return new Session(store, context);
}

async function win(store, id, way = 'solution', campaign = castleCampaign) {
  const session = await enterLevel(store, id, campaign);
  return play(session, session.context.level.details[way]);
}

test('three unsolved rooms are open; the last opens the hard rooms, and a secret the hidden one', async () => {
  const store = await new Browser().openTab();
  const open = () =>
    [...floor.levels, ...floor.optional, floor.hidden].filter((id) => isOpen(store.getState(), castleCampaign, id));
  expect(open()).toEqual(floor.levels.slice(0, 3));
  await win(store, floor.levels.at(-1));
  expect(open()).toEqual([...floor.levels.slice(0, 3), floor.levels.at(-1), ...floor.optional]);
  const rooms = await loadCampaign(castleCampaign);
  await win(
    store,
    floor.levels.find((id) => rooms.get(id).details.secret),
    'secret',
  );
  expect([open().at(-1), tallyOf(store.getState(), castleCampaign)]).toEqual([
    floor.hidden,
    { solved: 2, total: firstHalfOf(castleCampaign).flatMap(everyLevelIn).length },
  ]);
});

test('Continue leads to where the player stopped, or past it if that is finished', async () => {
  const store = await new Browser().openTab();
  const where = () => [resumeAddress(store.getState()), currentLevel(store.getState(), castleCampaign)];
  expect(where()).toEqual([undefined, '1-1']);
  await enterLevel(store, '1-3');
  expect(where()).toEqual(['castle/1-3', '1-3']);
  await win(store, '1-3');
  expect(where()).toEqual([FIRST_LEVEL, '1-1']);
  await win(store, '0-1', 'solution', reactorCampaign);
  expect(where()).toEqual(['reactor/1-1', '1-1']);
});

const CRATES = { title: 'Crates', count: 3 };

test.each(['classic/crates/3', 'daily/2027-01-31'])('Continue returns to %s, though it is solved', async (key) => {
  const store = await new Browser().openTab();
  await win(store, '1-1');
  store.save.put('collection', 'crates', CRATES);
  notePlace(store, key);
  store.save.put('result', key, { solved: true });
  expect(resumeAddress(store.getState())).toBe(key);
});

test('Continue leads to the list of collections once the last one played is binned or deleted', async () => {
  const store = await new Browser().openTab();
  store.save.put('collection', 'crates', CRATES);
  notePlace(store, 'classic/crates/3');
  await moveToBin(store, 'collection', 'crates');
  expect(resumeAddress(store.getState())).toBe('classic');
  await deleteForGood(store, 'collection', ['crates']);
  expect(resumeAddress(store.getState())).toBe('classic');
});

test('Continue passes over the descent’s ending once it has been seen', async () => {
  const store = await new Browser().openTab();
  await win(store, '9-3');
  noteTold(store, 'castle');
  expect(resumeAddress(store.getState())).toBe('reactor/0-1');
});

test.each([
  ['climb', FINALE, castleCampaign, FIRST_LEVEL],
  ['reactor', reactorCampaign.chapters.at(-1).levels.at(-1), reactorCampaign, 'reactor/0-1'],
])('Continue leads to the ending of the %s until it has been seen', async (name, id, campaign, next) => {
  const store = await new Browser().openTab();
  await win(store, id, 'solution', campaign);
  expect(resumeAddress(store.getState())).toBe(`ending/${name}`);
  noteTold(store, name);
  expect(resumeAddress(store.getState())).toBe(next);
});

const openInClimb = (store) =>
  secondHalfOf(castleCampaign)
    .flatMap(everyLevelIn)
    .filter((id) => isOpen(store.getState(), castleCampaign, id));

test('after the descent the climb waits for the reactor’s second group, and then comes before skipped rooms', async () => {
  const store = await new Browser().openTab();
  const where = () => [resumeAddress(store.getState()), hasPower(store.getState()), openInClimb(store)];
  await win(store, '9-3');
  expect(where()).toEqual(['ending/castle', false, []]);
  await win(store, '1-4', 'solution', reactorCampaign);
  expect(where()).toEqual(['reactor/0-1', false, []]);
  await win(store, '2-4', 'solution', reactorCampaign);
  expect(where()[0]).toBe('ending/power');
  noteTold(store, 'power');
  expect(where()).toEqual(['castle/10-1', true, ['10-1', '10-2', '10-3']]);
  expect((await milestoneContext(store.getState(), reactorCampaign, '3-4')).next).toBe('reactor/4-1');
});

test('a later group gives power too, which does not open the climb before the descent is finished', async () => {
  const store = await new Browser().openTab();
  await win(store, '6-4', 'solution', reactorCampaign);
  expect([hasPower(store.getState()), openInClimb(store)]).toEqual([true, []]);
  await win(store, '9-3');
  expect(resumeAddress(store.getState())).toBe('castle/10-1');
});

test('with the power on, the gate in the descent’s last room leads to the climb', async () => {
  const store = await new Browser().openTab();
  await win(store, '9-3');
  await win(store, '2-4', 'solution', reactorCampaign);
  goOnward(play(await enterLevel(store, '9-3'), 'ddd'));
  expect(store.getState().route.address).toBe('castle/10-1');
});

test.each([
  [castleCampaign, '1-1', 'castle/1-2'],
  [castleCampaign, '9-3', 'ending/castle'],
  [castleCampaign, FINALE, 'ending/climb'],
  [reactorCampaign, '2-4', 'ending/power'],
  [reactorCampaign, '3-4', 'ending/power'],
  [reactorCampaign, '0-1', 'reactor/1-1'],
  [reactorCampaign, reactorCampaign.chapters.at(-1).levels.at(-1), 'ending/reactor'],
])('a win in $0.game $1 leads on to $2', async (campaign, id, address) => {
  const store = await new Browser().openTab();
  const session = await win(store, id, 'solution', campaign);
  goOnward(session);
  expect([isPassingThrough(session), store.getState().route.address]).toEqual([false, address]);
});

test('a level that is not in a campaign is refused by name', async () => {
  await expect(campaignContext(castleCampaign, '99')).rejects.toThrow('the castle has no level "99"');
});
