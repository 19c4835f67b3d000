import { floorOf } from '../../../games/castle/game';
import { joinSheets } from '../../../presenter/art';
import type { Stage } from '../../../presenter/stage';
import type { Setting } from '../../../presenter/story/performance';
import type { Script } from '../../../presenter/story/script';
import { playerCell } from '../../../sim/pose';
import { loadRoomView } from '../room-ui';
import { roomOf } from './room';

/** Builds a scene's room on the stage, just as if it were to be played. */
export async function setStage(stage: Stage, script: Script, outfit: string): Promise<Setting> {
  const sheets = ['things', 'cast', ...(script.sheets ?? []), ...(script.hasStandIn ? [`act-${outfit}`] : [])];
  const [{ level, puzzle }, createRoomView, drawings] = await Promise.all([
    roomOf(script),
    loadRoomView(),
    Promise.all(sheets.map((name) => stage.art.load(name))),
  ]);
  const { room } = puzzle;
  const look = { outfit, floor: floorOf(level), powered: script.isPowered, hidePlayer: script.hasStandIn };
  const view = await createRoomView(stage, room, look);
  return { stage, view, puzzle, sheet: drawings.reduce(joinSheets), heroAt: (state) => room.points[playerCell(state)] };
}
