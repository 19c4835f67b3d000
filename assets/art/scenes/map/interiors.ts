import { line, lit, path, rect, shaded } from '../../shapes';
import { banner } from '../castle';
import { along, archPath, at, bricks, sized, times } from '../draw';
import { cloud, stars } from '../landscape';
import { COPPER, gauge, PLATE, pipe, tank, valve } from '../machinery';
import { GOLD, NEON, RED, WOOD } from '../palette';
import * as the from './furniture';

/** The level of the floorboards. A lining runs from 100 to 900 across. */
export const FLOOR = 272;

interface Interior {
  wall: string;
  /** Painted on the back wall, without an outline. */
  lining: (wall: string) => string;
  /** Each piece from the middle of its foot. */
  furniture: string[];
}

const rubble = (wall: string) => bricks(100, 6, 800, 266, lit(wall, 0.12), 40);

const arcade = (count: number, width: number, colour: string) =>
  path(
    times(count, (bay) => archPath(500 + (bay - (count - 1) / 2) * (width + 36), FLOOR, width, 236)),
    colour,
  );

const wainscot = (colour: string) =>
  rect(100, 200, 800, 72, colour) +
  line('M100 200H900', lit(colour, 0.2), 6) +
  path(
    times(12, (panel) => `M${112 + panel * 66} 216h50v42h-50z`),
    shaded(colour),
  );

const battlements: Interior = {
  wall: '#6c7896',
  lining: (wall) =>
    rubble(wall) +
    arcade(4, 150, '#4d3a80') +
    at(140, 70, stars(720, 110, 28)) +
    cloud(410, 160, 0.4, '#96508a') +
    cloud(776, 130, 0.4, '#96508a'),
  furniture: [the.cannon, the.barrel + at(0, -250, sized(0, 0, 2, banner())), the.shot],
};

const gallery: Interior = {
  wall: '#8c3f55',
  lining: (wall) =>
    path(
      times(20, (stripe) => `M${110 + stripe * 40} 0h20v200h-20z`),
      lit(wall, 0.08),
    ) + wainscot(shaded(WOOD, 0.4)),
  furniture: [
    the.bust + at(0, -290, the.chandelier),
    at(0, -170, the.duckPortrait),
    at(0, -170, the.ancestor('#3f5a80', RED)),
    at(0, -170, the.ancestor('#4f6a48', GOLD)),
  ],
};

const bathhouse: Interior = {
  wall: '#3b8f98',
  lining: (wall) =>
    line(
      times(26, (joint) => `M${110 + joint * 30} 0v272`) + times(9, (joint) => `M100 ${joint * 30}h800`),
      lit(wall, 0.15),
      2,
    ) +
    arcade(3, 190, shaded(wall, 0.3)) +
    path(`M100 272v-26${'q20-12 40 0'.repeat(20)}v26Z`, '#63c3d4'),
  furniture: [the.bathtub, the.fountain, the.column(260)],
};

const clockworks: Interior = {
  wall: '#7d5a3c',
  lining: (wall) => line('M100 20H900M100 272L300 20L500 272L700 20L900 272M300 20V272M700 20V272', shaded(wall), 16),
  furniture: [
    at(0, -150, the.clockFace),
    at(-24, -80, the.cog(76, COPPER)) + at(44, -182, the.cog(52, GOLD)),
    at(0, -76, the.cog(70, PLATE)),
  ],
};

const armoury: Interior = {
  wall: '#93493f',
  lining: (wall) => rubble(wall) + wainscot('#5d566a'),
  furniture: [the.armour, the.spearRack, at(0, -190, the.trophy(RED)) + the.shot],
};

const treasury: Interior = {
  wall: '#35806a',
  lining: (wall) =>
    path(
      times(48, (tile) => `M${125 + (tile % 16) * 50} ${Math.floor(tile / 16) * 90}l25 45l-25 45l-25-45z`),
      lit(wall, 0.09),
    ),
  furniture: [the.hoard(3, 6, 10, 8, 4), at(0, -120, the.vaultDoor), the.crown, the.chest, the.moneybag],
};

const kitchens: Interior = {
  wall: '#b8946c',
  lining: (wall) => rubble(wall) + rect(100, 0, 800, 18, shaded(wall, 0.45)),
  furniture: [
    the.hearth,
    the.table + at(0, -170, the.shelf),
    along([-32, 32], 0, the.barrel) + along([-40, -10], -250, the.sausages) + at(40, -250, the.pan(56)),
  ],
};

const crypt: Interior = {
  wall: '#62568c',
  lining: (wall) =>
    rubble(wall) +
    path(
      times(3, (bay) => `M${190 + bay * 220} 272V150q0-80 90-124q90 44 90 124V272Z`),
      shaded(wall, 0.5),
    ),
  furniture: [the.tomb + at(0, -170, the.ghost), the.column(130, '#9aa8a0') + at(0, -130, the.candle), the.tomb],
};

const undercroft: Interior = {
  wall: '#4b626e',
  lining: (wall) => rubble(wall) + arcade(3, 210, shaded(wall, 0.4)),
  furniture: [
    tank(0, 0, 190, NEON),
    pipe('M-60 0V-170q0-20 20-20H40q20 0 20 20V0', COPPER) + valve(-60, -90) + gauge(0, -190, 0.1),
    the.barrel,
  ],
};

/** The floors from the top down. */
export const INTERIORS = [battlements, gallery, bathhouse, clockworks, armoury, treasury, kitchens, crypt, undercroft];
