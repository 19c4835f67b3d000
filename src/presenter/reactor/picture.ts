import type { Rectangle } from 'pixi.js';
import { hasKind, indexAt } from '../../sim/grid';
import { MIDDLE } from '../kit';
import type { Stamp } from '../stamps';
import { drawLeaks } from './leaks';
import { drawMachines } from './machines';
import { Pen } from './pen';
import { drawFlow, drawGauges, drawPipes } from './pipes';
import type { Sight } from './sight';
import { drawDanger, drawSpills } from './spills';

const VEIL_ALPHA = 0.62;

/** Dims the room for a terminal's X-ray. It goes beneath the spills, which a forecast is there to show. */
function drawVeil(pen: Pen, { plan }: Sight) {
  const inside = pen.gather((x, y) => (hasKind(plan.cells[indexAt(plan, [x, y])], 'outside') ? [] : [[x, y] as const]));
  for (const at of inside) pen.lay('veil', at).alpha = VEIL_ALPHA;
}

function drawMarks(pen: Pen, { chalkAt, pointedAt }: Sight) {
  for (const { at, mark } of pen.gather(chalkAt)) pen.stand(`chalk-${mark}`, at, MIDDLE, MIDDLE, 2);
  pen.region(['pointed'], (x, y) => pointedAt(x, y).length, 'air');
}

/** Everything on some cells but the terrain and the robot. A still picture leaves out what only motion explains. */
export function pictureOf(sight: Sight, cells: Rectangle, isStill: boolean): Stamp[] {
  const pen = new Pen(cells);
  if (sight.view.terminal) drawVeil(pen, sight);
  drawSpills(pen, sight);
  drawPipes(pen, sight);
  if (!isStill) drawFlow(pen, sight);
  drawLeaks(pen, sight);
  drawDanger(pen, sight);
  drawMachines(pen, sight);
  drawGauges(pen, sight);
  drawMarks(pen, sight);
  return pen.stamps;
}
