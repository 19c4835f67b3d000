import { expect, test } from 'vitest';
import { firstToTell } from './workers';

const told = (result) => () => Promise.resolve({ result });
const fails = () => Promise.reject(new Error('crashed'));
const later = (result) => () => new Promise((resolve) => setImmediate(resolve, { result }));
const never = () => new Promise(() => {});

test.each([
  ['any lane’s answer', [never, never, told('solved')], 'solved'],
  ['the first lane’s, though others give up or fail', [later('unsolvable'), told('gave-up'), fails], 'unsolvable'],
  ['the first lane giving up', [told('gave-up'), never], 'gave-up'],
  ['the first lane failing', [fails, never], 'crashed'],
])('a race ends with %s, and stops the rest', async (_, lanes, expected) => {
  const signals = [];
  const race = firstToTell(lanes.length, (lane, signal) => {
    signals.push(signal);
    return lanes[lane]();
  });
  expect(await race.then(({ result }) => result).catch(({ message }) => message)).toBe(expected);
  expect(signals.map(({ aborted }) => aborted)).toEqual(lanes.map(() => true));
});
