import { centred, each, slab, solid, WHITE } from '../castle/paint';
import { INK, type Sheet } from '../kit';
import { at, clipped, sized, turned } from '../scenes/draw';
import { line, path } from '../shapes';
import { BOLT, EMBER, HAZARD, series } from './paint';
import { dashes, region } from './regions';

const CRUST = '#7a2430';
const GLOW = '#b8322f';
const VOLT = '#3b2a7a';

/** Harmless to the robot, but it lights fuel. It has no edge, so that it is not taken for a danger. */
const warm = region('warm', (pieceWith) =>
  each([0, 5, 10, 15, 20, 25, 30], (inset) => path(pieceWith({ inset, radius: 42 }).area, '#ff8c2e', 'opacity=".11"')),
);

/** They leave a tile at the same three places on each side, so that they join up however it is turned. */
const CRACKS = [
  'M-34-56v6l-3 12-13 4h-6M34-56v6l-5 17 11 6 10-7h6M56 34h-6l-14 4-2 12v6M-34 56v-6l-5-10 1-11-12 5h-6',
  'M0-56v6L-5-28-22-17-37-38M-5-28 14-20 29-33M14-20 17 2 34 7 50 0h6M17 2 4 16 9 32 0 50v6M9 32 24 27 36 38',
  'M4 16-19 8-22-17M-19 8-35 9-50 0h-6M-19 8-23 24-38 29',
].join('');

/** A crust with the heat showing through its cracks. */
const crust = (id: string, area: string) =>
  path(area, GLOW) + clipped(id, area, line(CRACKS, EMBER, 8, 'opacity=".35"'), line(CRACKS, '#ff9440', 2.5));

const hot = region('hot', (pieceWith) => {
  const { area, length } = pieceWith({ inset: 14, radius: 26, wander: 3 });
  return path(pieceWith({ inset: 2, radius: 16 }).area, CRUST) + crust(`crust-${Math.round(length)}`, area);
});

const fire = region(
  'fire',
  (pieceWith) =>
    path(pieceWith({ inset: 6, radius: 30, wander: 2 }).area, '#ee5a2a') +
    path(pieceWith({ inset: 20, radius: 28, wander: 3 }).area, '#ff9a2e'),
);

/** Tongues as wide as a cell, open at the foot, so that those of neighbours make one blaze. */
const TONGUES = [
  'M-40 0Q-52-22-36-50q2 14 12 18Q-26-60 0-82-2-58 16-42q8-6 10-20Q52-30 40 0',
  'M-40 0Q-50-30-28-62q0 16 10 22Q-4-54-8-78 20-62 20-34q10-4 14-16Q52-24 40 0',
  'M-40 0Q-54-26-38-44q6 12 16 8Q-18-62 8-76 4-54 18-44q12-2 12-22Q50-34 40 0',
];

const flames = (frame: number) =>
  path(`${TONGUES[frame]}Q0 14-40 0`, '#ff9a2e') +
  line(TONGUES[frame], '#a82a1e', 3.5) +
  sized(0, 0, 0.64, path(`${TONGUES[(frame + 1) % 3]}Q0 14-40 0`, HAZARD)) +
  sized(0, 0, 0.3, path(`${TONGUES[(frame + 2) % 3]}Q0 14-40 0`, WHITE));

const live = region('live', (pieceWith) => path(pieceWith({ inset: 2, radius: 16 }).area, '#6a55c2'));

const lightning = (d: string, width = 1) =>
  line(d, VOLT, 10 * width) + line(d, HAZARD, 6 * width) + line(d, WHITE, 2 * width);

/** From the middle of one cell to the middle of the next on the right. */
const BOLTS = [
  'M0 0 26-13l8 20L62-9l8 20L100 0',
  'M0 0 22 12 34-8l26 19L72-12 100 0',
  'M0 0 30-8l4 19L58-13l14 21L100 0',
];

const arc = (frame: number) =>
  turned(0, 0, frame * 50, lightning('M-32 6-12-10-2 8 14-10 32-2M-2 8-10 30M-12-10-6-30'));

/** Sparks that jump in from the right. */
const crackle = (frame: number) =>
  each([-1, 1], (side) =>
    lightning(`M46 ${side * 16}l-9 ${side * (7 - frame * 5)}-4 ${side * 7}-${9 + frame * 2} ${side * -3}`, 0.55),
  );

const cordon = region('cordon', (pieceWith) => {
  const piece = pieceWith({ inset: 3, radius: 16 });
  const stripes = path(piece.edge, 'none', `stroke="${INK}" stroke-width="8" ${dashes(piece, 25, 0.4)}`);
  return line(piece.edge, INK, 12) + line(piece.edge, HAZARD, 7) + stripes;
});

const sign = (glyph: string) => ({ svg: solid('M0-21 22 16h-44z', HAZARD) + glyph, box: centred(25) });

/** Heat, fire and charge, and the tape and signs that go round them. */
export const dangers: Sheet = {
  ...warm,
  ...hot,
  ...fire,
  ...live,
  ...cordon,
  ...series('flames', 3, flames, [-50, -86, 100, 98]),
  ...series('bolt', 3, (frame) => lightning(BOLTS[frame]), [-6, -20, 112, 40]),
  ...series('arc', 3, arc, centred(40)),
  ...series('crackle', 3, crackle, [14, -36, 36, 72]),
  heat: { svg: solid(slab(6, 6, 88, 88, 16), CRUST) + at(50, 50, crust('crust', slab(-36, -36, 72, 72, 18))) },
  'danger-heat': sign(sized(0, 11, 0.22, path(TONGUES[0], INK))),
  'danger-charge': sign(sized(0, 2, 0.52, path(BOLT, INK))),
};
