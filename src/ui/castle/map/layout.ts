// Where each floor and room goes. Everything is measured in cells, with x = 0 down the middle of the castle.
import type { Size } from '../../../presenter/camera';

export interface Box extends Size {
  readonly x: number;
  readonly y: number;
}

export interface Floor {
  /** The inside of its hall. A slab lies under it, and a wall on either side. */
  readonly hall: Box;
  /** From left to right. */
  readonly rooms: readonly (Box & { readonly id: string })[];
}

export interface Layout {
  readonly floors: readonly Floor[];
  /** The height of the lawn. */
  readonly ground: number;
  readonly roof: Box;
  readonly camp: Box;
  readonly reactor: Box;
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
/** How many floors stand above ground in each tier, from the top. Every tier is a step wider than the last. */
const TIERS = [2, 2, 3];
const STEP = 14;
export const FLOORS_ABOVE_GROUND = TIERS.reduce((total, count) => total + count);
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

type Row = readonly (Size & { readonly id: string })[];

const widthOf = (row: Row, gap: number) => row.reduce((total, { width }) => total + width + gap, -gap);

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

function furnish(row: Row, y: number, width: number): Floor {
  const hall = centred(y, width, Math.max(...row.map(({ height }) => height)) + 2 * HEADROOM);
  const gap = Math.min(MOST_GAP, (width - 2 * BAY - widthOf(row, 0)) / Math.max(1, row.length - 1));
  const left = -widthOf(row, gap) / 2;
  const rooms = row.map((room, index) => ({
    ...room,
    x: left + widthOf(row.slice(0, index), gap) + gap,
    y: y + (hall.height - room.height) / 2,
  }));
  return { hall, rooms };
}

/** Stacks the floors, given each one's rooms from left to right. */
export function layOut(rows: readonly Row[]): Layout {
  const widths = hallWidths(rows);
  const floors: Floor[] = [];
  let y = 0;
  for (const [index, row] of rows.entries()) {
    floors.push(furnish(row, y, widths[index]));
    y = bottomOf(floors[index].hall) + SLAB;
  }
  const { hall } = floors[Math.min(FLOORS_ABOVE_GROUND, floors.length) - 1];
  const ground = bottomOf(hall);
  const roofWidth = widths[0] + 2 * WALL;
  const roof = centred(-SLAB - roofWidth * ROOF_SHAPE, roofWidth, roofWidth * ROOF_SHAPE);
  const camp = { ...CAMP, x: rightOf(hall) + WALL + TOWER + 3, y: ground - CAMP.height };
  const reactor = centred(y, REACTOR_WIDTH, REACTOR_WIDTH * REACTOR_SHAPE);
  const whole = centred(roof.y, Math.max(2 * rightOf(camp), ...widths), bottomOf(reactor) - roof.y);
  return { floors, ground, roof, camp, reactor, whole };
}
