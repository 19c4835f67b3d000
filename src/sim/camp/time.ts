import type { Chore, Content } from './content';
import { complete } from './queue';
import type { Camp } from './state';

export const TICK_MS = 100;
const DAY_MS = 24 * 60 * 60 * 1000;
export const LONGEST_AWAY_MS = DAY_MS;

/** More than a day of the shortest chore, so that only absurd content leaves time owed. */
const MOST_CHORES_A_CALL = 50_000;
/** A clock that moves on by less than this is only ticking. */
const TICKING_MS = 5000;
const FAR_WRONG_MS = 7 * DAY_MS;
const WEEKEND_MS = 3 * DAY_MS;

export const ticksOf = (chore: Chore) => Math.max(1, Math.round((chore.seconds * 1000) / TICK_MS));

/** The time that the active chore still needs. */
export function secondsLeft({ chores }: Content, { active }: Camp): number {
  const chore = active && chores.get(active.chore);
  return chore ? ((ticksOf(chore) - active.ticks) * TICK_MS) / 1000 : 0;
}

/** Credits time, and runs the whole ticks that are owed, a chore at a stride. What it has no room for stays owed. */
export function advance(content: Content, camp: Camp, ms: number) {
  camp.owedMs += ms;
  camp.unseenMs += ms;
  for (let work = 0; work < MOST_CHORES_A_CALL && camp.owedMs >= TICK_MS; work++) {
    const { active } = camp;
    const chore = active && content.chores.get(active.chore);
    const owed = Math.floor(camp.owedMs / TICK_MS);
    const ticks = chore ? Math.min(owed, Math.max(0, ticksOf(chore) - active.ticks)) : owed;
    camp.ticks += ticks;
    camp.owedMs -= ticks * TICK_MS;
    if (!chore) continue;
    active.ticks += ticks;
    if (active.ticks >= ticksOf(chore)) complete(content, camp, chore);
  }
}

/**
 * Whether the clock has leapt ahead, as when one that was set back is put right. Time that the caller has itself watched
 * pass is no leap; nor, after a clock that was wrong by over a week, is a weekend away.
 */
function isLeap({ setBackMs }: Camp, gapMs: number, watchedMs: number): boolean {
  const wasFarWrong = setBackMs > FAR_WRONG_MS;
  return gapMs > (wasFarWrong ? WEEKEND_MS : watchedMs + TICKING_MS);
}

/** Brings the camp up to the wall clock. A clock set back credits nothing, and its leap forward again only repays that. */
export function catchUp(content: Content, camp: Camp, now: number, watchedMs = 0) {
  const gapMs = now - camp.seenAt;
  const passedMs = Math.max(0, gapMs);
  const newlySetBackMs = Math.max(0, -gapMs);
  const repaidMs = isLeap(camp, gapMs, watchedMs) ? Math.min(passedMs, camp.setBackMs) : 0;
  camp.seenAt = now;
  camp.setBackMs += newlySetBackMs - repaidMs;
  camp.uncountedMs += Math.max(0, passedMs - repaidMs - LONGEST_AWAY_MS);
  advance(content, camp, Math.min(passedMs - repaidMs, LONGEST_AWAY_MS));
}
