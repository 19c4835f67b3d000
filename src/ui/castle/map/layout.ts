// Where each floor and room goes. Everything is measured in cells, with x = 0 down the middle of the castle.
import type { Size } from '../../../presenter/camera';

export interface Box extends Size {
  readonly x: number;
  readonly y: number;
}

export interface Hall {
  /** Its inside. A slab lies under it, and a wall on either side. */
  readonly hall: Box;
  /** From left to right. */
  readonly rooms: readonly (Box & { readonly id: string })[];
}

/** A hall of the descent, and on its right a wing of the climb. An author's castle has no wings. */
export interface Floor extends Hall {
  readonly wing?: Hall;
  /** The inside of both. */
  readonly span: Box;
}

export const roomsOn = ({ rooms, wing }: Floor) => [...rooms, ...(wing?.rooms ?? [])];

export interface Layout {
  readonly floors: readonly Floor[];
  /** The height of the lawn. */
  readonly ground: number;
  readonly roofs: readonly Box[];
  /** How many floors stand on it. The rest are cellars. */
  readonly storeys: number;
  /** Only the game's own castle has these. */
  readonly camp?: Box;
  readonly reactor?: Box;
  /** The castle with its towers, the camp and the reactor. */
  readonly whole: Box;
}

export const SLAB = 3;
export const WALL = 3;
/** The room that one piece of furniture takes. A hall has at least one at each end. */
export const BAY = 7.5;
/** The width of the towers that flank the castle. */
export const TOWER = 14;

const [LEAST_GAP, MOST_GAP] = [3, 4.5];
/** Above and below a floor's tallest room. */
const HEADROOM = 1.9;
/** Of a hall, so that its furniture fits. */
const LEAST_HEIGHT = 9;
/** How many floors stand above ground in each tier, from the top. Every tier is a step wider than the last. */
const TIERS = [2, 2, 3];
const STEP = 7;
const FLOORS_ABOVE_GROUND = TIERS.reduce((total, count) => total + count);
/** The height of these pictures, as a share of their width. */
const [ROOF_SHAPE, REACTOR_SHAPE] = [0.36, 0.3];
const REACTOR_WIDTH = 64;
const CAMP: Size = { width: 20, height: 20 };

export const rightOf = ({ x, width }: Box) => x + width;
export const bottomOf = ({ y, height }: Box) => y + height;
export const middleOf = ({ x, y, width, height }: Box) => [x + width / 2, y + height / 2] as const;

export const padded = ({ x, y, width, height }: Box, across: number, down = across): Box => ({
  x: x - across,
  y: y - down,
  width: width + 2 * across,
  height: height + 2 * down,
});

export const overlaps = (a: Box, b: Box) =>
  a.x < rightOf(b) && b.x < rightOf(a) && a.y < bottomOf(b) && b.y < bottomOf(a);

const centred = (y: number, width: number, height: number): Box => ({ x: -width / 2, y, width, height });

export type Row = readonly (Size & { readonly id: string })[];

const widthOf = (row: Row, gap: number) => row.reduce((total, { width }) => total + width + gap, -gap);

const heightOf = (row: Row) => Math.max(...row.map(({ height }) => height)) + 2 * HEADROOM;

/** A floor is as wide as its tier, and a cellar only as wide as it needs. */
function hallWidths(rows: readonly Row[]): number[] {
  const needs = rows.map((row) => widthOf(row, LEAST_GAP) + 2 * BAY);
  const widths: number[] = [];
  for (const count of TIERS) {
    const tier = needs.slice(widths.length, widths.length + count);
    const width = Math.max(...tier, (widths.at(-1) ?? 0) + STEP);
    widths.push(...tier.map(() => width));
  }
  return [...widths, ...needs.slice(widths.length).map((need) => Math.max(need, REACTOR_WIDTH + 2 * BAY))];
}

function furnish(row: Row, hall: Box): Hall {
  const gap = Math.min(MOST_GAP, (hall.width - 2 * BAY - widthOf(row, 0)) / Math.max(1, row.length - 1));
  const left = middleOf(hall)[0] - widthOf(row, gap) / 2;
  const rooms = row.map((room, index) => ({
    ...room,
    x: left + widthOf(row.slice(0, index), gap) + gap,
    y: hall.y + (hall.height - room.height) / 2,
  }));
  return { hall, rooms };
}

function roofOver(hall: Box): Box {
  const { x, width } = padded(hall, WALL / 2);
  return { x, y: -SLAB - width * ROOF_SHAPE, width, height: width * ROOF_SHAPE };
}

/** Stacks the floors, given the rooms of each one's hall and of its wing, from left to right. */
export function layOut(rows: readonly Row[], wingRows: readonly Row[]): Layout {
  const [widths, wingWidths] = [rows, wingRows].map(hallWidths);
  const base = Math.min(FLOORS_ABOVE_GROUND, rows.length) - 1;
  // One wall runs from top to bottom between the halls and the wings.
  const parting = (widths[base] - wingWidths[base]) / 2;
  const floors: Required<Floor>[] = [];
  let y = 0;
  for (const [index, row] of rows.entries()) {
    const height = heightOf([...row, ...wingRows[index]]);
    const hall = { x: parting - WALL / 2 - widths[index], y, width: widths[index], height };
    const wing = { x: parting + WALL / 2, y, width: wingWidths[index], height };
    const span = { ...hall, width: rightOf(wing) - hall.x };
    floors.push({ ...furnish(row, hall), wing: furnish(wingRows[index], wing), span });
    y += height + SLAB;
  }
  const ground = bottomOf(floors[base].span);
  const roofs = [floors[0].hall, floors[0].wing.hall].map(roofOver);
  const top = Math.min(...roofs.map((roof) => roof.y));
  const camp = { ...CAMP, x: rightOf(floors[base].span) + WALL + TOWER + 3, y: ground - CAMP.height };
  const [under] = middleOf(floors[floors.length - 1].hall);
  const reactor = { x: under - REACTOR_WIDTH / 2, y, width: REACTOR_WIDTH, height: REACTOR_WIDTH * REACTOR_SHAPE };
  const reach = Math.max(rightOf(camp), ...floors.flatMap(({ span }) => [-span.x, rightOf(span)]));
  return {
    floors,
    ground,
    storeys: base + 1,
    roofs,
    camp,
    reactor,
    whole: centred(top, 2 * reach, bottomOf(reactor) - top),
  };
}

/** Shares rooms out among floors, in order. Every second floor holds more than the last, so that the keep tapers. */
function rowsOf(rooms: Row): Row[] {
  const lengthOf = (floor: number) => Math.max(2, Math.round(0.7 * Math.sqrt(rooms.length))) + Math.floor(floor / 2);
  const rows: Row[] = [];
  for (let from = 0; from < rooms.length; from += rows[rows.length - 1].length)
    rows.push(rooms.slice(from, from + lengthOf(rows.length)));
  return rows;
}

/** Lays out any number of rooms as one keep, from the top down. The way turns back on itself at every floor. */
export function layOutKeep(rooms: Row): Layout {
  const rows = rowsOf(rooms);
  const floors: Floor[] = [];
  let [y, width] = [0, 0];
  for (const [index, row] of rows.entries()) {
    const needs = rows.slice(index, index + 2).map((each) => widthOf(each, LEAST_GAP) + 2 * BAY);
    if (index % 2 === 0) width = Math.max(...needs, width + 2 * STEP);
    const hall = centred(y, width, Math.max(LEAST_HEIGHT, heightOf(row)));
    floors.push({ ...furnish(index % 2 ? row.toReversed() : row, hall), span: hall });
    y += hall.height + SLAB;
  }
  const roof = roofOver(floors[0].hall);
  const whole = centred(roof.y, width + 2 * (WALL + TOWER), y - roof.y);
  return { floors, ground: y - SLAB, storeys: floors.length, roofs: [roof], whole };
}
