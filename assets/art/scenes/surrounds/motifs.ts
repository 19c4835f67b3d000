import { circle, ellipse, line, path, rect } from '../../shapes';
import { along, archPath, at, bricks, cogPath, paired, scatter, sized, sparkle, times } from '../draw';

export const WIDTH = 1600;
export const HEIGHT = 1000;

/** The few close tones that a surround is drawn in. */
export interface Tones {
  readonly dark: string;
  readonly light: string;
  readonly bright: string;
}

export type Motif = (tones: Tones) => string;

const bothSides = (...parts: string[]) => paired(parts.join(''), WIDTH);

/** Repeats a drawing from edge to edge. */
const frieze = (step: number, y: number, drawing: string) =>
  times(WIDTH / step + 1, (index) => at(index * step, y, drawing));

const ground = (colour: string, y = 860) => rect(0, y, WIDTH, HEIGHT - y, colour);

const stonework: Motif = ({ light }) => bricks(-20, 0, WIDTH + 120, HEIGHT, light, 84);

const ruled = (across: number, down: number, colour: string) =>
  line(
    times(WIDTH / across, (column) => `M${column * across} 0V${HEIGHT}`) +
      times(HEIGHT / down, (row) => `M0 ${row * down}H${WIDTH}`),
    colour,
    4,
  );

const column = (x: number, { light, bright }: Tones) =>
  rect(x - 36, 0, 72, 860, light) +
  path(`M${x - 52} 150h104v26h-104zM${x - 52} 826h104v34h-104zM${x - 24} 190h10v620h-10z`, bright);

const pipework: Motif = ({ dark, bright }) => {
  const runs = 'M0 250H150q50 0 50 50V650q0 50 50 50H520q50 0 50 50V1000M90 0V1000M330 0V110q0 50 50 50H800';
  const collars = 'M168 400h64M168 560h64M58 120h64M58 780h64M420 668v64M480 128v64M700 128v64';
  return bothSides(line(runs, dark, 58), line(runs, bright, 42), line(collars, dark, 24), line(collars, bright, 12));
};

export const storeroom: Motif = ({ dark, light, bright }) => {
  const crate = rect(0, 0, 130, 130, bright, 8) + rect(18, 18, 94, 94, light) + line('M22 108L108 22', bright, 18);
  return (
    ruled(100, HEIGHT, light) +
    bothSides(line('M0 130H800M60 0V860M60 380L310 130', dark, 52), at(110, 730, crate), at(246, 730, crate)) +
    bothSides(at(170, 594, crate)) +
    ground(dark)
  );
};

export const gallery: Motif = ({ dark, light, bright }) =>
  times(5, (row) => frieze(200, 140 + row * 160, path(`M${(row % 2) * 100}-34l22 34l-22 34l-22-34z`, light))) +
  frieze(200, 0, path('M-100 0V90Q0 190 100 90V0Z', light) + line('M-100 90Q0 190 100 90', bright, 10)) +
  bothSides(
    path('M0 0H260Q240 420 70 600Q140 720 130 860H0Z', bright),
    line('M190 0Q180 380 50 590Q90 720 84 860M100 0Q104 360 26 586', light, 12),
    line('M0 604L76 598', dark, 18),
  ) +
  ground(dark);

export const bathhouse: Motif = (tones) =>
  ruled(100, 100, tones.light) +
  bothSides(path(archPath(200, 860, 230, 600), tones.dark), column(50, tones), column(350, tones)) +
  times(26, (bubble) =>
    circle(
      scatter(bubble, WIDTH),
      scatter(bubble, 800),
      6 + scatter(bubble, 14),
      'none',
      `stroke="${tones.bright}" stroke-width="4"`,
    ),
  ) +
  path(`M0 830${'q50 40 100 0'.repeat(16)}V${HEIGHT}H0Z`, tones.dark);

export const clockworks: Motif = ({ dark, light, bright }) => {
  const cog = (x: number, y: number, radius: number, colour: string) =>
    at(
      x,
      y,
      path(cogPath(radius, Math.round(radius / 16), 30), colour) + circle(0, 0, radius * 0.62, dark),
      line(`M${-radius * 0.65} 0H${radius * 0.65}M0 ${-radius * 0.65}V${radius * 0.65}`, colour, radius / 6),
      circle(0, 0, radius / 5, colour),
    );
  return [
    cog(90, 300, 240, light) + cog(290, 600, 140, bright) + cog(130, 880, 200, light) + cog(640, 90, 150, light),
    cog(1500, 720, 260, light) + cog(1380, 350, 150, bright) + cog(1540, 130, 140, light) + cog(900, 900, 190, light),
    cog(870, 170, 110, bright) + cog(640, 800, 110, bright),
  ].join('');
};

export const armoury: Motif = (tones) =>
  stonework(tones) +
  frieze(
    320,
    0,
    path('M100 0H220V250L160 200L100 250Z', tones.bright) + path('M160 80l30 44l-30 44l-30-44z', tones.dark),
  ) +
  bothSides(
    along([50, 120, 190, 260], 860, path('M-6 0V-330L-20-350L0-420L20-350L6-330V0Z', tones.bright)),
    line('M0 640H310M0 790H310', tones.dark, 22),
  ) +
  ground(tones.dark);

export const treasury: Motif = (tones) =>
  frieze(320, 0, path(archPath(160, 860, 220, 700), tones.dark)) +
  bothSides(column(0, tones), column(320, tones)) +
  path('M0 640Q120 560 240 720T520 850Q800 740 1080 850T1360 720T1600 640V1000H0Z', tones.light) +
  bothSides(
    times(22, (coin) => ellipse(coin * 36, 690 + Math.min(coin, 10) * 17 + scatter(coin, 110), 20, 9, tones.bright)),
  ) +
  times(14, (glint) => sparkle(scatter(glint, WIDTH), 200 + scatter(glint, 560), 16, tones.bright));

export const kitchens: Motif = (tones) => {
  const { dark, bright } = tones;
  const pan = line('M0 0V90', bright, 12) + circle(0, 130, 48, bright) + circle(0, 130, 33, dark);
  const ladle = line('M100 0V150', bright, 8) + path('M66 146H134a34 30 0 0 1-68 0', bright);
  const barrel = path('M-62 0Q-92-100-62-200H62Q92-100 62 0Z', bright) + line('M-72-50H72M-72-150H72', dark, 9);
  return (
    stonework(tones) +
    frieze(200, 90, pan + ladle) +
    rect(0, 70, WIDTH, 30, dark) +
    bothSides(at(90, 860, barrel), sized(240, 860, 0.75, barrel)) +
    ground(dark)
  );
};

export const crypt: Motif = ({ dark, light, bright }) => {
  const headstone = path(archPath(0, 0, 90, 150), bright) + line('M0-112V-50M-20-90H20', light, 9);
  return (
    frieze(
      320,
      0,
      path('M40 860V380Q40 190 160 110Q280 190 280 380V860Z', dark, `stroke="${light}" stroke-width="28"`),
    ) +
    bothSides(at(110, 850, headstone), sized(230, 860, 0.7, headstone), sized(680, 870, 0.6, headstone)) +
    path(`M0 820q100-50 200 0${'t200 0'.repeat(7)}V${HEIGHT}H0Z`, light)
  );
};

export const undercroft: Motif = (tones) => stonework(tones) + pipework(tones);

export const reactor: Motif = (tones) =>
  ruled(200, 250, tones.dark) +
  line(
    times(4, (row) => `M25 ${row * 250 + 24}H${WIDTH}`),
    tones.light,
    10,
    'stroke-dasharray="0 50"',
  ) +
  pipework({ ...tones, bright: tones.light });
