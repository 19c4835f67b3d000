import type { Thing } from '../../../sim/castle/things';
import { DIRECTIONS, FACINGS, OFFSETS, opposite } from '../../../sim/grid';
import { pick, type Random } from '../../../sim/random';
import { type CastleLevel, castle } from '../game';
import { GLYPHS, type Recipe } from './recipes';

/** A room is cut out of a square of solid wall, with space to spare all round. */
const SIDE = 19;
const MIDDLE = 8 * SIDE + 8;
/** No hall is longer or wider than this, so that a room suits a phone. */
const LONGEST = 6;
const STEPS = OFFSETS.map(([across, down]) => down * SIDE + across);
export const WALL: readonly Thing[] = [{ kind: 'wall' }];

/** A room without its player and loose pieces. They may start on the cells of `inside`. */
export interface Sketch {
  readonly level: CastleLevel;
  readonly inside: readonly number[];
  /** The cells of its nooks and its way out, which stay as they are. */
  readonly fixed: readonly number[];
}

type Floor = Map<number, Thing[]>;

const upTo = (random: Random, least: number, most: number) => least + Math.floor(random() * (most - least + 1));

const rectangle = (corner: number, width: number, height: number) =>
  Array.from({ length: width * height }, (_, index) => corner + Math.floor(index / width) * SIDE + (index % width));

/** The cells of a motif, each with how far it is along its row and across the rows. */
const cellsOf = (motif: string) =>
  motif
    .split('|')
    .flatMap((row, across) =>
      row
        .split(' ')
        .flatMap((cell, along) => (cell === '#' ? [] : [{ along, across, glyphs: [...cell.replace('.', '')] }])),
    );

function isCompact(cells: readonly number[]) {
  const spread = (values: number[]) => Math.max(...values) - Math.min(...values);
  const lines = [cells.map((cell) => cell % SIDE), cells.map((cell) => Math.floor(cell / SIDE))];
  return lines.every((values) => spread(values) < LONGEST);
}

/** Overlapping rectangles make Ls, Ts, steps and loops, which look built as a scatter of walls does not. */
function drawHall(random: Random, size: number): number[] {
  let hall = rectangle(MIDDLE, upTo(random, 2, 3), upTo(random, 2, 3));
  while (hall.length < size) {
    const [width, height] = [upTo(random, 1, 4), upTo(random, 1, 4)];
    const corner = pick(random, hall) - pick(random, rectangle(0, width, height));
    const grown = [...new Set([...hall, ...rectangle(corner, width, height)])];
    if (grown.length <= size + 1 && isCompact(grown)) hall = grown;
  }
  const middles = hall.filter((cell) => rectangle(cell - SIDE - 1, 3, 3).every((near) => hall.includes(near)));
  const pillar = random() < 0.5 ? pick(random, middles) : undefined;
  return hall.filter((cell) => cell !== pillar);
}

/** Lays a motif from some bare cell, turned and mirrored in some way that fits. It says whether there was any. */
function lay(random: Random, floor: Floor, motif: string, fits: (cells: number[]) => boolean): boolean {
  const parts = cellsOf(motif);
  const turn = pick(random, [1, 3]);
  const cellsFrom = (first: number, direction: number) =>
    parts.map(({ along, across }) => first + along * STEPS[direction] + across * STEPS[(direction + turn) % 4]);
  const places = [...floor]
    .filter(([, things]) => things.length === 0)
    .flatMap(([first]) => DIRECTIONS.map((direction) => ({ direction, cells: cellsFrom(first, direction) })))
    .filter(({ cells }) => fits(cells));
  if (places.length === 0) return false;
  const { cells, direction } = pick(random, places);
  const thingFor = (glyph: string) => {
    const thing = GLYPHS[glyph];
    return thing.kind === 'coil' ? { ...thing, facing: FACINGS[opposite(direction)] } : thing;
  };
  for (const [index, cell] of cells.entries()) floor.set(cell, parts[index].glyphs.map(thingFor));
  return true;
}

function trySketch(random: Random, { size, way, inlays = [], nooks = [] }: Recipe): Sketch | undefined {
  const hall = drawHall(random, size);
  const floor: Floor = new Map(hall.map((cell) => [cell, []]));
  const isBare = (cells: number[]) => cells.every((cell) => floor.get(cell)?.length === 0);
  const isWalledIn = ([from, ...cells]: number[]) =>
    hall.includes(from) &&
    cells.every((cell) => [0, ...STEPS].every((step) => cell + step === from || !floor.has(cell + step)));
  if (!inlays.every((motif) => lay(random, floor, motif, isBare))) return undefined;
  const beforeNooks = new Map(floor);
  if (!nooks.every((motif) => lay(random, floor, motif, isWalledIn))) return undefined;
  const inside = [...floor.keys()];
  if (!lay(random, floor, `. ${way} >`, isWalledIn)) return undefined;
  const fixed = [...floor.keys()].filter((cell) => floor.get(cell)?.length !== beforeNooks.get(cell)?.length);
  const cells = Array.from({ length: SIDE * SIDE }, (_, cell) => floor.get(cell) ?? WALL);
  return { level: { game: castle, details: {}, width: SIDE, height: SIDE, cells }, inside, fixed };
}

export function sketchRoom(random: Random, recipe: Recipe): Sketch {
  for (;;) {
    const sketch = trySketch(random, recipe);
    if (sketch) return sketch;
  }
}

/** Swaps what is on two cells of the hall, or moves one of them to the hall's edge. */
export function varySketch(random: Random, { level, inside, fixed }: Sketch): Sketch {
  const isFree = (cell: number) => [0, ...STEPS].every((step) => !fixed.includes(cell + step));
  const hall = inside.filter((cell) => !fixed.includes(cell));
  for (;;) {
    const one = pick(random, hall);
    const other = pick(random, hall) + pick(random, [0, ...STEPS]);
    const isMoved = !hall.includes(other);
    if (isMoved ? !isFree(one) || !isFree(other) : level.cells[one].length === 0 || one === other) continue;
    if (isMoved && !isCompact([...hall, other])) continue;
    const cells = level.cells.with(one, level.cells[other]).with(other, level.cells[one]);
    return { level: { ...level, cells }, inside: isMoved ? inside.with(inside.indexOf(one), other) : inside, fixed };
  }
}
