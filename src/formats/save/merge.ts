import { type AnyRecord, type Choices, type Kind, kindOf, type RecordOf } from './records';

/** Earlier first. Ties are settled by content, so that the order of merging never matters. */
export const inOrder = <Item extends { at: number }>(a: Item, b: Item) =>
  (a.at - b.at || (JSON.stringify(a) < JSON.stringify(b) ? -1 : 1)) < 0 ? [a, b] : [b, a];

/** Both records' entries, with `choose` settling those that both have. */
export function unite<Value>(
  a: Record<string, Value> = {},
  b: Record<string, Value> = {},
  choose: (a: Value, b: Value) => Value,
): Record<string, Value> {
  const chosen = (key: string) =>
    Object.hasOwn(a, key) && Object.hasOwn(b, key) ? choose(a[key], b[key]) : (Object.hasOwn(a, key) ? a : b)[key];
  return Object.fromEntries(Object.keys({ ...a, ...b }).map((key) => [key, chosen(key)]));
}

export const union = (a: readonly string[], b: readonly string[]) => [...new Set([...a, ...b])];

type StoredWin = NonNullable<RecordOf<'result'>['best']>[string];

export const isBetterWin = (win: StoredWin, than: StoredWin | undefined) =>
  !than || (win.cost - than.cost || (win.tie ?? 0) - (than.tie ?? 0)) < 0;

export function mergeResults(a: RecordOf<'result'>, b: RecordOf<'result'>): RecordOf<'result'> {
  const [earlier, later] = inOrder(a, b);
  return {
    at: later.at,
    solved: a.solved || b.solved || undefined,
    offDay: ((a.offDay || b.offDay) && [a, b].every(({ solved, offDay }) => offDay || !solved)) || undefined,
    secret: a.secret || b.secret || undefined,
    haul: unite(a.haul, b.haul, Math.max),
    best: unite(earlier.best, later.best, (old, fresh) => (isBetterWin(fresh, old) ? fresh : old)),
  };
}

/** The later choice of each setting stands. */
export function mergeSettings(a: RecordOf<'settings'>, b: RecordOf<'settings'>): RecordOf<'settings'> {
  const [earlier, later] = inOrder(a, b);
  const chosen = (Object.keys({ ...a.choices, ...b.choices }) as (keyof Choices)[]).map((name) => {
    const holders = [later, earlier].filter(({ choices }) => choices[name] !== undefined);
    const [latest] = holders.sort((one, other) => other.changedAt[name] - one.changedAt[name]);
    return [name, latest?.choices[name]];
  });
  return {
    at: later.at,
    choices: Object.fromEntries(chosen),
    changedAt: unite(a.changedAt, b.changedAt, Math.max),
    learned: union(earlier.learned, later.learned),
  };
}

const laterOf = <Item extends { at: number }>(a: Item, b: Item) => inOrder(a, b)[1];

/** Treasures and rooms seen unite. Each landing and rope is as it was last changed. */
export const mergeStandings = (a: RecordOf<'standing'>, b: RecordOf<'standing'>): RecordOf<'standing'> => ({
  at: Math.max(a.at, b.at),
  landings: unite(a.landings, b.landings, laterOf),
  ropes: unite(a.ropes, b.ropes, laterOf),
  treasures: union(a.treasures, b.treasures).sort(),
  seen: union(a.seen, b.seen).sort(),
});

export const mergeExits = (a: RecordOf<'exits'>, b: RecordOf<'exits'>): RecordOf<'exits'> => ({
  at: Math.max(a.at, b.at),
  ways: union(a.ways, b.ways).sort(),
});

/** Each mark is as it was last made or rubbed out. */
export const mergeMarks = (a: RecordOf<'chalk'>, b: RecordOf<'chalk'>): RecordOf<'chalk'> => ({
  at: Math.max(a.at, b.at),
  marks: unite(a.marks, b.marks, laterOf),
});

/** A tab that has only let time pass must not undo an order that it has yet to hear of. */
const mergeCamps = (a: RecordOf<'camp'>, b: RecordOf<'camp'>) =>
  a.orders === b.orders ? laterOf(a, b) : a.orders > b.orders ? a : b;

const MERGES: { [K in Kind]?: (a: RecordOf<K>, b: RecordOf<K>) => RecordOf<K> } = {
  result: mergeResults,
  settings: mergeSettings,
  camp: mergeCamps,
  standing: mergeStandings,
  exits: mergeExits,
  chalk: mergeMarks,
  bookmarks: mergeMarks,
};

/** Merges two copies of a record from one browser, whose tabs follow each other. For another's, see `planImport`. */
export function mergeRecords(name: string, own: AnyRecord | undefined, other: AnyRecord): AnyRecord {
  if (!own) return other;
  return MERGES[kindOf(name)]?.(own as never, other as never) ?? inOrder(other, own)[1];
}
