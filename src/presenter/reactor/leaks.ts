import { type Point, samePoint } from '../../sim/grid';
import type { LeakView } from '../../sim/reactor/view';
import { MIDDLE } from '../kit';
import { flicker, type Pen, resize } from './pen';
import { LANES } from './pipes';
import type { Sight } from './sight';

const RIPPLES_A_SECOND = 0.8;

/** On its pipe. Where that is buried it goes in the middle, so that it is plain which cell it wets. */
function spotOf({ network, at }: LeakView, { plan, leaksAt }: Sight): Point {
  const lane = plan.hidden && leaksAt(...at).length === 1 ? MIDDLE : LANES[network];
  return [lane, lane];
}

function drawLeak(pen: Pen, leak: LeakView, sight: Sight) {
  const { network, at, face, cracked, leaking } = leak;
  const [across, down] = [face[0] - at[0], face[1] - at[1]];
  const isInWall = !samePoint(at, face);
  const [x, y] = isInWall ? [MIDDLE + 18 * across, MIDDLE + 18 * down] : spotOf(leak, sight);
  if (leaking && network !== 'power') {
    pen.lay('ripple', at, x + 82 * across, y + 82 * down).move = (seconds) => {
      const spread = (seconds * RIPPLES_A_SECOND + 0.6) % 1;
      return { scaleX: 0.6 + 0.6 * spread, scaleY: 0.6 + 0.6 * spread, alpha: 1 - spread ** 3 };
    };
  }
  if (isInWall && cracked) pen.lay('frayed', at, x, y).rotation = Math.atan2(down, across);
  pen.lay(`${cracked ? 'cracked' : 'mended'}-${network}`, at, x, y);
  if (!leaking) return;
  const gush = flicker(pen.float(`leaking-${network}-0`, at, x + 52 * across, y + 52 * down));
  if (network === 'power') resize(gush, 0.8);
}

/** Where each spill comes from, running or not. */
export function drawLeaks(pen: Pen, sight: Sight) {
  for (const leak of pen.gather(sight.leaksAt)) drawLeak(pen, leak, sight);
}
