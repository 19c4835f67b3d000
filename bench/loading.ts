import type { Game } from '../e2e/support/game';
import { FIRST } from '../e2e/support/levels';
import { median, report } from './measure';
import { milestone, type Visit } from './site';

const LINK = { offline: false, latency: 60, downloadThroughput: 9e6 / 8, uploadThroughput: 9e6 / 8 };

async function loadFirstRoom({ page }: Game, throughTitle: boolean) {
  const network = await page.context().newCDPSession(page);
  await network.send('Network.enable');
  await network.send('Network.emulateNetworkConditions', LINK);
  await page.goto(throughTitle ? './' : `./#/${FIRST.address}`, { waitUntil: 'commit' });
  if (throughTitle) await page.locator('.title [autofocus]').dispatchEvent('click');
  const readyAt = await milestone(page, 'readyAt');
  // A download is listed only once it ends, and one still under way counts too.
  await page.waitForLoadState('networkidle');
  const files = await page.evaluate(() =>
    [...performance.getEntriesByType('navigation'), ...performance.getEntriesByType('resource')].map(
      (entry) => entry.toJSON() as PerformanceResourceTiming,
    ),
  );
  const kilobytes = (pattern: RegExp) =>
    files.reduce(
      (sum, { name, startTime, encodedBodySize }) =>
        sum + (startTime < readyAt && pattern.test(name) ? encodedBodySize / 1000 : 0),
      0,
    );
  return { ms: readyAt, script: kilobytes(/\.js$/), all: kilobytes(/./) };
}

export async function loading(visit: Visit) {
  for (const throughTitle of [false, true]) {
    const loads: Awaited<ReturnType<typeof loadFirstRoom>>[] = [];
    for (let count = 0; count < 5; count++)
      await visit(async (game) => void loads.push(await loadFirstRoom(game, throughTitle)));
    const middle = (field: keyof (typeof loads)[0]) => median(loads.map((load) => load[field]));
    report(
      `First room playable at 9 Mbit and 60 ms, ${throughTitle ? 'through the title' : 'by its address'}, median of 5`,
      middle('ms'),
      'ms',
      { most: 1000 },
    );
    report('  script fetched, gzipped', middle('script'), 'kB', { most: 200 });
    report('  all fetched', middle('all'), 'kB', { most: 450 });
  }
}
