import { expect, test } from 'vitest';
import { Advisor } from './advisor';
import { changeSettings } from './settings';
import { Browser, enter, play, settle } from './testing';

/** The weight must bridge the water. Pushed against the far wall, it never can. */
const MOAT = '....|@H..|##~#|##>#';

async function advised(letters, services = {}) {
  const store = await new Browser().openTab(services);
  const session = play(await enter(store, MOAT, 'castle/moat', { nudge: 'Weights sink.' }), letters);
  const advisor = new Advisor(session);
  const advice = () => advisor.store.getState().advice;
  return { store, session, advisor, advice, hint: () => advisor.hint().then(advice) };
}

test('hints come in steps, and go at the next move', async () => {
  const { session, hint, advice } = await advised('');
  expect([await hint(), await hint(), await hint()]).toMatchObject([
    { kind: 'nudge' },
    { kind: 'focus', focus: [1, 1] },
    { kind: 'preview', letters: expect.stringMatching(/^ru/) },
  ]);
  play(session, 'r');
  expect(advice()).toEqual({ kind: 'none' });
});

test('a lost position is named, and the next press undoes to the last that can be won', async () => {
  const { session, hint } = await advised('rrul');
  expect([await hint(), await hint(), session.attempt.turns]).toEqual([{ kind: 'lost' }, { kind: 'none' }, ['r']]);
});

test('the optional warning comes with the move that loses, until the advisor is closed', async () => {
  const { store, session, advisor, advice } = await advised('');
  changeSettings(store, { warnWhenLost: true });
  play(session, 'rr');
  await expect.poll(advice).toEqual({ kind: 'lost' });
  advisor.close();
  play(session, 'u');
  await settle();
  expect(advice()).toEqual({ kind: 'none' });
});

test('a search that a move cuts short says nothing, and one that crashes says so', async () => {
  const questions = [];
  const ask = (_job, _question, signal) =>
    new Promise((_, reject) => {
      questions.push(reject);
      signal.onabort = reject;
    });
  const { session, hint } = await advised('', { solver: { ask } });
  const cutShort = [hint(), hint()];
  play(session, 'u');
  expect(await Promise.all(cutShort)).toEqual([{ kind: 'none' }, { kind: 'none' }]);
  const crashed = hint();
  questions.at(-1)(new Error('the solver stopped'));
  expect(await crashed).toEqual({ kind: 'failed' });
});
