import { line, lit, path, rect, shaded } from '../../shapes';
import { banner, battlement } from '../castle';
import { along, archPath, at, bricks, flipped, paired, sized, times } from '../draw';
import { cloud, stars } from '../landscape';
import { COPPER, gauge, PLATE, pipe, rivets, tank, valve } from '../machinery';
import { GOLD, NEON, RED, TEAL, WOOD } from '../palette';
import * as the from './furniture';

/** The level of the floorboards in every band. */
export const FLOOR = 272;

export interface Interior {
  wall: string;
  /** Painted on the back wall, without an outline. */
  lining: (wall: string) => string;
  furniture: string[];
  /** Where torches burn. */
  torches: number[];
}

const standing = (x: number, drawing: string) => at(x, FLOOR, drawing);
const mirrored = (drawing: string) => paired(drawing, 1000);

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
  furniture: [
    battlement(100, FLOOR, 800, '#6c7896', 76),
    mirrored(standing(610, the.cannon) + standing(720, the.shot) + at(686, 30, banner())),
    standing(500, the.barrel),
  ],
  torches: [500],
};

const gallery: Interior = {
  wall: '#8c3f55',
  lining: (wall) =>
    path(
      times(20, (stripe) => `M${110 + stripe * 40} 0h20v200h-20z`),
      lit(wall, 0.08),
    ) + wainscot(shaded(WOOD, 0.4)),
  furniture: [
    at(380, 130, the.ancestor('#3f5a80', RED)),
    at(500, 140, the.duckPortrait),
    at(620, 130, the.ancestor('#4f6a48', GOLD)),
    mirrored(at(745, 2, the.curtain) + standing(745, the.bust)),
    at(500, 0, the.chandelier),
  ],
  torches: [],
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
  furniture: [
    mirrored(standing(613, the.column(270)) + standing(726, the.fountain)),
    standing(500, the.bathtub),
    line('M450 120h.1M476 92h.1M440 76h.1M300 110h.1M700 96h.1M756 120h.1', '#d6f4fa', 13, 'opacity=".5"'),
  ],
  torches: [],
};

const clockworks: Interior = {
  wall: '#7d5a3c',
  lining: (wall) => line('M100 20H900M100 272L300 20L500 272L700 20L900 272M300 20V272M700 20V272', shaded(wall), 16),
  furniture: [
    at(352, 186, the.cog(76, COPPER)),
    at(262, 112, the.cog(52, GOLD)),
    at(642, 88, the.cog(70, COPPER)),
    at(716, 190, the.cog(66, PLATE)),
    at(500, 140, the.clockFace),
    at(800, 0, the.weight(120)),
    at(206, 0, the.weight(190)),
  ],
  torches: [],
};

const armoury: Interior = {
  wall: '#93493f',
  lining: (wall) => rubble(wall) + wainscot('#5d566a'),
  furniture: [
    at(500, 116, the.trophy(RED)),
    mirrored(standing(610, the.armour) + standing(752, the.spearRack) + sized(752, 66, 0.7, the.trophy(TEAL))),
    standing(500, the.shot),
  ],
  torches: [320, 680],
};

const treasury: Interior = {
  wall: '#35806a',
  lining: (wall) =>
    path(
      times(48, (tile) => `M${125 + (tile % 16) * 50} ${Math.floor(tile / 16) * 90}l25 45l-25 45l-25-45z`),
      lit(wall, 0.09),
    ),
  furniture: [
    at(500, 150, the.vaultDoor),
    standing(300, the.hoard(3, 6, 10, 8, 4)),
    standing(710, the.hoard(5, 9, 7, 3)),
    standing(780, the.crown),
    standing(400, the.chest),
    standing(590, the.moneybag),
  ],
  torches: [340, 660],
};

const kitchens: Interior = {
  wall: '#b8946c',
  lining: (wall) => rubble(wall) + rect(100, 0, 800, 18, shaded(wall, 0.45)),
  furniture: [
    standing(500, the.hearth),
    standing(300, the.table),
    at(300, 130, the.shelf),
    at(720, 170, the.shelf),
    at(640, 18, the.pan(36)) + at(688, 18, the.pan(56)),
    along([740, 770], 18, the.sausages),
    along([660, 722], FLOOR, the.barrel),
  ],
  torches: [],
};

const crypt: Interior = {
  wall: '#62568c',
  lining: (wall) =>
    rubble(wall) +
    path(
      times(3, (bay) => `M${190 + bay * 220} 272V150q0-80 90-124q90 44 90 124V272Z`),
      shaded(wall, 0.5),
    ),
  furniture: [
    along([280, 500, 720], FLOOR, the.tomb),
    along([390, 610], FLOOR, the.column(130, '#9aa8a0') + at(0, -130, the.candle)),
    at(510, 130, the.ghost),
    flipped(at(102, 2, the.cobweb), 1000),
    along([196, 804], FLOOR, the.candle),
  ],
  torches: [],
};

const undercroft: Interior = {
  wall: '#4b626e',
  lining: (wall) =>
    rubble(wall) +
    arcade(3, 210, shaded(wall, 0.4)) +
    path('M900 0H720v70h-80v66h-90v68H440v68H900Z', shaded(PLATE)) +
    rivets('M734 12V260M654 84V260M564 150V260M814 12V260'),
  furniture: [
    pipe('M900 50H620q-20 0-20 20V130q0 20-20 20H330q-20 0-20 20V272', COPPER),
    pipe('M900 110H780q-20 0-20 20V200q0 20-20 20H520q-20 0-20 20V272', TEAL, 22),
    pipe('M420 0V150', COPPER, 10),
    tank(680, FLOOR, 170, NEON),
    valve(420, 150) + valve(570, 220) + gauge(520, 150, 0.1) + gauge(760, 50, -0.2),
    standing(230, the.barrel),
  ],
  torches: [250],
};

/** The floors from the top down. */
export const INTERIORS = [battlements, gallery, bathhouse, clockworks, armoury, treasury, kitchens, crypt, undercroft];
