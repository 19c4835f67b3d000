// Many levels of one game in one file, in order. A castle is such a pack.
import * as z from 'zod/mini';
import { InputError, orInputError, quote } from '../formats/input-error';
import { widthOfMap } from '../formats/level';
import { LEVEL_FORMAT } from '../formats/level-format';
import { LONGEST_TITLE, MAX_PACK_CELLS, MAX_ROOMS, MAX_SIDE } from '../formats/limits';
import { check, isRecord, label, text, withoutBlanks } from '../formats/schema';
import { fieldLines, indented, levelData, oneLine, writeLevelData } from '../formats/write-level';
import type { GameName } from '../sim/game-names';
import type { Collection } from './collection';
import type { Game, Level } from './game';
import { checkHeader, openDrawing, playable } from './level';
import { GAMES, gameNameOf, loadGame } from './registry';

const schema = z.looseObject({
  id: z.optional(label),
  title: z.optional(text(LONGEST_TITLE)),
  author: z.optional(text(LONGEST_TITLE)),
  rooms: z.array(z.unknown()).check(z.minLength(1), z.maxLength(MAX_ROOMS)),
});

/** Fields that the game does not know are kept beside these. */
export interface PackDetails {
  readonly id?: string;
  readonly title?: string;
  readonly author?: string;
}

export interface PackRoom {
  /** What stairs, holes and routes call it: its own id, or else its number. */
  readonly id: string;
  /** Its entry in the file, untouched. */
  readonly data: unknown;
  /** As it is drawn, playable or not. There is none if it could not be read. */
  readonly level?: Level;
  /** Why it cannot be played. */
  readonly cause?: string;
}

export interface Pack {
  readonly game: Game;
  readonly details: PackDetails;
  readonly rooms: readonly PackRoom[];
}

/** What writing needs of a pack. A room is written from its `level` if it has one, and otherwise from its `data`. */
export type DrawnPack = Omit<Pack, 'rooms'> & { readonly rooms: readonly Partial<PackRoom>[] };

/** A level file may have any field of its own, `rooms` too. */
export const isPackData = (data: unknown) => isRecord(data) && 'rooms' in data && !('map' in data);

export function textIn(room: unknown, field: string) {
  const value = isRecord(room) && room[field];
  return (typeof value === 'string' && value) || undefined;
}

/** A map that is past the limit of one room is refused by itself, and takes no memory. */
export function cellsIn(room: unknown): number {
  const rows = isRecord(room) && Array.isArray(room.map) ? room.map.filter((row) => typeof row === 'string') : [];
  const width = widthOfMap(rows);
  return Math.max(width, rows.length) > MAX_SIDE ? 0 : width * rows.length;
}

/** What each room goes by, given the fields of each. */
export function idsOf(rooms: readonly unknown[]): string[] {
  const stated = rooms.map((room) => textIn(room, 'id'));
  const taken = new Set(stated);
  const free = (id: string): string => (taken.has(id) ? free(`${id}+`) : id);
  return stated.map((id, index) => id ?? free(`${index + 1}`));
}

/** Its rooms may narrow what a pack says of itself, if they all agree. */
function gameOf(fields: Record<string, unknown>, rooms: readonly unknown[]): GameName {
  const [only, another] = new Set(
    rooms.filter(isRecord).map((room) => gameNameOf({ ...fields, ...room, game: fields.game })),
  );
  return (another === undefined && only) || (gameNameOf(fields) as GameName);
}

/** Reads one entry of a pack as it is drawn, playable or not. */
async function openRoomDrawing(game: Game, data: unknown): Promise<Level> {
  if (!isRecord(data)) throw new InputError(`expected a room, found ${quote(data)}`);
  const drawn = await openDrawing({ format: LEVEL_FORMAT, ...GAMES[game.name].header, ...data });
  if (drawn.game !== game) throw new InputError(`this is a ${drawn.game.name} level, among ${game.name} levels`);
  return drawn;
}

/** What is wrong with a room's id, if an earlier room has it. */
export const twinIdCause = (ids: readonly string[], index: number) =>
  ids.indexOf(ids[index]) < index ? `room ${ids.indexOf(ids[index]) + 1} has the same id` : undefined;

async function openRoom(game: Game, data: unknown, ids: readonly string[], index: number): Promise<PackRoom> {
  const id = ids[index];
  let level: Level | undefined;
  try {
    level = await openRoomDrawing(game, data);
    return { id, data, level: playable(level), cause: twinIdCause(ids, index) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { id, data, level, cause: error.message };
  }
}

/** Reads a pack's data. It throws only at what is wrong with the whole: a broken room is kept beside the others. */
export async function openPack(data: unknown): Promise<Pack> {
  checkHeader(data, 2);
  const { format: _format, rooms, ...fields } = check(schema, data);
  if (rooms.reduce((total: number, room) => total + cellsIn(room), 0) > MAX_PACK_CELLS)
    throw new InputError('rooms', `past the limit of ${MAX_PACK_CELLS} cells in all`);
  const game = await loadGame(gameOf(fields, rooms));
  const { header } = GAMES[game.name];
  const ids = idsOf(rooms);
  return {
    game,
    details: Object.fromEntries(Object.entries(fields).filter(([field]) => !Object.hasOwn(header, field))),
    rooms: await Promise.all(rooms.map((room, index) => openRoom(game, room, ids, index))),
  };
}

/** A room as it is played, with the id that the others know it by; or an error that names it. */
export function tryRoom({ id, data, level, cause }: PackRoom, index: number): Level | InputError {
  if (cause === undefined) return { ...(level as Level), details: { ...level?.details, id } };
  const names = [textIn(data, 'id'), textIn(data, 'title')].filter(Boolean).map(quote);
  return new InputError(`room ${index + 1}${names.length > 0 ? ` (${names.join(', ')})` : ''}`, cause);
}

/** Every room as it is played. It throws at the first that is broken. */
export const levelsOf = ({ rooms }: Pack): Level[] =>
  rooms.map(tryRoom).map((level) => {
    if (level instanceof InputError) throw level;
    return level;
  });

export function roomData({ level, data }: Partial<PackRoom>): unknown {
  if (!level) return data;
  const { format: _format, game: _game, ...fields } = levelData(level);
  return fields;
}

/** A pack as its file's data: the inverse of `openPack`. */
export function packData({ game, details, rooms }: DrawnPack): Record<string, unknown> {
  const { id, title, author, ...others } = details;
  const fields = { format: LEVEL_FORMAT, ...GAMES[game.name].header, id, title, author, ...others };
  return { ...withoutBlanks(fields), rooms: rooms.map(roomData) };
}

/** A collection's levels as a pack, if they are within its limits. One that cannot be drawn keeps its rows. */
export function packOfCollection({
  game,
  title,
  author,
  entries,
  drawingOf,
  legend,
}: Collection): DrawnPack | undefined {
  const cells = entries.reduce((total, { rows }) => total + cellsIn({ map: rows }), 0);
  if (entries.length > MAX_ROOMS || cells > MAX_PACK_CELLS) return undefined;
  const rooms = entries.map((entry) => {
    const level = orInputError(() => drawingOf(entry));
    return level instanceof InputError ? { data: { title: entry.title, map: entry.rows, legend } } : { level };
  });
  return { game, details: { title: title?.slice(0, LONGEST_TITLE), author: author?.slice(0, LONGEST_TITLE) }, rooms };
}

export const writeRoomData = (room: unknown) => (isRecord(room) ? writeLevelData(room) : oneLine(room));

/** Tidy JSON, with each room laid out as a level file is. */
export function writePack(pack: DrawnPack): string {
  const writeRoom = (room: unknown) => indented(writeRoomData(room));
  const writeField = (value: unknown[], key: string) =>
    key === 'rooms' ? `[\n  ${value.map(writeRoom).join(',\n  ')}\n]` : oneLine(value);
  return `${fieldLines(packData(pack), writeField)}\n`;
}
