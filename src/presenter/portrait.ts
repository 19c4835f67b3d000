import { Container } from 'pixi.js';
import type { State } from '../sim/puzzle';
import { Art, CELL } from './art';
import type { Size } from './camera';
import { Motion } from './motion';
import { Painter } from './painter';
import type { Easel } from './stage';
import type { BoardView } from './view';

/** Cells left round a level, for what sticks out of it. */
export const PORTRAIT_MARGIN = 1;

/** The sprites at each size that has been asked for. */
const arts = new Map<number, Art>();

/** A still picture of a level of so many cells, drawn by its own view. */
export async function paintPortrait(
  cells: Size,
  cellPixels: number,
  createView: (easel: Easel) => Promise<Pick<BoardView, 'show' | 'destroy'>>,
  state: State,
) {
  const art = arts.get(cellPixels) ?? Object.assign(new Art(), { scale: cellPixels / CELL });
  arts.set(cellPixels, art);
  const [width, height] = [cells.width, cells.height].map((side) => (side + 2 * PORTRAIT_MARGIN) * cellPixels);
  const world = new Container({ scale: art.scale, x: PORTRAIT_MARGIN * cellPixels, y: PORTRAIT_MARGIN * cellPixels });
  let isPainted = false;
  const easel: Easel = {
    world,
    art,
    size: { width, height },
    motion: new Motion(),
    onRescale: new Set(),
    reducedMotion: true,
    invalidate() {
      isPainted = false;
    },
  };
  const view = await createView(easel);
  const painter = new Painter();
  view.show(state);
  painter.resize(easel.size);
  // A patchwork leaves what it has no time for to another frame.
  while (!isPainted) {
    isPainted = true;
    painter.paint(world);
  }
  view.destroy();
  return painter.canvas;
}
