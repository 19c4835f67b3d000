import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { openDrawing } from '../games/level';
import { room } from '../sim/castle/testing';
import { lineFaults, parFault, storeWin } from './stored-lines';

const hall = (details = {}) => room('@..>', {}, details);
const found = (cost, fewest = true) => ({ result: 'solved', moves: '', cost, fewest });

test.each([
  [{ par: 2 }, found(3), 'no win takes fewer than 3 moves'],
  [{ par: 3, solution: 'rlrrr' }, found(3), 'the stored solution takes 5 moves'],
  [{ par: 3 }, { result: 'unsolvable' }, 'there is no way to win'],
  [{ par: 3 }, found(5, false), 'no win that short has been found'],
  [{ par: 3, solution: 'r' }, undefined, 'no win that short has been found'],
])('a par out of reach is remarked on: %j', (details, solvability, words) => {
  expect(parFault(hall(details), solvability)).toBe(`par is ${details.par}, but ${words}`);
});

test('a par that a known win reaches is not', () => {
  expect(parFault(hall({ par: 3, solution: 'rrr' }))).toBeUndefined();
  expect(parFault(hall({ par: 3 }), found(3, false))).toBeUndefined();
});

test('storing says what it changed', () => {
  const first = storeWin(hall(), 'rrr', found(3));
  expect(first.level.details).toEqual({ solution: 'rrr', par: 3, fewest: true });
  expect(first.said).toBe('Stored as the solution. Par is now 3.');
  expect(storeWin(first.level, 'rrr')).toEqual({ ...first, said: 'That is already the solution. Par stays 3.' });
  const longer = storeWin(first.level, 'rlrrr', found(3));
  expect(longer.level.details).toEqual({ solution: 'rlrrr', par: 5 });
  expect(longer.said).toBe('Stored as the solution. Par is now 5, not 3.');
  expect(storeWin(first.level, 'rr')).toEqual({ level: first.level, said: expect.stringMatching(/^Not stored/) });
});

test('a win by the secret exit is never the main solution', async () => {
  const { secret, ...file } = JSON.parse(readFileSync('levels/castle/1-5.json', 'utf8'));
  const level = await openDrawing(file);
  const stored = storeWin(level, secret);
  expect(stored.level.details).toEqual({ ...level.details, secret });
  expect(stored.said).toContain('by the secret exit');
  expect(lineFaults(await openDrawing({ ...file, solution: secret }))).toEqual([
    'the stored solution leaves by the secret exit',
  ]);
});
