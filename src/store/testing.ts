import { parseMoves } from '../formats/moves';
import { JOBS } from '../games/jobs';
import { openLevel } from '../games/level';
import { runToEnd } from '../solver/task';
import { CAMPAIGN_RECORDS } from './campaign';
import { createStore } from './create-store';
import { loadLevelRecords } from './paused';
import { Session } from './session';
import { exportSave, previewImport } from './transfer';

export const DAY = 24 * 60 * 60 * 1000;
export const NOON = Date.parse('2030-06-03T12:00:00Z');

/** Lets every promise that is ready run. */
export const settle = () => new Promise((resume) => setImmediate(resume));

const solver = {
  cores: 1,
  wake() {},
  rest() {},
  async ask(job, question, signal) {
    const task = await JOBS[job](structuredClone(question));
    signal?.throwIfAborted();
    return runToEnd(task);
  },
};

/** A browser profile: its storage and clock, which its tabs share. Name a part in `full` or `blocked` to break it. */
export class Browser {
  journal = new Map();
  database = new Map();
  format1Texts = new Map();
  full = new Set();
  blocked = new Set();
  isPersistent = false;
  now = NOON;
  timers = new Set();
  listeners = new Map();

  /** Moves the clock on, and runs the timers that fall due. */
  async wait(ms) {
    await settle();
    this.now += ms;
    for (const timer of [...this.timers]) {
      timer.left -= ms;
      if (timer.left <= 0 && this.timers.delete(timer)) timer.act();
    }
    await settle();
  }

  use(part, isWriting = false) {
    if (this.blocked.has(part) || (isWriting && this.full.has(part))) throw new Error(`the ${part} refuses`);
    return this[part];
  }

  storageFor(tab) {
    return {
      journal: {
        keys: () => [...this.use('journal').keys()],
        get: (key) => this.use('journal').get(key) ?? null,
        set: (key, text) => this.use('journal', true).set(key, text),
        remove: (key) => this.use('journal').delete(key),
      },
      database: {
        read: async (ranges) =>
          ranges.flatMap(([first, end]) => [...this.use('database')].filter(([key]) => key >= first && key < end)),
        update: async (keys, change) => {
          const database = this.use('database', true);
          for (const [index, key] of keys.entries())
            database.set(key, change(index, database.get(key)) ?? database.get(key));
        },
        remove: async (keys) => keys.map((key) => this.use('database').delete(key)),
      },
      tabs: {
        post: (message) => {
          for (const [other, hear] of this.listeners) {
            if (other !== tab) Promise.resolve(structuredClone(message)).then(hear);
          }
        },
        listen: (hear) => this.listeners.set(tab, hear),
      },
      format1Texts: {
        get: async (id) => this.format1Texts.get(id),
        remove: async (id) => this.format1Texts.delete(id),
      },
      isPersistent: async () => this.isPersistent,
      persist: async () => this.isPersistent,
    };
  }

  /** Opens a tab, and gives its store with a way to close it at once. */
  async openTab(services = {}) {
    const tab = {};
    const openedAt = this.now;
    const clock = {
      now: () => this.now,
      elapsed: () => Math.max(0, this.now - openedAt),
      after: (left, act) => {
        const timer = { tab, left, act };
        this.timers.add(timer);
        return () => this.timers.delete(timer);
      },
    };
    const store = createStore({ storage: this.storageFor(tab), clock, solver, ...services });
    await store.save.open(CAMPAIGN_RECORDS);
    const close = () => {
      this.listeners.delete(tab);
      for (const timer of this.timers) if (timer.tab === tab) this.timers.delete(timer);
    };
    return Object.assign(store, { close });
  }
}

export const roomData = (map, more = {}) => ({ format: 1, game: 'castle', map: map.split('|'), ...more });

/** Opens a little room as the level with this key. */
export async function enter(store, map, key = 'castle/test', more = {}) {
  await loadLevelRecords(store, key);
  return new Session(store, { level: await openLevel(roomData(map, more)), id: 'test', key, home: '' });
}

export function play(session, letters) {
  for (const move of parseMoves(session.puzzle, letters)) session.play([move]);
  return session;
}

export const noticesOf = (store) => store.getState().notices.map(({ text }) => text);

export const exported = async (store) => new File([(await exportSave(store)).text], 'save.json');

/** Imports a file, and gives what that did. */
export const importInto = async (store, file) => Object.fromEntries(await (await previewImport(store, file)).apply());
