import * as z from 'zod/mini';
import { type Camp, noNews, REASONS } from '../../sim/camp/state';
import { InputError } from '../input-error';
import { check } from '../schema';

const count = z.number().check(z.gte(0));
const counts = z.record(z.string(), count);
const names = z.array(z.string());
const maybe = z.optional;
const levelData = z.record(z.string(), z.unknown());
/** When it was written. Of two records that cannot be blended, the later stands. */
const at = z.number();

const news = z.object({
  awayMs: count,
  uncountedMs: count,
  finished: counts,
  skipped: z.record(z.string(), z.object({ times: count, short: counts })),
  arrived: counts,
  flags: names,
});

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
  unseenMs: z._default(count, 0),
  uncountedMs: z._default(count, 0),
  news: z._default(news, noNews),
  log: z.array(
    z.object({
      type: z.enum(['started', 'queued', 'finished', 'refused', 'skipped', 'cancelled']),
      chore: z.string(),
      reason: maybe(z.enum(REASONS)),
    }),
  ),
}) satisfies z.ZodMiniType<Camp>;

/**
 * A history's log, of which the first `done` turns are not undone. `fingerprint` is of the level that it was
 * played on, and `trace` a hash of what its moves did there.
 */
const attempt = z.object({ at, fingerprint: z.string(), trace: maybe(z.number()), log: z.string(), done: count });

const piece = z.object({
  kind: z.string(),
  name: maybe(z.string()),
  text: maybe(z.string()),
  get contents() {
    return maybe(piece);
  },
});

/** One stay in a room. `room`, `spawn` and `cargo` say how he came, and `arrival` how the room then started. */
const visit = z.object({
  room: z.string(),
  spawn: maybe(z.string()),
  cargo: maybe(piece),
  /** The kind of object that could not come with him. */
  leftBehind: maybe(z.string()),
  arrival: maybe(
    z.object({
      spawn: maybe(z.string()),
      cargo: maybe(piece),
      landed: maybe(z.record(z.string(), piece)),
      ropes: maybe(names),
    }),
  ),
  /** Where undo or redo will find him. */
  attempt: maybe(z.omit(attempt, { at: true })),
  /** How the landings and ropes that its ending changed had been. */
  before: maybe(
    z.object({ dropped: z.record(z.string(), z.nullable(piece)), ropes: z.record(z.string(), z.boolean()) }),
  ),
});

/** One that was rubbed out is null, so that a merge does not restore it. */
const marks = z.object({ at, marks: z.record(z.string(), z.object({ at, mark: z.nullable(z.string()) })) });

/** The settings that the player has changed. */
export const choices = z.object({
  muted: maybe(z.boolean()),
  effects: maybe(count.check(z.lte(1))),
  music: maybe(count.check(z.lte(1))),
  reducedMotion: maybe(z.boolean()),
  warnWhenLost: maybe(z.boolean()),
  showDeadCells: maybe(z.boolean()),
  outfit: maybe(z.string()),
  keys: maybe(z.record(z.string(), names)),
});

/** A save is a set of small records, each named `kind/id`, so that a move writes one and two saves merge one by one. */
export const RECORDS = {
  /**
   * How a level has gone. `best` is by the fingerprint of the level that was won, with `+haul` or `+secret` after it for
   * the best of such wins, or `+second` for the best by the game's second score. Of equal costs, the lower `tie` is better.
   */
  result: z.object({
    at,
    solved: maybe(z.boolean()),
    /** Whether it belongs to one day, and has been won only on others. */
    offDay: maybe(z.boolean()),
    secret: maybe(z.boolean()),
    haul: maybe(counts),
    best: maybe(z.record(z.string(), z.object({ cost: count, tie: maybe(count), moves: z.string() }))),
  }),
  attempt,
  /** An attempt that had to make way for another at the same level. */
  aside: attempt,
  /** The player's marks on a level's floor, by `x,y`. */
  chalk: marks,
  /** The letters that lead to each position that the player has marked in a level, by their hash. */
  bookmarks: marks,
  /** A level that is not part of the game: one that was generated, or opened from a file. */
  level: z.object({ at, level: levelData }),
  /** `changedAt` says when each choice was made, and `learned` lists the controls that have been used. */
  settings: z.object({ at, choices, changedAt: z.record(z.string(), at), learned: names }),
  /** Where play was last, or where a collection's list was left. `key` names the attempt there, if its address does not. */
  place: z.object({ at, address: z.string(), key: maybe(z.string()) }),
  /** What visits have left in a campaign whose rooms are one place, and the rooms that they were to. */
  standing: z.object({
    at,
    landings: z.record(z.string(), z.object({ at, piece: z.nullable(piece) })),
    ropes: z.record(z.string(), z.object({ at, isActive: z.boolean() })),
    treasures: names,
    seen: names,
  }),
  /** The moves of each way in which a room has been left. */
  exits: z.object({ at, ways: names }),
  /** Visits that are joined by stairs. `stamp` is a hash of the landings and ropes when it was written. */
  trail: z.object({
    at,
    visits: z.array(visit),
    current: count,
    phase: z.enum(['arriving', 'playing', 'ended']),
    stamp: z.number(),
  }),
  /** The treasure that hints are about, if any. */
  quest: z.object({ at, treasure: maybe(z.string()) }),
  /** `orders` counts what the player has told it to do. */
  camp: z.object({ at, camp, orders: count }),
  /** `ancestors` are hashes of the drawings that it was edited from. */
  draft: z.object({ at, level: levelData, ancestors: maybe(names), binnedAt: maybe(at) }),
  collection: z.object({ at, title: z.string(), author: maybe(z.string()), count, binnedAt: maybe(at) }),
  /** The file of the collection with the same id, kept apart for its size. */
  text: z.object({ at, text: z.string() }),
  /**
   * An author's pack, with its file as `text`. `name` is the id in that file, `prints` are its rooms' fingerprints, and
   * `slots` name the results of those that there are to solve.
   */
  pack: z.object({
    at,
    revisedAt: at,
    game: z.string(),
    name: maybe(z.string()),
    title: z.string(),
    author: maybe(z.string()),
    prints: names,
    slots: names,
    text: z.string(),
    binnedAt: maybe(at),
  }),
  /** What has been said once in this browser, and need not be again. It is never exported. */
  told: z.object({ at }),
};

export type Kind = keyof typeof RECORDS;
export type RecordOf<K extends Kind> = z.output<(typeof RECORDS)[K]>;
export type AnyRecord = RecordOf<Kind>;
export type Choices = z.output<typeof choices>;
export type Entry = readonly [name: string, record: AnyRecord];

export const kindOf = (name: string) => name.split('/', 1)[0] as Kind;

export const idOf = (name: string) => name.slice(name.indexOf('/') + 1);

/** A playtest's records have ids in this folder. They stay in the tab's memory, and are never stored or exported. */
export const TRIAL = 'trial';
export const isThrowaway = (id: string) => id.startsWith(`${TRIAL}/`);

/** Checks a record against the schema of its kind. */
export function checkRecord<Schemas extends Record<string, z.ZodMiniType>>(
  schemas: Schemas,
  name: string,
  value: unknown,
) {
  const place = name.slice(0, 60);
  if (!Object.hasOwn(schemas, kindOf(name))) throw new InputError(place, 'unknown kind of record');
  return check(schemas[kindOf(name)], value, place) as z.output<Schemas[keyof Schemas]>;
}

export const BIN_DAYS = 30;
const DAY_MS = 24 * 60 * 60 * 1000;

export const daysLeftInBin = (binnedAt: number, now: number) =>
  Math.min(BIN_DAYS, Math.ceil(BIN_DAYS - (now - binnedAt) / DAY_MS));

export const hasExpired = ({ binnedAt }: { readonly binnedAt?: number }, now: number) =>
  binnedAt !== undefined && daysLeftInBin(binnedAt, now) <= 0;
