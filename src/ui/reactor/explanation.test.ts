import { describe, expect, test } from 'vitest';
import { parseMoves } from '../../formats/moves';
import { reachOf } from '../../sim/reactor/reach';
import { build, play } from '../../sim/reactor/testing';
import { Attempt } from '../../store/attempt';
import { explanationOf, lossWords } from './explanation';
import { narrate, outcomeLine } from './words';

function attemptAt(map: string, letters: string, options = {}) {
  const attempt = new Attempt(build(map, options));
  for (const move of parseMoves(attempt.puzzle, letters)) attempt.play([move]);
  return attempt;
}

const texts = (attempt: Attempt) => explanationOf(attempt).map(({ text }) => text);

/** A shut valve before a leak, whose puddle will reach the face of a live cable. */
const FLOOD = '#####XE|W@vw...';
const LINES = { water: '.......|++++...', power: '.....++', legend: { E: { kind: 'source', network: 'power' } } };

describe('the last pulse', () => {
  test('is told cause by cause, each with its cells and its floor', () => {
    const causes = explanationOf(attemptAt(FLOOD, 'rw', LINES));
    expect(causes.map(({ text }) => text)).toEqual([
      'The valve opened.',
      'Water reached the leak.',
      'Water spread over the floor.',
      'Sparks made the floor live.',
      'The puddle touched the sparks, and went live.',
    ]);
    expect(causes[1]).toMatchObject({ cells: [[3, 1]], surface: [] });
    expect(causes.at(-1).surface).toEqual(play(FLOOD, 'rw', LINES).surface);
  });

  test('is the same after a walk, and there is none before the first', () => {
    expect(texts(attemptAt(FLOOD, 'r', LINES))).toEqual([]);
    const attempt = attemptAt('W@v.w', 'rwll', { water: '+++++' });
    expect(texts(attempt)[0]).toBe('The valve opened.');
    attempt.restart();
    expect(texts(attempt)).toEqual([]);
  });

  test('does not depend on where buried pipes run', () => {
    const [one, other] = ['+++++|.....', '+++.+|..+++'].map((water) =>
      explanationOf(attemptAt('W@v.w|.....', 'rw', { water, hidden: true })),
    );
    expect(one.length).toBeGreaterThan(2);
    expect(other).toEqual(one);
  });

  test('calls a leak cut off only while it is still cracked', () => {
    const options = { water: '++++' };
    expect(outcomeLine(play('W@Vw', 'rw', options).last)).toBe('Water leak cut off.');
    const { last } = play('W@Vw', 'rrf', options);
    expect([outcomeLine(last), narrate(last)]).toEqual(['Water leak mended.', 'Water leak mended.']);
    expect(texts(attemptAt('W@Vw', 'rrf', options))).toEqual(['The water leak was mended.']);
  });
});

test.each([
  ['@^', 'r', {}, /hot floor/],
  ['@*', 'r', {}, /into the sparks/],
  [FLOOD, 'rwr', LINES, /live puddle/],
  ['@C.^1', 'rw', { legend: { 1: ['reactor', 'fuel'] } }, /^Meltdown/],
])('the loss in %s is named without its events', (map, letters, options, cause) => {
  const { puzzle, history } = attemptAt(map, letters, options);
  expect(lossWords(Attempt.resume(puzzle, history.log(), history.done))).toMatch(cause);
});

test('an action points at what it acts on, and at no buried pipe', () => {
  const reach = (map, letters, action, options = {}) => {
    const { puzzle, state } = play(map, letters, options);
    return reachOf(puzzle, state, action).join(' ');
  };
  expect(reach('W@V..', 'r', 'work', { water: '++++.' })).toBe('2,0 2,0 3,0');
  expect(reach('W@V..', 'r', 'work', { water: '++++.', hidden: true })).toBe('2,0');
  expect(reach('###P|@K.W', 'r', 'work', { water: '...+|...+' })).toBe('1,1 3,0 3,1');
  expect(reach('@M8.', 'rw', 'mop')).toBe('1,0 2,0 0,0');
  expect(reach('#.#|@M8', 'rw', 'door')).toBe('');
});
