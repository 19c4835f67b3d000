import type { Amounts, Content } from './content';

export const REASONS = ['unknown', 'done', 'locked', 'unaffordable', 'queue-full'] as const;
export type Reason = (typeof REASONS)[number];

export interface LogEntry {
  type: 'started' | 'queued' | 'finished' | 'refused' | 'skipped' | 'cancelled';
  chore: string;
  reason?: Reason;
}

/** A chore that left the queue without being done. `short` is what it lacked when its turn last came. */
export interface Skip {
  times: number;
  short: Amounts;
}

/** What there is to tell the player. It builds up until he dismisses it. */
export interface News {
  /** How long he was away, how much of that was over the limit, and how often each chore finished in it. */
  awayMs: number;
  uncountedMs: number;
  finished: Record<string, number>;
  skipped: Record<string, Skip>;
  /** What the castle has sent, and the flags that have been raised. */
  arrived: Record<string, number>;
  flags: string[];
}

export const noNews = (): News => ({ awayMs: 0, uncountedMs: 0, finished: {}, skipped: {}, arrived: {}, flags: [] });

/** The whole camp. The engine's functions change it in place. */
export interface Camp {
  resources: Record<string, number>;
  flags: string[];
  /** Once-only chores that have been completed. */
  done: string[];
  active: { chore: string; ticks: number } | null;
  queue: string[];
  loop: boolean;
  /** Ticks run so far, and time that is credited but not yet run. */
  ticks: number;
  owedMs: number;
  /** How many chores have ever been finished. */
  finished: number;
  /** The wall clock when last read, and how far it has been set back. */
  seenAt: number;
  setBackMs: number;
  /** How much of the castle's haul has arrived. */
  banked: Record<string, number>;
  /** Since the player last looked: how often each chore has finished, the time credited, and the time over the limit. */
  meanwhile: Record<string, number>;
  unseenMs: number;
  uncountedMs: number;
  news: News;
  log: LogEntry[];
}

const LOG_LENGTH = 16;

export function record(camp: Camp, type: LogEntry['type'], chore: string, reason?: Reason) {
  // Trimmed in batches, because a day away logs tens of thousands of lines.
  if (camp.log.push({ type, chore, reason }) > 2 * LOG_LENGTH) camp.log = camp.log.slice(-LOG_LENGTH);
}

export const newCamp = (content: Content, now: number): Camp =>
  fitToContent(content, {
    resources: {},
    flags: [],
    done: [],
    active: null,
    queue: [],
    loop: false,
    ticks: 0,
    owedMs: 0,
    finished: 0,
    seenAt: now,
    setBackMs: 0,
    banked: {},
    meanwhile: {},
    unseenMs: 0,
    uncountedMs: 0,
    news: noNews(),
    log: [],
  });

/** A copy of a saved camp for today's content: new resources start as stated, and vanished chores leave the queue. */
export function fitToContent({ resources, chores }: Content, saved: Camp): Camp {
  const camp: Camp = JSON.parse(JSON.stringify(saved));
  for (const { id, start } of resources) camp.resources[id] ??= start;
  camp.queue = camp.queue.filter((id) => chores.has(id));
  if (camp.active && !chores.has(camp.active.chore)) camp.active = null;
  for (const id in camp.news.skipped) if (!chores.has(id) || camp.done.includes(id)) delete camp.news.skipped[id];
  return camp;
}

export function raiseFlags(camp: Camp, flags: readonly string[]) {
  for (const flag of flags) {
    if (camp.flags.includes(flag)) continue;
    camp.flags.push(flag);
    camp.news.flags.push(flag);
  }
}

export function tally(counts: Record<string, number>, id: string, more: number) {
  counts[id] = (counts[id] ?? 0) + more;
}

/** Takes in whatever part of the castle's total haul has not arrived yet. */
export function bank(camp: Camp, haul: Readonly<Record<string, number>>) {
  for (const [resource, total] of Object.entries(haul)) {
    const fresh = total - (camp.banked[resource] ?? 0);
    if (fresh <= 0) continue;
    tally(camp.resources, resource, fresh);
    tally(camp.news.arrived, resource, fresh);
    camp.banked[resource] = total;
  }
}
