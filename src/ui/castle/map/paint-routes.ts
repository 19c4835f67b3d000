import type { Point } from '../../../sim/grid';
import type { Route } from './routes';
import { INK } from './scenery';

type Coat = readonly [colour: string, width: number, dashes?: number[]];

/** Strokes laid one on another, in cells. Each kind differs in pattern as well as in colour. */
const COATS: Record<Route['kind'], readonly Coat[]> = {
  stairs: [
    [INK, 1.05],
    ['#f0dcb4', 0.8],
    ['#a98a70', 0.8, [0.13, 0.3]],
  ],
  ramp: [
    [INK, 1.05],
    ['#c9803d', 0.8],
    ['#ffd977', 0.2, [0.7, 0.35]],
  ],
  hole: [
    [INK, 0.95],
    ['#4fb3ae', 0.72],
    ['#173640', 0.44],
    ['#bff5ec', 0.2, [0.2, 0.6]],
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
const [LOOP, SAG] = [4, 1.3];
const PULLEY = 0.42;

function bent(points: readonly Point[]): Path2D {
  const path = new Path2D();
  path.moveTo(...points[0]);
  points.slice(1, -1).forEach(([x, y], index) => {
    const [before, after] = [points[index], points[index + 2]];
    const reach = Math.min(...[before, after].map((other) => Math.hypot(other[0] - x, other[1] - y))) / 2;
    path.arcTo(x, y, ...after, Math.min(BEND, reach));
  });
  path.lineTo(...points[points.length - 1]);
  return path;
}

function strung(points: readonly Point[], sag: number): Path2D {
  const path = new Path2D();
  path.moveTo(...points[0]);
  points.slice(1).forEach(([x, y], index) => {
    const [fromX, fromY] = points[index];
    const loops = Math.ceil(Math.hypot(x - fromX, y - fromY) / LOOP);
    const [across, down] = [(x - fromX) / loops, (y - fromY) / loops];
    for (let loop = 1; loop <= loops; loop++) {
      const [endX, endY] = [fromX + across * loop, fromY + down * loop];
      const [sway, droop] = across === 0 ? [(loop % 2 ? sag : -sag) / 2, 0] : [0, sag];
      path.quadraticCurveTo(endX - across / 2 + sway, endY - down / 2 + droop, endX, endY);
    }
  });
  return path;
}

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
    for (const { points } of routes.filter((route) => route.kind === kind)) {
      const isRope = kind.endsWith('rope');
      const path = isRope ? strung(points, kind === 'slack-rope' ? SAG : 0) : bent(points);
      for (const [colour, width, dashes = []] of coats) {
        context.strokeStyle = colour;
        context.lineWidth = width;
        context.setLineDash(dashes);
        context.stroke(path);
      }
      if (isRope) for (const corner of points.slice(1, -1)) paintPulley(context, corner);
    }
  }
  context.setLineDash([]);
}
