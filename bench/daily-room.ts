import { DAY_MS, dateOf, localDate, monthOf } from '../src/store/dates';
import { median, percentile, report } from './measure';
import { milestone, type Visit } from './site';

/** Ten of each weekday, which is every recipe twice. */
const DAYS = 70;
/** About as long as it takes to find the day. */
const LOOK_MS = 500;

/** Each day is pressed on the calendar of a fresh profile, so its room is still to make and its art to fetch. */
export async function dailyRoom(visit: Visit) {
  const today = Date.parse(localDate(Date.now()));
  const times: number[] = [];
  for (let daysAgo = 0; daysAgo < DAYS; daysAgo++) {
    const date = dateOf(today - daysAgo * DAY_MS);
    await visit(async (game) => {
      const { page } = game;
      await game.visit(`daily/${monthOf(date)}`);
      await page.evaluate("addEventListener('click', ({ timeStamp }) => (window.pressedAt = timeStamp))");
      await page.waitForTimeout(LOOK_MS);
      await page.locator(`.day[href$="${date}"]`).click();
      times.push((await milestone(page, 'readyAt')) - (await page.evaluate<number>('window.pressedAt')));
    });
  }
  report(`The last ${DAYS} dailies, press to playable, 95th percentile`, percentile(times, 0.95), 'ms', { most: 1000 });
  report('  median', median(times), 'ms');
  report('  the slowest', Math.max(...times), 'ms');
}
