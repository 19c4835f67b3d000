import { INK, type Sprite } from '../../kit';
import { ellipse, line, lit, mix, outlined, path, rect, shaded } from '../../shapes';
import { banner, battlement, lancet, masonry, tower } from '../castle';
import {
  along,
  at,
  BARE,
  blend,
  bricks,
  cord,
  faint,
  flipped,
  glow,
  paired,
  scatter,
  sized,
  times,
  turned,
} from '../draw';
import { bush, cloud, EVENING, stars } from '../landscape';
import { COPPER, gauge, PLATE, pipe, reactorCore, rivets, tank, valve } from '../machinery';
import { FLAME, NEON, NIGHT, PARCHMENT, RED, STONE, TEAL, WOOD } from '../palette';
import { flame, torch } from './furniture';
import { FLOOR, type Interior } from './interiors';

const GROUND_FLOOR = 7;
const WALL = mix(STONE, '#6b4a7c', 0.22);
const IVY = '#3f7a58';

/** What lies outside at the top of each band, from the roof down, so that neighbours meet in one colour. */
const SKY = ['#241a3f', '#352660', '#472e6c', '#5e3876', '#7e437c', '#a34f80', '#cf6b78', '#ee8c70', '#ffc880'];
const EARTH = ['#5e3f38', '#46303a', '#302638', NIGHT];

const band = (...parts: string[]): Sprite => ({ box: [0, 0, 1000, 300], svg: parts.join('') });

/** A full-height strip, which bleeds past the band so that no seam shows. */
const strip = (x: number, width: number, fill: string, more = '') => rect(x, -4, width, 308, fill, 0, more);

function outside(storey: number) {
  const buried = storey > GROUND_FLOOR;
  const colours = buried ? EARTH.slice(storey - GROUND_FLOOR - 1) : SKY.slice(storey);
  const id = `map-outside-${storey}`;
  const pebbles = times(8, (pebble) =>
    ellipse(
      (pebble % 2) * 950 + 12 + scatter(pebble + storey, 26),
      24 + pebble * 35,
      6 + scatter(pebble, 6),
      5,
      lit(colours[0], 0.12),
    ),
  );
  return blend(id, colours.slice(0, 2)) + strip(-4, 1008, `url(#${id})`) + (buried ? pebbles : '');
}

/** A winding stair in its shaft: each turn is a flight across the front of the newel. */
function spiralStair(colour: string) {
  const flight = path(`M-36 0${'h12v9'.repeat(6)}v18Q-6 56-36 18Z`, colour);
  const underside = path('M36 54L-36 91v18L36 72Z', shaded(colour, 0.45));
  return (
    rect(-46, 0, 88, FLOOR, INK, 0, 'opacity=".3"') +
    outlined(
      times(3, (turn) => at(0, turn * 91 - 56, underside)),
      rect(-6, -6, 12, FLOOR + 6, shaded(colour, 0.25)),
      times(3, (turn) => at(0, turn * 91 + 35, flight)),
    )
  );
}

/** The stairs change sides on every floor, starting on the left. */
const onStairSide = (storey: number, drawing: string) => (storey % 2 ? drawing : flipped(drawing, 1000));

const stairhead = (colour: string) =>
  outlined(rect(104, FLOOR, 84, 32, NIGHT), path(`M112 ${FLOOR + 2}${'h14v8'.repeat(4)}H112Z`, colour));

function shell(stone: string) {
  const courses = times(10, (course) => `M58 ${course * 30}h40m-${course % 2 ? 14 : 26} 0v30`);
  const wall = strip(56, 44, stone) + line(courses, shaded(stone), 3) + line('M56-4V304M100-4V304');
  const joints = times(14, (joint) => `M${110 + joint * 60} ${FLOOR + 9}v17`);
  return [
    wall + flipped(wall + strip(56, 14, INK, 'opacity=".2"'), 1000),
    outlined(rect(46, FLOOR, 908, 27, stone, 4)),
    line(`M52 ${FLOOR + 5}H948`, lit(stone, 0.35), 5),
    line(joints, shaded(stone), 3),
  ].join('');
}

const oriel = outlined(path('M56 110H22V190L56 226Z', WALL), path('M56 56L12 112H56Z', RED), lancet(40, 170, FLAME));
const flagpole = outlined(cord('M54 90H14', WOOD, 3, 3), at(30, 93, banner(TEAL)));
const leaf = (index: number) =>
  turned(
    54 + scatter(index, 34),
    266 - index * 7,
    scatter(index, 160) - 80,
    path('M0 12Q-16 0-8-8Q-3-10 0-5Q3-10 8-8Q16 0 0 12', [IVY, lit(IVY, 0.2), shaded(IVY)][index % 3]),
  );
const ivy = line('M72 272q-22-40 0-76t-4-90', shaded(IVY, 0.5), 3) + times(26, leaf);
const lawn = paired(rect(-4, 280, 50, 24, IVY) + bush(22, 286, 0.7, shaded(IVY, 0.15)), 1000);

function trimmings(storey: number) {
  if (storey > GROUND_FLOOR) return '';
  if (storey === GROUND_FLOOR) return paired(ivy, 1000) + lawn;
  const features = [oriel, flagpole, ivy];
  return features[storey % 3] + flipped(features[(storey + 1) % 3], 1000);
}

export function floorBand({ wall, lining, furniture, torches }: Interior, storey: number) {
  const stairs = mix(shaded(WALL, 0.3), wall, 0.45);
  return band(
    outside(storey),
    storey < GROUND_FLOOR ? cloud(storey % 2 ? 10 : 990, 230, 0.5, lit(SKY[storey + 1], 0.15)) : '',
    strip(100, 800, wall),
    lining(wall),
    outlined(...furniture, along(torches, 110, torch)),
    // The veil keeps the furniture behind the room tokens.
    strip(100, 800, mix(wall, '#180c24', 0.68), 'opacity=".5"'),
    along(torches, 110, glow(0, -10, 60, FLAME, 0.05) + faint(0.7, flame)),
    onStairSide(storey, at(148, 0, spiralStair(stairs))),
    rect(100, 0, 800, 14, INK, 0, 'opacity=".35"'),
    shell(storey > GROUND_FLOOR ? shaded(WALL, 0.4) : WALL),
    onStairSide(storey + 1, stairhead(stairs)),
    trimmings(storey),
  );
}

const rooftop = { ...EVENING, stone: WALL };
const farRooftop = { ...rooftop, stone: shaded(WALL, 0.2), roof: TEAL };

export const roofBand = band(
  outside(0),
  stars(1000, 200, 50),
  glow(730, 70, 70, PARCHMENT, 0.05),
  path('M736 38a33 33 0 1 0 26 44a28 28 0 0 1-26-44', PARCHMENT),
  cloud(240, 170, 0.9, SKY[2]) + cloud(790, 200, 0.8, SKY[2]),
  outlined(
    tower(364, 230, 52, 66, farRooftop) + tower(636, 230, 52, 52, farRooftop),
    paired(
      path('M130 280L180 216H420V280Z', shaded(RED, 0.25)) +
        line('M170 238H410M154 258H410', shaded(RED, 0.5), 3, 'stroke-dasharray="16 10"'),
      1000,
    ),
    tower(500, 204, 62, 62, rooftop),
    at(500, 290, masonry(190, 84, WALL)),
    battlement(396, 212, 208, lit(WALL, 0.2), 26),
    along([450, 500, 550], 256, lancet(0, 0, FLAME)),
    battlement(100, 299, 800, WALL, 38),
    along([100, 900], 0, tower(0, 299, 88, 126, rooftop)),
    rect(46, 284, 908, 15, lit(WALL, 0.15), 4),
  ),
);

const HULL = 'M100-4H900V40l44 40V250l-36 36H92L56 250V80l44-40Z';

export const reactorBand = band(
  outside(10),
  path(HULL, '#1b3444'),
  bricks(100, 10, 800, 250, '#204052', 60),
  outlined(
    paired(
      pipe('M60 120H180q20 0 20 20V200q0 20 20 20H380', TEAL, 18) +
        pipe('M300 120V70q0-20 20-20H480', COPPER, 12) +
        tank(300, FLOOR, 160, NEON),
      1000,
    ),
    pipe('M500-4V40', TEAL, 22),
    sized(500, FLOOR, 0.96, reactorCore(true)),
  ),
  faint(0.5, path(HULL, '#142232')),
  glow(500, 147, 150, NEON, 0.07),
  onStairSide(10, at(148, 0, spiralStair(shaded(PLATE, 0.3)))),
  paired(cord('M78-4V32L52 66V254l28 30H500', shaded(PLATE), 22) + rivets('M52 80V250M96 285H500', 30), 1000),
  rect(484, 273, 32, 22, shaded(PLATE), 0, BARE),
  paired(line('M72 76V246l16 20H500', NEON, 10, 'opacity=".15"') + line('M72 76V246l16 20H500', NEON, 3), 1000),
);

const DECK = 200;

/** One deck of the shaft that leads down to the reactor. Its number decides how it is piped. */
export function deckBand(deck: number): Sprite {
  const bend = 240 + scatter(deck, 160);
  const works = outlined(
    pipe(`M56 60H${bend}q20 0 20 20V${DECK}`, [TEAL, COPPER, RED][deck % 3], 16),
    pipe(`M${bend + 330}-4V130q0 20 20 20H944`, [COPPER, PLATE, TEAL][deck % 3], 20),
    tank(bend + 170, DECK - 16, 110 + scatter(deck, 30), NEON),
    valve(bend - 70, 60) + gauge(800, 150, deck / 12 - 0.3),
  );
  return {
    box: [0, 0, 1000, DECK],
    svg: [
      strip(-4, 1008, NIGHT) + strip(56, 888, '#1b3444'),
      bricks(100, 10, 800, DECK - 20, '#204052', 60),
      onStairSide(deck, works),
      strip(56, 888, '#142232', 'opacity=".6"'),
      paired(cord(`M56-4V${DECK + 4}`, shaded(PLATE), 22) + rivets(`M56 12V${DECK}`, 25), 1000),
      paired(line(`M76-4V${DECK}`, NEON, 10, 'opacity=".15"') + line(`M76-4V${DECK}`, NEON, 3), 1000),
      outlined(rect(40, DECK - 18, 920, 16, shaded(PLATE), 4)) + rivets(`M56 ${DECK - 10}H950`, 37),
    ].join(''),
  };
}
