import { expect, test } from 'vitest';
import { castleCampaign } from '../../games/castle/campaign';
import { enqueue } from '../../sim/camp/queue';
import { levelKey } from '../campaign';
import { Browser, enter, play, settle } from '../testing';
import { campOf, collectNews, content, orderCamp, tendCamp } from './camp';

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
  expect(collectNews(two)).toEqual({ gather: 1 });
  await settle();
  expect([collectNews(one), campOf(one.getState()).resources.supplies]).toEqual([{}, 12]);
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
