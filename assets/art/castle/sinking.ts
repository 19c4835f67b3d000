// A weight going down into water, until only its top is left as a bridge.
import { easeSinInOut } from 'd3-ease';
import { INK, type Sheet } from '../kit';
import { line, mix, path, placed } from '../shapes';
import { dots, rod, STEEL, slab, solid, WHITE } from './paint';

const FRAMES = 16;
const WATERLINE = 95;
/** Its side ends up seen through the water, since a dark one makes it a block that stands in the way. */
const UNDER_WATER = '#3d8fc4';

/** At `depth` 0 it has the outline of the weight, and at 1 it is the bridge. */
function weight(depth: number): string {
  const by = (from: number, to: number, share = depth) => Math.round(from + (to - from) * share);
  // It drops first. Its top spreads over the cell only as that comes level with the floor.
  const spread = easeSinInOut(Math.max(0, (depth - 0.3) / 0.7));
  const brow = by(41, 88, Math.min(1, depth * 1.8));
  const back = by(brow - 24, 4, spread);
  const [near, far] = [by(13, 2, spread), by(20, 2, spread)];
  const top = mix('#7b7d9c', '#8e90ab', spread);
  const face = `L${by(96, 98)} ${WATERLINE - 8}q0 9-9 9H${by(13, 11)}q-9 0-9-9L${near} ${brow}`;
  const hinge = by(brow - 14, 60, spread);
  const loop = `M36 ${hinge}C${by(30, 22, spread)} ${hinge - by(36, 50, spread)} ${by(70, 78, spread)} ${hinge - by(36, 50, spread)} 64 ${hinge}`;
  const emblem = line(`M34 ${brow + 19}h32`, '#a9adc8', 5) + dots('#a9adc8', 17, `33 ${brow + 19}`, `67 ${brow + 19}`);
  const outline = `M${far} ${back + 8}q1-8 9-8H${91 - far}q8 0 9 8L${100 - near} ${brow}`;
  return (
    path(`${outline}${face}z`, mix('#45445e', UNDER_WATER, spread)) +
    path(`${outline}H${near}z`, top) +
    (brow < 68 ? emblem : '') +
    line(`M${100 - near} ${brow}${face}`, INK, 4 * (1 - spread)) +
    line(`${outline}M${near} ${brow}L${far} ${back + 8}`, INK, 4) +
    line(`M${near} ${brow}H${100 - near}`, INK, 3) +
    line(`M2 ${brow + 5}q8 5 16 0t16 0 16 0 16 0 16 0 16 0`, '#d8f2ff', 4 * spread ** 3) +
    (spread > 0.3 ? line(slab(far + 11, back + 11, 78 - 2 * far, brow - back - 21, 5), '#767894', 3 * spread) : '') +
    dots('#c3c6dc', 5 * spread, ...[far + 9, 91 - far].flatMap((x) => [`${x} ${back + 9}`, `${x} ${brow - 7}`])) +
    // Its handle falls flat, so that nothing seems to stand in the way.
    line(loop, mix(INK, '#666884', spread), by(14, 11, spread)) +
    line(loop, mix(STEEL, '#a3a6c0', spread), by(6, 5, spread))
  );
}

/** The water that it throws up, which is highest early on, and has all run off by the end. */
function wash(depth: number): string {
  const rise = Math.sin(Math.PI * depth ** 0.7);
  const left = Math.min(1, 3 * (1 - depth));
  const jet = solid(
    'M4 0C-2-18-8-34-16-46Q-2-44 6-28 6-48 2-62 20-44 20-20L28-28 30 0z',
    '#bfe9ff',
    line('M12-6Q10-22 4-32', WHITE),
  );
  const jets = placed(`translate(-4 94)scale(${left} ${1.15 * rise})`, jet);
  const foam = rod('M6 92q11-9 22 0t22 0 22 0 22 0', WHITE, 8 * left, 2 * left);
  return jets + placed('matrix(-1 0 0 1 100 0)', jets) + foam;
}

export const sinking: Sheet = {
  bridge: { svg: weight(1) },
  ...Object.fromEntries(
    Array.from({ length: FRAMES }, (_, frame) => {
      const depth = (frame + 0.5) / FRAMES;
      return [`sinking-${frame}`, { svg: weight(depth) + wash(depth), box: [-24, -6, 148, 112] }];
    }),
  ),
};
