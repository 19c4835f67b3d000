import { daysLeftInBin, hasExpired } from '../formats/save/records';
import { titleOf } from './drafts';
import { notify } from './notices';
import { read, readFolder } from './save/records';
import type { AppState, Store } from './store';

export type BinKind = 'draft' | 'collection' | 'pack';

export interface Binned {
  readonly id: string;
  readonly title: string;
  readonly binnedAt: number;
  readonly daysLeft: number;
  /** A draft's level. */
  readonly data?: Record<string, unknown>;
}

const FOR_NOW = 'but only in this tab: storage is blocked or full.';

function titleIn(state: AppState, kind: BinKind, id: string): string {
  const record = read(state, kind, id);
  return record && 'title' in record ? record.title : titleOf(record?.level ?? {});
}

/** The last to go in first. */
export const listBin = (state: AppState, kind: BinKind, now: number): Binned[] =>
  [...readFolder(state, kind)]
    .flatMap(([id, record]) => {
      const { binnedAt } = record;
      if (binnedAt === undefined || hasExpired(record, now)) return [];
      const data = 'level' in record ? record.level : undefined;
      return { id, title: titleIn(state, kind, id), binnedAt, daysLeft: daysLeftInBin(binnedAt, now), data };
    })
    .sort((a, b) => b.binnedAt - a.binnedAt);

async function setBinnedAt(store: Store, kind: BinKind, id: string, binnedAt: number | undefined) {
  const record = read(store.getState(), kind, id);
  return record && store.save.put(kind, id, { ...record, binnedAt });
}

export async function moveToBin(store: Store, kind: BinKind, id: string) {
  const moved = `${titleIn(store.getState(), kind, id)} is in the bin`;
  const isSaved = await setBinnedAt(store, kind, id, store.clock.now());
  notify(store, isSaved ? `${moved}.` : `${moved}, ${FOR_NOW} Deleting it for good makes room.`, {
    actions: [{ label: 'Undo', run: () => restore(store, kind, id) }],
  });
}

export async function restore(store: Store, kind: BinKind, id: string) {
  const isSaved = await setBinnedAt(store, kind, id, undefined);
  if (isSaved === undefined) notify(store, 'That has been deleted for good.');
  else if (!isSaved) notify(store, `${titleIn(store.getState(), kind, id)} is back, ${FOR_NOW}`);
}

/** What was won in a collection stays, and is found again if its file is opened. */
export async function deleteForGood(store: Store, kind: BinKind, ids: readonly string[]) {
  if (ids.length === 0) return;
  const textIds = kind === 'collection' ? ids : [];
  const [isRemoved] = await Promise.all([
    store.save.remove(...ids.map((id) => `${kind}/${id}`), ...textIds.map((id) => `text/${id}`)),
    Promise.allSettled(textIds.map(store.storage.format1Texts.remove)),
  ]);
  if (!isRemoved) notify(store, 'The browser would not delete that, so it may come back.');
}

/** Frees the space of what has had its time in the bin. Until then it is only out of sight. */
export async function deleteExpired(store: Store, kind: BinKind) {
  const expired = [...readFolder(store.getState(), kind)].filter(([, each]) => hasExpired(each, store.clock.now()));
  await deleteForGood(
    store,
    kind,
    expired.map(([id]) => id),
  );
}
