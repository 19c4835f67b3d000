import { figure } from '../hero/figure';
import { OUTFITS } from '../hero/outfits';
import { bothArms, type Pose } from '../hero/rig';
import { circle, line, lit, outlined, path, shaded } from '../shapes';
import { at, cord, sized, sparkle, starPath } from './draw';
import { duck } from './landscape';
import { FLAME, GOLD, IRON, STEEL } from './palette';

/** The strongman from between his soles. `id` must be unique in the sheet. */
export const strongman = (id: string, pose: Pose, outfit = OUTFITS.leotard) => at(-50, -88, figure(id, outfit, pose));

export const PRESS: Pose = {
  view: 'front',
  mood: 'joy',
  feet: [
    [-19, 87],
    [19, 87],
  ],
  arms: bothArms({ elbow: [45, 1], hand: [28, -34], flex: 2 }),
};

const globe = (x: number, y: number) =>
  sized(
    x,
    y,
    1.2,
    outlined(circle(0, 0, 34, IRON)),
    path('M22-23A32 32 0 0 1-23 22A39 39 0 0 0 22-23', shaded(IRON, 0.4)),
    line('M-25-9A27 27 0 0 1-11-24', lit(IRON, 0.55), 4),
    path(starPath(17, 8), GOLD),
  );

/** He presses a barbell with the duck aboard: 246 wide and 190 tall, from between his soles. */
export const hoisting = (id: string) =>
  [
    cord('M-70-121Q0-127 70-121', STEEL, 6, 3.5),
    globe(-80, -132) + globe(80, -132),
    strongman(id, PRESS),
    sized(0, -131, 0.75, duck),
    sparkle(-72, -56, 8, FLAME) + sparkle(76, -44, 6, FLAME) + sparkle(34, -176, 7, FLAME),
  ].join('');
