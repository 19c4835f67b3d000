import type { Content } from './content';

export const REASONS = ['unknown', 'done', 'locked', 'unaffordable', 'queue-full'] as const;
export type Reason = (typeof REASONS)[number];

export interface LogEntry {
  type: 'started' | 'queued' | 'finished' | 'refused' | 'skipped' | 'cancelled';
  chore: string;
  reason?: Reason;
}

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
  /** How often each chore has finished since the player last looked. */
  meanwhile: Record<string, number>;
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
    log: [],
  });

/** A copy of a saved camp for today's content: new resources start as stated, and vanished chores leave the queue. */
export function fitToContent({ resources, chores }: Content, saved: Camp): Camp {
  const camp: Camp = JSON.parse(JSON.stringify(saved));
  for (const { id, start } of resources) camp.resources[id] ??= start;
  camp.queue = camp.queue.filter((id) => chores.has(id));
  if (camp.active && !chores.has(camp.active.chore)) camp.active = null;
  return camp;
}

export function raiseFlags(camp: Camp, flags: readonly string[]) {
  for (const flag of flags) if (!camp.flags.includes(flag)) camp.flags.push(flag);
}

/** Takes in whatever part of the castle's total haul has not arrived yet. */
export function bank(camp: Camp, haul: Readonly<Record<string, number>>) {
  for (const [resource, total] of Object.entries(haul)) {
    const fresh = total - (camp.banked[resource] ?? 0);
    if (fresh <= 0) continue;
    camp.resources[resource] = (camp.resources[resource] ?? 0) + fresh;
    camp.banked[resource] = total;
  }
}
