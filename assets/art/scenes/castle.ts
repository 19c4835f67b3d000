import { circle, ellipse, line, lit, mix, outlined, path, rect, shaded } from '../shapes';
import { along, archPath, at, BARE, bricks, paired, starPath, times } from './draw';
import { FLAME, GOLD, PARCHMENT, RED, TEAL, WOOD } from './palette';

/** The castle's colours at one time of day. */
export interface Light {
  stone: string;
  roof: string;
  window: string;
}

export const pennant = (x: number, y: number, colour: string) =>
  at(x, y, line('M0 0V-38'), path('M0-38Q12-44 22-36T46-33Q34-22 22-23T0-20Z', colour, 'stroke-width="3"'));

export const lancet = (x: number, y: number, colour: string, width = 14) =>
  path(archPath(x, y, width, width * 2), colour, 'stroke-width="3"');

/** A parapet from its bottom left corner, with a merlon at each end. */
export function battlement(x: number, y: number, width: number, stone: string, height = 30) {
  const gaps = Math.round((width / (height * 0.55) - 1) / 2);
  const step = width / (gaps * 2 + 1);
  const notch = Math.round(height * 0.4);
  return path(`M${x} ${y}v-${height}${`h${step}v${notch}h${step}v-${notch}`.repeat(gaps)}h${step}V${y}Z`, stone);
}

/** A wall from the middle of its foot, lit on the left and shaded on the right and under its eaves. */
export function masonry(width: number, height: number, stone: string) {
  const half = width / 2;
  const flank = Math.min(26, Math.round(width / 4));
  return [
    rect(-half, -height, width, height, stone),
    rect(2 - half, 2 - height, Math.round(flank / 2), height - 4, lit(stone, 0.35), 0, BARE),
    path(`M${2 - half} ${2 - height}H${half - 2}V-2h-${flank}V${16 - height}H${2 - half}Z`, shaded(stone), BARE),
    bricks(8 - half, 22 - height, width - 10, height - 24, shaded(stone, 0.13), 16),
  ].join('');
}

function spire(half: number, colour: string) {
  const top = Math.round(half * 2.2);
  const waist = `${Math.round(half * 0.3)} -${Math.round(top * 0.36)}`;
  const shape = `M-${half} 0Q-${waist} 0-${top}Q${waist} ${half} 0Q0 14-${half} 0Z`;
  return [
    pennant(0, 4 - top, GOLD),
    path(shape, colour, BARE),
    path(`M0-${top}Q${waist} ${half} 0L${half / 3} 6Z`, shaded(colour, 0.3), BARE),
    path(`M0-${top}Q-${waist} -${half} 0L-${half * 0.6} 4Z`, lit(colour), BARE),
    path(shape, 'none'),
    circle(0, -top, 4, GOLD, 'stroke-width="3"'),
  ].join('');
}

export function tower(x: number, y: number, width: number, height: number, light: Light) {
  const windows = times(Math.min(2, Math.floor(height / 70)), (storey) =>
    lancet(-3, 58 + storey * 62 - height, light.window),
  );
  return at(x, y, masonry(width, height, light.stone), windows, at(0, -height, spire(width / 2 + 12, light.roof)));
}

/** The keep's banner: red, with the strongman's star. */
export const banner = (colour = RED) =>
  path('M-15 0H15V58L0 46L-15 58Z', colour, 'stroke-width="3"') + at(0, 22, path(starPath(10), GOLD, BARE));

function gatehouse({ stone, window }: Light) {
  return [
    masonry(132, 138, stone),
    battlement(-74, -134, 148, lit(stone, 0.2)),
    path(archPath(0, 0, 78, 98), lit(stone, 0.4)),
    path(archPath(0, 0, 56, 86), window),
    line('M-14-80V-48M0-85V-48M14-80V-48M-25-69H25M-27-56H27', shaded(WOOD, 0.5), 4),
  ].join('');
}

/** The whole castle, from the sill of its gate: 600 wide and 560 to the highest flag. */
export function castle(light: Light) {
  const { stone, window } = light;
  const far = { ...light, stone: mix(stone, '#6b4a7c', 0.3), roof: mix(TEAL, light.roof, 0.15) };
  return outlined(
    tower(-156, -60, 54, 186, far),
    tower(158, -60, 58, 214, far),
    tower(-72, -266, 42, 56, far),
    tower(20, -270, 76, 130, light),
    at(0, -80, masonry(210, 180, stone)),
    battlement(-114, -256, 228, lit(stone, 0.2)),
    along([-52, 52], -190, lancet(0, 0, window, 18)),
    circle(0, -208, 20, window),
    line('M0-228v40M-20-208h40M-14-222l28 28m0-28l-28 28', shaded(WOOD, 0.5), 3),
    masonry(460, 92, shaded(stone, 0.08)),
    battlement(-230, -88, 460, stone, 26),
    along([-140, 140], -84, banner()),
    tower(-238, 8, 76, 160, light),
    tower(238, 8, 76, 140, light),
    at(0, 4, gatehouse(light)),
  );
}

/** The strongman's big top, from the middle of its foot. */
export function tent(dim: (colour: string) => string) {
  const [red, white] = [dim(RED), dim(PARCHMENT)];
  return outlined(
    pennant(0, -130, dim(GOLD)),
    path('M-74-60L-84 0H84L74-60Z', white),
    paired(path('M28-58L32-2H56L50-58Z', red, BARE)),
    path('M0-56Q-4-20-26 0H26Q4-20 0-56Z', FLAME),
    path(`M0-134Q30-88 90-66${'q-18 24-36 0'.repeat(5)}Q-30-88 0-134Z`, red),
    paired(path('M2-124Q22-88 52-66q-16 17-32 0Z', white, BARE)),
  );
}

/** A circus pedestal 560 wide, from the middle of its top. */
export const pedestal =
  outlined(
    rect(-280, 0, 560, 100, RED),
    path(`M-280 12${'l28 50l28-50'.repeat(10)}Z`, PARCHMENT),
    ellipse(0, 0, 284, 34, GOLD),
  ) + ellipse(0, -3, 250, 24, lit(GOLD, 0.5));
