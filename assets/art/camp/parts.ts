import { INK, type Sprite } from '../kit';
import { at, BARE, glow, times } from '../scenes/draw';
import { FLAME, GOLD, IRON, WOOD } from '../scenes/palette';
import { circle, contactShadow, ellipse, line, lit, outlined, path, rect, shaded } from '../shapes';

export const THIN = 'stroke-width="3"';
export const DARK_WOOD = shaded(WOOD, 0.35);
export const PALE_WOOD = lit(WOOD, 0.55);
export const PLUM = '#8a56a0';
export const ROCK = '#9d93a8';
export const STEW = '#e88a3a';

/** Something that stands on the ground, drawn from the middle of its foot. */
export const standing = (half: number, height: number, ...parts: string[]): Sprite => ({
  svg: contactShadow(4, 0, half - 6, 13) + outlined(...parts),
  box: [-half, -height, half * 2, height + 16],
});

export const shade = (d: string) => path(d, INK, `opacity=".2" ${BARE}`);

export const post = (x: number, height: number, width = 10) => rect(x - width / 2, -height, width, height, WOOD, 2);

/** A wall or box of level boards, from the middle of its foot. */
export const boards = (half: number, height: number, colour = WOOD) =>
  rect(-half, -height, half * 2, height, colour, 3) +
  line(
    times(Math.ceil(height / 16) - 1, (row) => `M${4 - half} ${-16 * (row + 1)}H${half - 4}`),
    shaded(colour, 0.3),
    2,
  ) +
  shade(`M${half} 0v${-height}h-12V0Z`);

/** Striped cloth with a scalloped hem at the origin, narrowing to `top` either side of the middle. */
export function awning(top: number, half: number, height: number, count: number, colours: [string, string]) {
  const [narrow, wide] = [(top * 2) / count, (half * 2) / count];
  const scallop = `q${wide / 2} ${Math.min(26, wide * 0.8)} ${wide} 0`;
  const seam = (index: number) => {
    const [above, below] = [index * narrow - top, index * wide - half];
    return { above, below, sag: `${above * 0.65 + below * 0.35} ${-height * 0.35}` };
  };
  const panels = (from: number, to: number) => {
    const [left, right] = [seam(from), seam(to)];
    return `M${left.above} ${-height}Q${left.sag} ${left.below} 0${scallop.repeat(to - from)}Q${right.sag} ${right.above} ${-height}Z`;
  };
  return (
    times(count, (index) => path(panels(index, index + 1), colours[index % 2], BARE)) +
    shade(panels(Math.ceil(count * 0.7), count)) +
    path(panels(0, count), 'none')
  );
}

export const wheel = (x: number, radius: number, colour = GOLD) =>
  at(
    x,
    -radius,
    circle(0, 0, radius, colour),
    circle(0, 0, radius - 6, DARK_WOOD, 'stroke-width="2"'),
    times(3, (spoke) => line(`M${7 - radius} 0H${radius - 7}`, colour, 3, `transform="rotate(${spoke * 60})"`)),
    circle(0, 0, 4, colour, 'stroke-width="2"'),
  );

export const lantern = (x: number, y: number) =>
  at(x, y, glow(0, 0, 26, FLAME, 0.13), rect(-7, -8, 14, 18, FLAME, 4, THIN), path('M-9-8L0-15L9-8Z', IRON, THIN));

export const logEnd = (x: number, y: number, radius = 14) =>
  circle(x, y, radius, PALE_WOOD) + circle(x, y, radius * 0.45, 'none', `stroke="${WOOD}" stroke-width="2.5"`);

/** A felled trunk, about its own centre. */
export const trunk = (half: number) =>
  rect(-half, -15, half * 2, 30, WOOD, 13) +
  line(`M${14 - half} -6h${half * 0.7}`, lit(WOOD), 3) +
  line(`M${22 - half} 7h${half}`, DARK_WOOD, 3) +
  logEnd(half - 13, 0, 15);

export const stake = (x: number, height: number) =>
  at(
    x,
    0,
    path(`M-12 0V${18 - height}L0 ${-height}L12 ${18 - height}V0Z`, WOOD),
    path(`M-8 ${17 - height}L0 ${4 - height}L8 ${17 - height}Z`, PALE_WOOD, BARE),
    shade(`M4 0V${18 - height}h8V0Z`),
  );

export const cauldron =
  path('M-20-8L-25 0M20-8L25 0', 'none', 'stroke-width="7"') +
  path('M-28-42C-44-14-22-3 0-3S44-14 28-42Z', IRON) +
  line('M-25-28Q-26-18-18-14', lit(IRON, 0.4), 4) +
  ellipse(0, -42, 32, 10, lit(IRON)) +
  ellipse(0, -42, 24, 5, STEW, 'stroke-width="2"');

export const stool = path('M-16-20L-21 0M16-20L21 0', 'none', 'stroke-width="7"') + rect(-26, -28, 52, 11, WOOD, 5);
