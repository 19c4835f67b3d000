// The course that a link takes: along the slabs and down between rooms, never through a room that it passes.
import type { Point } from '../../../sim/grid';
import { bottomOf, type Floor, type Layout, middleOf, rightOf, roomsOn, SLAB } from './layout';
import type { End, Link } from './links';

export interface Route extends Link {
  /** From the cell where it starts to the cell where it ends, or between the middles of rooms that are next door. */
  readonly points: readonly Point[];
}

export const isRopeLink = ({ kind }: Link) => kind.endsWith('rope');

/** Where links run side by side, in cells from the middle of a slab or a gap. Ropes hang under the slab. */
const LANES = { slab: [-0.35, 0.35, -1.05, 1.05], ceiling: [1.9, 2.35, 1.45], gap: [0, -0.75, 0.75] };

/** Hands out the lane that has least in it over a stretch. Links of one kind to one room share theirs. */
class Traffic {
  private readonly taken: { way: string; link: Link; lane: number; from: number; to: number }[] = [];

  laneFor(link: Link, kind: keyof typeof LANES, storey: number, ...ends: [number, number]): number {
    const way = `${kind} ${storey}`;
    const [from, to] = [Math.min(...ends) - 1, Math.max(...ends) + 1];
    const alongside = this.taken.filter((other) => other.way === way && other.from < to && from < other.to);
    const isFellow = (other: Link) => !isRopeLink(link) && other.kind === link.kind && other.to.room === link.to.room;
    const load = (lane: number) =>
      alongside
        .filter((other) => other.lane === lane)
        .map((other) => (isFellow(other.link) ? -0.1 : Math.min(to, other.to) - Math.max(from, other.from)))
        .reduce((total, length) => total + length, 0);
    const [lane] = LANES[kind].toSorted((a, b) => load(a) - load(b));
    this.taken.push({ way, link, lane, from, to });
    return lane;
  }
}

function locate({ floors }: Layout, { room, at: [x, y] }: End) {
  const storey = floors.findIndex((floor) => roomsOn(floor).some(({ id }) => id === room));
  const rooms = roomsOn(floors[storey]);
  const index = rooms.findIndex(({ id }) => id === room);
  const box = rooms[index];
  return { storey, index, box, point: [box.x + x + 0.5, box.y + y + 0.5] as Point };
}

type Located = ReturnType<typeof locate>;

function nearestGap({ rooms }: Floor, x: number): number {
  const between = rooms.slice(1).map((room, index) => (rightOf(rooms[index]) + room.x) / 2);
  const gaps = [rooms[0].x - 1.5, ...between, rightOf(rooms[rooms.length - 1]) + 1.5];
  return gaps.sort((a, b) => Math.abs(a - x) - Math.abs(b - x))[0];
}

function descend({ floors }: Layout, traffic: Traffic, link: Link, upper: Located, lower: Located): Point[] {
  const points = [upper.point];
  const lastSlab = Math.max(upper.storey, lower.storey - 1);
  for (let storey = upper.storey; storey <= lastSlab; storey++) {
    const [x] = points[points.length - 1];
    let [next] = lower.point;
    if (storey < lastSlab) {
      const gap = nearestGap(floors[storey + 1], x + (next - x) / (lastSlab - storey + 1));
      next = gap + traffic.laneFor(link, 'gap', storey + 1, gap, gap);
    }
    const lane = traffic.laneFor(link, isRopeLink(link) ? 'ceiling' : 'slab', storey, x, next);
    const y = bottomOf(floors[storey].hall) + SLAB / 2 + lane;
    points.push([x, y], [next, y]);
  }
  return [...points, lower.point];
}

export function routesOf(layout: Layout, links: readonly Link[]): Route[] {
  const traffic = new Traffic();
  return links.map((link) => {
    const { kind } = link;
    const [from, to] = [locate(layout, link.from), locate(layout, link.to)];
    const isNextDoor = from.storey === to.storey && Math.abs(from.index - to.index) === 1;
    if (isNextDoor && (kind === 'stairs' || kind === 'ramp'))
      return { ...link, points: [middleOf(from.box), middleOf(to.box)] };
    const points =
      from.storey > to.storey
        ? descend(layout, traffic, link, to, from).reverse()
        : descend(layout, traffic, link, from, to);
    return { ...link, points };
  });
}
