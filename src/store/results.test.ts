import { expect, test } from 'vitest';
import { bankedFrom, isAtPar, isFullHaul } from './progress';
import { resultsOf } from './results';
import { Browser, enter, play } from './testing';

const KEY = 'castle/larder';
const legend = { a: { kind: 'apple' } };
const larder = async () =>
  enter(await new Browser().openTab(), 'a.@>', KEY, { legend, solution: 'r', par: 1, haul: 'llrrr' });

function standing({ store, context: { level } }) {
  const state = store.getState();
  return [isAtPar(state, KEY, level), isFullHaul(level, bankedFrom(state, KEY)), resultsOf(state, KEY, level)];
}

test('par is kept back until the level is solved, and then stays', async () => {
  const session = await larder();
  expect(session.par).toBeUndefined();
  play(session, 'r').restart();
  expect(session.par).toBe(1);
});

test('par and a full haul are earned apart, and each keeps its own moves', async () => {
  const session = play(await larder(), 'llrrr');
  expect(standing(session)).toEqual([false, true, [{ kind: 'best', cost: 5, moves: 'llrrr' }]]);
  session.restart();
  expect(standing(play(session, 'r'))).toEqual([
    true,
    true,
    [
      { kind: 'best', cost: 1, moves: 'r' },
      { kind: 'haul', cost: 5, moves: 'llrrr' },
    ],
  ]);
});

test('a win by a secret exit is kept, and is no best', async () => {
  const more = { legend: { S: { kind: 'secret-door', opens: 'while-released' } }, par: 3 };
  const session = play(await enter(await new Browser().openTab(), '>S@..>', KEY, more), 'll');
  expect(standing(session)).toEqual([false, undefined, [{ kind: 'secret', cost: 2, moves: 'll' }]]);
});
