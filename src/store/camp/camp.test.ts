import { expect, test, vi } from 'vitest';
import { castleCampaign } from '../../games/castle/campaign';
import { dismissNews } from '../../sim/camp/news';
import { enqueue } from '../../sim/camp/queue';
import { levelKey } from '../campaign';
import { Browser, enter, play, settle } from '../testing';
import { campOf, orderCamp, tendCamp, watchCamp } from './camp';
import { content } from './content';
import { keepCampRunning } from './running';

const gather = (store) => orderCamp(store, (camp) => enqueue(content, camp, 'gather'));

test('there is no camp until it is visited', async () => {
  const store = await new Browser().openTab();
  expect(campOf(store.getState())).toBeUndefined();
  tendCamp(store);
  expect(campOf(store.getState()).resources.supplies).toBe(10);
});

test('two tabs earn once, and hear the news once', async () => {
  const browser = new Browser();
  const [one, two] = [await browser.openTab(), await browser.openTab()];
  gather(one);
  await browser.wait(60_000);
  // Each looks before it has heard of the other.
  for (const store of [one, two]) watchCamp(store);
  await settle();
  for (const store of [one, two]) {
    watchCamp(store);
    expect(campOf(store.getState())).toMatchObject({ resources: { supplies: 12 }, news: { finished: { gather: 1 } } });
  }

  orderCamp(one, dismissNews);
  browser.now += 5;
  watchCamp(two);
  await settle();
  expect(campOf(two.getState()).news.finished, 'dismissed news stays dismissed').toEqual({});
});

test('an order outlives a later tick in a tab that had not heard of it', async () => {
  const browser = new Browser();
  const [one, two] = [await browser.openTab(), await browser.openTab()];
  gather(one);
  browser.now += 5;
  tendCamp(two);
  await settle();
  for (const store of [one, two]) expect(campOf(store.getState()).active?.chore).toBe('gather');
});

test('food arrives once, and finishing a floor raises its flag', async () => {
  const store = await new Browser().openTab();
  play(await enter(store, 'a@>', levelKey(castleCampaign, castleCampaign.chapters[0].levels.at(-1))), 'lrr');
  for (const _ of [1, 2]) tendCamp(store);
  expect(campOf(store.getState())).toMatchObject({ resources: { apple: 1 }, flags: ['floor-1'] });
});

test('a loop that ran out of pears resumes as soon as one is banked', async () => {
  const store = await new Browser().openTab();
  orderCamp(store, (camp) => Object.assign(camp, { flags: ['palisade', 'bell-tower'], loop: true, queue: ['perry'] }));
  expect(campOf(store.getState()).active).toBeNull();
  keepCampRunning(store);
  store.save.put('result', 'castle/1-1', { solved: true, haul: { pear: 1 } });
  await vi.waitFor(() => expect(campOf(store.getState()).active?.chore).toBe('perry'));
});
