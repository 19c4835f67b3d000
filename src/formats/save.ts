import * as z from 'zod/mini';
import { type Camp, REASONS } from '../sim/camp/state';
import { InputError } from './input-error';
import { check, isRecord } from './schema';

const SAVE_FORMAT = 1;
export const MAX_SAVE_BYTES = 64_000_000;

const count = z.number().check(z.gte(0));
const counts = z.record(z.string(), count);
const names = z.array(z.string());
const maybe = z.optional;
/** When it was written. Of two records that cannot be blended, the later stands. */
const at = z.number();

const camp = z.object({
  resources: counts,
  flags: names,
  done: names,
  active: z.nullable(z.object({ chore: z.string(), ticks: count })),
  queue: names,
  loop: z.boolean(),
  ticks: count,
  finished: count,
  owedMs: count,
  seenAt: z.number(),
  setBackMs: count,
  banked: counts,
  meanwhile: counts,
  log: z.array(
    z.object({
      type: z.enum(['started', 'queued', 'finished', 'refused', 'skipped', 'cancelled']),
      chore: z.string(),
      reason: maybe(z.enum(REASONS)),
    }),
  ),
}) satisfies z.ZodMiniType<Camp>;

/** A save is a set of small records, each named `kind/id`, so that a move writes one and two saves merge one by one. */
const RECORDS = {
  /** How a level has gone. `best` is by fingerprint, since a win says nothing of a level that has changed. */
  result: z.object({
    at,
    solved: maybe(z.boolean()),
    secret: maybe(z.boolean()),
    haul: maybe(counts),
    best: maybe(z.record(z.string(), z.object({ cost: count, moves: z.string() }))),
  }),
  /** A paused attempt: its history's log, of which the first `done` turns are not undone. */
  attempt: z.object({ at, print: z.string(), spawn: maybe(z.string()), log: z.string(), done: count }),
  settings: z.object({
    at,
    muted: maybe(z.boolean()),
    effects: maybe(count.check(z.lte(1))),
    music: maybe(count.check(z.lte(1))),
    reducedMotion: maybe(z.boolean()),
    warnWhenLost: maybe(z.boolean()),
    outfit: maybe(z.string()),
    keys: maybe(z.record(z.string(), names)),
    learned: maybe(names),
  }),
  place: z.object({ at, address: z.string() }),
  camp: z.object({ at, camp }),
  draft: z.object({ at, level: z.record(z.string(), z.unknown()), deleted: maybe(z.boolean()) }),
  /** `text` is present only in an exported file; the browser keeps it apart, for its size. */
  collection: z.object({
    at,
    title: z.string(),
    author: maybe(z.string()),
    count,
    text: maybe(z.string()),
    deleted: maybe(z.boolean()),
  }),
};

export type Kind = keyof typeof RECORDS;
export type RecordOf<K extends Kind> = z.output<(typeof RECORDS)[K]>;
export type AnyRecord = RecordOf<Kind>;
export type Save = ReadonlyMap<string, AnyRecord>;

export const kindOf = (name: string) => name.split('/', 1)[0] as Kind;

export function checkRecord(name: string, value: unknown): AnyRecord {
  if (!Object.hasOwn(RECORDS, kindOf(name))) throw new InputError(name.slice(0, 60), 'unknown kind of record');
  return check(RECORDS[kindOf(name)], value, name.slice(0, 60));
}

/** Earlier first. Ties are settled by content, so that the order of merging never matters. */
const inOrder = <Item extends { at: number }>(a: Item, b: Item) =>
  (a.at - b.at || (JSON.stringify(a) < JSON.stringify(b) ? -1 : 1)) < 0 ? [a, b] : [b, a];

/** Both records' entries, with `choose` settling those that both have. */
function unite<Value>(
  a: Record<string, Value> | undefined,
  b: Record<string, Value> | undefined,
  choose: (a: Value, b: Value) => Value,
) {
  const keys = Object.keys({ ...a, ...b }).sort();
  const chosen = (key: string) =>
    a?.[key] === undefined || b?.[key] === undefined ? (a?.[key] ?? b?.[key]) : choose(a[key], b[key]);
  return keys.length > 0
    ? (Object.fromEntries(keys.map((key) => [key, chosen(key)])) as Record<string, Value>)
    : undefined;
}

function mergeResults(a: RecordOf<'result'>, b: RecordOf<'result'>): RecordOf<'result'> {
  const [earlier, later] = inOrder(a, b);
  return {
    at: later.at,
    solved: a.solved || b.solved || undefined,
    secret: a.secret || b.secret || undefined,
    haul: unite(a.haul, b.haul, Math.max),
    best: unite(earlier.best, later.best, (old, fresh) => (old.cost <= fresh.cost ? old : fresh)),
  };
}

/** Each setting is stored only once changed, so the later change of each stands. */
function mergeSettings(a: RecordOf<'settings'>, b: RecordOf<'settings'>): RecordOf<'settings'> {
  const [earlier, later] = inOrder(a, b);
  return { ...earlier, ...later, learned: [...new Set([...(a.learned ?? []), ...(b.learned ?? [])])].sort() };
}

/** The camp that has earned more stands, and keeps whatever only the other had earned. */
function mergeCamps(a: RecordOf<'camp'>, b: RecordOf<'camp'>): RecordOf<'camp'> {
  const [earlier, later] = inOrder(a, b);
  const lead = earlier.camp.done.length - later.camp.done.length || earlier.camp.finished - later.camp.finished;
  const [lesser, greater] = lead > 0 ? [later.camp, earlier.camp] : [earlier.camp, later.camp];
  const both = (field: 'flags' | 'done') => [...new Set([...greater[field], ...lesser[field]])];
  return { at: later.at, camp: { ...greater, flags: both('flags'), done: both('done') } };
}

const MERGES: { [K in Kind]?: (a: RecordOf<K>, b: RecordOf<K>) => RecordOf<K> } = {
  result: mergeResults,
  settings: mergeSettings,
  camp: mergeCamps,
};

export function mergeRecords(name: string, a: AnyRecord | undefined, b: AnyRecord): AnyRecord {
  if (!a) return b;
  return MERGES[kindOf(name)]?.(a as never, b as never) ?? inOrder(a, b)[1];
}

const isBlank = (record: AnyRecord) => 'log' in record && record.log === '';

/** The records of `incoming` that would change `save`, as they would then be. */
export function changesFrom(save: Save, incoming: Save): Map<string, AnyRecord> {
  const changes = new Map<string, AnyRecord>();
  const content = (name: string, record: AnyRecord) =>
    JSON.stringify(checkRecord(name, { ...mergeRecords(name, record, record), at: 0, text: '' }));
  for (const [name, record] of incoming) {
    const own = save.get(name);
    // Having only looked into a room, here or there, is no reason to lose an attempt at it.
    if (own && isBlank(record) && !isBlank(own)) continue;
    const merged =
      own && isBlank(own) && !isBlank(record) ? { ...record, at: own.at + 1 } : mergeRecords(name, own, record);
    if (!own || content(name, merged) !== content(name, own)) changes.set(name, merged);
  }
  return changes;
}

export class NewerSaveError extends InputError {}

/** Opens the wrapper that every stored text has: an exported file, the fallback copy and each record alike. */
export function unwrap(text: string): Record<string, unknown> {
  let data: unknown;
  try {
    data = JSON.parse(text);
  } catch {
    throw new InputError(
      text.includes('"muscleman"') ? 'this save is damaged or cut off' : 'this is not a Muscleman save',
    );
  }
  if (!isRecord(data) || data.save !== 'muscleman' || typeof data.format !== 'number')
    throw new InputError('this is not a Muscleman save');
  if (data.format > SAVE_FORMAT)
    throw new NewerSaveError(`this save is from a newer version of the game (format ${data.format})`);
  return data;
}

export const wrap = (body: object) => JSON.stringify({ save: 'muscleman', format: SAVE_FORMAT, ...body });

export const makeSave = (save: Save) => wrap({ records: Object.fromEntries(save) });

export function parseSave(text: string): Save {
  const { records } = unwrap(text);
  if (!isRecord(records)) throw new InputError('this save is damaged', 'it has no records');
  try {
    return new Map(Object.entries(records).map(([name, value]) => [name, checkRecord(name, value)]));
  } catch (error) {
    throw new InputError('this save is damaged', (error as Error).message);
  }
}
