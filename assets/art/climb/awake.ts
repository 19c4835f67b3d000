// What the power adds to each floor. Like all scenery it keeps to the walls and the water.
import { arch, BRASS, centred, disc, each, GOLD, IRON, NEON, STEEL, slab, spiked, WHITE } from '../castle/paint';
import { cog, fine, flame, wire } from '../castle/props';
import { INK, type Sheet } from '../kit';
import { halo, series } from '../reactor/paint';
import { at, sized, sparkle, times, turned } from '../scenes/draw';
import { circle, ellipse, group, line, lit, path, rect, shaded } from '../shapes';

/** Drawn round the origin. With each move its `turning` part goes an eighth of a turn, or its `flaring` part leaps. */
interface Works {
  light: string;
  housing: string;
  turning?: string;
  flaring?: string;
}

const WARM = '#ffd45e';
const EMBER = '#ff8a3a';

const wisps = (...places: number[]) => each(places, (x) => line(`M${x} 0q-8-8 0-15t0-16`, WHITE, 6, 'opacity=".8"'));

const spokes = (draw: string) => times(8, (index) => turned(0, 0, index * 45, draw));

const wheel = (radius: number, metal: string) =>
  spokes(wire(`M0 0V${-radius}`, metal, 2.5)) + wire(disc(0, 0, radius), metal, 4) + fine(disc(0, 0, 6), GOLD);

/** By floor number. */
const WORKS: Works[] = [
  // A fan.
  { light: WARM, housing: fine(disc(0, 0, 25), '#2b2a42'), turning: spokes(fine('M0 0-5-21h10z', BRASS)) },
  // A beacon.
  {
    light: WARM,
    housing: wire('M-10 26 0 12l10 14', IRON) + fine('M-24 2h48q-4 16-24 16T-24 2z', IRON),
    flaring: flame(-11, 3, 1) + flame(12, 3, 1.1) + flame(0, 4, 1.6),
  },
  // A chandelier.
  {
    light: '#ffe9b0',
    housing:
      wire('M-26 2q4 18 26 12 22 6 26-12M0-4v26', GOLD) +
      each([-16, 0, 16], (x) => fine(`M${x} 18l4 6-4 6-4-6z`, '#d6f3ff')),
    flaring: each([-26, 0, 26], (x) => fine(disc(x, x ? -6 : -13, 9), '#fffbe0')) + sparkle(14, -22, 8, WHITE),
  },
  // A hot spring.
  {
    light: '#ffd9a0',
    housing:
      fine('M-28 6h56q-3 22-28 22T-28 6z', '#e08a58') + fine('M-28 6a28 8 0 1 0 56 0 28 8 0 1 0-56 0z', '#9ff0ee'),
    flaring: wisps(-15, 0, 15),
  },
  // Clockwork.
  {
    light: WARM,
    housing: cog(-28, 12, 15, STEEL) + cog(29, -8, 14, '#d9824a'),
    turning: cog(0, 0, 31, '#ffd35c') + spokes(circle(0, -15, 3, INK)),
  },
  // A forge.
  {
    light: EMBER,
    housing:
      fine(arch(-31, 28, 62, 54), '#4a3a44') +
      fine(arch(-23, 28, 46, 45), '#ff5a24') +
      ellipse(0, 22, 20, 6, '#ffe27a'),
    flaring:
      flame(-9, 24, 0.9, '#ffc13a') +
      flame(8, 24, 1.2, '#ffc13a') +
      sparkle(-24, -24, 6, WARM) +
      sparkle(22, -28, 5, WARM),
  },
  // A mint.
  {
    light: GOLD,
    housing:
      each([-32, 32], (x) => times(4, (coin) => fine(slab(x - 9, 20 - coin * 6, 18, 6, 3), GOLD))) +
      sparkle(-32, -12, 9, WHITE),
    turning: wheel(22, GOLD),
  },
  // A pot on the boil.
  {
    light: '#ffb866',
    housing:
      flame(-12, 30, 0.7) +
      flame(12, 30, 0.7) +
      fine('M-22-2h44v12q0 10-10 10h-24q-10 0-10-10z', '#d9824a') +
      wire('M-26-2h52', STEEL),
    flaring: at(0, -6, wisps(-12, 2, 15)),
  },
  // A spirit lamp.
  {
    light: '#8ff5c8',
    housing: fine('M-17 8h34l-11 12 6 8h-24l6-8z', '#e4dcc4'),
    flaring: flame(0, 8, 1.5, '#4fe8b0') + flame(-25, -2, 0.55, '#b79cff') + flame(25, -8, 0.55, '#b79cff'),
  },
  // A dynamo.
  {
    light: NEON,
    housing: wire('M-42 0h84', NEON, 6) + fine(disc(0, 0, 28), '#1c3a3a') + path(spiked(8, 22, 12), NEON),
    turning: wheel(24, '#e8a96b'),
  },
];

/** A string of bulbs along the top of a wall's face, whose ends meet its neighbours'. */
const festoon = (light: string) =>
  line('M0 43q17 9 33 0 17 9 34 0 16 9 33 0', INK, 2.5) +
  each([17, 50, 83], (x) => at(x, 52, halo(`bulb-${x}`, light, 13, 0.35)) + circle(x, 52, 4, light, 'opacity=".75"'));

/** A ring on the water, and a curl of steam that rises from it. */
const curl = (x: number, y: number, size: number) =>
  sized(
    x,
    y,
    size,
    ellipse(0, 0, 15, 5, 'none', `stroke="${WHITE}" stroke-width="2.5" opacity=".5"`),
    path('M0-2C-20-18 6-26-2-48 22-26-4-20 0-2z', WHITE, 'opacity=".8"'),
    path('M13-10C4-20 20-24 17-37 30-24 12-20 13-10z', WHITE, 'opacity=".5"'),
  );

const fizz = (x: number, y: number) => line(disc(x, y, 4) + disc(x + 12, y + 6, 2.5), WHITE, 2, 'opacity=".8"');

const STEAM = [curl(38, 72, 1) + fizz(62, 74), curl(58, 78, 1.1) + fizz(24, 48), curl(34, 60, 0.7) + curl(62, 80, 0.7)];

/** Scenery sinks into its wall, so that the brightest things in a room are those in play. */
const dimmed = (svg: string) => group('opacity=".5"', svg);

export function awake(floor: number): Sheet {
  const { light, housing, turning, flaring } = WORKS[floor];
  const box = centred(50);
  return {
    evening: { svg: rect(0, 0, 100, 100, shaded(light, 0.55), 0, 'opacity=".26"') },
    lamplight: { svg: at(50, 112, halo('lamplight', lit(light, 0.45), 135, 0.8)), box: [-85, -23, 270, 270] },
    sidelight: { svg: at(50, 50, halo('sidelight', lit(light, 0.3), 175, 0.9)), box: [-125, -125, 350, 350] },
    festoon: { svg: festoon(light) },
    ...series(
      'steam',
      STEAM.length,
      (variant) => at(50, 55, halo(`warm-${variant}`, '#9fffe8', 42, 0.3)) + STEAM[variant],
    ),
    housing: { svg: halo('housing', light, 44, 0.25) + dimmed(housing), box },
    ...(turning ? { turning: { svg: dimmed(turning), box } } : { flaring: { svg: dimmed(flaring ?? ''), box } }),
  };
}
