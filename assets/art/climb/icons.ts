import { arch, RED, STONE, solid } from '../castle/paint';
import { INK, type Sheet } from '../kit';
import { EYES, figure } from '../reactor/robot';
import { at, sized } from '../scenes/draw';
import { path } from '../shapes';
import { coil, socket } from './arcs';

/** One picture of each, for brushes, hints and the glimpse of a room below. */
export const icons: Sheet = {
  robot: { svg: sized(50, 92, 0.9, figure({ look: 0, eyes: EYES.open })) },
  socket: { svg: socket(false) },
  coil: { svg: at(47, 50, coil) },
  tower: {
    svg:
      solid('M50 4 74 40H26z', RED) +
      solid('M16 32h14v10h13V32h14v10h13V32h14v24l-8 6v32H24V62l-8-6z', STONE, path(arch(41, 94, 18, 26), INK)),
  },
};
