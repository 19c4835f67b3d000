import { easeBounceOut } from 'd3-ease';
import { Container } from 'pixi.js';
import { stairsBehind } from '../../sim/castle/passages';
import type { RoomPlan, Thing } from '../../sim/castle/things';
import { clamp, findAll, hasKind, indexAt, type Point, samePoint, thingsAt } from '../../sim/grid';
import { CELL } from '../art';
import { nodeAt, place } from '../kit';
import { drawSinking } from './going';
import { landingOf } from './passages';
import type { CastleTimeline, EventOf } from './timeline';

const SHOWN_MS = 2000;
/** Shares of that time: to open, for the object to come to rest, and to fade. */
const [OPENING, DROPPING, FADING] = [0.07, 0.32, 0.12];
/** In cells: half the card, and the size of one of its own. */
const [HALF_WIDTH, HALF_HEIGHT, SMALL] = [1.5, 1.2, 0.56];
const STEPS_AWAY = [0, -2.1, 2.1, -3.1, 3.1];
const TERRAINS = ['wall', 'low-wall', 'water'];
const UNSEEN = [...TERRAINS, 'player', 'spawn', 'trigger', 'tower'];

function spriteOf(thing: Thing) {
  if ('ramp' in thing && thing.ramp) return thing.kind.replace('stairs', 'ramp');
  return thing.kind === 'plate' && thing.heavy ? 'heavy-plate' : thing.kind;
}

/** The cells round a landing, five by three, as the room was built. */
function drawSurroundings({ scene: { kit } }: CastleTimeline, parent: Container, plan: RoomPlan, [x, y]: Point) {
  for (const down of [-1, 0, 1]) {
    for (const across of [-2, -1, 0, 1, 2]) {
      const at: Point = [x + across, y + down];
      const things = thingsAt(plan, at);
      if (indexAt(plan, at) < 0 || hasKind(things, 'outside')) continue;
      const node = nodeAt(parent, [across, down]);
      const isSecret =
        hasKind(things, 'secret-door') ||
        findAll(plan, 'secret-door').some((door) => stairsBehind(plan, door.at).some((cell) => samePoint(cell, at)));
      kit.draw(
        node,
        `inset-${isSecret || hasKind(things, 'tower') ? 'wall' : (TERRAINS.find((kind) => things.some((thing) => thing.kind === kind)) ?? 'floor')}`,
      );
      // A treasure may have been taken since.
      for (const thing of isSecret ? [] : things)
        if (!UNSEEN.includes(thing.kind) && thing.kind !== 'treasure') kit.draw(node, spriteOf(thing));
    }
  }
}

/** The middle of the card: on the board, as near to the hole as it can be without hiding that or him. */
function spotFor({ width, height }: RoomPlan, hole: Point, hero: Point): Point {
  const within = (at: number, half: number, size: number) =>
    clamp(at, Math.min(half, size / 2), Math.max(size - half, size / 2));
  const spots = STEPS_AWAY.flatMap((down) =>
    STEPS_AWAY.map(
      (across): Point => [
        within(hole[0] + 0.5 + across, HALF_WIDTH, width),
        within(hole[1] + 0.5 + down, HALF_HEIGHT, height),
      ],
    ),
  );
  const hides = ([x, y]: Point, cell: Point) =>
    Math.abs(cell[0] + 0.5 - x) < HALF_WIDTH + 0.5 && Math.abs(cell[1] + 0.5 - y) < HALF_HEIGHT + 0.5;
  const cost = (spot: Point) =>
    100 * [hole, hero].filter((cell) => hides(spot, cell)).length +
    Math.hypot(spot[0] - hole[0] - 0.5, spot[1] - hole[1] - 0.5);
  return spots.toSorted((a, b) => cost(a) - cost(b))[0];
}

/** For a moment, a window on the room below, in which the object is seen to land. */
export function showLanding(
  timeline: CastleTimeline,
  { at, what, hole }: EventOf<'fell'>,
  frame: Container,
  delay: number,
) {
  const { kit, neighbours, room, effects, hero } = timeline.scene;
  const below = landingOf(hole, neighbours);
  if (!below) return;
  const card = new Container();
  kit.draw(card, 'inset-card');
  kit.write(card, [below.id, below.title].filter(Boolean).join(' · '), 270).y = -89;
  const window = nodeAt(card, [-SMALL / 2, 0.235 - SMALL / 2], CELL);
  window.scale.set(SMALL);
  drawSurroundings(timeline, window, below.plan, below.at);
  const isWet = hasKind(thingsAt(below.plan, below.at), 'water');
  const front = nodeAt(window, [0, 0], 2 * CELL);
  kit.draw(front, 'hint-ring');
  const object = kit.draw(front, what);
  const sinks = isWet && what === 'heavy';

  place(card, spotFor(room.plan, at, hero.at));

  const { reducedMotion } = kit.stage;
  timeline.run({
    delay,
    duration: SHOWN_MS,
    lingers: true,
    start: () => frame.addChild(card),
    update(progress) {
      const dropped = reducedMotion ? 1 : clamp((progress - OPENING) / DROPPING, 0, 1);
      card.alpha = Math.min(1, progress / OPENING, (1 - progress) / FADING);
      object.y = -CELL * (1 - (sinks ? Math.min(1, 3 * dropped) ** 2 : easeBounceOut(dropped)));
      if (sinks && dropped > 1 / 3) drawSinking(kit, object, (3 * dropped - 1) / 2);
    },
    done: () => frame.removeFromParent(),
  });
  effects.soundOfCrossing(isWet ? 'far-splash' : 'far-thud', delay + SHOWN_MS * (OPENING + DROPPING / 3));
}
