import { INK, type Sheet, type Sprite } from '../kit';
import { at, BARE, cord, flipped, glow, paired, polar, sized, starPath, times, turned } from '../scenes/draw';
import { duck } from '../scenes/landscape';
import { FLAME, GOLD, LEAF, NEON, PARCHMENT, RED, TEAL, WOOD } from '../scenes/palette';
import { circle, ellipse, line, lit, outlined, path, placed, rect, shaded } from '../shapes';
import { awning, boards, DARK_WOOD, logEnd, post, ROCK, STEW, standing, THIN, wheel } from './parts';

const CANVAS = '#ecd3a4';

const tent = standing(
  132,
  166,
  line('M-20-140L-122 0M62-132L124-6', INK, 2.5),
  cord('M-28-158L-16-138M-12-158L-24-138', WOOD, 3, 3),
  path('M-20-146Q24-132 62-136Q80-60 112-12L56 2Z', shaded(CANVAS, 0.22)),
  path('M4-138L24-135Q50-60 90-8L72-3Q30-60 4-138Z', shaded(RED, 0.2), BARE),
  turned(68, -78, -20, rect(-8, -9, 16, 18, TEAL, 2, 'stroke-width="2"')),
  path('M-20-146Q-50-60-104 0H60Q8-60-20-146Z', CANVAS),
  path('M-20-108Q-30-40-62 0H20Q-10-40-20-108Z', shaded(STEW, 0.35)),
  path('M-20-70Q-26-30-44-2H4Q-14-30-20-70Z', FLAME, BARE),
  at(-20, 0, paired(path('M0-108Q-10-40-42 0Q-40-20-52-32Q-18-60 0-108Z', RED, THIN))),
);

const woodpile = standing(
  66,
  84,
  times(4, (log) => logEnd(log * 28 - 42, -14)),
  times(3, (log) => logEnd(log * 28 - 28, -38)),
  times(2, (log) => logEnd(log * 28 - 14, -62)),
);

const heap = (x: number, colour: string) =>
  at(
    x,
    -56,
    ...[
      [-11, 0],
      [11, 0],
      [0, -11],
    ].map(([across, up]) => circle(across, up, 10, colour, THIN)),
  );

const barrow = standing(
  80,
  146,
  paired(post(48, 112, 7)),
  cord('M-50-30L-72-40M-40-24V-2', WOOD, 5, 3),
  heap(-22, RED) + heap(22, LEAF),
  at(0, -20, boards(54, 32)),
  wheel(22, 22),
  at(0, -110, awning(48, 66, 28, 5, [GOLD, PARCHMENT])),
);

const FLAME_SHAPES = [
  'M-28-14Q-40-44-20-62Q-18-50-10-50Q-16-78 4-98Q4-72 22-60Q40-40 28-14Z',
  'M-28-14Q-38-38-26-52Q-20-44-14-48Q-2-66-8-90Q16-76 14-54Q22-56 24-68Q40-40 28-14Z',
  'M-28-14Q-40-46-14-66Q-4-76-6-102Q14-82 12-58Q20-52 28-58Q38-34 28-14Z',
  'M-28-14Q-36-40-24-70Q-18-56-10-56Q-6-76 10-88Q6-66 20-54Q38-38 28-14Z',
];

const stone = (turns: number) => {
  const [x, y] = polar(48, turns).split(' ').map(Number);
  return ellipse(x, Math.round(y / 3) - 10, 13, 9, y < 0 ? lit(ROCK, 0.5) : ROCK);
};

function fire(frame: number): Sprite {
  const tongue = (shape: number, scale: number, colour: string) =>
    sized(0, -14 + 14 * scale, scale, path(FLAME_SHAPES[shape % 4], colour, BARE));
  return {
    svg:
      glow(0, -44, 84 + (frame % 2) * 4, FLAME, 0.07) +
      outlined(
        ellipse(0, -10, 46, 15, shaded(DARK_WOOD, 0.5)),
        times(4, (index) => stone(index / 8 - 0.19)),
        path(FLAME_SHAPES[frame], '#f0682f', THIN),
        tongue(frame + 1, 0.72, GOLD) + tongue(frame + 2, 0.42, PARCHMENT),
        paired(cord('M-28-8L14-20', DARK_WOOD, 9, 3)),
        times(4, (index) => stone(index / 8 + 0.31)),
      ),
    box: [-90, -134, 180, 180],
  };
}

const ARCS = [
  'M-18-10l-12-2l4-10l-14-4M20 4l12 6l2-10l12 6',
  'M16-14l6-12l8 6l8-14M-20 6l-10 8l-4-10l-12 6',
  'M-4-22l-6-10l10-2l-4-10',
];

const paddling = (frame: number): Sprite => ({
  svg:
    ellipse(0, 0, 30 + frame * 6, 7 + frame, 'none', `stroke="${PARCHMENT}" stroke-width="2.5" opacity=".6"`) +
    placed(`rotate(${frame * 6 - 3})`, flipped(duck)),
  box: [-44, -50, 88, 64],
});

const PUFF = 'M-16 16a13 13 0 0 1-3-25a16 16 0 0 1 30-5a14 14 0 0 1 8 25q-14 14-35 5';

const centred = (half: number, svg: string): Sprite => ({ svg, box: [-half, -half, half * 2, half * 2] });

/** Names the frames of a loop `name-0`, `name-1` and so on. */
export const frames = (name: string, count: number, draw: (frame: number) => Sprite): Sheet =>
  Object.fromEntries(Array.from({ length: count }, (_, frame) => [`${name}-${frame}`, draw(frame)]));

/** What the camp has before anything is built. */
export const FURNITURE: Sheet = { tent, woodpile, barrow };

export const MOVING: Sheet = {
  ...frames('fire', FLAME_SHAPES.length, fire),
  ...frames('arc', ARCS.length, (frame) => centred(50, line(ARCS[frame], NEON, 4))),
  ...frames('duck', 2, paddling),
  spark: centred(8, path(starPath(7, 3, 4), FLAME)),
  firefly: centred(10, glow(0, 0, 10, FLAME, 0.2) + circle(0, 0, 2.5, PARCHMENT)),
  puff: centred(30, path(PUFF, '#c9a98c') + sized(-3, -4, 0.82, path(PUFF, PARCHMENT))),
  smoke: centred(30, path(PUFF, lit(ROCK, 0.5), 'opacity=".7"')),
};
