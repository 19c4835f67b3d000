import { useEffect, useRef, useState } from 'preact/hooks';
import { playSound } from '../../presenter/sound';
import { type Forecast, forecast } from '../../sim/camp/forecast';
import { queueSkipped } from '../../sim/camp/news';
import { cancel, clear, enqueue, move, putBack, refusal } from '../../sim/camp/queue';
import type { Camp } from '../../sim/camp/state';
import { orderCamp } from '../../store/camp/camp';
import { content } from '../../store/camp/content';
import { useStore } from '../kit/hooks';
import { plural } from '../kit/words';
import { QueueRows } from './queue-rows';
import { choreName, refusalWords, shortWords } from './words';

const REPLY_MS = 6000;

export interface Reply {
  readonly text: string;
  readonly isWarning?: boolean;
}

interface Removal {
  readonly position: number;
  readonly ids: readonly string[];
}

function refusedReply(camp: Camp, id: string): Reply | undefined {
  const reason = refusal(camp, content.chores.get(id));
  return reason && { text: `Cannot queue ${choreName(id)}: ${refusalWords(camp, id, reason)}.`, isWarning: true };
}

/** The reply to putting these chores at the end of the queue, which warns of the first that will be skipped. */
function queuedReply(camp: Camp, from: number, text: string): Reply {
  const { skips } = forecast(content, camp);
  const position = skips.findIndex((short, index) => short && index >= from);
  const short = skips[position];
  if (!short) return { text };
  return { text: `Queued, but ${choreName(camp.queue[position])} will be ${shortWords(short)}.`, isWarning: true };
}

function choose(camp: Camp, id: string): Reply {
  const refused = refusedReply(camp, id);
  const [from, text] = [camp.queue.length, `${choreName(id)} is ${camp.active ? 'in the queue' : 'under way'}.`];
  enqueue(content, camp, id);
  return refused ?? queuedReply(camp, from, text);
}

function chooseSkipped(camp: Camp): Reply {
  const from = camp.queue.length;
  queueSkipped(content, camp);
  const [left] = Object.keys(camp.news.skipped);
  return (left && refusedReply(camp, left)) || queuedReply(camp, from, 'Queued again.');
}

/** What the player can tell the camp to do, and its reply to the last such order. */
export function useOrders(camp: Camp) {
  const store = useStore();
  const [reply, setReply] = useState<Reply>();
  const [removals, setRemovals] = useState<readonly Removal[]>([]);
  const rows = useRef(new QueueRows()).current;
  useEffect(() => {
    const timer = reply && setTimeout(() => setReply(undefined), REPLY_MS);
    return () => clearTimeout(timer);
  }, [reply]);

  function ask(order: (now: Camp) => Reply) {
    const answer = orderCamp(store, order);
    playSound(answer.isWarning ? 'bump' : 'click');
    setReply(answer);
  }
  function noteRemoval(removal: Removal, what: string) {
    setRemovals((earlier) => [...earlier, removal]);
    setReply({ text: `Took out ${what}.` });
  }
  // The queue may have moved on since it was drawn, here or in another tab.
  const withRow = (key: number, act: (now: Camp, position: number) => void) =>
    orderCamp(store, (now) => {
      const position = rows.follow(now.queue).findIndex((row) => row.key === key);
      if (position >= 0) act(now, position);
    });

  return {
    reply,
    rows: rows.follow(camp.queue),
    canUndo: removals.length > 0,
    choose: (id: string) => ask((now) => choose(now, id)),
    chooseSkipped: () => ask(chooseSkipped),
    moveUp: (key: number) =>
      withRow(key, (now, position) => {
        if (position === 0) return;
        move(now, position, position - 1);
        rows.moveUp(position);
        setReply(undefined);
      }),
    cancel: (key: number) =>
      withRow(key, (now, position) => {
        noteRemoval({ position, ids: [now.queue[position]] }, choreName(now.queue[position]));
        cancel(now, position);
        rows.remove(position);
      }),
    clear: () =>
      orderCamp(store, (now) => {
        noteRemoval({ position: 0, ids: now.queue }, plural(now.queue.length, 'chore'));
        clear(now);
      }),
    undo() {
      const last = removals.at(-1);
      if (last) orderCamp(store, (now) => putBack(content, now, last.position, last.ids));
      setRemovals(removals.slice(0, -1));
      setReply(undefined);
    },
  };
}

export type Orders = ReturnType<typeof useOrders>;

/** For a part of the screen that gives orders, and says what they would come to. */
export interface OrderProps {
  readonly camp: Camp;
  readonly outlook: Forecast;
  readonly orders: Orders;
}
