// The parts that the castle's map is put together from. Most are drawn from the middle of their foot.
import { INK, type Sheet, type Sprite } from '../../kit';
import { circle, line, lit, mix, outlined, path, rect, shaded } from '../../shapes';
import { banner, battlement, lancet, masonry, tent, tower } from '../castle';
import { along, archPath, at, cord, paired, scatter, sized, times, turned } from '../draw';
import { bush, EVENING } from '../landscape';
import { FLAME, GOLD, PARCHMENT, RED, STONE, TEAL, WOOD } from '../palette';
import { reactorHall } from './bands';
import { FLOOR, INTERIORS } from './interiors';
import { land } from './land';
import { openDoor, shutDoor } from './tokens';

const WALL = mix(STONE, '#6b4a7c', 0.22);
const IVY = '#3f7a58';
const NEAR = { ...EVENING, stone: WALL };
const FAR = { ...EVENING, stone: shaded(WALL, 0.2), roof: TEAL };

const standing = (width: number, height: number, ...parts: string[]): Sprite => ({
  box: [-width / 2, -height, width, height + 20],
  svg: parts.join(''),
});

const windows = (places: number[], y: number, width = 26) => along(places, y, lancet(0, 0, FLAME, width));

const tiles = times(4, (course) => `M${-860 + course * 24} ${-70 - course * 32}H-240`);

const roof = standing(
  2000,
  720,
  outlined(
    paired(tower(-560, -150, 96, 130, FAR) + tower(-270, -200, 104, 200, FAR)),
    paired(
      path('M-920-20L-780-200H-220V-20Z', shaded(RED, 0.2)) +
        line(tiles, shaded(RED, 0.45), 4, 'stroke-dasharray="26 14"') +
        along([-700, -550, -400], -70, path('M-30 0V-52L0-86L30-52V0Z', WALL) + lancet(0, -10, FLAME, 24)),
    ),
    tower(0, -280, 150, 170, NEAR),
    masonry(440, 280, WALL),
    battlement(-236, -272, 472, lit(WALL, 0.2), 48),
    windows([-90, 90], -130, 34),
    along([-170, 170], -250, sized(0, 0, 1.8, banner())),
    circle(0, -170, 46, FLAME),
    line('M0-216v92M-46-170h92M-32-202l64 64m0-64l-64 64', shaded(WOOD, 0.5), 5),
    battlement(-900, 2, 1800, WALL, 58),
    paired(tower(-912, 2, 144, 220, NEAR)),
  ),
);

const flankingTower = standing(
  300,
  1080,
  outlined(
    tower(0, -640, 170, 170, FAR),
    masonry(224, 640, WALL),
    battlement(-128, -632, 256, lit(WALL, 0.2), 54),
    times(3, (storey) => windows([-6], -90 - storey * 140, 32)),
    at(-6, -600, sized(0, 0, 2.2, banner())),
  ),
);

const leaf = (index: number) =>
  turned(
    scatter(index, 44) - 22,
    -8 - index * 5,
    scatter(index, 160) - 80,
    path('M0 12Q-16 0-8-8Q-3-10 0-5Q3-10 8-8Q16 0 0 12', [IVY, lit(IVY, 0.2), shaded(IVY)][index % 3]),
  );

const halls = INTERIORS.flatMap(({ wall, lining, furniture }, index): [string, Sprite][] => {
  const whole = (fill: string, more = '') => rect(96, -4, 808, FLOOR + 8, fill, 0, more);
  // The veil keeps the wall behind the rooms.
  const veil = whole(mix(wall, '#180c24', 0.8), 'opacity=".66"') + rect(96, -4, 808, 18, INK, 0, 'opacity=".35"');
  return [
    [`hall-${index + 1}`, { box: [100, 0, 800, FLOOR], svg: whole(wall) + lining(wall) + veil }],
    ...furniture.map((piece, count): [string, Sprite] => [
      `furniture-${index + 1}-${count}`,
      standing(260, 300, outlined(piece)),
    ]),
  ];
});

const door = (drawing: string): Sprite => ({ box: [-50, -50, 100, 100], svg: at(-50, -50, drawing) });

const SHUTTER = mix(WOOD, '#241a2b', 0.62);

/** A barred window in a wing that is shut, from its middle. */
const shutters: Sprite = {
  box: [-50, -62, 100, 124],
  svg:
    outlined(path(archPath(0, 52, 84, 108), shaded(WALL, 0.62)), path(archPath(0, 52, 66, 98), SHUTTER)) +
    line(`M0-44V52${times(6, (slat) => `M-26 ${slat * 12 - 18}h20m12 0h20`)}`, shaded(SHUTTER, 0.5), 3) +
    outlined(turned(0, 14, -9, rect(-45, -6, 90, 12, lit(SHUTTER, 0.12), 2))),
};

export const cutaway: Sheet = {
  land,
  roof,
  tower: flankingTower,
  turret: standing(160, 380, outlined(tower(0, 2, 108, 170, NEAR))),
  ivy: standing(90, 180, line('M0 0q-22-40 0-76t-4-80', shaded(IVY, 0.5), 3), times(30, leaf)),
  shrubbery: standing(340, 80, bush(-90, 0, 1.3, IVY), bush(84, 0, 1, IVY), bush(10, 6, 0.8, shaded(IVY))),
  camp: { box: [-100, -200, 200, 200], svg: tent((colour) => colour) },
  reactor: { box: [0, 0, 1000, 300], svg: reactorHall },
  shutters,
  'door-open': door(openDoor),
  'door-shut': door(shutDoor),
  ...Object.fromEntries(halls),
};

const lens = (sign: string): Sprite => ({
  svg:
    cord('M64 64L86 86', WOOD, 10, 5) +
    circle(42, 42, 31, PARCHMENT, `stroke="${INK}" stroke-width="7"`) +
    line(sign, INK, 8),
});

export const cutawayIcons: Sheet = {
  'zoom-in': lens('M28 42H56M42 28V56'),
  'zoom-out': lens('M28 42H56'),
  chest: {
    svg: outlined(
      path('M10 48V38Q10 16 32 16H68Q90 16 90 38V48Z', lit(WOOD, 0.1)),
      rect(10, 48, 80, 38, WOOD, 4),
      paired(rect(22, 17, 10, 69, GOLD), 100),
      rect(41, 38, 18, 24, GOLD, 5),
    ),
  },
};
