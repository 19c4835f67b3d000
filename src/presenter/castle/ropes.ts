import type { Container } from 'pixi.js';
import { GATES, isRope, POWER, type RoomPlan, SIGNAL_SOURCES } from '../../sim/castle/things';
import { clamp, FACINGS, type Facing, findAll, hasKind, indexAt, type Point, thingsAt } from '../../sim/grid';
import { CELL } from '../art';
import { nodeAt, offsetOf, pointKey, setTexture, shifted } from '../kit';
import type { CastleKit } from './kit';
import { isGolden, type Neighbours, showsRope } from './neighbours';
import { angleOf, sign } from './signs';

/** How far a rope runs on beyond the room, in cells. */
const TAIL = 0.3;
const [SIGN_HEIGHT, PULLEY_REACH] = [0.4, 0.48];
/** What a run costs beyond its length, in cells: for leaving on the wrong side, and for each thing that it crosses. */
const [WRONG_SIDE, CROSSING, SHARING] = [1.5, 2, 20];

const stuffOf = (rope: string) => (rope === POWER ? 'power' : isGolden(rope) ? 'gold' : 'rope');

export const ropeEmblem = (rope: string, neighbours: Neighbours) =>
  rope === POWER ? 'power' : `${stuffOf(rope)}-${neighbours.emblemOf(rope)}`;

/** The cells in a straight line from one to the edge of the room. */
function runFrom(plan: RoomPlan, from: Point, way: Facing): Point[] {
  const next = shifted(from, offsetOf(way), 1);
  return indexAt(plan, next) < 0 || hasKind(thingsAt(plan, next), 'outside')
    ? [from]
    : [from, ...runFrom(plan, next, way)];
}

/** A rope from its source or gate to a pulley on the outer wall, where signs say which rooms it goes on to. */
export class Rope {
  private readonly lengths;
  isTaut = false;

  constructor(
    private readonly kit: CastleKit,
    layer: Container,
    private readonly stuff: string,
    [[x, y], ...rest]: readonly Point[],
    way: Facing,
  ) {
    const node = nodeAt(layer, [x + 0.5, y + 0.5]);
    node.rotation = angleOf(way);
    this.lengths = [0, ...rest].map((_, index) => kit.draw(node, `${stuff}-slack`, index * CELL));
    this.lengths[rest.length].scale.x = 0.5 + TAIL;
  }

  /** `twang` swells it for a moment. */
  draw(twang = 0) {
    for (const length of this.lengths) {
      setTexture(length, this.kit.things.texture(`${this.stuff}-${this.isTaut ? 'taut' : 'slack'}`));
      length.scale.y = 1 + twang;
    }
  }
}

/** Lays each of a room's ropes along the shortest clear run out of it. One on a secret gives nothing away. */
export function layRopes(kit: CastleKit, plan: RoomPlan, neighbours: Neighbours, layer: Container, signs: Container) {
  const ropes = new Map<string, Rope>();
  const taken = new Set<string>();
  const ties = findAll(plan, ...SIGNAL_SOURCES, ...GATES).filter(({ thing }) => showsRope(thing));
  const costOf = (at: Point) =>
    1 +
    SHARING * Number(taken.has(pointKey(at))) +
    CROSSING * thingsAt(plan, at).filter(({ kind }) => !['wall', 'water', 'low-wall'].includes(kind)).length;

  for (const name of new Set(ties.map(({ thing }) => thing.group).filter(isRope))) {
    const ends = name === POWER ? [{ id: 'reactor', way: 'down' as const }] : neighbours.endsOf(name);
    const own = ties.filter(({ thing }) => thing.group === name);
    const sources = own.filter(({ thing }) => thing.kind !== 'gate');
    const runs = (sources.length > 0 ? sources : own).flatMap(({ at }) =>
      FACINGS.map((way) => {
        const cells = runFrom(plan, at, way);
        const cost = cells.slice(1).reduce((sum, cell) => sum + costOf(cell), way === ends[0]?.way ? 0 : WRONG_SIDE);
        return { way, cells, cost: cost + SHARING * Number(!hasKind(thingsAt(plan, cells[cells.length - 1]), 'wall')) };
      }),
    );
    const [{ way, cells }] = runs.toSorted((a, b) => a.cost - b.cost);
    for (const cell of cells) taken.add(pointKey(cell));

    const [x, y] = cells[cells.length - 1];
    // Signs hang beside a rope that runs up or down the board, so as not to hide it.
    const isUpright = way === 'up' || way === 'down';
    const isFree = (at: Point) => hasKind(thingsAt(plan, at), 'wall') && !taken.has(pointKey(at));
    const side = (isUpright && [1, -1].find((across) => isFree([x + across, y]))) || 0;
    taken.add(pointKey([x + side, y]));
    const hub: Point = [x + 0.5, y + (way === 'up' ? 0.25 : way === 'down' ? 0.62 : 0.5)];
    const pulley = nodeAt(signs, hub);
    kit.draw(pulley, 'pulley');
    kit.draw(pulley, `emblem-${ropeEmblem(name, neighbours)}`, 0, 0, 0.9);
    ropes.set(name, new Rope(kit, layer, stuffOf(name), cells, way));
    // They stack away from the nearer edge of the board.
    const stacking = y < plan.height / 2 ? 1 : -1;
    ends.forEach(({ id, way }, row) => {
      const drop = stacking * ((side === 0 ? PULLEY_REACH : 0) + row * SIGN_HEIGHT);
      const board = sign(kit, signs, [hub[0], hub[1] + drop], id, way);
      const half = board.width / 2;
      board.x = clamp(board.x + side * (half + 28), half, plan.width * CELL - half);
    });
  }
  return ropes;
}
