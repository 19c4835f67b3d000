import { expect, test } from 'vitest';
import { changeSettings } from '../settings';
import { Browser } from '../testing';
import { commandFor, keysFor } from './commands';
import { meansBack } from './input';

async function listening() {
  const browser = new Browser();
  const store = await browser.openTab();
  const heard = [];
  store.input.listen((press) => heard.push(press.command) > 0);
  return { browser, store, input: store.input, heard };
}

test('a held direction repeats at the game’s pace until its own key is let go', async () => {
  const { browser, input, heard } = await listening();
  input.hold('KeyW', { command: 'up' });
  for (const ms of [259, 1, 145]) await browser.wait(ms);
  input.release('KeyS');
  await browser.wait(145);
  input.release('KeyW');
  await browser.wait(1000);
  expect(heard).toEqual(['up', 'up', 'up', 'up']);
});

test.each(['undo', 'redo'] as const)('a slow press of %s counts once, and a longer one repeats', async (command) => {
  const { browser, input, heard } = await listening();
  input.hold('pointer', { command });
  await browser.wait(400);
  expect(heard).toHaveLength(1);
  await browser.wait(100);
  expect(heard).toHaveLength(2);
});

test('a hold does not carry on into another screen, and grab never repeats', async () => {
  const { browser, input, heard } = await listening();
  input.hold('KeyW', { command: 'up' });
  input.listen(() => false)();
  await browser.wait(1000);
  input.hold('Space', { command: 'grab' });
  await browser.wait(1000);
  expect(heard).toEqual(['up', 'grab']);
});

test('keys follow a change of settings', async () => {
  const { store } = await listening();
  expect(commandFor(store.getState(), 'KeyL')).toBeUndefined();
  changeSettings(store, { keys: { right: ['KeyL'] } });
  expect([commandFor(store.getState(), 'KeyL'), keysFor(store.getState(), 'right')]).toEqual(['right', ['KeyL']]);
});

test('only a fresh press of a pad’s undo means back', () => {
  const presses = [{ device: 'gamepad' }, { device: 'gamepad', repeated: true }, { device: 'keyboard' }];
  expect(presses.map((press) => meansBack({ command: 'undo', ...press }))).toEqual([true, false, false]);
});
