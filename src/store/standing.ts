// The save's record of what lies and holds between a campaign's rooms.
import type { RecordOf } from '../formats/save/records';
import { read } from './save/records';
import type { Store } from './store';

export type Standing = RecordOf<'standing'>;

export const NOTHING: Standing = { at: 0, landings: {}, ropes: {}, treasures: [], seen: [] };

export const mapValues = <From, To>(record: Readonly<Record<string, From>>, to: (value: From, key: string) => To) =>
  Object.fromEntries(Object.entries(record).map(([key, value]) => [key, to(value, key)]));

/** Empties every landing and slackens every rope. Treasures stay. */
export function clearStanding({ getState, save }: Store, key: string) {
  const standing = read(getState(), 'standing', key);
  if (!standing) return;
  const at = save.stampFor('standing', key);
  save.put('standing', key, {
    ...NOTHING,
    landings: mapValues(standing.landings, () => ({ at, piece: null })),
    ropes: mapValues(standing.ropes, () => ({ at, isActive: false })),
  });
}
