// What a draft holds: one level, or a pack of them.
import { levelData } from '../formats/write-level';
import type { Game, Level } from '../games/game';
import { openDrawing } from '../games/level';
import type { PackDetails } from '../games/pack';
import { type DrawnPack, isPackData, openPack, packData, roomData } from '../games/pack';
import { cached } from './cached';
import type { DraftRoom } from './draft-room';
import type { GameEditor } from './game-editor';
import { GAME_EDITORS } from './games';

export interface Work {
  readonly game: Game;
  readonly gameEditor: GameEditor;
  /** A draft without these is one level, and is stored and shared as that. */
  readonly details?: PackDetails;
  readonly rooms: readonly DraftRoom[];
}

export const workOf = (level: Level, gameEditor: GameEditor): Work => ({
  game: level.game,
  gameEditor,
  rooms: [{ id: level.details.id || '1', level }],
});

/** Reads the data of a level file or a pack, finished or not. */
export async function openWork(data: unknown): Promise<Work> {
  if (!isPackData(data)) {
    const level = await openDrawing(data);
    return workOf(level, await GAME_EDITORS[level.game.name].load());
  }
  const { game, details, rooms } = await openPack(data);
  return {
    game,
    gameEditor: await GAME_EDITORS[game.name].load(),
    details,
    rooms: rooms.map((room) => (room.level ? { id: room.id, level: room.level } : room)),
  };
}

export const dataOfLevel = cached((level: Level) => roomData({ level }));

export const asPack = ({ game, details = {}, rooms }: Work): DrawnPack => ({
  game,
  details,
  rooms: rooms.map(({ level, data }) => ({ data: level ? dataOfLevel(level) : data })),
});

/** The inverse of `openWork`. */
export const workData = (work: Work) =>
  work.details ? packData(asPack(work)) : levelData(work.rooms[0].level as Level);

/** What to call the whole. */
export const nounOf = ({ game, gameEditor }: Work) => (gameEditor.joinery ? game.name : 'pack');
