import { centred, disc, dots, GOLD, rod, solid, spiked, WHITE } from '../castle/paint';
import { INK, type Sheet } from '../kit';
import { halo } from '../reactor/paint';
import { EYES, figure, robot as inReactor, onFeet, RAISED, SPLAYED } from '../reactor/robot';
import { at, paired } from '../scenes/draw';
import { ellipse, line, path } from '../shapes';
import { CURRENT, SPARK } from './arcs';

const WIDE_EYES = dots(WHITE, 16, '-9 0', '9 0') + dots(INK, 6, '-8 1', '8 1');

const sweat = solid('M0-9C9 2 6 7 0 7S-9 2 0-9z', '#bfe9ff');

const alarmed =
  figure({
    look: 0,
    eyes: WIDE_EYES,
    hands: [
      [-45, -62],
      [44, -70],
    ],
    feet: [
      [-18, 2],
      [19, -5],
    ],
  }) + at(27, -86, sweat);

/** Two of these by turns make it crackle. */
const stuck = (side: number) =>
  at(0, -46, path(spiked(10 + side, 55, 40), CURRENT, `stroke="${INK}" stroke-width="3" stroke-linejoin="round"`)) +
  figure({
    look: 0,
    eyes: EYES.out,
    hands: RAISED,
    feet: SPLAYED,
    tilt: 5 * side,
    metal: side > 0 ? undefined : WHITE,
  }) +
  rod(`M${-30 * side} -44l${9 * side} 5-3 7 ${10 * side} 4`, SPARK, 3, 2);

/** What a shock shows of the strongman, whatever he wears. */
const skeleton =
  at(50, 42, solid(spiked(11, 72, 52), SPARK)) +
  line('M50 44v18M50 38 20 34 12 8M50 38l30-4 8-26M50 62 30 86M50 62l20 24', INK, 23) +
  path(`${disc(50, 10, 23)}${disc(50, 46, 24)}`, INK) +
  line(
    'M50 28v36M38 38h24M37 46h26M40 54h20M32 35l-11-2M19 28l-6-17M68 35l11-2M81 28l6-17M45 68 32 84M55 68l13 16',
    WHITE,
    5,
  ) +
  path(`${disc(50, 7, 16)}M42 16h16v10H42z`, WHITE) +
  dots(INK, 9, '43 4', '57 4') +
  at(50, 17, paired(path('M0-4Q7-7 12-2 17 0 19-8 22 7 0 3z', INK)));

const thought = solid(disc(-4, 52, 6), WHITE) + solid(disc(0, 0, 42), WHITE);

const RING = 'M-47 0a47 19 0 1 0 94 0 47 19 0 1 0-94 0';

/** A circus ring in a pool of light. It lies behind whoever is steered, with a small pointer over the head. */
const spotlight =
  at(0, -36, halo('beam', WHITE, 50, 1)) +
  ellipse(0, 0, 47, 19, '#ffe45c') +
  rod(RING, WHITE, 11, 4) +
  path(RING, 'none', 'stroke="#e8402f" stroke-width="11" stroke-dasharray="17 10"') +
  solid('M-21-130H21L0-103z', '#ffe45c');

const isWanted = (name: string) => /^(key|robot-(stand|walk|work2|cheer))/.test(name);

/** The reactor's robot, with the faces that only the castle makes it pull, and the marks of who is steered. */
export const robot: Sheet = {
  ...Object.fromEntries(Object.entries(inReactor).filter(([name]) => isWanted(name))),
  'robot-alarmed-down': onFeet(alarmed),
  'robot-content-down': onFeet(figure({ look: 0, eyes: EYES.glad })),
  'robot-stuck1-down': onFeet(stuck(1)),
  'robot-stuck2-down': onFeet(stuck(-1)),
  skeleton: { svg: skeleton, box: [-26, -34, 152, 152] },
  thought: { svg: thought, box: [-46, -46, 92, 108] },
  'steer-ring': { svg: spotlight, box: [-58, -136, 116, 167] },
  beckon: { svg: rod(disc(0, 0, 50), GOLD, 6, 2), box: centred(58) },
};
