import { DIRECTIONS, OFFSETS } from '../../sim/grid';
import { BALANCE } from '../../sim/reactor/balance';
import type { SurfaceCell } from '../../sim/reactor/surface';
import { MIDDLE } from '../kit';
import { flicker, type Pen, resize } from './pen';
import type { Sight } from './sight';

const DEPTHS = [1, 2, 3, 4];
const bandsOf = (liquid: string) => DEPTHS.map((depth) => `${liquid}-${depth}`);
const QUARTER_TURN = Math.PI / 2;

const ringsOf = (amount: number) => Math.min(DEPTHS.length, Math.ceil(amount / BALANCE.ring));

/** Draws as one shape the cells for which `depthOf` says so. */
function spread(
  pen: Pen,
  { surfaceAt }: Sight,
  names: readonly string[],
  depthOf: (cell: SurfaceCell) => number | boolean,
) {
  pen.region(names, (x, y) => {
    const cell = surfaceAt(x, y)[0];
    return cell ? depthOf(cell) : 0;
  });
}

/** A band for each ring of depth, and as many ripples or bubbles on each cell. */
function drawLiquid(pen: Pen, sight: Sight, cells: readonly SurfaceCell[], liquid: 'fuel' | 'water') {
  spread(pen, sight, bandsOf(liquid), (cell) => ringsOf(cell[liquid]));
  for (const cell of cells) {
    if (cell[liquid] > 0 && !cell.burning) pen.lay(`depth-${liquid}-${ringsOf(cell[liquid])}`, cell.at, MIDDLE, MIDDLE);
  }
}

/** Flames stand as tall as the fuel under them is deep. */
function drawFire(pen: Pen, sight: Sight, cells: readonly SurfaceCell[]) {
  spread(pen, sight, ['fire'], ({ burning }) => burning);
  for (const { at, burning, fuel } of cells) {
    if (burning) resize(flicker(pen.stand('flames-0', at, MIDDLE, 80, -1)), 1, 0.7 + 0.15 * ringsOf(fuel));
  }
}

/** One bolt forks through all the live cells that touch, and sparks jump from it to those it only lights. */
function drawCharge(pen: Pen, sight: Sight, cells: readonly SurfaceCell[]) {
  const isLive = (x: number, y: number) => sight.surfaceAt(x, y)[0]?.danger === 'charge';
  spread(pen, sight, ['live'], ({ danger, water }) => danger === 'charge' && water === 0);
  for (const { at, charge } of cells) {
    if (charge === 0) continue;
    const [x, y] = at;
    const shoot = (name: string, side: number) => {
      flicker(pen.lay(name, at, MIDDLE, MIDDLE)).rotation = (side - 1) * QUARTER_TURN;
    };
    const liveSides = DIRECTIONS.filter((side) => isLive(x + OFFSETS[side][0], y + OFFSETS[side][1]));
    if (!isLive(x, y)) {
      for (const side of liveSides.length > 0 ? liveSides : [0]) shoot('crackle-0', side);
      continue;
    }
    if (liveSides.length === 0) shoot('arc-0', 1);
    if (isLive(x + 1, y)) shoot('bolt-0', 1);
    // Two rows need joining only once.
    if (isLive(x, y + 1) && !(isLive(x - 1, y) && isLive(x - 1, y + 1))) shoot('bolt-0', 2);
  }
}

/** What lies on the floor: tide marks, heat, remedies, slicks, puddles, fire and charge. */
export function drawSpills(pen: Pen, sight: Sight) {
  const cells = pen.gather(sight.surfaceAt);
  spread(pen, sight, ['warm'], ({ heat }) => heat >= BALANCE.ignitionHeat);
  spread(pen, sight, ['hot'], ({ heat }) => heat >= BALANCE.unsafeHeat);
  for (const { at, remedies } of cells) {
    for (const { remedy } of remedies) pen.lay(`laid-${remedy}`, at);
    const pulsesLeft = remedies.reduce((most, { pulses }) => Math.max(most, pulses), 0);
    for (let pip = 0; pip < pulsesLeft; pip++) pen.float('pip', at, 86 - 15 * pip, 87);
  }
  drawLiquid(pen, sight, cells, 'fuel');
  drawFire(pen, sight, cells);
  // Over whatever water would wash or cool.
  pen.region(['old-stain'], (x, y) => sight.oldStainAt(x, y).length);
  pen.region(['stain'], (x, y) => sight.stainAt(x, y).length);
  drawLiquid(pen, sight, cells, 'water');
  drawCharge(pen, sight, cells);
}

/** One tape round each unsafe region, with one sign for each danger in it. */
export function drawDanger(pen: Pen, sight: Sight) {
  pen.region(['cordon'], (x, y) => sight.surfaceAt(x, y)[0]?.danger !== undefined);
  for (const { at, danger } of pen.gather(sight.signsAt)) pen.stand(`danger-${danger}`, at, 13, 12, 2);
}
