import { Container } from 'pixi.js';
import type { RoomPuzzle } from '../../sim/castle/puzzle';
import { Art, CELL } from '../art';
import { Motion } from '../motion';
import { loadOnce } from '../sheets';
import { createRenderer, type Easel } from '../stage';
import { createRoomView } from '.';
import type { RoomLook } from './look';

/** Cells left round a room, for what sticks out of it. */
export const PORTRAIT_MARGIN = 1;

const sharedRenderer = loadOnce(createRenderer);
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
  const [renderer, view] = await Promise.all([sharedRenderer('portraits'), createRoomView(easel, room, look)]);
  const root = new Container({ children: [world] });
  view.show(start);
  renderer.resize(width, height);
  renderer.render(root);
  view.destroy();
  root.destroy({ children: true });
  const portrait = Object.assign(document.createElement('canvas'), { width, height });
  portrait.getContext('2d')?.drawImage(renderer.canvas, 0, 0);
  return portrait;
}
