import { BRASS, centred, disc, dots, each, glint, RED, rod, STEEL, slab, solid, spiked, WHITE } from '../castle/paint';
import { INK, type Sheet } from '../kit';
import { at, cogPath, faint, sized } from '../scenes/draw';
import { NEON, TEAL } from '../scenes/palette';
import { circle, contactShadow, ellipse, line, lit, mix, path, placed, rect, shaded } from '../shapes';
import { ITEMS } from './items';
import {
  BOLT,
  CASING,
  emblem,
  forEachNetwork,
  GUNMETAL,
  hollowEmblem,
  NETWORKS,
  type Network,
  tape,
  UNLIT,
} from './paint';

/** A cabinet with a lit top and a shaded right side. */
const cabinet = (x: number, y: number, width: number, height: number, colour: string, top = 13) =>
  solid(
    slab(x, y, width, height, 9),
    colour,
    rect(x + width - 11, y + 2, 10, height - 4, shaded(colour, 0.22), 5),
    rect(x + 1, y + 1, width - 2, top, lit(colour, 0.45), 7),
  );

const shadow = contactShadow(53, 88, 45, 10);

const dimmed = (colour: string) => mix(colour, GUNMETAL, 0.68);

/** A domed tank on a plinth. */
function source(network: Network, isOn: boolean) {
  const colour = isOn ? network.colour : dimmed(network.colour);
  return (
    shadow +
    solid(slab(40, -2, 20, 16, 3), STEEL) +
    solid(
      'M17 80V34Q17 8 50 8t33 26v46z',
      colour,
      path('M66 11q17 6 17 23v46H70V34q0-14-4-23z', shaded(colour, 0.22)),
      line('M18 30q32 10 64 0', INK, 3),
      glint('M28 23q4-6 13-7'),
    ) +
    solid(slab(10, 76, 80, 16, 5), GUNMETAL, line('M22 84h56', isOn ? NEON : UNLIT, 5)) +
    solid(disc(50, 55, 20), isOn ? WHITE : UNLIT) +
    sized(50, 55, 0.74, isOn ? emblem(network) : path(network.shape, colour))
  );
}

const valveSeat = contactShadow(53, 78, 40, 13) + solid(disc(50, 56, 27), GUNMETAL);

const wheel = (colour: string) =>
  rod('M-29 0H29M0-29V29', STEEL, 5, 3) +
  rod(disc(0, 0, 32), colour, 9, 3.5) +
  line('M-30-12A32 32 0 0 1-12-30', WHITE, 3, 'opacity=".6"');

const hub = (network: Network) => solid(disc(0, 0, 17), WHITE) + sized(0, 0, 0.62, emblem(network));

/** Locks a shut wheel. */
const bar = solid(
  slab(-45, -12, 90, 24, 4),
  WHITE,
  path(
    each([-40, -22, 14, 32], (x) => `M${x} 11l6-22h8l-6 22z`),
    RED,
  ),
);

const consumer =
  shadow +
  solid(slab(14, 2, 16, 26, 3), GUNMETAL) +
  solid(slab(10, -2, 24, 9, 3), STEEL) +
  each([14, 68], (x) => solid(slab(x, 78, 18, 14, 3), GUNMETAL)) +
  cabinet(5, 20, 90, 65, '#c3cddd', 11);

const gear = solid(cogPath(21, 8, 6), BRASS) + solid(disc(0, 0, 5), GUNMETAL);

const window = (fill: string, ...parts: string[]) => solid(slab(-19, -22, 38, 44, 8), fill, ...parts);

/** A consumer's window on one network: lit, dark with a warning, or behind a shutter. */
const feeds = (network: Network) => ({
  producing: window(lit(network.colour, 0.8), sized(0, 0, 0.8, emblem(network))),
  starved:
    window(UNLIT, sized(0, 0, 0.76, hollowEmblem(network))) +
    at(13, -19, solid(disc(0, 0, 11), RED), line('M0-6v6m0 6h0', WHITE, 4)),
  disabled: window(
    '#7f8aa3',
    line('M-18-11h36M-18 0h36M-18 11h36', GUNMETAL, 2.5),
    sized(0, 0, 0.7, path(network.shape, dimmed(network.colour), `stroke="${INK}" stroke-width="3"`)),
  ),
});

const desk = shadow + cabinet(16, 34, 68, 57, TEAL, 15) + line('M32 42h36', INK, 6) + solid(disc(54, 68, 18), WHITE);

/** Stands on the origin. */
const lever = rod('M0 0v-28', STEEL, 6, 3) + solid(disc(0, -32, 10), RED, circle(-3, -35, 3, WHITE));

const rosette = solid(slab(-25, -25, 50, 50, 12), TEAL) + solid(disc(0, 0, 18), WHITE);

/** Points right, from the middle of its wall. */
const nozzle =
  rod('M10 0h24', BRASS, 12, 3.5) +
  solid('M32-8 48-21v42L32 8z', BRASS, path('M32-8 48-21v12L32-2z', lit(BRASS, 0.5))) +
  solid(slab(46, -24, 10, 48, 4), CASING);

const outlet = faint(
  0.6,
  line(disc(0, 0, 33), UNLIT, 4, 'stroke-dasharray="9 11.7"'),
  line('M-16-12v24M-5-19v38M6-19v38M17-12v24', UNLIT, 5),
);

const SCREENS = {
  dead: [UNLIT, line('M34 26l8 8M60 42l6 6', GUNMETAL, 4)],
  asleep: ['#1d5a63', line('M30 34q20 17 40 0M37 41l-4 7M50 44v7M63 41l4 7', NEON, 4)],
  awake: [
    NEON,
    solid('M26 37q24-28 48 0-24 28-48 0z', WHITE) +
      circle(50, 37, 10, TEAL) +
      circle(50, 37, 5.5, INK) +
      circle(47, 33, 2.5, WHITE),
  ],
};

const terminal = ([glass, picture]: string[]) =>
  shadow +
  solid(slab(38, 58, 24, 18, 2), GUNMETAL) +
  solid('M20 72h60l8 14v6H12v-6z', STEEL, line('M27 79h46M23 86h54', GUNMETAL, 3.5, 'stroke-dasharray="3 7"')) +
  cabinet(11, 4, 78, 62, CASING, 6) +
  solid(slab(20, 15, 60, 43, 10), glass, picture);

const supply =
  shadow +
  solid(slab(14, 6, 72, 70, 10), '#4fae7a', rect(22, 14, 56, 56, '#22504c', 6)) +
  cabinet(8, 68, 84, 24, '#4fae7a', 6);

/** The left leaf of a door, hinged on the origin at the foot of its post. */
const leaf = solid(
  'M0 0v-80h44V0z',
  CASING,
  rect(0, -80, 44, 14, WHITE),
  line('M0-66h44', INK, 3),
  tape('M1-12h42', 14, 7),
  rect(12, -56, 20, 26, STEEL, 4),
);

const posts = each([-3, 89], (x) =>
  solid(slab(x, 2, 14, 94, 4), GUNMETAL, rect(x, 3, 14, 16, '#7f8aa3'), line(`M${x + 7} 32v50`, NEON, 3)),
);

/** The upper leaf of a door in a side wall, seen from above, hanging from the origin. */
const sideLeaf = solid('M-21 0h42v52h-42z', CASING, rect(11, 0, 10, 52, STEEL), tape('M-2 2v48', 16, 8));

const track = rect(8, 80, 84, 12, INK, 4, 'opacity=".3"') + faint(0.55, tape('M10 86h80', 7, 8));

const badge = (fill: string, glyph: string) => ({ svg: solid(disc(0, 0, 14), fill) + glyph, box: centred(18) });

const CORES = {
  dormant: ['#27454f', path(BOLT, '#47707a')],
  ready: [NEON, circle(0, 0, 16, WHITE, 'opacity=".55"') + solid(BOLT, WHITE)],
  molten: ['#ff7a2e', path(spiked(7, 21, 11), '#ffe27a') + line('M-8-24-2-10-10 0 2 8l-2 16M2 8l14-6', INK, 3)],
};

const reactor = ([heart, glyph]: string[]) =>
  contactShadow(52, 90, 52, 11) +
  rod('M22 18H10Q3 18 3 26v52M78 18h12q7 0 7 8v52', '#c8764a', 7, 3) +
  solid('M26 62 14 84h72L74 62z', GUNMETAL) +
  solid(slab(-2, 78, 104, 17, 5), '#66748f', tape('M2 87h96', 8, 8)) +
  solid(
    disc(50, 36, 42),
    CASING,
    path('M80 7A42 42 0 0 1 20 66 52 52 0 0 0 80 7z', STEEL),
    dots(GUNMETAL, 4, '50 0', '24 10', '76 10', '14 36', '86 36'),
  ) +
  solid(disc(50, 36, 31), '#f2b632') +
  solid(disc(50, 36, 25), heart, sized(50, 36, 0.9, glyph), line('M32 29q3-9 12-12', WHITE, 3, 'opacity=".5"'));

const TALL = [-8, -24, 116, 128] as const;

const named = <Value>(name: string, variants: Record<string, Value>, draw: (value: Value) => Sheet[string]): Sheet =>
  Object.fromEntries(Object.entries(variants).map(([variant, value]) => [`${name}${variant}`, draw(value)]));

const { water } = NETWORKS;
const tall = (svg: string) => ({ svg, box: TALL });
const fitted = (...parts: string[]) => ({ svg: sized(4, 6, 0.92, ...parts) });

/** Each prop whole, as the editor's palette and the action bar show it. */
const icons: Sheet = {
  source: fitted(source(water, true)),
  consumer: fitted(at(64, 20, gear), consumer, at(50, 57, feeds(NETWORKS.power).producing)),
  valve: { svg: valveSeat + at(50, 48, wheel(water.colour), hub(water)) },
  control: fitted(desk, `<g transform="translate(50 42)rotate(30)">${lever}</g>`, sized(54, 68, 0.55, emblem(water))),
  sprinkler: {
    svg: `<g transform="translate(50 28)rotate(90)scale(.85)">${nozzle}${rosette}</g>${rod('M34 85l-3 7M50 86v8M66 85l3 7', water.colour, 4, 2)}${sized(50, 28, 0.5, emblem(water))}`,
  },
  door: fitted(at(6, 94, leaf), at(50, 94, leaf), posts),
  terminal: { svg: terminal(SCREENS.awake) },
  supply: { svg: supply + sized(22, 12, 0.56, ITEMS.sand) },
  reactor: { svg: sized(5, 10, 0.9, reactor(CORES.ready)) },
  ...named('', ITEMS, (svg) => ({ svg })),
};

export const machines: Sheet = {
  ...icons,
  ...forEachNetwork((name, network) => ({
    [`source-${name}-on`]: tall(source(network, true)),
    [`source-${name}-off`]: tall(source(network, false)),
    [`wheel-${name}-on`]: { svg: wheel(network.colour), box: centred(42) },
    [`wheel-${name}-off`]: { svg: wheel(dimmed(network.colour)), box: centred(42) },
    [`hub-${name}`]: { svg: hub(network), box: centred(20) },
    [`need-${name}-met`]: badge(WHITE, sized(0, 0, 0.52, emblem(network))),
    [`need-${name}-unmet`]: badge(UNLIT, line(disc(0, 0, 14), RED, 2.5) + sized(0, 0, 0.46, hollowEmblem(network))),
    ...named(`feed-${name}-`, feeds(network), (svg) => ({ svg, box: [-22, -33, 50, 58] })),
  })),
  ...named('terminal-', SCREENS, (screen) => ({ svg: terminal(screen) })),
  ...named('reactor-', CORES, (core) => ({ svg: sized(-5, -8, 1.1, reactor(core)), box: [-12, -20, 126, 126] })),
  'valve-seat': { svg: valveSeat },
  'valve-bar': { svg: bar, box: [-48, -15, 96, 30] },
  'consumer-body': tall(consumer),
  gear: { svg: gear, box: centred(24) },
  desk: { svg: desk },
  lever: { svg: lever, box: [-14, -46, 28, 54] },
  rosette: { svg: rosette, box: centred(28) },
  nozzle: { svg: nozzle, box: [0, -27, 60, 54] },
  outlet: { svg: outlet, box: centred(38) },
  rack: { svg: supply },
  leaf: { svg: leaf, box: [-3, -83, 50, 86] },
  'side-leaf': { svg: sideLeaf, box: [-24, -3, 48, 58] },
  'door-posts': { svg: posts, box: [-6, 0, 112, 100] },
  'side-posts': {
    svg: each([-10, 90], (y) => solid(slab(22, y, 56, 16, 4), GUNMETAL, line(`M33 ${y + 8}h34`, NEON, 3))),
    box: [18, -14, 64, 124],
  },
  'side-track': { svg: placed('matrix(0 1 1 0 -36 0)', track) },
  track: { svg: track },
  'badge-on': badge(NEON, line('M-6 0l4 5 8-10', INK, 4.5)),
  'badge-off': badge(UNLIT, line('M-6 0H6', WHITE, 6.5)),
  'badge-powered': badge('#ffe45c', sized(0, 0, 0.5, path(BOLT, INK))),
  'badge-unpowered': badge(UNLIT, sized(0, 0, 0.55, path(BOLT, STEEL)) + rod('M-10-9 10 9', RED, 3.5, 1)),
  rays: {
    svg: path(spiked(12, 96, 52), WHITE, 'opacity=".45"') + ellipse(0, 0, 58, 58, NEON, 'opacity=".5"'),
    box: centred(98),
  },
};
