import { createStore } from 'zustand/vanilla';
import type { Kind, RecordOf } from '../formats/save';
import { notify } from './notices';
import { type Trouble, Vault } from './vault';

const TROUBLES: Record<Trouble, string> = {
  unwritable:
    'The game cannot save: storage is blocked or full. You can play on, and export your progress from Settings.',
  unreadable:
    'Part of your save could not be read. It has been left as it is, and the last good copy stands in for it.',
  newer: 'Your save is from a newer version of the game. It has been left as it is; reload to update.',
};

export const vault = new Vault(
  () => localStorage,
  (trouble) => notify(TROUBLES[trouble]),
);

/** Counts changes to the save, other than the moves of an attempt, for screens that show it. */
export const saved = createStore(() => ({ revision: 0 }));

/** Counts changes made by other tabs, attempts included. */
export const elsewhere = createStore(() => 0);

export const announceChange = () => saved.setState(({ revision }) => ({ revision: revision + 1 }));

export const read = <K extends Kind>(kind: K, id: string) =>
  vault.records.get(`${kind}/${id}`) as RecordOf<K> | undefined;

export const readFresh = <K extends Kind>(kind: K, id: string) =>
  vault.fresh(`${kind}/${id}`) as RecordOf<K> | undefined;

/** Every record of a kind whose id starts with `prefix`, by id. */
export const readAll = <K extends Kind>(kind: K, prefix = '') =>
  [...vault.records].flatMap(([name, record]) =>
    name.startsWith(`${kind}/${prefix}`) ? [[name.slice(kind.length + 1), record as RecordOf<K>] as const] : [],
  );

export function write<K extends Kind>(kind: K, id: string, record: Omit<RecordOf<K>, 'at'>) {
  const previous = kind === 'attempt' ? read(kind, id) : readFresh(kind, id);
  // Later than what it replaces, whatever has been done to the clock.
  const at = Math.max(Date.now(), (previous?.at ?? 0) + 1);
  vault.put(`${kind}/${id}`, { ...record, at } as RecordOf<K>);
  if (kind !== 'attempt') announceChange();
}

/** Call when there is something new worth keeping. */
export function safeguard() {
  vault.keepFallback();
  navigator.storage?.persist?.().catch(() => {});
}

export function followOtherTabs() {
  addEventListener('storage', ({ key }) => {
    if (key === null) return;
    vault.absorb(key);
    elsewhere.setState((count) => count + 1);
    announceChange();
  });
}
