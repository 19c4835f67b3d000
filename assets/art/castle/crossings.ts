import { INK, type Sheet } from '../kit';
import { circle, contactShadow, ellipse, line, lit, path, placed, rect, shaded } from '../shapes';
import {
  arch,
  centred,
  DARK_WOOD,
  disc,
  dots,
  each,
  GOLD,
  HEMP,
  IRON,
  NEON,
  NIGHT,
  PARCHMENT,
  RED,
  rod,
  STEEL,
  STONE,
  slab,
  solid,
  spiked,
  TEAL,
  WHITE,
  WOOD,
} from './paint';

const DEPTHS = '#1c1222';
const THIN = `stroke="${INK}" stroke-width="3" stroke-linejoin="round"`;

/** Stands on the origin. */
const parcel = path(slab(-13, -25, 26, 25, 3), lit(WOOD, 0.3), THIN) + line('M-9-4 9-21M-9-21 9-4', DARK_WOOD, 2.5);

/** Where stairs have steps, a ramp is one smooth wedge, with a parcel on it. It falls to the right. */
const wedge = (top: number, foot: number) =>
  solid(
    `M10 ${top} 92 ${foot}V94H10z`,
    DARK_WOOD,
    line(`M30 ${top + 14}V92M52 ${top + 26}V92M74 ${top + 38}V92`, INK, 2.5),
  ) + rod(`M10 ${top} 90 ${foot}`, '#ffe29a', 9, 3.5);

const ARROW = 'M-17-6H1v-9L19 0 1 15V6h-18z';

export const rampDown = (rim = '#f7d582', arrow = GOLD) =>
  solid(slab(2, 2, 96, 96, 10), rim, line('M8 30V12q0-4 4-4h30', WHITE, 3)) +
  solid(slab(10, 11, 81, 83, 7), DEPTHS) +
  wedge(42, 86) +
  placed('translate(33 46)rotate(29)', parcel) +
  placed('translate(70 48)rotate(36)', solid(ARROW, arrow));

export const rampUp = (stone = STONE, beyond = '#fff3c8', arrow = TEAL) =>
  contactShadow(53, 92, 46, 7) +
  solid(arch(6, 90, 88, 88), stone, line('M12 30l10 5M88 30l-10 5M36 6l4 10M64 6l-4 10', INK, 2.5)) +
  solid(arch(17, 90, 66, 76), beyond) +
  placed('matrix(-1 0 0 1 100 0)', wedge(48, 88)) +
  placed('translate(33 68)rotate(-27)', parcel) +
  placed('translate(62 35)rotate(-32)scale(.85)', solid(ARROW, arrow));

/** He may pass, but nothing that he carries. */
const rampBar =
  rod('M6 52H94', WHITE, 10, 3.5) +
  path('M6 52H94', 'none', `stroke="${RED}" stroke-width="10" stroke-dasharray="11"`) +
  solid(disc(42, 48, 27), RED, circle(42, 48, 20, WHITE)) +
  placed('translate(42 60)', parcel) +
  line('M26 32 58 64', RED, 6);

const PIT = 'M12 26 26 11l22 4 20-6 21 14 3 25-5 26-15 15-25-3-21 4L9 72l3-22z';

/** Broken flags, the thickness of the floor, and far below a glimpse of what it is over. */
const hole = (below: string) =>
  line('M26 11 20 3M89 23l8-5M72 89l5 8M9 72l-6 4', INK, 2.5, 'opacity=".6"') +
  line(PIT, PARCHMENT, 11, 'opacity=".55"') +
  solid(
    PIT,
    DEPTHS,
    path('M12 26 26 11l22 4 20-6 21 14 2 19-23-14-20 6-21-4-15 15z', '#7a5560'),
    line('M26 12l1 17M48 16v17M68 10v17', INK, 2.5),
    below,
  );

/** Open in the middle, so that water or a plate shows through. */
const landing =
  path('M30-26h40L92 56H8z', 'url(#shaft)') +
  `<linearGradient id="shaft" x2="0" y2="1"><stop stop-color="${WHITE}" stop-opacity="0"/><stop offset=".7" stop-color="${WHITE}" stop-opacity=".5"/><stop offset="1" stop-color="${WHITE}" stop-opacity="0"/></linearGradient>` +
  each([45, 135, 225, 315], (turn) => placed(`translate(50 52)rotate(${turn})`, path('M-13-53h26L0-34z', WHITE, THIN)));

const straw =
  ellipse(50, 55, 33, 27, '#f3d98b', 'opacity=".9"') +
  line('M18 50l16 5M66 38l15-4M62 72l17 5M26 72l13-6M34 33l10 7M70 56l15 1M48 76l3 8', '#b98a3c', 3) +
  placed('translate(50 52)rotate(90)scale(.9)', path(ARROW, WHITE, THIN));

const SLACK = 'M0 0C16 0 16-11 32-11S52 12 68 12 86 0 100 0';

/** One cell's length, from the origin to the right. Its ends are square, so that lengths join. */
const strand = (d: string, colour: string, twist: string) =>
  each(
    [
      `stroke="${INK}" stroke-width="13"`,
      `stroke="${colour}" stroke-width="7.5"`,
      `stroke="${twist}" stroke-width="7.5" stroke-dasharray="3 7"`,
    ],
    (stroke) => path(d, 'none', stroke),
  );

const LENGTH = [-1, -24, 102, 48] as const;

const strands = (name: string, colour: string, twist: string, live = lit(colour, 0.3)): Sheet => ({
  [`${name}-slack`]: { svg: strand(SLACK, colour, twist), box: LENGTH },
  [`${name}-taut`]: { svg: strand('M-1 0H101', live, twist), box: LENGTH },
});

const pulley =
  solid(disc(0, 0, 29), STEEL, line(disc(0, 0, 25), IRON, 5, 'stroke-dasharray="0 13.1"')) +
  circle(0, 0, 21, PARCHMENT);

const tile = (colour: string, ...marks: string[]) => ({ svg: rect(-1, -1, 102, 102, colour) + marks.join('') });

/** What joins one room to another, and the signs that say to which. */
export const crossings: Sheet = {
  'ramp-down': { svg: rampDown() },
  'ramp-up': { svg: rampUp() },
  'ramp-bar': { svg: rampBar, box: [-4, 0, 108, 100] },
  hole: { svg: hole(ellipse(51, 64, 17, 10, '#47304a')) },
  'hole-over-water': { svg: hole(ellipse(51, 63, 23, 14, '#3f86b8') + line('M39 62q6 5 12 0 6 5 12 0', WHITE, 3)) },
  landing: { svg: landing, box: [0, -26, 100, 130] },
  straw: { svg: straw },
  slab: {
    svg:
      path(slab(10, 10, 80, 80, 14), '#4a3d63', THIN) +
      path(slab(17, 17, 66, 66, 9), 'none', `stroke="${PARCHMENT}" stroke-width="3" stroke-dasharray="8 6"`),
  },
  ...strands('rope', lit(HEMP, 0.45), DARK_WOOD),
  ...strands('gold', '#ffc628', '#fff0a8', '#ffd84f'),
  ...strands('power', STEEL, shaded(NEON, 0.45), NEON),
  pulley: { svg: pulley, box: centred(32) },
  sign: { svg: path(slab(-48, -19, 96, 38, 9), PARCHMENT, THIN), box: [-50, -21, 100, 42] },
  'sign-arrow': { svg: placed('scale(.62)', path(ARROW, RED, `stroke="${RED}" stroke-width="3"`)), box: centred(14) },
  lustre: { svg: path(spiked(12, 52, 37), GOLD, 'opacity=".75"') + circle(0, 0, 37, '#fff3c8'), box: centred(54) },
  'inset-card': {
    svg:
      rect(-140, -108, 296, 232, INK, 16, 'opacity=".35"') +
      solid(slab(-148, -116, 296, 232, 16), PARCHMENT) +
      rect(-141, -62, 282, 171, NIGHT, 4),
    box: [-152, -120, 312, 248],
  },
  'inset-floor': tile('#d9c39a', line('M0 0h100v100H0z', '#c4ab80', 3)),
  'inset-wall': tile('#6b5563', line('M0 33h100M0 66h100M50 0v33M25 33v33M75 33v33M50 66v34', '#54414f', 4)),
  'inset-low-wall': tile('#a08d86', dots('#7d6b68', 14, '25 30', '75 30', '50 70')),
  'inset-water': tile('#4aa3d8', line('M26 48q6 5 12 0 6 5 12 0M54 72q6 5 12 0', WHITE, 4)),
};
