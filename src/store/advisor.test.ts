import { expect, test } from 'vitest';
import { parseMoves } from '../formats/moves';
import { Advisor } from './advisor';
import { changeSettings } from './settings';
import { Browser, enter, play, settle } from './testing';

/** The weight must bridge the water. Pushed against the far wall, it never can. */
const MOAT = '....|@H..|##~#|##>#';

async function advised(letters, services = {}, map = MOAT) {
  const store = await new Browser().openTab(services);
  const session = play(await enter(store, map, 'castle/moat', { nudge: 'Weights sink.' }), letters);
  const advisor = new Advisor(session);
  const advice = () => advisor.store.getState().advice;
  return { store, session, advisor, advice, hint: () => advisor.hint().then(advice) };
}

test('hints come in steps', async () => {
  const { hint } = await advised('');
  expect([await hint(), await hint(), await hint()]).toMatchObject([
    { kind: 'nudge' },
    { kind: 'focus', focus: [1, 1] },
    { kind: 'preview', letters: expect.stringMatching(/^ru/) },
  ]);
});

async function previewing(map?) {
  const all = await advised('', {}, map);
  for (let presses = 0; presses < 3; presses++) await all.hint();
  return all;
}

test('a preview advances as its moves are made, and goes back with an undo', async () => {
  const { session, advice } = await previewing();
  const { letters, preview } = advice();
  play(session, letters.slice(0, 2));
  expect(advice()).toMatchObject({ made: 2, letters: letters.slice(2), preview: preview.slice(2), focus: undefined });
  session.undo(2);
  expect(advice()).toMatchObject({ made: 0, letters, focus: [1, 1] });
});

test('a preview goes at a step aside, and comes back only if that is undone at once', async () => {
  const { session, advice } = await previewing();
  const kindAfter = (letters, undos) => {
    play(session, letters).undo(undos);
    return advice().kind;
  };
  expect([kindAfter('u', 0), kindAfter('', 1), kindAfter('ur', 2)]).toEqual(['none', 'preview', 'none']);
});

test('walking into a wall takes no advice away', async () => {
  const { session, advice } = await previewing();
  play(session, 'uu').undo();
  expect(advice().kind).toBe('preview');
  const lost = await advised('rr');
  await lost.hint();
  play(lost.session, 'r');
  expect(lost.advice().kind).toBe('lost');
});

test('a preview that runs out is followed by the next, as far as the win', async () => {
  const { session, advice } = await previewing('@$........|########>#');
  const first = advice().letters;
  play(session, first);
  await expect.poll(() => advice().letters).not.toBe('');
  session.undo();
  expect(advice().letters).toBe(first.at(-1));
  while (session.attempt.status === 'playing') {
    await expect.poll(() => advice().letters).toBeTruthy();
    play(session, advice().letters[0]);
  }
  expect([session.attempt.status, advice()]).toEqual(['won', { kind: 'none' }]);
  session.restart();
  expect(advice()).toEqual({ kind: 'none' });
});

test('a preview goes on from a tapped walk that reaches its path from another side', async () => {
  const { session, advice } = await previewing('@...>|...##');
  session.play(parseMoves(session.puzzle, 'drru'));
  await expect.poll(advice).toMatchObject({ kind: 'preview', letters: 'rr' });
});

test('a hint that cannot tell thinks on, on every core, as he moves, until one core can or he stops it', async () => {
  const asked = [];
  const ask = (job, question, signal, asking) =>
    job === 'way'
      ? Promise.resolve({ result: 'gave-up', canThinkOn: true })
      : new Promise((resolve, reject) => {
          asked.push({ ...question, ...asking, signal, resolve });
          signal.addEventListener('abort', reject);
        });
  const { session, advisor, advice, hint } = await advised('', { solver: { cores: 2, wake() {}, ask } });
  const thinking = () => asked.filter(({ signal }) => !signal.aborted);
  await hint();
  advisor.hint();
  await settle();
  for (const { onProgress } of asked) onProgress(100);
  expect(advice()).toEqual({ kind: 'thinking-on', positions: 200 });

  play(session, 'u');
  await settle();
  expect(thinking()).toMatchObject([0, 1].map((core) => ({ core, lane: core, turns: ['u'] })));
  expect([await hint(), thinking()]).toEqual([{ kind: 'unknown' }, []]);

  advisor.dismiss();
  advisor.hint();
  await settle();
  thinking()[1].resolve({ result: 'solved', moves: 'd', focus: { at: [1, 1] } });
  await settle();
  expect([advice(), thinking()]).toMatchObject([{ kind: 'focus', focus: [1, 1] }, []]);
});

test('a lost position is named, and the next press undoes to the last that can be won', async () => {
  const { session, hint } = await advised('rrul');
  expect([await hint(), await hint(), session.attempt.turns]).toEqual([
    { kind: 'lost' },
    { kind: 'retreated', moves: 3 },
    ['r'],
  ]);
});

test.each([1, 2])('%i quick presses in a lost position do not use up the nudge', async (presses) => {
  const { session, hint } = await advised('rr');
  await Promise.all(Array.from({ length: presses }, hint));
  session.undo();
  expect(await hint()).toEqual({ kind: 'nudge' });
});

test('nothing is undone if not even the start can be shown to be winnable', async () => {
  const { session, hint } = await advised('rr', {}, '@..~>');
  expect([await hint(), await hint(), session.attempt.turns]).toEqual([
    { kind: 'lost' },
    { kind: 'no-safety' },
    ['r', 'r'],
  ]);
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
