import type { Amounts, Content } from './content';
import { enqueue } from './queue';
import { type Camp, type News, noNews, tally } from './state';

/** A player who looks again within this long has been watching. */
const GLANCE_MS = 5000;

/** The player looks at the camp. What finished while he was away joins the news. Returns whether anything finished. */
export function look(camp: Camp): boolean {
  const { news, unseenMs, uncountedMs } = camp;
  const finished = Object.entries(camp.meanwhile);
  if (unseenMs > GLANCE_MS && finished.length > 0) {
    news.awayMs += unseenMs + uncountedMs;
    news.uncountedMs += uncountedMs;
    for (const [id, times] of finished) tally(news.finished, id, times);
  }
  Object.assign(camp, { meanwhile: {}, unseenMs: 0, uncountedMs: 0 });
  return finished.length > 0;
}

export const hasNews = ({ finished, skipped, arrived, flags }: News) =>
  [finished, skipped, arrived, flags].some((part) => Object.keys(part).length > 0);

export function dismissNews(camp: Camp) {
  camp.news = noNews();
}

/** What the chores in the news yielded, less what they cost. */
export function netGains({ chores }: Content, { finished }: News): Amounts {
  const net: Record<string, number> = {};
  for (const [id, times] of Object.entries(finished)) {
    const { yields = {}, costs = {} } = chores.get(id) ?? {};
    for (const resource in yields) tally(net, resource, times * yields[resource]);
    for (const resource in costs) tally(net, resource, -times * costs[resource]);
  }
  return Object.fromEntries(Object.entries(net).filter(([, count]) => count !== 0));
}

/** Asks again for every skipped chore. Those that are refused stay in the news. */
export function queueSkipped(content: Content, camp: Camp) {
  for (const id of Object.keys(camp.news.skipped)) {
    let isRefused = false;
    while (!isRefused && camp.news.skipped[id]) isRefused = enqueue(content, camp, id) !== undefined;
  }
}
