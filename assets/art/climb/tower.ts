import { mortar, sheen, stain } from '../castle/masonry';
import {
  arch,
  centred,
  DARK_WOOD,
  disc,
  each,
  GOLD,
  RED,
  rod,
  STONE,
  slab,
  solid,
  spiked,
  WHITE,
} from '../castle/paint';
import { arrowSlit, ivy } from '../castle/props';
import type { Theme } from '../castle/terrain';
import { INK, type Sheet } from '../kit';
import { at, sized, times } from '../scenes/draw';
import { line, lit, path, rect, shaded } from '../shapes';

/** Three cells each way. All but its pennant keeps within those, so that it hides nothing behind it. */
export function turret({ colours: { top, face }, patterns }: Theme): string {
  const cap = lit(top, 0.4);
  const merlon = (x: number, y: number, width = 40) =>
    solid(
      slab(x, y, width, 38, 4),
      lit(face, 0.12),
      rect(x, y, width, 17, cap),
      line(`M${x} ${y + 17}h${width}`, INK, 3),
    );
  const rampart = (y: number) => times(5, (index) => merlon(8 + index * 61, y));
  const courses = times(6, (index) => {
    const [x, y] = [24 + (index % 3) * 84, 176 + Math.floor(index / 3) * 44];
    return sized(x, y - 37, 0.84, patterns.face(index % 3));
  });
  const shaft = solid(
    'M24 160H276V270H24z',
    face,
    courses,
    stain('M232 160h44v110h-44z', 0.2),
    stain('M24 160H276v32H24z', 0.3),
    sheen('M28 192h14v76H28z'),
  );
  const plinth = solid(
    'M20 258H280l17 20v14q0 5-5 5H8q-5 0-5-5v-14z',
    shaded(face, 0.1),
    path('M20 258H280l17 20H3z', top),
    mortar('M3 278H297M50 278v19M100 278v19M200 278v19M250 278v19M62 258l-8 20M238 258l8 20', 0.5, 3),
  );
  const door =
    solid(arch(116, 296, 68, 92), cap) +
    solid(arch(127, 296, 46, 80), DARK_WOOD, mortar('M142 219v77M158 219v77M127 246h46M127 276h46', 0.6, 3)) +
    path(disc(165, 262, 3.5), GOLD);
  const deck =
    times(7, (index) => solid(`M${27 + index * 38} 160h18v16q-9 12-18 0z`, lit(face, 0.2))) +
    solid(
      slab(8, 24, 284, 142, 6),
      lit(face, 0.12),
      rect(8, 24, 284, 112, top),
      rect(30, 46, 240, 72, shaded(top, 0.3)),
      stain('M8 154H292v12H8z'),
      line('M8 136H292', INK, 3),
    );
  const roof =
    solid(
      'M150 20Q176 66 230 92 150 126 70 92 124 66 150 20z',
      RED,
      path('M150 20Q176 66 230 92q-26 12-56 15Q168 62 150 20z', shaded(RED, 0.25)),
      mortar('M131 47q19 8 38 0M114 63q36 14 72 0M94 78q56 22 112 0', 0.4, 3),
      line('M141 44Q126 68 102 85', lit(RED, 0.5), 4),
    ) +
    rod('M150 20v-32', DARK_WOOD, 3, 3) +
    solid('M153-14q22-2 48 11-26 3-48 14z', GOLD) +
    solid(disc(150, 21, 6), GOLD);
  return (
    shaft +
    plinth +
    door +
    each([22, 178], (x) => at(x, 154, arrowSlit)) +
    deck +
    rampart(6) +
    merlon(8, 56, 26) +
    merlon(266, 56, 26) +
    roof +
    rampart(106) +
    sized(14, 146, 0.75, ivy)
  );
}

const CRACKS =
  'M4 60l-16-8-9 9-14-5M4 210l-14 10-10-5-12 12M296 90l15-10 9 8 15-7M296 236l13 9 11-4 10 11M70 296l-8 14 8 8-7 13M226 296l9 12-6 10 11 11M90 4l-7-13 7-9M214 4l8-12-5-10';

/** What it leaves where it stood. It is a glaze, so that whatever it stood on shows through. */
const footing =
  stain(slab(6, 6, 288, 288, 12), 0.12) +
  path(
    slab(16, 16, 268, 268, 8),
    'none',
    `stroke="${INK}" stroke-width="16" stroke-dasharray="34 7 18 9" opacity=".2"`,
  ) +
  line(CRACKS, INK, 4, 'opacity=".7"');

const corners =
  'M5 45V5h40M255 5h40v40M295 255v40h-40M45 295H5v-40M100 291v8M200 291v8M1 100h8M1 200h8M291 100h8M291 200h8';

/** The parts that are the same on every floor. */
export const tower: Sheet = {
  'tower-footing': { svg: footing, box: [-40, -24, 380, 360] },
  'tower-shadow': { svg: rect(2, 4, 298, 296, INK, 14, 'opacity=".45"'), box: [0, 0, 300, 300] },
  'tower-cells': { svg: rod(corners, WHITE, 4, 2.5), box: [-6, -6, 312, 312] },
  rubble: { svg: solid(spiked(3, 12, 9), STONE), box: centred(15) },
  cloud: {
    svg: path(`${disc(-20, 6, 20)}${disc(18, 8, 19)}${disc(0, -8, 23)}`, '#e8dcc4') + path(disc(-5, -12, 15), WHITE),
    box: centred(42),
  },
};
