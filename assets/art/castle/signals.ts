import { INK, type Sheet } from '../kit';
import { circle, contactShadow, ellipse, group, line, lit, path, placed, rect, shaded } from '../shapes';
import {
  BLUE,
  BRASS,
  centred,
  DARK_WOOD,
  disc,
  dots,
  each,
  GOLD,
  GREEN,
  glint,
  HEMP,
  IRON,
  NEON,
  PARCHMENT,
  RED,
  rod,
  STEEL,
  STONE,
  slab,
  solid,
  spiked,
  WHITE,
} from './paint';

/** The first four belong to the groups of those names; the view deals out the numbered ones. `EMBLEM_NAMES` names them. */
const EMBLEMS = {
  blue: [BLUE, 'M0-20C22 4 16 18 0 18S-22 4 0-20z'],
  red: [RED, 'M0-8C8-24 34-8 0 18-34-8-8-24 0-8z'],
  yellow: ['#fbcb3c', spiked(8, 20, 13)],
  green: [GREEN, 'M-15 15C-22-8-6-18 16-16 18 6 8 22-15 15z'],
  0: ['#f58a2e', spiked(5, 21, 10)],
  1: ['#9a66dd', 'M4-18A18 18 0 1 0 17 7 15 15 0 0 1 4-18z'],
  2: ['#2bbfb2', 'M-1-19h13L5-5h11L-7 20-3 4h-11z'],
  3: ['#f273ac', 'M-15 14-18-13-8-3 0-17 8-3 18-13 15 14z'],
  4: ['#b5d147', 'M-6-17H6v11h11V6H6v11H-6V6h-11V-6h11z'],
  5: ['#8fd0f5', 'M-14-16h28L4 0 14 16h-28L-4 0z'],
  6: ['#c98a5a', 'M0-20 15 0 0 20-15 0z'],
  7: [WHITE, 'M-9-4Q6-22 20 0 6 22-9 4l-9 7v-22z'],
} as const;

/** A rope has the same one in every room. They follow `ROPE_EMBLEMS`, which names them. */
const ROPE_SHAPES = [
  'M0-20C28 2 14 16 3 8l4 11H-7l4-11C-14 16-28 2 0-20z',
  'M-7-4a9 9 0 1 1 14 0A9 9 0 1 1 3 9l4 10H-7l4-10A9 9 0 1 1-7-4z',
  'M-19 6H-5V-20L15 0H1v6h18l-8 12h-22z',
  'M-19 2C-19-24 19-24 19 2H6l2 16H-8l2-16z',
  'M-15-18h33L9-7l9 11H-6v15h-9z',
  'M-16-18h8v7h4v-7h8v7h4v-7h8v14l-5 3v19h-22V-1l-5-3z',
  'M-7-19H7v12l11 25h-36l11-25z',
  'M0-21 12-5H7l11 16H4v8h-8v-8h-14L-7-5h-5z',
  'M-19-15 0-4l19-11v30L0 4l-19 11z',
  'M-12-18H4V2l14 6v10h-30z',
  'M-16-17h32Q16 2 4 5v6l8 7h-24l8-7V5Q-16 2-16-17z',
  'M0-19 19-2h-5v19H5V5H-5v12h-9V-2h-5z',
];

/** The reactor's own sign. */
const trefoil =
  solid(disc(0, 0, 20), NEON) +
  each([0, 120, 240], (turn) => placed(`rotate(${turn})`, path('M-3 5-8 14q8 4 16 0L3 5z', INK))) +
  dots(INK, 6, '0 0');

const emblem = ([colour, shape]: readonly [string, string]) => solid(shape, colour);

const socket = rect(7, 8, 86, 85, INK, 12, 'opacity=".2"');

const plate = (pressed: boolean) =>
  socket +
  (pressed
    ? solid(disc(50, 51, 34), '#fff3c8')
    : solid(disc(50, 53, 34), '#a3937f') + solid(disc(50, 46, 34), '#efe5d2') + glint('M24 42q3-17 19-22', 3));

/** Square and steel, and engraved with the weight that it waits for. */
const heavyPlate = (pressed: boolean) =>
  socket +
  (pressed ? '' : solid(slab(15, 20, 70, 67, 3), shaded(STEEL, 0.45))) +
  placed(
    `translate(0 ${pressed ? 5 : 0})`,
    solid(slab(15, 13, 70, 67, 3), lit(STEEL, pressed ? 0.6 : 0.2)),
    path('M31 31h38l10 43H21z', IRON),
    line('M42 31c-3-14 19-14 16 0', IRON, 5),
    dots(IRON, 5, '23 21', '77 21'),
  );

/** Bars stand on the origin, so that a gate sinks by shrinking. */
const grille = (colour: string, head: (x: number, y: number) => string) =>
  each([-34, -11, 11, 34], (x) => rod(`M${x} -5V-74`, colour, 7, 3.5) + solid(head(x, -88), lit(colour, 0.35)));

const rails = (colour: string) => rod('M-41-17H41M-41-60H41', colour, 8, 3.5);

const RUNGS = [-36, -12, 12, 36];

/** In a side wall a gate is seen from above, round the origin: its bars bristle to both sides of a beam. */
const sideGrille = (colour: string, head: (x: number, y: number) => string) =>
  rect(-14, -46, 46, 96, INK, 8, 'opacity=".2"') +
  each([90, -90], (turn) =>
    placed(
      `rotate(${turn})`,
      each(RUNGS, (x) => rod(`M${x} 0V-26`, colour, 6, 3.5) + solid(head(x, -42), lit(colour, 0.35))),
    ),
  );

const sideRail = (colour: string) =>
  solid(
    slab(-12, -52, 24, 102, 3),
    colour,
    rect(4, -52, 8, 102, shaded(colour)),
    line('M-5-46v90', lit(colour, 0.5), 3),
  );

/** Gateposts in a group's colour, which mark the way through however far the bars have sunk. */
const post = (colour: string, x: number, y: number, width: number, height: number) =>
  solid(
    slab(x, y, width, height, 4),
    colour,
    rect(x + 1, y + 1, width - 2, 8, lit(colour, 0.5)),
    rect(x + 1, y + height - 7, width - 2, 6, shaded(colour)),
  );

const gatePosts = (colour: string) => each([-4, 90], (x) => post(colour, x, 12, 14, 84));

const sidePosts = (colour: string) => each([-14, 88], (y) => post(colour, 26, y, 48, 22));

type Head = (x: number, y: number) => string;

/** The holes that an open gate's bars sank into. If it can shut again, their tips wait there, on warning stripes. */
function sill(sideways: boolean, colour: string, head?: Head): string {
  const spots = sideways ? [30, 54, 78].map((y) => [50, y]) : [26, 50, 74].map((x) => [x, 76]);
  const stripes = each([0, 1, 2], (index) => path(`M${12 + index * 22} 88h12l20-76h-12z`, '#fbcb3c'));
  const patch = rect(10, 10, 80, 80, INK, 6, 'opacity=".2"') + group('opacity=".8"', stripes);
  const tip = (x: number, y: number) =>
    head ? placed(`translate(${x} ${y})`, solid(head(0, -16), lit(colour, 0.5))) : '';
  return (head ? patch : '') + each(spots, ([x, y]) => ellipse(x, y, 10, 5, INK, 'opacity=".6"') + tip(x, y));
}

/** Each way of opening has its own bars and its own badge behind the emblem. */
const GATES = {
  'while-pressed': {
    colour: STEEL,
    head: (x: number, y: number) => `M${x} ${y}l8 16h-16z`,
    badge: solid(disc(0, 0, 25), PARCHMENT),
  },
  'once-pressed': {
    colour: BRASS,
    head: (x: number, y: number) => disc(x, y + 9, 7),
    badge: rod('M-13-20v-5a13 13 0 0 1 26 0v5', STEEL, 5) + solid(slab(-25, -23, 50, 47, 7), '#ffe9a6'),
  },
  'while-released': {
    colour: '#c9574f',
    head: (x: number, y: number) => `M${x - 7} ${y + 4}h14v10h-14z`,
    badge: solid(spiked(6, 31), WHITE) + path(spiked(6, 25), INK),
  },
};

const SIDE_POSTS_BOX = [22, -18, 56, 132] as const;

const gates = Object.entries(GATES).map(
  ([mode, { colour, head, badge }]): Sheet => ({
    [`grille-${mode}`]: { svg: grille(colour, head), box: [-50, -92, 100, 96] },
    [`side-grille-${mode}`]: { svg: sideGrille(colour, head), box: centred(52) },
    [`sill-${mode}`]: { svg: sill(false, colour, mode === 'once-pressed' ? undefined : head) },
    [`side-sill-${mode}`]: { svg: sill(true, colour, mode === 'once-pressed' ? undefined : head) },
    [`badge-${mode}`]: { svg: badge, box: [-32, -46, 64, 80] },
  }),
);

/** A whole gate, for the editor's brushes. */
const badgedGate = (colour: string, design: string) =>
  placed('translate(50 94)', grille(STEEL, GATES['while-pressed'].head), rails(colour)) +
  placed('translate(50 54)', GATES['while-pressed'].badge, design);

const bellFrame =
  contactShadow(52, 88, 47, 10) +
  each([5, 83], (x) => solid(slab(x, 2, 12, 88, 3), DARK_WOOD) + solid(slab(x - 3, 80, 18, 12, 3), '#9c6440')) +
  solid(slab(1, -6, 98, 15, 5), '#a86c42', line('M8-1h60', '#d59a63', 3));

/** Hangs from the origin. */
const bellBody = (metal: string) =>
  solid(disc(0, 68, 8), IRON) +
  solid(
    'M-6 0H6v6c22 4 15 34 26 48q4 11-6 11h-52q-10 0-6-11C-21 40-28 10-6 6z',
    metal,
    path('M8 7c20 5 13 33 24 47q4 11-6 11H14C20 50 16 24 8 7z', shaded(metal, 0.22)),
    line('M-30 54h60', INK, 3),
    glint('M-16 28q0-11 7-14'),
  );

const cauldron = (brew: string, fire: string) =>
  contactShadow(52, 88, 46, 11) +
  rod('M27 78l-5 11M73 78l5 11', IRON, 6) +
  solid(
    'M18 36C-6 66 20 88 50 88s56-22 32-52z',
    '#4a4560',
    path('M74 40h10C104 68 78 88 50 88q-16 0-26-6c34 6 60-10 50-42z', '#352e48'),
    line('M18 56q-2 8 3 14', '#8d89a8'),
  ) +
  solid('M8 32a42 18 0 1 0 84 0 42 18 0 1 0-84 0z', '#7b7794') +
  solid('M18 32a32 11 0 1 0 64 0 32 11 0 1 0-64 0z', brew, ellipse(46, 34, 18, 4, lit(brew, 0.4))) +
  circle(64, 28, 6, lit(brew, 0.6)) +
  circle(36, 22, 4, lit(brew, 0.6)) +
  fire;

const flames = solid(
  'M34 94q-6-9 2-16 2 6 6 6 1-8 8-11 7 3 8 11 4 0 6-6 8 7 2 16z',
  '#f58a2e',
  ellipse(50, 90, 9, 4, '#ffe27a'),
);

/** The parts of a gate or plate that take its group's colour. */
const trimmings = (name: string, colour: string): Sheet => ({
  [`rails-${name}`]: { svg: rails(colour), box: [-50, -70, 100, 62] },
  [`side-rails-${name}`]: { svg: sideRail(colour), box: [-15, -55, 30, 108] },
  [`posts-${name}`]: { svg: gatePosts(colour), box: [-8, 8, 116, 92] },
  [`side-posts-${name}`]: { svg: sidePosts(colour), box: SIDE_POSTS_BOX },
  [`trim-${name}`]: { svg: rod(slab(6, 6, 88, 88, 13), colour, 4, 1) },
});

export const signals: Sheet = Object.assign(
  {
    plate: { svg: plate(false) },
    'plate-pressed': { svg: plate(true) },
    'heavy-plate': { svg: heavyPlate(false) },
    'heavy-plate-pressed': { svg: heavyPlate(true) },
    gate: { svg: placed('translate(50 94)', grille(STEEL, GATES['while-pressed'].head), rails(STEEL)) },
    'side-posts': { svg: sidePosts(STONE), box: SIDE_POSTS_BOX },
    bell: { svg: placed('translate(0 6)scale(1 .94)', bellFrame, placed('translate(50 8)', bellBody(GOLD))) },
    'rope-plate': { svg: plate(false) + placed('translate(50 46)scale(1.1)', solid(ROPE_SHAPES[0], HEMP)) },
    'rope-gate': { svg: badgedGate(HEMP, solid(ROPE_SHAPES[0], HEMP)) },
    'power-gate': { svg: badgedGate(NEON, trefoil) },
    'bell-frame': { svg: bellFrame, box: [-2, -10, 104, 110] },
    'bell-halo': { svg: path(spiked(10, 50, 34), '#fff3b0', 'opacity=".85"'), box: centred(52) },
    'bell-off': { svg: bellBody('#b58f5c'), box: [-38, -4, 76, 84] },
    'bell-on': { svg: bellBody('#ffd84f'), box: [-38, -4, 76, 84] },
    cauldron: { svg: cauldron('#6cc655', '') },
    'cauldron-full': { svg: cauldron('#ffc93f', flames) },
    tag: { svg: solid(disc(0, 0, 23), WHITE), box: centred(26) },
    // Square, since anything yellow on a disc passes for a coin.
    label: { svg: solid(slab(-31, -28, 62, 56, 8), WHITE), box: centred(34) },
  },
  ...gates,
  ...Object.entries(EMBLEMS).map(
    ([name, design]): Sheet => ({
      [`emblem-${name}`]: { svg: emblem(design), box: centred(24) },
      ...trimmings(name, design[0]),
    }),
  ),
  { 'emblem-power': { svg: trefoil, box: centred(24) }, ...trimmings('power', NEON) },
  ...Object.entries({ rope: HEMP, gold: GOLD }).flatMap(([name, colour]) => [
    trimmings(name, colour),
    ...ROPE_SHAPES.map((shape, index) => ({
      [`emblem-${name}-${index}`]: { svg: solid(shape, colour), box: centred(24) },
    })),
  ]),
);
