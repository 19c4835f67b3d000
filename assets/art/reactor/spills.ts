import { centred, disc, dots, each, solid, spiked, WHITE } from '../castle/paint';
import { INK, type Sheet } from '../kit';
import { at, turned } from '../scenes/draw';
import { NEON } from '../scenes/palette';
import { circle, group, line, path, rect } from '../shapes';
import { EMBER, HAZARD, halo, series } from './paint';

const JETS = 'M4-8Q44-30 76-36M8-3 84-18M2 0H88M8 3 84 18M4 8Q44 30 76 36';

/** A shower that leaves the origin towards the right. */
const spray = (frame: number) =>
  path('M0-9 78-40q14 40 0 80L0 9z', WHITE, 'opacity=".3"') +
  group(
    `stroke-dasharray="9 15" stroke-dashoffset="${-8 * frame}"`,
    line(JETS, '#1f6fb5', 7.5),
    line(JETS, WHITE, 3.5),
  );

const sand =
  path(
    'M10 30Q8 10 32 11 50 4 70 11 94 10 90 36 96 52 90 68 92 92 66 89 50 95 32 89 6 92 10 66 4 48 10 30z',
    '#ecc873',
    'stroke="#b98a45" stroke-width="3"',
  ) +
  line('M22 36q14-12 30-2M50 54q14-12 30-2M22 70q12-10 26-2', '#fff0b8', 4) +
  dots('#b98a45', 3.5, '66 24', '76 32', '28 50', '36 54', '60 72', '44 22');

const mopped =
  rect(8, 8, 84, 84, WHITE, 18, 'opacity=".45"') +
  line('M22 62Q30 28 62 22M36 76Q44 44 76 36', WHITE, 6) +
  at(72, 68, path(spiked(4, 14, 4), WHITE));

const frost =
  at(50, 50, path(spiked(6, 48, 38), '#e3f7ff', 'stroke="#9fd6f2" stroke-width="3" stroke-linejoin="round"')) +
  each([0, 60, 120], (turn) => turned(50, 50, turn, line('M0-30V30M-8-26 0-18l8-8M-8 26 0 18l8 8', '#7cc0e8', 3.5)));

const cloud = (colour: string) => dots(colour, 30, '-12 4', '12 6') + dots(colour, 36, '0 -5');

/** Remedies on the floor, and whatever flies, flashes or glows over it. */
export const spills: Sheet = Object.assign(
  {
    'laid-sand': { svg: sand },
    'laid-mop': { svg: mopped },
    'laid-ice': { svg: frost },
    pip: { svg: circle(0, 0, 6, WHITE, `stroke="${INK}" stroke-width="3"`), box: centred(8) },
    veil: { svg: rect(-2, -2, 104, 104, '#0c1a33') + line('M0 1h100M1 0v100', NEON, 1.5, 'opacity=".3"') },
    steam: { svg: cloud(WHITE), box: centred(30) },
    smoke: { svg: cloud('#4a4158'), box: centred(30) },
    spark: { svg: path(spiked(4, 13, 4), HAZARD) + circle(0, 0, 3, WHITE), box: centred(14) },
    cog: { svg: solid(spiked(6, 13, 13, 8, 8), '#dca544') + circle(0, 0, 3, INK), box: centred(16) },
    fireball: {
      svg: solid(spiked(9, 62, 44), EMBER) + path(spiked(7, 42, 28), HAZARD) + path(disc(0, 0, 20), WHITE),
      box: centred(66),
    },
    surge: { svg: rect(3, 3, 94, 94, NEON, 10, `fill-opacity=".6" stroke="${WHITE}" stroke-width="4"`) },
    scald: { svg: rect(3, 3, 94, 94, EMBER, 10, `fill-opacity=".7" stroke="${HAZARD}" stroke-width="4"`) },
    'glow-neon': { svg: halo('glow-neon', NEON, 110, 0.75), box: centred(110) },
    'glow-ember': { svg: halo('glow-ember', EMBER, 110, 0.8), box: centred(110) },
    beam: {
      svg:
        rect(-36, -420, 72, 420, 'url(#beam)') +
        rect(-16, -420, 32, 420, 'url(#beam)') +
        `<linearGradient id="beam" x2="0" y2="1"><stop stop-color="${NEON}" stop-opacity="0"/><stop offset="1" stop-color="${WHITE}" stop-opacity=".85"/></linearGradient>`,
      box: [-36, -420, 72, 420],
    },
    throb: { svg: circle(0, 0, 56, 'none', `stroke="${NEON}" stroke-width="5"`), box: centred(60) },
  },
  series('spray', 3, spray, [-4, -46, 100, 92]),
);
