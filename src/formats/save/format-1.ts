import * as z from 'zod/mini';
import { checkRecord, choices, type Entry, idOf, type Kind, kindOf, RECORDS } from './records';

const deleted = z.optional(z.boolean());

const FORMAT_1 = {
  result: RECORDS.result,
  place: RECORDS.place,
  attempt: z.extend(z.omit(RECORDS.attempt, { fingerprint: true }), {
    print: z.string(),
    spawn: z.optional(z.string()),
  }),
  settings: z.extend(choices, { at: z.number(), learned: z.optional(z.array(z.string())) }),
  camp: z.omit(RECORDS.camp, { orders: true }),
  draft: z.extend(RECORDS.draft, { deleted }),
  collection: z.extend(RECORDS.collection, { deleted, text: z.optional(z.string()) }),
};

type OldKind = keyof typeof FORMAT_1;
type Old<K extends OldKind> = z.output<(typeof FORMAT_1)[K]>;
export type OldEntry = readonly [name: string, record: Old<OldKind>];

export const checkFormat1 = (name: string, value: unknown): OldEntry => [name, checkRecord(FORMAT_1, name, value)];

/** Format 1 emptied what had been deleted a day later, and kept the husk. That is as good as long gone from the bin. */
const inBin = (isDeleted: boolean | undefined, at: number, isEmptied: boolean) =>
  isDeleted ? { binnedAt: isEmptied ? 0 : at } : {};

/** An attempt that began at a spawn now has an address of its own. */
const addressOf = (id: string, spawn: string | undefined) => (spawn === undefined ? id : `${id}/${spawn}`);

/** Format 1 did not store its generated rooms, and they are made differently now. No moves give this trace. */
const traceOf = (id: string, log: string) => (log !== '' && /^(daily|endless)\//.test(id) ? { trace: -1 } : {});

const UPGRADES: { [K in OldKind]: (id: string, record: Old<K>, all: ReadonlyMap<string, unknown>) => Entry[] } = {
  result: (id, record) => [[`result/${id}`, record]],
  place: (id, { at, address }, all) => [
    [`place/${id}`, { at, address: addressOf(address, (all.get(`attempt/${address}`) as Old<'attempt'>)?.spawn) }],
  ],
  attempt: (id, { spawn, print, ...attempt }) => [
    [`attempt/${addressOf(id, spawn)}`, { ...attempt, fingerprint: print, ...traceOf(id, attempt.log) }],
  ],
  settings(id, { at, learned = [], ...choices }) {
    const changedAt = Object.fromEntries(Object.keys(choices).map((name) => [name, at]));
    return [[`settings/${id}`, { at, choices, changedAt, learned }]];
  },
  camp: (id, record) => [[`camp/${id}`, { ...record, orders: 0 }]],
  draft: (id, { deleted, ...draft }) => [
    [`draft/${id}`, { ...draft, ...inBin(deleted, draft.at, !('map' in draft.level)) }],
  ],
  collection: (id, { deleted, text, ...collection }) => [
    [`collection/${id}`, { ...collection, ...inBin(deleted, collection.at, collection.count === 0) }],
    ...(text === undefined ? [] : [[`text/${id}`, { at: collection.at, text }] as const]),
  ],
};

/** Brings records of format 1 up to date. A name may come more than once, as a browser kept a second copy of each. */
export function upgradeFormat1(entries: readonly OldEntry[]): Entry[] {
  const latest = new Map(entries.toSorted(([, a], [, b]) => a.at - b.at));
  return entries.flatMap(([name, record]) =>
    UPGRADES[kindOf(name) as Kind & OldKind](idOf(name), record as never, latest),
  );
}
