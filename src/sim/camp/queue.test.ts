import { expect, test } from 'vitest';
import { cancel, clear, enqueue, move, putBack, resume, setLoop } from './queue';
import { bank, fitToContent } from './state';
import { campWith, content, logOf, looping } from './testing';
import { advance } from './time';

function after(ms, camp) {
  advance(content, camp, ms);
  return camp;
}

test('three presses start one and queue two', () => {
  expect(logOf(campWith(['gather', 'gather', 'gather']))).toEqual(['started gather', 'queued gather', 'queued gather']);
});

test('an unknown, locked or unaffordable chore is refused with its reason', () => {
  expect(logOf(campWith(['juggle', 'trade', 'fortify']))).toEqual([
    'refused juggle unknown',
    'refused trade locked',
    'refused fortify unaffordable',
  ]);
});

test('costs are paid at the start and yields arrive at the end', () => {
  expect(after(4999, campWith(['scout'])).resources).toMatchObject({ supplies: 8, coin: 0 });
  expect(after(5000, campWith(['scout'])).resources).toMatchObject({ supplies: 8, coin: 1 });
});

test('left-over time carries on, and an empty queue is idle', () => {
  expect(after(3500, campWith(['gather', 'rest'])).active).toEqual({ chore: 'rest', ticks: 5 });
  expect(after(60_000, campWith(['gather', 'rest']))).toMatchObject({ active: null, resources: { supplies: 13 } });
});

test('spending can lock a queued chore again, and it is skipped', () => {
  const camp = after(10_000, campWith(['scout', 'scout', 'fortify', 'rest'], { resources: { coin: 2 } }));
  expect(logOf(camp).slice(-2)).toEqual(['skipped fortify locked', 'started rest']);
});

test('the first Fortify camp raises the palisade', () => {
  expect(after(8000, campWith(['fortify'], { resources: { coin: 2 } })).flags).toEqual(['palisade']);
});

test('a once-only chore cannot be planned or done twice', () => {
  const camp = campWith(['earn-well'], { flags: ['palisade'], resources: { timber: 99 } });
  expect([enqueue(content, camp, 'earn-well'), enqueue(content, after(1e6, camp), 'earn-well')]).toEqual([
    'done',
    'done',
  ]);
});

test('the queue can be rearranged, and clearing it leaves the active chore', () => {
  const camp = campWith(['gather', 'rest', 'scout', 'gather']);
  move(camp, 2, 0);
  cancel(camp, 1);
  expect(camp.queue).toEqual(['gather', 'scout']);
  expect(() => cancel(camp, 2)).toThrow('no position 2');
  clear(camp);
  expect(camp).toMatchObject({ queue: [], active: { chore: 'gather' } });
});

test('the loop must be earned', () => {
  const camp = campWith();
  setLoop(content, camp, true);
  expect(camp.loop).toBe(false);
});

test('looping, finished and skipped chores rejoin the tail, and a lap that starts nothing goes idle', () => {
  expect(after(30_000, campWith(['gather'], looping())).resources.supplies).toBe(30);
  expect(after(1e6, campWith(['scout', 'scout'], looping()))).toMatchObject({
    active: null,
    queue: ['scout', 'scout'],
    resources: { coin: 5 },
  });
});

test('a haul is banked once', () => {
  const camp = campWith();
  for (const apple of [2, 2, 3]) bank(camp, { apple });
  expect(camp.resources.apple).toBe(3);
});

test('a save still loads when content has gained a resource and lost a chore', () => {
  const saved = { ...campWith(), resources: { coin: 4 }, active: { chore: 'gone', ticks: 3 }, queue: ['gone', 'rest'] };
  expect(fitToContent(content, saved)).toMatchObject({
    resources: { coin: 4, supplies: 10 },
    active: null,
    queue: ['rest'],
  });
});

test('a loop that has run dry waits without a word, resumes when it can, and empties when switched off', () => {
  const camp = after(1e6, campWith(['scout'], looping()));
  const log = logOf(camp);
  resume(content, camp);
  expect(logOf(camp)).toEqual(log);
  bank(camp, { supplies: 2 });
  resume(content, camp);
  expect(camp.active.chore).toBe('scout');
  setLoop(content, after(1e6, camp), false);
  resume(content, camp);
  expect(camp).toMatchObject({ queue: [], news: { skipped: { scout: { times: 1 } } } });
});

test('what is put back keeps its place, but neither overfills the queue nor plans a project twice', () => {
  const camp = campWith(['earn-well', 'rest', 'rest'], { flags: ['palisade'], resources: { timber: 4 } });
  putBack(content, camp, 1, ['earn-well', 'scout']);
  expect(camp.queue).toEqual(['rest', 'scout', 'rest']);
  putBack(content, camp, 0, Array(50).fill('gather'));
  expect(camp.queue).toHaveLength(50);
});
