import { expect, test } from 'vitest';
import { dismissNews, hasNews, look, netGains, queueSkipped } from './news';
import { bank } from './state';
import { campWith, content, HOUR, looping } from './testing';
import { catchUp } from './time';

function lookAt(camp, ...times) {
  for (const now of times) {
    catchUp(content, camp, now);
    look(camp);
  }
  return camp;
}

test('absences add up until the news is dismissed, and what is watched is no news', () => {
  const camp = lookAt(campWith(['rest'], looping()), 30 * HOUR, 30 * HOUR + 2000, 31 * HOUR + 2000);
  expect(camp.news).toMatchObject({ awayMs: 31 * HOUR, uncountedMs: 6 * HOUR, finished: { rest: 25 * 1800 } });
  dismissNews(camp);
  expect(hasNews(lookAt(camp, 31 * HOUR + 4000).news)).toBe(false);
});

test('rewards and food are news even to a player who is watching', () => {
  const camp = lookAt(campWith(['fortify'], { resources: { coin: 2 } }), 4000, 8000);
  bank(camp, { pear: 2 });
  expect(camp.news).toMatchObject({ flags: ['palisade'], arrived: { pear: 2 }, awayMs: 0 });
});

test('skipped chores are listed with what they lacked, and stay so until they can be queued again', () => {
  const camp = lookAt(campWith(Array(7).fill('scout')), HOUR);
  expect(netGains(content, camp.news)).toEqual({ supplies: -10, coin: 5 });
  queueSkipped(content, camp);
  expect(camp.news.skipped).toEqual({ scout: { times: 2, short: { supplies: 2 } } });
  bank(camp, { supplies: 4 });
  queueSkipped(content, camp);
  expect([camp.active.chore, camp.queue, camp.news.skipped]).toEqual(['scout', ['scout'], {}]);
});
