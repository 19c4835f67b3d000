// All that looking can tell of a draft's rooms, with no search.
import type { Fault } from '../formats/input-error';
import type { Level } from '../games/game';
import { faultsOf } from '../games/level';
import { idsOf, twinIdCause } from '../games/pack';
import { cached } from './cached';
import type { GameEditor, Review } from './game-editor';
import type { Spot } from './joinery';
import { lineFaults } from './stored-lines';
import type { Work } from './work';

export interface Remark extends Fault {
  readonly isError: boolean;
}

export const asRemarks = (errors: readonly Fault[], warnings: readonly Fault[]): Remark[] => [
  ...errors.map((fault) => ({ ...fault, isError: true })),
  ...warnings.map((fault) => ({ ...fault, isError: false })),
];

export interface RoomReview extends Review {
  /** While there are any, it cannot be played. */
  readonly faults: readonly Fault[];
  /** Stored wins that no longer hold. */
  readonly stale?: readonly Fault[];
}

const NOTHING: RoomReview = { faults: [], problems: [], warnings: [] };

const reviews = cached((_: Level) => new Map<boolean, RoomReview>());

function reviewAfresh(level: Level, gameEditor: GameEditor, isTied: boolean): RoomReview {
  const faults = faultsOf(level);
  if (faults.length > 0) return { ...NOTHING, faults };
  const review = gameEditor.review?.(level, isTied) ?? level.game.review(level);
  return { ...review, faults, stale: lineFaults(level).map((cause) => ({ cause })) };
}

/** What a room shows by itself. `isTied` says whether it is among rooms that are judged together. */
export function reviewOf(level: Level, gameEditor: GameEditor, isTied: boolean): RoomReview {
  const review = reviews(level).get(isTied) ?? reviewAfresh(level, gameEditor, isTied);
  reviews(level).set(isTied, review);
  return review;
}

export interface Inspection {
  readonly work: Work;
  readonly isTied: boolean;
  /** For each room: what it shows by itself, and what is wrong between it and the others. */
  readonly rooms: readonly { readonly own: RoomReview; readonly across: RoomReview }[];
  readonly treasures: readonly (Spot & { readonly id: string; readonly title?: string })[];
  /** The first thing that stops them from being played together. */
  readonly obstacle?: { readonly room: number; readonly fault: Fault };
}

export const inspect = cached((work: Work): Inspection => {
  const { gameEditor, details } = work;
  const joinery = details && gameEditor.joinery;
  const isTied = work.rooms.some(({ level }) => level && joinery?.isTied(level));
  const links = joinery?.review(work.rooms);
  const ids = idsOf(work.rooms.map(({ level, data }) => level?.details ?? data));
  const rooms = work.rooms.map(({ level, cause = '' }, index) => {
    const across = links?.[index] ?? NOTHING;
    const twin = twinIdCause(ids, index);
    return {
      own: level ? reviewOf(level, gameEditor, isTied) : { ...NOTHING, faults: [{ cause }] },
      across: twin ? { ...across, faults: [{ cause: twin }, ...across.faults] } : across,
    };
  });
  const treasures = work.rooms.flatMap(({ level }, room) =>
    level && joinery ? joinery.treasuresIn(level).map((treasure) => ({ ...treasure, room })) : [],
  );
  const [obstacle] = rooms.flatMap(({ own, across }, room) =>
    [...own.faults, ...across.faults].map((fault) => ({ room, fault })),
  );
  return { work, isTied, rooms, treasures, obstacle };
});
