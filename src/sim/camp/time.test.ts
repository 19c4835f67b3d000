import fc from 'fast-check';
import { expect, test } from 'vitest';
import { holds } from '../../testing';
import { campWith, content, HOUR, looping } from './testing';
import { advance, catchUp } from './time';

const chores = fc.array(fc.constantFrom('gather', 'scout', 'trade', 'fortify', 'rest'), { minLength: 1, maxLength: 8 });

/** Supplies gathered by a looping camp that is looked at when the clock says each of these. */
function gathered(...clock) {
  const camp = campWith(['gather'], looping());
  for (const now of clock) catchUp(content, camp, now);
  return camp.resources.supplies - 10;
}

test('5,000 ms at once and in pieces of 37 give the same camp', () => {
  const [whole, pieces] = [campWith(['gather', 'rest']), campWith(['gather', 'rest'])];
  advance(content, whole, 5000);
  for (let left = 5000; left > 0; left -= 37) advance(content, pieces, Math.min(37, left));
  expect(pieces).toEqual({ ...whole, ticks: 50 });
});

test('any way of cutting up a day gives the same camp, online or offline, and nothing goes negative', () => {
  holds(
    fc.property(
      chores,
      fc.boolean(),
      fc.array(fc.nat(24 * HOUR), { minLength: 1, maxLength: 12 }),
      (ids, loop, moments) => {
        const [away, online] = [0, 1].map(() => campWith(ids, { ...looping(), loop, resources: { coin: 2 } }));
        catchUp(content, away, Math.max(...moments));
        for (const now of moments.toSorted((a, b) => a - b)) {
          catchUp(content, online, now);
          expect(Math.min(...Object.values(online.resources))).toBeGreaterThanOrEqual(0);
        }
        expect(online).toEqual(away);
      },
    ),
    40,
  );
});

test('one call does bounded work, and keeps the rest owed', () => {
  const camp = campWith(['rest'], looping());
  advance(content, camp, 100 * HOUR);
  expect(camp.owedMs).toBeGreaterThan(0);
  while (camp.owedMs > 0) advance(content, camp, 0);
  expect(camp.resources.supplies).toBe(10 + 100 * 1800);
});

test('an absence counts for up to 24 hours', () => {
  expect([gathered(HOUR), gathered(24 * HOUR), gathered(90 * HOUR)]).toEqual([2400, 57_600, 57_600]);
});

test('a clock set back and forward again earns nothing twice', () => {
  expect([gathered(HOUR, 0), gathered(HOUR, 0, HOUR), gathered(HOUR, -9000 * HOUR, HOUR)]).toEqual([2400, 2400, 2400]);
});

test('a clock set back does not stop the camp, nor does one that was years wrong', () => {
  expect(gathered(HOUR, 0, 3000)).toBe(2402);
  expect(gathered(9000 * HOUR, 0, HOUR)).toBe(57_600 + 2400);
});
