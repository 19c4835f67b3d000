// Changes to a draft's rooms, after each of which every link still leads where it did.
import { LONGEST_TITLE, MAX_PACK_CELLS, MAX_ROOMS } from '../formats/limits';
import { withoutBlanks } from '../formats/schema';
import type { Level } from '../games/game';
import { cellsIn, idsOf } from '../games/pack';
import type { DraftRoom } from './draft-room';
import type { Work } from './work';

/** A room that is new to the draft has no id yet, and so nothing leads to it. */
type Arranged = Omit<DraftRoom, 'id'> & { readonly id?: string };

/** A room with no id goes by its number, so moving it renames it. */
function withRooms(work: Work, arranged: readonly Arranged[]): Work {
  const ids = idsOf(arranged.map(({ level, data }) => level?.details ?? data));
  // While an id that is being typed is another room's, this one goes by its last, so that their links never mix.
  const taken = new Set(ids);
  const spare = (id: string): string => (taken.has(id) ? spare(`${id}+`) : id);
  const rooms = arranged.map((room, index) => {
    const wanted = ids[index];
    if (room.id === wanted) return room as DraftRoom;
    const isShared = ids.indexOf(wanted) !== ids.lastIndexOf(wanted);
    const id = isShared && room.id !== undefined ? spare(room.id) : wanted;
    taken.add(id);
    return { ...room, id };
  });
  const renames = new Map<string, string | undefined>(work.rooms.map(({ id }) => [id, undefined]));
  for (const [index, { id }] of [...arranged.entries()].reverse())
    if (id !== undefined) renames.set(id, rooms[index].id);
  for (const [old, id] of renames) if (old === id) renames.delete(old);
  // A level by itself leads to rooms outside the draft, whose ids its own may pass through as it is typed.
  const joinery = work.details && work.gameEditor.joinery;
  if (!joinery || renames.size === 0) return { ...work, rooms };
  return {
    ...work,
    rooms: rooms.map((room) => (room.level ? { ...room, level: joinery.renamed(room.level, renames) } : room)),
  };
}

/** The links in a room that cannot be read cannot be rewritten. While there is one, rooms keep their numbers as ids. */
function rearranged(work: Work, arrange: (rooms: readonly Arranged[]) => readonly Arranged[]): Work {
  const isFixed = work.gameEditor.joinery && work.rooms.some(({ level }) => !level);
  const pinned = ({ id, level, ...rest }: DraftRoom) =>
    level && !level.details.id
      ? { id, level: { ...level, details: { ...level.details, id } } }
      : { id, level, ...rest };
  const { title, author } = work.rooms[0].level?.details ?? {};
  const details = work.details ?? withoutBlanks({ title, author });
  return withRooms({ ...work, details }, arrange(isFixed ? work.rooms.map(pinned) : work.rooms));
}

/** Puts some levels in the places of the rooms at their indexes. */
export const withLevels = (work: Work, levels: ReadonlyMap<number, Level>): Work =>
  withRooms(
    work,
    work.rooms.map((room, index) => (levels.has(index) ? { id: room.id, level: levels.get(index) } : room)),
  );

/** Puts some data, not yet read, in the place of a room. */
export const withUnread = (work: Work, index: number, data: unknown): Work =>
  withRooms(work, work.rooms.with(index, { id: work.rooms[index].id, data }));

/** A level from elsewhere gives up whatever names are taken here. */
export function addRoom(work: Work, index: number, added: Level): Work {
  const level = work.gameEditor.joinery?.apartFrom(added, work.rooms) ?? added;
  const { id, ...details } = level.details;
  const isTaken = work.rooms.some((room) => room.id === id);
  return rearranged(work, (rooms) => rooms.toSpliced(index, 0, { level: isTaken ? { ...level, details } : level }));
}

export const titleOfCopy = (title: string) => `${title.slice(0, LONGEST_TITLE - 10)} (copy)`;

/** The copy comes just after it. */
export function copyRoom(work: Work, index: number): Work {
  const level = work.rooms[index].level as Level;
  const { title } = level.details;
  return addRoom(
    work,
    index + 1,
    title ? { ...level, details: { ...level.details, title: titleOfCopy(title) } } : level,
  );
}

export const moveRoom = (work: Work, from: number, to: number) =>
  rearranged(work, (rooms) => rooms.toSpliced(from, 1).toSpliced(to, 0, rooms[from]));

export const removeRoom = (work: Work, index: number) => rearranged(work, (rooms) => rooms.toSpliced(index, 1));

export const cellsOf = ({ rooms }: Work) =>
  rooms.reduce((total, { level, data }) => total + (level ? level.cells.length : cellsIn(data)), 0);

/** A draft past the limits of a pack would not open again. */
export function limitPassed(work: Work): string | undefined {
  if (work.rooms.length > MAX_ROOMS) return `${MAX_ROOMS} rooms`;
  return cellsOf(work) > MAX_PACK_CELLS ? `${MAX_PACK_CELLS.toLocaleString('en')} cells in all` : undefined;
}
