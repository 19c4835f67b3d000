import type { Amounts, Chore, Content } from './content';
import { type Camp, type Reason, raiseFlags, record, tally } from './state';

export const LONGEST_QUEUE = 50;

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

/** How much more of each resource a chore needs, to be unlocked and paid for. */
export function shortfall({ resources }: Camp, { costs, unlock }: Chore): Amounts {
  const short: Record<string, number> = {};
  for (const id in { ...costs, ...unlock.resources }) {
    const lacking = Math.max(costs[id] ?? 0, unlock.resources[id] ?? 0) - resources[id];
    if (lacking > 0) short[id] = lacking;
  }
  return short;
}

export const pay = (camp: Camp, chore: Chore) => add(camp, chore.costs, -1);

export function reap(camp: Camp, chore: Chore) {
  add(camp, chore.yields, 1);
  if (chore.sets.length > 0) raiseFlags(camp, chore.sets);
  if (chore.once) camp.done.push(chore.id);
}

export const isPlanned = (camp: Camp, id: string) => camp.active?.chore === id || camp.queue.includes(id);

const loops = (camp: Camp, chore: Chore) => camp.loop && !chore.once;

function start(camp: Camp, chore: Chore) {
  pay(camp, chore);
  camp.active = { chore: chore.id, ticks: 0 };
  record(camp, 'started', chore.id);
}

/** Why asking for a chore now would be refused. */
export function refusal(camp: Camp, chore: Chore | undefined): Reason | undefined {
  if (chore?.once && isPlanned(camp, chore.id)) return 'done';
  return obstacle(camp, chore) ?? (camp.queue.length >= LONGEST_QUEUE ? 'queue-full' : undefined);
}

/** Starts a chore when idle, else appends it. Returns why not, if it is refused. */
export function enqueue(content: Content, camp: Camp, id: string): Reason | undefined {
  const chore = content.chores.get(id);
  const reason = refusal(camp, chore);
  if (reason || !chore) {
    record(camp, 'refused', id, reason);
    return reason;
  }
  forgetSkipped(camp, id);
  if (camp.active) {
    camp.queue.push(id);
    record(camp, 'queued', id);
  } else {
    start(camp, chore);
  }
  return undefined;
}

function noteSkipped(camp: Camp, chore: Chore) {
  const { skipped } = camp.news;
  skipped[chore.id] = { times: (skipped[chore.id]?.times ?? 0) + 1, short: shortfall(camp, chore) };
}

function forgetSkipped({ news: { skipped } }: Camp, id: string) {
  if (skipped[id] && --skipped[id].times <= 0) delete skipped[id];
}

/** Starts the first queued chore that can start. A looping queue gets one lap, and goes idle if that starts nothing. */
function startNext(content: Content, camp: Camp) {
  const { queue } = camp;
  let chore: Chore | undefined;
  let passed = 0;
  for (; passed < queue.length; passed++) {
    // The same chore several times running is judged, and logged, once.
    if (queue[passed] === chore?.id) continue;
    chore = content.chores.get(queue[passed]) as Chore;
    const reason = obstacle(camp, chore);
    if (!reason) break;
    record(camp, 'skipped', chore.id, reason);
  }
  const canStart = passed < queue.length;
  if (passed > 0) skip(content, camp, passed);
  if (!canStart) return;
  queue.shift();
  start(camp, chore as Chore);
}

/** Takes chores off the head of the queue. Those that loop go to its tail, and the rest into the news. */
function skip(content: Content, camp: Camp, count: number) {
  let chore: Chore | undefined;
  for (const id of camp.queue.splice(0, count)) {
    if (id !== chore?.id) chore = content.chores.get(id) as Chore;
    if (loops(camp, chore)) camp.queue.push(id);
    else noteSkipped(camp, chore);
  }
}

/** Sets an idle camp going if anything is queued. A loop that has run dry waits quietly until a lap would start something. */
export function resume(content: Content, camp: Camp) {
  const isWaiting = (chore: Chore) => loops(camp, chore) && obstacle(camp, chore);
  if (!camp.active && !camp.queue.every((id) => isWaiting(content.chores.get(id) as Chore))) startNext(content, camp);
}

export function complete(content: Content, camp: Camp, chore: Chore) {
  reap(camp, chore);
  tally(camp.meanwhile, chore.id, 1);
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

/** Undoes a cancel or a clear, as far as there is room. Whether the chores can start is judged at their turn. */
export function putBack(content: Content, camp: Camp, position: number, ids: readonly string[]) {
  const isWanted = (id: string) => !content.chores.get(id)?.once || !(isPlanned(camp, id) || camp.done.includes(id));
  // A loop that has run dry also holds the chore that was active.
  const room = LONGEST_QUEUE + (camp.active ? 0 : 1) - camp.queue.length;
  camp.queue.splice(position, 0, ...ids.filter(isWanted).slice(0, Math.max(0, room)));
}

export function setLoop(content: Content, camp: Camp, on: boolean) {
  camp.loop = on && camp.flags.includes(content.loopFlag);
}
