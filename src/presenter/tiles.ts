import { type Grid, hasKind, indexAt, type Point } from '../sim/grid';
import { scramble } from '../sim/random';

type Terrain = 'outside' | 'floor' | 'wall' | 'low-wall' | 'water';

/** Draws a sprite of the floor's sheet on the current cell, or a share of a cell down and to the right of it. */
export type Stamp = (name: string, shift?: number) => void;

const CORNERS = [
  ['nw', -1, -1],
  ['ne', 1, -1],
  ['sw', -1, 1],
  ['se', 1, 1],
] as const;

const SHADOW_REACH = 0.14;
/** Along a wall: a lamp, a gap, something hung, a gap. */
export const PROP_RHYTHM = 4;
/** Down a side wall of a room with power, there are works on one cell in this many. */
export const SIDE_RHYTHM = 3;

const chance = (x: number, y: number, sides: number, salt = 0) => scramble(x * 7919 + y * 104729 + salt) % sides;

/** Chooses the sprites of a room's terrain. A cell's look depends only on its place and its neighbours. */
export class Tiles {
  private readonly terrain: Terrain[];

  constructor(
    readonly plan: Grid,
    /** Which walls carry something that matters, and so go without ornament. */
    private readonly isTaken: (at: Point) => boolean = () => false,
    private readonly isPowered = false,
  ) {
    const kinds = ['outside', 'wall', 'low-wall', 'water'] as const;
    this.terrain = plan.cells.map((things) =>
      hasKind(things, 'secret-door', 'coil') ? 'wall' : (kinds.find((kind) => hasKind(things, kind)) ?? 'floor'),
    );
  }

  /** In cells: how much further lamplight reaches than a picture's stamps otherwise may. */
  get spill() {
    return this.isPowered ? 1 : 0;
  }

  /** Makes a secret door floor or wall, and says whether that changed it. */
  setOpen(at: Point, open: boolean): boolean {
    const index = indexAt(this.plan, at);
    const before = this.terrain[index];
    this.terrain[index] = open ? 'floor' : 'wall';
    return before !== this.terrain[index];
  }

  /** Coats of paint, each to be laid on every cell before the next. */
  readonly coats: ((x: number, y: number, stamp: Stamp) => void)[] = [
    (x, y, stamp) => this.lay(x, y, stamp),
    (x, y, stamp) => this.isPowered && this.shedLight(x, y, stamp),
    (x, y, stamp) => this.pour(x, y, stamp),
    (x, y, stamp) => this.castShadow(x, y, stamp),
    (x, y, stamp) => this.build(x, y, stamp),
    (x, y, stamp) => this.furnish(x, y, stamp),
    (x, y, stamp) => this.isPowered && this.electrify(x, y, stamp),
  ];

  private at(x: number, y: number): Terrain {
    const { width, height } = this.plan;
    return x < 0 || y < 0 || x >= width || y >= height ? 'outside' : this.terrain[y * width + x];
  }

  private isRoom(x: number, y: number) {
    const terrain = this.at(x, y);
    return terrain !== 'wall' && terrain !== 'outside';
  }

  private lay(x: number, y: number, stamp: Stamp) {
    const terrain = this.at(x, y);
    // Floor shows round the rounded corner of a wall.
    const isSeen = this.isRoom(x, y) || CORNERS.some(([, dx, dy]) => this.isRoom(x + dx, y) && this.isRoom(x, y + dy));
    if (terrain === 'outside' || !isSeen) return;
    stamp(`floor-${((x + y) & 1) + (chance(x, y, 5) === 0 ? 2 : 0)}`);
    if (this.isPowered) stamp('evening');
    if (terrain !== 'wall' && this.at(x, y + 1) === 'outside') stamp('brink');
  }

  private pour(x: number, y: number, stamp: Stamp) {
    if (this.at(x, y) !== 'water') return;
    this.join(x, y, stamp);
    stamp(`${this.isPowered ? 'steam' : 'waves'}-${chance(x, y, 3)}`);
  }

  private castShadow(x: number, y: number, stamp: Stamp) {
    if (this.at(x, y) !== 'wall') return;
    if (this.isRoom(x + 1, y) || this.isRoom(x, y + 1) || this.isRoom(x + 1, y + 1)) stamp('wall-shadow', SHADOW_REACH);
  }

  private build(x: number, y: number, stamp: Stamp) {
    const terrain = this.at(x, y);
    if (terrain !== 'wall' && terrain !== 'low-wall') return;
    this.join(x, y, stamp);
    const hasFace = this.at(x, y + 1) !== terrain;
    if (terrain === 'low-wall') {
      stamp(hasFace ? 'low-top' : 'low-link');
      if (hasFace) stamp('low-face');
    } else if (hasFace) {
      stamp(`face-${chance(x, y, 3)}`);
      stamp('top-0');
      if (this.at(x, y + 1) === 'outside') stamp('dusk');
    } else {
      stamp(`top-${1 + chance(x, y, 2)}`);
    }
  }

  private furnish(x: number, y: number, stamp: Stamp) {
    if (this.at(x, y) !== 'wall' || this.isTaken([x, y])) return;
    const beat = (x + y) % PROP_RHYTHM;
    // With a prop on it, a lone block would pass for a chest.
    const hasRoomForProp = this.isRoom(x, y + 1) && (this.at(x - 1, y) === 'wall' || this.at(x + 1, y) === 'wall');
    if (hasRoomForProp && beat === 2) {
      stamp('glow');
      stamp('lamp');
    } else if (hasRoomForProp && (beat === 0 || chance(x, y, 3, 1) === 0)) {
      stamp(`hanging-${(x + Math.floor(y / 2)) % 3}`);
    } else if (chance(x, y, 4, 2) === 0 && this.at(x, y + 1) === 'wall' && !this.isRoom(x, y - 1)) {
      stamp(`ornament-${(x + y) & 1}`);
    }
  }

  /** Laid before water and walls, so that it falls on the floor and leaves those easy to read. */
  private shedLight(x: number, y: number, stamp: Stamp) {
    if (this.at(x, y) !== 'wall') return;
    if (this.isRoom(x, y + 1) && (x + y) % 2 === 0) stamp('lamplight');
    else if (this.at(x, y + 1) === 'wall' && (x + y) % SIDE_RHYTHM === 0) stamp('sidelight');
  }

  private electrify(x: number, y: number, stamp: Stamp) {
    if (this.at(x, y) === 'wall' && this.at(x, y + 1) !== 'wall' && !this.isTaken([x, y])) stamp('festoon');
  }

  private join(x: number, y: number, stamp: Stamp) {
    const terrain = this.at(x, y);
    for (const [corner, dx, dy] of CORNERS) {
      const [beside, beyond] = [this.at(x + dx, y) === terrain, this.at(x, y + dy) === terrain];
      const closed = this.at(x + dx, y + dy) === terrain ? 'none' : 'inner';
      stamp(`${terrain}-${corner}-${beside ? (beyond ? closed : 'end') : beyond ? 'side' : 'outer'}`);
    }
  }
}
