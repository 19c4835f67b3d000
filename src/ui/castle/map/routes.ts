// The course that a link takes: along the slabs and down between rooms, never through a room that it passes.
import type { Point } from '../../../sim/grid';
import { bottomOf, type Floor, type Layout, middleOf, rightOf, SLAB } from './layout';
import type { End, Link } from './links';

export interface Route {
  readonly kind: Link['kind'];
  /** From the cell where it starts to the cell where it ends. */
  readonly points: readonly Point[];
}

/** Where links run side by side: from the middle of a slab or of a gap, in cells. */
const LANES = [0, -0.85, 0.85];

/** Hands out the lane of a slab or gap that has least in it over a stretch. */
class Traffic {
  private readonly taken: { way: string; lane: number; from: number; to: number }[] = [];

  laneOn(way: string, ...ends: [number, number]): number {
    const [from, to] = [Math.min(...ends), Math.max(...ends)];
    const alongside = this.taken.filter((other) => other.way === way && other.from <= to && from <= other.to);
    const load = (lane: number) => alongside.filter((other) => other.lane === lane).length;
    const [lane] = LANES.toSorted((a, b) => load(a) - load(b));
    this.taken.push({ way, lane, from, to });
    return lane;
  }
}

function locate({ floors }: Layout, { room, at: [x, y] }: End) {
  const storey = floors.findIndex(({ rooms }) => rooms.some(({ id }) => id === room));
  const index = floors[storey].rooms.findIndex(({ id }) => id === room);
  const box = floors[storey].rooms[index];
  return { storey, index, box, point: [box.x + x + 0.5, box.y + y + 0.5] as Point };
}

type Located = ReturnType<typeof locate>;

function nearestGap({ rooms }: Floor, x: number): number {
  const between = rooms.slice(1).map((room, index) => (rightOf(rooms[index]) + room.x) / 2);
  const gaps = [rooms[0].x - 1.5, ...between, rightOf(rooms[rooms.length - 1]) + 1.5];
  return gaps.sort((a, b) => Math.abs(a - x) - Math.abs(b - x))[0];
}

function descend({ floors }: Layout, traffic: Traffic, upper: Located, lower: Located): Point[] {
  const points = [upper.point];
  const lastSlab = Math.max(upper.storey, lower.storey - 1);
  for (let storey = upper.storey; storey <= lastSlab; storey++) {
    const [x] = points[points.length - 1];
    let [next] = lower.point;
    if (storey < lastSlab) {
      const gap = nearestGap(floors[storey + 1], x + (next - x) / (lastSlab - storey + 1));
      next = gap + traffic.laneOn(`gap ${storey + 1}`, gap, gap);
    }
    const y = bottomOf(floors[storey].hall) + SLAB / 2 + traffic.laneOn(`slab ${storey}`, x, next);
    points.push([x, y], [next, y]);
  }
  return [...points, lower.point];
}

export function routesOf(layout: Layout, links: readonly Link[]): Route[] {
  const traffic = new Traffic();
  return links.map(({ kind, ...ends }) => {
    const [from, to] = [locate(layout, ends.from), locate(layout, ends.to)];
    const isNextDoor = from.storey === to.storey && Math.abs(from.index - to.index) === 1;
    if (isNextDoor && (kind === 'stairs' || kind === 'ramp'))
      return { kind, points: [middleOf(from.box), middleOf(to.box)] };
    const points =
      from.storey > to.storey ? descend(layout, traffic, to, from).reverse() : descend(layout, traffic, from, to);
    return { kind, points };
  });
}
