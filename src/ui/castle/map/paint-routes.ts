import type { Point } from '../../../sim/grid';
import { isRopeLink, type Route } from './routes';
import { INK } from './scenery';

type Coat = readonly [colour: string, width: number, dashes?: number[]];

/** Strokes laid one on another, in cells. Each kind differs in pattern as well as in colour. */
const COATS: Record<Route['kind'], readonly Coat[]> = {
  stairs: [
    [INK, 0.8],
    ['#e6d0a8', 0.6],
    ['#b59778', 0.6, [0.11, 0.26]],
  ],
  ramp: [
    [INK, 0.8],
    ['#d0792f', 0.6],
    ['#ffd977', 0.16, [0.6, 0.3]],
  ],
  hole: [
    [INK, 0.8],
    ['#4fb3ae', 0.6],
    ['#173640', 0.34],
    ['#bff5ec', 0.16, [0.16, 0.5]],
  ],
  'slack-rope': [
    [INK, 0.4],
    ['#c2a37c', 0.22],
    ['#7d6248', 0.22, [0.07, 0.22]],
  ],
  'taut-rope': [
    [INK, 0.44],
    ['#ffd23f', 0.26],
    ['#c9741c', 0.26, [0.07, 0.22]],
  ],
};

const BEND = 0.8;
/** A slack rope hangs in loops of about this length and depth. */
const [LOOP, SAG] = [4, 1.1];
const PULLEY = 0.36;

function bent(points: readonly Point[]): string {
  const corners = points.slice(1, -1).map(([x, y], index) => {
    const [before, after] = [points[index], points[index + 2]].map(([otherX, otherY]) => {
      const share = Math.min(0.5, BEND / Math.hypot(otherX - x, otherY - y));
      return [x + (otherX - x) * share, y + (otherY - y) * share];
    });
    return `L${before}Q${x},${y} ${after}`;
  });
  return `M${points[0]}${corners.join('')}L${points.at(-1)}`;
}

function strung(points: readonly Point[], sag: number): string {
  const stretches = points.slice(1).flatMap(([x, y], index) => {
    const [across, down] = [x - points[index][0], y - points[index][1]];
    const loops = Math.ceil(Math.hypot(across, down) / LOOP);
    return Array.from({ length: loops }, (_, loop) => {
      const [sway, droop] = across === 0 ? [(loop % 2 ? sag : -sag) / 2, 0] : [0, sag];
      return `q${across / loops / 2 + sway},${down / loops / 2 + droop} ${across / loops},${down / loops}`;
    });
  });
  return `M${points[0]}${stretches.join('')}`;
}

/** As SVG path data. */
export const pathOf = (route: Route) =>
  isRopeLink(route) ? strung(route.points, route.kind === 'slack-rope' ? SAG : 0) : bent(route.points);

function paintPulley(context: CanvasRenderingContext2D, [x, y]: Point) {
  for (const [colour, radius] of [
    [INK, PULLEY],
    ['#aab6c4', PULLEY - 0.1],
    [INK, 0.1],
  ] as const) {
    context.fillStyle = colour;
    context.beginPath();
    context.arc(x, y, radius, 0, 2 * Math.PI);
    context.fill();
  }
}

/** They go under the rooms, so each is seen to come out of the wall nearest the cell that it starts from. */
export function paintRoutes(context: CanvasRenderingContext2D, routes: readonly Route[]) {
  for (const [kind, coats] of Object.entries(COATS)) {
    const ofKind = routes.filter((route) => route.kind === kind);
    // A coat goes on them all before the next, so that those which share a lane are seen to join.
    for (const [colour, width, dashes = []] of coats) {
      context.strokeStyle = colour;
      context.lineWidth = width;
      context.setLineDash(dashes);
      for (const route of ofKind) context.stroke(new Path2D(pathOf(route)));
    }
    for (const { points } of ofKind.filter(isRopeLink))
      for (const corner of points.slice(1, -1)) paintPulley(context, corner);
  }
  context.setLineDash([]);
}
