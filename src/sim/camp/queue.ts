import type { Amounts, Chore, Content } from './content';
import { type Camp, type Reason, raiseFlags, record } from './state';

const LONGEST_QUEUE = 50;

function canCover(camp: Camp, amounts: Amounts): boolean {
  for (const resource in amounts) if (camp.resources[resource] < amounts[resource]) return false;
  return true;
}

function add(camp: Camp, amounts: Amounts, sign: number) {
  for (const resource in amounts) camp.resources[resource] += sign * amounts[resource];
}

/** Why a chore cannot start now. It is judged afresh each time, so spending can lock a chore again. */
export function obstacle(camp: Camp, chore: Chore | undefined): Reason | undefined {
  if (!chore) return 'unknown';
  if (chore.once && camp.done.includes(chore.id)) return 'done';
  if (!canCover(camp, chore.unlock.resources)) return 'locked';
  for (const flag of chore.unlock.flags) if (!camp.flags.includes(flag)) return 'locked';
  return canCover(camp, chore.costs) ? undefined : 'unaffordable';
}

export const isPlanned = (camp: Camp, id: string) => camp.active?.chore === id || camp.queue.includes(id);

const loops = (camp: Camp, chore: Chore) => camp.loop && !chore.once;

function start(camp: Camp, chore: Chore) {
  add(camp, chore.costs, -1);
  camp.active = { chore: chore.id, ticks: 0 };
  record(camp, 'started', chore.id);
}

/** Starts a chore when idle, else appends it. Returns why not, if it is refused. */
export function enqueue(content: Content, camp: Camp, id: string): Reason | undefined {
  const chore = content.chores.get(id);
  const isTwice = chore?.once && isPlanned(camp, id);
  const reason = isTwice
    ? 'done'
    : (obstacle(camp, chore) ?? (camp.queue.length >= LONGEST_QUEUE ? 'queue-full' : undefined));
  if (reason || !chore) {
    record(camp, 'refused', id, reason);
  } else if (camp.active) {
    camp.queue.push(id);
    record(camp, 'queued', id);
  } else {
    start(camp, chore);
  }
  return reason;
}

/** Starts the first queued chore that can start. A looping queue gets one lap, and goes idle if that starts nothing. */
export function startNext(content: Content, camp: Camp) {
  const { queue } = camp;
  let skipped: Chore | undefined;
  for (let left = queue.length; left > 0 && !camp.active; left--) {
    const id = queue.shift() as string;
    // The same chore several times running is judged, and logged, once.
    if (id !== skipped?.id) {
      const chore = content.chores.get(id) as Chore;
      const reason = obstacle(camp, chore);
      if (!reason) return start(camp, chore);
      record(camp, 'skipped', id, reason);
      skipped = chore;
    }
    if (loops(camp, skipped)) queue.push(id);
  }
}

export function complete(content: Content, camp: Camp, chore: Chore) {
  add(camp, chore.yields, 1);
  if (chore.sets.length > 0) raiseFlags(camp, chore.sets);
  if (chore.once) camp.done.push(chore.id);
  camp.meanwhile[chore.id] = (camp.meanwhile[chore.id] ?? 0) + 1;
  camp.finished++;
  camp.active = null;
  record(camp, 'finished', chore.id);
  if (loops(camp, chore)) camp.queue.push(chore.id);
  startNext(content, camp);
}

function checkPosition(camp: Camp, position: number) {
  if (!(position in camp.queue)) throw new RangeError(`The queue has no position ${position}.`);
}

export function cancel(camp: Camp, position: number) {
  checkPosition(camp, position);
  record(camp, 'cancelled', camp.queue.splice(position, 1)[0]);
}

export function move(camp: Camp, from: number, to: number) {
  checkPosition(camp, from);
  checkPosition(camp, to);
  camp.queue.splice(to, 0, ...camp.queue.splice(from, 1));
}

/** The active chore runs on. */
export function clear(camp: Camp) {
  camp.queue = [];
}

export function setLoop(content: Content, camp: Camp, on: boolean) {
  camp.loop = on && camp.flags.includes(content.loopFlag);
}
