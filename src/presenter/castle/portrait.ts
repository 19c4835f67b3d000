import { Container } from 'pixi.js';
import type { RoomPuzzle } from '../../sim/castle/puzzle';
import { Art, CELL } from '../art';
import { Motion } from '../motion';
import { Painter } from '../painter';
import type { Easel } from '../stage';
import { createRoomView } from '.';
import type { RoomLook } from './look';

/** Cells left round a room, for what sticks out of it. */
export const PORTRAIT_MARGIN = 1;

/** The sprites at each size that has been asked for. */
const arts = new Map<number, Art>();

/** A still picture of a room at the start of a visit, drawn just as it is in play. */
export async function paintPortrait({ room, start }: RoomPuzzle, look: RoomLook, cellPixels: number) {
  const art = arts.get(cellPixels) ?? Object.assign(new Art(), { scale: cellPixels / CELL });
  arts.set(cellPixels, art);
  const [width, height] = [room.plan.width, room.plan.height].map((side) => (side + 2 * PORTRAIT_MARGIN) * cellPixels);
  const world = new Container({ scale: art.scale, x: PORTRAIT_MARGIN * cellPixels, y: PORTRAIT_MARGIN * cellPixels });
  const easel: Easel = {
    world,
    art,
    size: { width, height },
    motion: new Motion(),
    onRescale: new Set(),
    reducedMotion: true,
    invalidate() {},
  };
  const view = await createRoomView(easel, room, look);
  const painter = new Painter();
  view.show(start);
  painter.resize(easel.size);
  painter.paint(world);
  view.destroy();
  return painter.canvas;
}
