import { expect, test } from 'vitest';
import { Advisor } from './advisor';
import { Replayer } from './replayer';
import { Browser, enter, play } from './testing';

const LEGEND = { O: { kind: 'hole' }, ':': { kind: 'socket' }, D: { kind: 'gate', opens: 'once-pressed' } };
const open = (store, map = '@...>|i...O') => enter(store, map, 'castle/test', { legend: LEGEND });
const started = async (map?) => open(await new Browser().openTab(), map);

test('switching is no move, and needs a robot', async () => {
  const [pair, alone] = [await started(), await started('@.>')];
  for (const { helm } of [pair, alone]) helm.steer('robot');
  expect([pair.helm.who, pair.helm.at(), pair.canUndo, alone.helm.who]).toEqual(['robot', [0, 1], false, 'player']);
});

test('undo steers whoever is to try again, and redo whoever has just moved', async () => {
  const session = play(await started(), 'ror');
  const steered = (...acts) => acts.map((act) => session[act]() && session.helm.who).join(' ');
  expect(steered('undo', 'undo', 'undo')).toBe('player robot player');
  expect(steered('redo', 'redo', 'restart', 'undo')).toBe('player robot player robot');
});

test('a grab hands back to him even if it takes nothing, and so does the robot’s fall', async () => {
  const session = await started();
  expect([...'oegooo'].map((letter) => play(session, letter).helm.who[0]).join('')).toBe('rpprrp');
  expect([session.helm.canSwitch, session.undo(), session.helm.who]).toEqual([false, true, 'robot']);
});

test('a resumed attempt and a replay steer whoever moved last', async () => {
  const { store, context } = play(await started(), 'ro');
  expect((await open(store)).helm.who).toBe('robot');
  const replayer = new Replayer(context.level, 'or');
  replayer.forward();
  expect(replayer.helm.who).toBe('robot');
  replayer.seek(2);
  expect(replayer.helm.who).toBe('player');
});

test('a hint steers whoever must move', async () => {
  const session = await started('@D>|=##|i:#');
  const advisor = new Advisor(session);
  await advisor.hint();
  expect([advisor.store.getState().advice, session.helm.who]).toMatchObject([{ focus: [1, 2], who: 'robot' }, 'robot']);
  session.helm.steer('player');
  await advisor.hint();
  expect([advisor.store.getState().advice, session.helm.who]).toMatchObject([{ kind: 'preview' }, 'robot']);
});
