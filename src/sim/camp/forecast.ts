import type { Amounts, Chore, Content } from './content';
import { obstacle, pay, reap, shortfall } from './queue';
import { type Camp, fitToContent } from './state';
import { secondsLeft } from './time';

/** One pass through the queue, if nothing arrives and nothing is changed. */
export interface Forecast {
  /** For each queued chore that will be skipped, what it will be short of. */
  readonly skips: readonly (Amounts | undefined)[];
  /** The time that the active chore and all that will start take together. */
  readonly seconds: number;
  /** The camp as a chore queued now would find it. */
  readonly after: Camp;
}

export function forecast(content: Content, camp: Camp): Forecast {
  const after = fitToContent(content, camp);
  const choreOf = (id: string) => content.chores.get(id) as Chore;
  let seconds = secondsLeft(content, after);
  if (after.active) reap(after, choreOf(after.active.chore));
  const skips = after.queue.map(choreOf).map((chore) => {
    if (obstacle(after, chore)) return shortfall(after, chore);
    pay(after, chore);
    reap(after, chore);
    seconds += chore.seconds;
    return undefined;
  });
  return { skips, seconds, after };
}
