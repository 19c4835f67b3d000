// Three devices play, edit, delete, export and import in any order. The checks use only what screens can show.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { holds } from '../testing';
import { listBin, moveToBin, restore } from './bin';
import { addDraft, editDraft, listDrafts, loadDrafts } from './drafts';
import { attemptsSetAside, loadLevelRecords, pausedAttempt, startAfresh, takeUp } from './paused';
import { bestOf } from './progress';
import { Browser, enter, exported, play } from './testing';
import { previewImport } from './transfer';

const KEYS = ['castle/a', 'classic/b/1'];
const ROOM = '@..|..>';

const pick = (items, index) => items[index % items.length];

/** All that can be had on a device. */
async function survey(store) {
  await Promise.all([loadDrafts(store), ...KEYS.map((key) => loadLevelRecords(store, key))]);
  const { level } = (await enter(store, ROOM)).context;
  const state = store.getState();
  return {
    drafts: listDrafts(state).map(({ id, title }) => ({ id, title })),
    binned: listBin(state, 'draft', store.clock.now()).map(({ id, title }) => ({ id, title })),
    levels: KEYS.map((key) => ({
      best: bestOf(state, key, level)?.cost ?? Number.POSITIVE_INFINITY,
      paused: { log: '', done: 0, ...pausedAttempt(state, key), at: 0 },
      asides: [...attemptsSetAside(state, key).values()].map(({ log }) => log).sort(),
    })),
  };
}

const titlesOf = (...lists) => lists.flat().map(({ title }) => title);

function expectNothingLost(before, after) {
  expect(titlesOf(after.drafts, after.binned)).toEqual(expect.arrayContaining(titlesOf(before.drafts, before.binned)));
  before.levels.forEach(({ best, paused, asides }, index) => {
    const now = after.levels[index];
    const logs = [now.paused.log, ...now.asides];
    expect([paused.log, ...asides].filter((log) => !logs.some((kept) => kept.startsWith(log)))).toEqual([]);
    expect(now.best).toBeLessThanOrEqual(best);
  });
}

/** The bin is emptied in time, so a drawing that was in use may go there only if one edited from it is in use. */
function expectStillInUse(before, after) {
  const missing = titlesOf(before.drafts).filter((old) => !titlesOf(after.drafts).some((now) => now.startsWith(old)));
  expect(missing).toEqual([]);
}

/** What an import did, worked out from how the device looks before and after. */
function observedEffects(before, after) {
  const levels = (test) => before.levels.filter((old, index) => test(old, after.levels[index])).length;
  const draftsThatWere = (test) =>
    after.drafts.filter(({ id, title }) => {
      const [live, binned] = [before.drafts, before.binned].map((list) => list.find((old) => old.id === id));
      return test({ live, binned, title });
    }).length;
  const updated = draftsThatWere(({ live, title }) => live && live.title !== title);
  const restored = draftsThatWere(({ binned }) => binned);
  const asides = ({ levels }) => levels.flatMap((level) => level.asides).length;
  const counts = {
    solved: levels((old, now) => !Number.isFinite(old.best) && Number.isFinite(now.best)),
    bettered: levels((old, now) => Number.isFinite(old.best) && now.best < old.best),
    'attempt-taken': levels((old, now) => old.paused.log !== now.paused.log || old.paused.done !== now.paused.done),
    'attempt-set-aside': asides(after) - asides(before),
    'draft-added': draftsThatWere(({ live, binned }) => !live && !binned),
    'draft-updated': updated,
    'draft-restored': restored,
    binned: after.binned.length - before.binned.length + restored - updated,
  };
  return Object.fromEntries(Object.entries(counts).filter(([, count]) => count !== 0));
}

/** What the player does to his own work on purpose. A drawing's title grows with each edit, and so tells its history. */
const WORK = {
  async play({ store }, { choice, letters }) {
    play(await enter(store, ROOM, pick(KEYS, choice)), letters);
  },
  async undo({ store }, { choice }) {
    (await enter(store, ROOM, pick(KEYS, choice))).undo();
  },
  draw: ({ store }, { stamp }) => addDraft(store, { title: `${stamp};` }),
  edit({ store }, { choice, stamp, before }) {
    const draft = pick(before.drafts, choice);
    if (draft) editDraft(store, draft.id)({ title: `${draft.title}${stamp};` });
  },
};

/** What must never lose any. */
const MOVES = {
  bin: ({ store }, { choice, before }) => before.drafts[0] && moveToBin(store, 'draft', pick(before.drafts, choice).id),
  restore: ({ store }, { choice, before }) =>
    before.binned[0] && restore(store, 'draft', pick(before.binned, choice).id),
  stairs: ({ store }, { choice }) => startAfresh(store, pick(KEYS, choice)),
  swap: ({ store }, { choice }) =>
    takeUp(store, KEYS[0], pick([...attemptsSetAside(store.getState(), KEYS[0]).keys()], choice)),
  async reload(device) {
    device.store.close();
    device.store = await device.browser.openTab();
  },
  async export({ store }, { files, before }) {
    files.push({ file: await exported(store), held: before });
  },
  async import({ store }, { files, choice, before }) {
    if (files.length === 0) return;
    const { file, held } = files.at(-1 - (choice % files.length));
    const preview = await previewImport(store, file);
    expect(await survey(store), 'a preview changes nothing').toEqual(before);
    expect(await preview.apply()).toEqual(preview.effects);
    const after = await survey(store);
    expect(Object.fromEntries(preview.effects)).toEqual(observedEffects(before, after));
    expectNothingLost(held, after);
    for (const source of [before, held]) expectStillInUse(source, after);
    expect([...(await previewImport(store, file)).effects], 'importing it again').toEqual([]);
  },
};

const step = fc.record({
  device: fc.nat(2),
  act: fc.constantFrom(...Object.keys({ ...WORK, ...MOVES }), 'play', 'edit', 'edit', 'export', 'import', 'import'),
  choice: fc.nat(3),
  letters: fc.string({ unit: fc.constantFrom(...'udlr'), minLength: 1, maxLength: 4 }),
  ms: fc.constantFrom(0, 10, 2000),
});

test('no move list or drawing becomes unreachable, and each preview tells what then happens', () =>
  holds(
    fc.asyncProperty(fc.array(step, { minLength: 30, maxLength: 60 }), async (steps) => {
      // Their clocks disagree.
      const browsers = [0, 5000, -5000].map((ms) => Object.assign(new Browser(), { now: new Browser().now + ms }));
      const devices = await Promise.all(browsers.map(async (browser) => ({ browser, store: await browser.openTab() })));
      const files = [];
      for (const [stamp, { device: index, act, ms, ...details }] of steps.entries()) {
        const device = devices[index];
        await device.browser.wait(ms);
        const before = await survey(device.store);
        await (WORK[act] ?? MOVES[act])(device, { ...details, stamp, before, files });
        if (act in MOVES) expectNothingLost(before, await survey(device.store));
      }
    }),
    150,
  ));
