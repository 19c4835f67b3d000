import { expect, test } from 'vitest';
import { marksIn, savedChalk, saveStroke } from './chalk';
import { loadLevelRecords } from './paused';
import { Browser, exported, importInto, settle } from './testing';

const KEY = 'reactor/3-2';

async function marksOf(store) {
  await loadLevelRecords(store, KEY);
  return marksIn(savedChalk(store.getState(), KEY))
    .map(({ at, mark }) => `${mark} ${at}`)
    .sort();
}

test('two tabs that chalk at once keep both marks, and so does the next visit', async () => {
  const browser = new Browser();
  const tabs = [await browser.openTab(), await browser.openTab()];
  saveStroke(tabs[0], KEY, [1, 2], 'cross');
  saveStroke(tabs[1], KEY, [3, 4], 'ring');
  await browser.wait(5000);
  for (const tab of [...tabs, await browser.openTab()]) expect(await marksOf(tab)).toEqual(['cross 1,2', 'ring 3,4']);
});

test('chalk is exported, and an older file does not bring back what was rubbed out', async () => {
  const [here, there] = [await new Browser().openTab(), await new Browser().openTab()];
  saveStroke(here, KEY, [1, 2], 'cross');
  saveStroke(here, KEY, [3, 4], 'water');
  await settle();
  const file = await exported(here);
  expect(await importInto(there, file)).toEqual({ 'chalk-changed': 2 });
  saveStroke(there, KEY, [1, 2], undefined);
  expect(await importInto(there, file)).toEqual({});
  expect(await marksOf(there)).toEqual(['water 3,4']);
});
