import { INK } from '../kit';
import { circle, ellipse, line, lit, outlined, path, placed, rect, shaded } from '../shapes';
import { CREAM, GOLD, type Outfit, paired, RED, SKIN, shadowOf, thinlyOutlined, type View } from './rig';

const NAVY = '#2d4a80';
const LEATHER = '#6b3f2e';
const BLACK = '#453247';
const STEEL = '#b4c2cf';
const DENIM = '#2f9c95';

/** The middle of his chest lies further forward when he is seen from the side. */
const CHEST: Record<View, number> = { front: 0, back: 0, side: 22 };

const inEachView = (draw: (view: View) => string) => ({ front: draw('front'), side: draw('side'), back: draw('back') });

/** A line round the body, which sags because he is seen from above. */
const hoop = (y: number, colour: string, width: number) => line(`M-40 ${y - 4}Q0 ${y + 4} 40 ${y - 4}`, colour, width);

const cloth = (colour: string) => rect(-40, 10, 80, 70, colour);

const onChest = (view: View, ...parts: string[]) =>
  view === 'back' ? '' : placed(`translate(${CHEST[view]})`, ...parts);

const neckline = (view: View) =>
  placed(
    `translate(${CHEST[view]})`,
    thinlyOutlined(path(view === 'side' ? 'M-22 12Q-22 36 20 34V12Z' : 'M-16 12V28Q-15 41 0 41T16 28V12Z', SKIN)),
    view === 'side' ? '' : line('M0 33V39', shadowOf(SKIN), 2.5),
  );

const belt = (view: View, colour: string, below: string) =>
  hoop(71, below, 14) +
  hoop(63, INK, 9) +
  hoop(63, colour, 4.5) +
  (view === 'back' ? '' : thinlyOutlined(ellipse(CHEST[view] / 2, 63, 6, 5, GOLD)));

const leotard: Outfit = {
  garment: inEachView(
    (view) =>
      cloth(RED) + [28, 40, 52].map((y) => hoop(y, CREAM, 6)).join('') + neckline(view) + belt(view, LEATHER, RED),
  ),
  cuff: RED,
  boots: LEATHER,
};

const topHat =
  outlined(path('M-12-18L-14-35Q0-39 14-35L12-18Z', BLACK), path('M-21-19Q0-21 21-19Q20-14 0-15T-21-19Z', BLACK)) +
  line('M-9-23H9', RED, 4) +
  line('M-9-32V-29', lit(BLACK), 2.5);

const ringmaster: Outfit = {
  garment: inEachView(
    (view) =>
      cloth(RED) +
      onChest(
        view,
        thinlyOutlined(path('M-15 20L0 48L15 20Z', CREAM), paired(path('M0 37L8 33V41Z', BLACK))),
        paired(line('M7 47H16M5 54H12', GOLD, 3.5)),
      ) +
      belt(view, BLACK, CREAM) +
      (view === 'back' ? thinlyOutlined(paired(path('M0 56L5 78H22V56Z', RED), circle(7, 57, 3, GOLD))) : ''),
  ),
  hat: inEachView(() => placed('translate(0 1) rotate(-7)', topHat)),
  sleeve: RED,
  forearm: RED,
  glove: '#fff',
  cuff: GOLD,
  tights: CREAM,
  boots: BLACK,
};

const SPOTS = 'M-22 31h2M-19 44l3 1M-8 42l2 2M-10 53h3M4 52l2-1M16 51l2 1M-7 70h2M8 69h2M-14 22v2';
const leopard: Outfit = {
  garment: inEachView((view) => {
    const pelt =
      thinlyOutlined(path('M-40 10H-14L-6 33L2 35L6 42L14 41L19 46L40 44V80H-40Z', GOLD)) + belt('back', LEATHER, GOLD);
    return placed(`scale(${view === 'front' ? 1 : -1} 1)`, pelt, line(SPOTS, LEATHER, 5));
  }),
  cuff: GOLD,
  boots: '#b9793c',
};

const sailorCap =
  thinlyOutlined(circle(0, -30, 4, RED)) +
  outlined(path('M-15-17Q-26-27 0-28T15-17Q0-20-15-17Z', '#fff')) +
  line('M-14-18Q0-21 14-18', NAVY, 4);

const sailor: Outfit = {
  garment: inEachView(
    (view) =>
      cloth('#fff') +
      [30, 38, 46, 54].map((y) => hoop(y, NAVY, 3.5)).join('') +
      (view === 'back' ? thinlyOutlined(rect(-17, 16, 34, 26, NAVY, 2)) + line('M-12 24V37H12V24', '#fff', 2) : '') +
      onChest(
        view,
        thinlyOutlined(
          path('M-24 20L0 42L24 20Z', NAVY),
          paired(path('M0 39L9 47L3 51Z', RED)),
          circle(0, 40, 3.5, RED),
        ),
      ) +
      belt(view, CREAM, NAVY),
  ),
  hat: inEachView(() => placed('rotate(8)', sailorCap)),
  cuff: NAVY,
  tights: NAVY,
  boots: BLACK,
};

const PLUME = outlined(path('M1-24C4-38-14-38-21-26Q-10-29-5-22Z', RED));
const HELMETS: Record<View, string> = {
  front: 'M-21 0Q-24-26 0-26T21 0L16-2L15-13Q0-17-15-13L-16-2Z',
  side: 'M-21 10Q-26-26 0-26Q16-26 20-13Q8-16-2-12L-5 4Z',
  back: 'M-21 12Q-25-26 0-26T21 12Q0 22-21 12Z',
};

const knight: Outfit = {
  garment: inEachView(
    (view) =>
      cloth(STEEL) +
      placed(`translate(${CHEST[view]})`, thinlyOutlined(path('M-17 12V40L-12 80H12L17 40V12Z', NAVY))) +
      onChest(view, line('M-7 46H7', GOLD, 3), paired(circle(7, 46, 4.5, GOLD))) +
      belt(view, LEATHER, shaded(STEEL)),
  ),
  hat: inEachView((view) => PLUME + outlined(path(HELMETS[view], STEEL)) + line('M-14-17Q-11-21-5-22', '#fff', 2.5)),
  sleeve: STEEL,
  forearm: STEEL,
  cuff: GOLD,
  tights: shaded(STEEL),
  boots: STEEL,
};

const lens = (x: number) => thinlyOutlined(circle(x, -20, 7, GOLD)) + circle(x, -20, 3.8, '#9ff0ee');
const LENSES: Record<View, string> = { front: lens(-7) + lens(7), side: lens(13), back: '' };

const boiler: Outfit = {
  garment: inEachView(
    (view) =>
      cloth(CREAM) +
      placed(
        `translate(${CHEST[view]})`,
        thinlyOutlined(path('M-20 12H-12V39H12V12H20V46Q22 54 34 53V80H-50V53H-34Q-22 54-20 46Z', DENIM)),
      ) +
      onChest(view, paired(circle(15, 41, 3, GOLD)), line('M-7 46V52Q0 57 7 52V46Z', shaded(DENIM, 0.5), 2)) +
      belt(view, LEATHER, DENIM),
  ),
  hat: inEachView((view) => outlined(path('M-19-13Q-16-27 0-27T19-13Q0-18-19-13Z', LEATHER)) + LENSES[view]),
  glove: GOLD,
  cuff: shaded(GOLD),
  tights: DENIM,
  boots: BLACK,
};

export const OUTFITS = { leotard, ringmaster, leopard, sailor, knight, boiler };
