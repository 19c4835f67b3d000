import { centred, disc, each, WHITE } from '../castle/paint';
import type { Sheet } from '../kit';
import { at } from '../scenes/draw';
import { circle, line, lit, path, shaded } from '../shapes';
import { dashes, type Edge, region } from './regions';

/** A band for each ring of depth, from the shallow edge inwards. Each is wide enough to show round a leak. */
const BANDS: readonly Edge[] = [
  { inset: 5, radius: 34, wander: 3 },
  { inset: 10, radius: 34, wander: 2 },
  { inset: 11, radius: 36, wander: 2 },
  { inset: 13, radius: 36, wander: 1 },
];

const LIQUIDS = {
  water: { rim: '#17508f', tones: ['#b3ecf7', '#5cc3ee', '#2585d6', '#1859ad'] },
  fuel: { rim: '#4a1c4d', tones: ['#c76aa8', '#944290', '#652c73', '#3d1c4e'] },
};

/** Where the marks of each depth go, as on dice. */
const SPOTS = [
  [[0, 0]],
  [
    [-7, -8],
    [7, 8],
  ],
  [
    [-8, -15],
    [0, 0],
    [8, 15],
  ],
  [
    [-12, -10],
    [12, -10],
    [-12, 10],
    [12, 10],
  ],
];

const DEPTH_MARKS: Record<string, (depth: number) => string> = {
  water: (depth) => line('M-11-2q5.5 7 11 0 5.5 7 11 0', depth === 0 ? '#4aa9d8' : WHITE, 3.5),
  fuel: () =>
    circle(0, 0, 6, WHITE, 'fill-opacity=".2" stroke="#ffe3ec" stroke-width="2.5"') + circle(-2, -2, 1.5, WHITE),
};

/** Laps at the foot of a machine that would hide it. */
const LAP = 'M8 93q0-9 10-9 8 4 16 0t16 0 16 0 16 0q10 0 10 9-2 7-12 7H20q-10 0-12-7z';

const pools = Object.entries(LIQUIDS).flatMap(([name, { rim, tones }]): Sheet[] => {
  const marks = (depth: number) => each(SPOTS[depth], ([x, y]) => at(x, y, DEPTH_MARKS[name](depth)));
  const icon =
    each([0, 1, 2], (depth) => path(disc(0, 0, 43 - 10 * depth), tones[depth])) + line(disc(0, 0, 43), rim, 4);
  return [
    {
      [name]: { svg: at(50, 50, icon, marks(1)) },
      [`lap-${name}`]: { svg: path(LAP, tones[0]) + line(LAP, rim, 3.5), box: [4, 78, 92, 26] },
    },
    ...BANDS.map((band, depth) => ({
      ...region(`${name}-${depth + 1}`, (pieceWith) => {
        const { area, edge } = pieceWith(band);
        if (depth > 0) return path(area, tones[depth]) + line(edge, shaded(tones[depth], 0.2), 2);
        const shine = pieceWith({ ...band, inset: band.inset + 3.5, radius: band.radius - 3.5 }).edge;
        return path(area, tones[0]) + line(shine, lit(tones[0], 0.75), 3) + line(edge, rim, 4);
      }),
      [`depth-${name}-${depth + 1}`]: { svg: marks(depth), box: centred(28) },
    })),
  ];
});

/** Inside the tape of any danger that it crosses. */
const TIDE: Edge = { inset: 14, radius: 32, wander: 2 };

/** The tide mark that water has left round where it comes out. A full puddle covers it. */
const stain = region('stain', (pieceWith) => {
  const piece = pieceWith(TIDE);
  const dashed = (colour: string, width: number) => line(piece.edge, colour, width, dashes(piece, 25, 0.4));
  return (
    path(piece.area, '#45c2ff', 'opacity=".14"') + dashed(LIQUIDS.water.rim, 7) + dashed(LIQUIDS.water.tones[0], 3.5)
  );
});

/** That of a sprinkler which is switched off. */
const oldStain = region('old-stain', (pieceWith) => {
  const piece = pieceWith(TIDE);
  return line(piece.edge, '#dbe7f5', 4, `opacity=".8" ${dashes(piece, 12.5, 0.05)}`);
});

export const liquids: Sheet = Object.assign(
  { ripple: { svg: line(disc(0, 0, 37), WHITE, 3.5), box: centred(40) } },
  stain,
  oldStain,
  ...pools,
);
