import {
  inOrder,
  isBetterWin,
  mergeExits,
  mergeMarks,
  mergeRecords,
  mergeResults,
  mergeSettings,
  mergeStandings,
  union,
  unite,
} from './merge';
import { type AnyRecord, type Entry, hasExpired, idOf, type Kind, kindOf, type RecordOf } from './records';
import { asideId, drawingHash, familyOf, isPartOf } from './versions';

/** The things that an import can do. None of them loses anything. */
export type Effect =
  | 'solved'
  | 'bettered'
  | 'treasure-found'
  | 'room-seen'
  | 'crossing-changed'
  | 'exit-remembered'
  | 'journey-taken'
  | 'attempt-taken'
  | 'attempt-set-aside'
  | 'chalk-changed'
  | 'bookmark-changed'
  | 'draft-added'
  | 'draft-updated'
  | 'draft-restored'
  | 'collection-added'
  | 'collection-restored'
  | 'pack-added'
  | 'pack-revised'
  | 'binned'
  | 'setting-changed'
  | 'camp-joined';

/** The records to write, and how many times writing them has each effect. */
export class ImportPlan {
  readonly changes = new Map<string, AnyRecord>();
  readonly effects = new Map<Effect, number>();
  /** The ids of the versions of each draft. */
  private readonly families = new Map<string, Set<string>>();

  constructor(
    readonly own: ReadonlyMap<string, AnyRecord>,
    readonly incoming: ReadonlyMap<string, AnyRecord>,
    readonly now: number,
  ) {
    for (const name of own.keys()) if (kindOf(name) === 'draft') this.familyIds(idOf(name)).add(idOf(name));
    for (const [kind, importRecord] of Object.entries(IMPORTS)) {
      for (const [name, record] of incoming) if (kindOf(name) === kind) importRecord(this, idOf(name), record as never);
    }
  }

  /** A record as it would be, given the changes so far. */
  get<K extends Kind>(kind: K, id: string) {
    return (this.changes.get(`${kind}/${id}`) ?? this.own.get(`${kind}/${id}`)) as RecordOf<K> | undefined;
  }

  set<K extends Kind>(kind: K, id: string, record: RecordOf<K>, effect?: Effect) {
    const at = Math.max(record.at, (this.get(kind, id)?.at ?? 0) + 1);
    this.changes.set(`${kind}/${id}`, { ...record, at });
    if (kind === 'draft') this.familyIds(id).add(id);
    if (effect) this.note(effect);
  }

  note(effect: Effect, times = 1) {
    if (times > 0) this.effects.set(effect, (this.effects.get(effect) ?? 0) + times);
  }

  familyIds(draftId: string): Set<string> {
    const ids = this.families.get(familyOf(draftId)) ?? new Set();
    this.families.set(familyOf(draftId), ids);
    return ids;
  }
}

const isSame = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);

function importResult(plan: ImportPlan, id: string, result: RecordOf<'result'>) {
  const own = plan.get('result', id);
  const merged = own ? mergeResults(own, result) : result;
  const isBetter =
    (own?.offDay && !merged.offDay) ||
    (result.secret && !own?.secret) ||
    Object.entries(result.haul ?? {}).some(([food, count]) => count > (own?.haul?.[food] ?? 0)) ||
    Object.entries(result.best ?? {}).some(([name, win]) => isBetterWin(win, own?.best?.[name]));
  if (result.solved && !own?.solved) plan.set('result', id, merged, 'solved');
  else if (isBetter) plan.set('result', id, merged, 'bettered');
}

function setAside(plan: ImportPlan, levelKey: string, attempt: RecordOf<'aside'>) {
  const current = plan.get('attempt', levelKey);
  const id = asideId(levelKey, attempt);
  if (!plan.get('aside', id) && !(current && isPartOf(attempt, current)))
    plan.set('aside', id, attempt, 'attempt-set-aside');
}

/** The later attempt is the one on the board, and the other is set aside. */
function importAttempt(plan: ImportPlan, id: string, attempt: RecordOf<'attempt'>) {
  const own = plan.get('attempt', id);
  if (attempt.log === '' || (own?.log === attempt.log && own.done === attempt.done && isPartOf(attempt, own))) return;
  if (own?.log && inOrder(own, attempt)[1] === own) return setAside(plan, id, attempt);
  plan.set('attempt', id, attempt, 'attempt-taken');
  if (own) setAside(plan, id, own);
}

function importStanding(plan: ImportPlan, id: string, standing: RecordOf<'standing'>) {
  const own = plan.get('standing', id) ?? { at: 0, landings: {}, ropes: {}, treasures: [], seen: [] };
  const merged = mergeStandings(own, standing);
  plan.set('standing', id, merged);
  plan.note('treasure-found', merged.treasures.length - own.treasures.length);
  plan.note('room-seen', merged.seen.length - own.seen.length);
  for (const [key, { piece }] of Object.entries(merged.landings))
    if (!isSame(piece, own.landings[key]?.piece ?? null)) plan.note('crossing-changed');
  for (const [name, { isActive }] of Object.entries(merged.ropes))
    if (isActive !== (own.ropes[name]?.isActive ?? false)) plan.note('crossing-changed');
}

function importExits(plan: ImportPlan, id: string, exits: RecordOf<'exits'>) {
  const own = plan.get('exits', id) ?? { at: 0, ways: [] };
  const merged = mergeExits(own, exits);
  plan.set('exits', id, merged);
  plan.note('exit-remembered', merged.ways.length - own.ways.length);
}

const importMarks =
  (kind: 'chalk' | 'bookmarks', effect: Effect) => (plan: ImportPlan, id: string, record: RecordOf<'chalk'>) => {
    const own = plan.get(kind, id) ?? { at: 0, marks: {} };
    const merged = mergeMarks(own, record);
    plan.set(kind, id, merged);
    for (const [name, { mark }] of Object.entries(merged.marks))
      if (mark !== (own.marks[name]?.mark ?? null)) plan.note(effect);
  };

/** The later journey carries on. The other's moves are still among the attempts and the exits. */
function importTrail(plan: ImportPlan, id: string, trail: RecordOf<'trail'>) {
  const own = plan.get('trail', id);
  if (!own || (trail.at > own.at && !isSame(trail.visits, own.visits)))
    plan.set('trail', id, trail, trail.visits.length > 1 ? 'journey-taken' : undefined);
}

type Draft = RecordOf<'draft'>;

const isLive = ({ binnedAt }: { readonly binnedAt?: number }) => binnedAt === undefined;

const wasEditedFrom = (later: Draft, earlier: Draft) => later.ancestors?.includes(drawingHash(earlier.level));

const follows = (later: Draft, earlier: Draft) =>
  isLive(later) && isLive(earlier) && wasEditedFrom(later, earlier) && !wasEditedFrom(earlier, later);

function addVersion(plan: ImportPlan, id: string, draft: Draft, effect?: Effect) {
  const isTaken = (version: Draft | undefined) => version && !hasExpired(version, plan.now);
  let free = id;
  while (isTaken(plan.get('draft', free))) free += `.${drawingHash(draft.level)}`;
  plan.set('draft', free, draft, effect);
}

/** Versions that were edited apart stay side by side. One that another was edited from goes to the bin. */
function importDraft(plan: ImportPlan, id: string, draft: Draft) {
  if (hasExpired(draft, plan.now)) return;
  const versions = [...plan.familyIds(id)].map((each) => [each, plan.get('draft', each) as Draft] as const);
  const find = (test: (version: Draft, id: string) => boolean | undefined) =>
    versions.find(([each, version]) => !hasExpired(version, plan.now) && test(version, each));
  const isTwin = (version: Draft) => isSame(version.level, draft.level);
  const isUntouched = (each: string) => !plan.changes.has(`draft/${each}`);
  if (find((version) => isTwin(version) && (isLive(version) || !isLive(draft)))) return;

  const inBin = find(isTwin);
  const newer = find((version, each) => isUntouched(each) && follows(version, draft));
  if (newer && inBin) return;
  if (newer || !isLive(draft))
    return addVersion(plan, id, { ...draft, binnedAt: draft.binnedAt ?? plan.now }, 'binned');
  if (inBin) return plan.set('draft', inBin[0], draft, 'draft-restored');

  const older = find((version, each) => each === id && isUntouched(each) && follows(draft, version));
  if (!older) return addVersion(plan, id, draft, 'draft-added');
  plan.set('draft', id, draft, 'draft-updated');
  addVersion(plan, id, { ...older[1], binnedAt: plan.now });
}

function importCollection(plan: ImportPlan, id: string, collection: RecordOf<'collection'>) {
  if (hasExpired(collection, plan.now)) return;
  const own = plan.get('collection', id);
  const text = plan.get('text', id) ? undefined : (plan.incoming.get(`text/${id}`) as RecordOf<'text'> | undefined);
  if (text) plan.set('text', id, text);
  if (!own || hasExpired(own, plan.now))
    plan.set('collection', id, collection, isLive(collection) ? 'collection-added' : 'binned');
  else if (!isLive(own) && isLive(collection)) plan.set('collection', id, collection, 'collection-restored');
  else if (text) plan.note('collection-restored');
}

/** The version that was opened later stands. */
function importPack(plan: ImportPlan, id: string, pack: RecordOf<'pack'>) {
  if (hasExpired(pack, plan.now)) return;
  const own = plan.get('pack', id);
  if (!own || hasExpired(own, plan.now)) return plan.set('pack', id, pack, isLive(pack) ? 'pack-added' : 'binned');
  const isRevised = pack.revisedAt > own.revisedAt && pack.text !== own.text;
  const isRestored = !isLive(own) && isLive(pack);
  if (!isRevised && !isRestored) return;
  const binnedAt = isRestored ? undefined : own.binnedAt;
  plan.set('pack', id, { ...(isRevised ? pack : own), binnedAt }, isRestored ? 'pack-added' : 'pack-revised');
}

function importSettings(plan: ImportPlan, id: string, settings: RecordOf<'settings'>) {
  const own = plan.get('settings', id);
  const merged = own ? mergeSettings(own, settings) : settings;
  const before: Record<string, unknown> = own?.choices ?? {};
  plan.set('settings', id, merged);
  plan.note(
    'setting-changed',
    Object.entries(merged.choices).filter(([name, value]) => !isSame(value, before[name])).length,
  );
}

/** The camp that has earned more carries on, with the rewards of both and the larger stock of each thing. */
function importCamp(plan: ImportPlan, id: string, record: RecordOf<'camp'>) {
  const own = plan.get('camp', id);
  if (!own) return plan.set('camp', id, record, 'camp-joined');
  const lead = record.camp.done.length - own.camp.done.length || record.camp.finished - own.camp.finished;
  const [lesser, greater] = lead > 0 ? [own.camp, record.camp] : [record.camp, own.camp];
  const newHere = record.camp.flags.filter((flag) => !own.camp.flags.includes(flag));
  const camp = {
    ...greater,
    resources: unite(greater.resources, lesser.resources, Math.max),
    banked: unite(greater.banked, lesser.banked, Math.max),
    flags: union(greater.flags, lesser.flags),
    done: union(greater.done, lesser.done),
    // The news goes with the queue that it is about, but a reward is news wherever it has not been seen.
    news: { ...greater.news, flags: union(own.camp.news.flags, newHere) },
  };
  if (!isSame(camp, own.camp)) plan.set('camp', id, { at: own.at, camp, orders: own.orders + 1 }, 'camp-joined');
}

const importLater =
  <K extends 'place' | 'quest'>(kind: K) =>
  (plan: ImportPlan, id: string, record: RecordOf<K>) =>
    plan.set(kind, id, mergeRecords(`${kind}/${id}`, plan.get(kind, id), record) as RecordOf<K>);

/** In the order that they are taken: an attempt is placed before it is known which others need setting aside. */
const IMPORTS: { [K in Exclude<Kind, 'text' | 'told'>]: (plan: ImportPlan, id: string, record: RecordOf<K>) => void } =
  {
    result: importResult,
    attempt: importAttempt,
    aside: (plan, id, attempt) => setAside(plan, id.slice(0, id.lastIndexOf('/')), attempt),
    level: (plan, id, level) => plan.get('level', id) ?? plan.set('level', id, level),
    chalk: importMarks('chalk', 'chalk-changed'),
    bookmarks: importMarks('bookmarks', 'bookmark-changed'),
    draft: importDraft,
    collection: importCollection,
    pack: importPack,
    settings: importSettings,
    camp: importCamp,
    standing: importStanding,
    exits: importExits,
    trail: importTrail,
    quest: importLater('quest'),
    place: importLater('place'),
  };

/** Works out what importing a save would do. It only ever adds: whatever must make way is set aside, or put in the bin. */
export const planImport = (own: Iterable<Entry>, incoming: Iterable<Entry>, now: number) =>
  new ImportPlan(new Map(own), new Map(incoming), now);
