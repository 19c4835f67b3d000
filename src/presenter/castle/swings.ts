// The swing, and what its blow does.
import { easeBackOut, easeQuadIn, easeQuadOut, easeSinInOut, easeSinOut } from 'd3-ease';
import type { PieceType } from '../../sim/castle/piece-types';
import { clamp, type Point, samePoint } from '../../sim/grid';
import { between, facingTowards, hump, mix, offsetOf, pointKey, shifted, wobble } from '../kit';
import { dispose } from './going';
import type { Pose } from './hero';
import { blend, type Perch, type PieceSprite } from './piece-sprite';
import { arrive, slide } from './steps';
import { type CastleTimeline, type EventOf, SWING_MS } from './timeline';

/** Shares of the sweep: how far back he winds up, where he turns, and where the piece meets what is in its way. */
const [WOUND, TURNING, CONTACT] = [-0.07, 0.46, 0.7];
/** Past this share he would be pulled off his feet. */
const FULL_STRETCH = 1.22;
/** Over a corner in front of him, and over one behind, which is already drawn higher. */
const [NEAR_LIFT, FAR_LIFT] = [30, 12];
const [WIND_MS, FOLLOW_MS, KNOCK_MS, REBOUND_MS, SPRING_MS] = [80, 150, 230, 240, 320];
/** After a blow has reached the end of its line: until the swing gives up, or until something in the line does. */
const [HIT_MS, SQUEEZE_MS, FUSE_MS] = [70, 130, 300];
/** Keys that fuse give more, until the weights on each side all but meet; and are pressed this flat. */
const [FUSING_GIVE, FUSED] = [1.36, 0.55];
/** In cells: how far one squeezed thing gives, and how far a whole line does. */
const [GIVE, MOST_GIVE] = [0.56, 0.85];

const blowOf = (timeline: CastleTimeline): Point => shifted([0, 0], offsetOf(timeline.faced), -1);

/** A squash that flattens a thing against a blow that runs this way. */
const against = ([across]: Point, amount: number) => (across ? -amount : amount);

/** The way round `centre` from one cell to the next: out over the corner, and then straight along the blow. */
export function sweep(centre: Point, from: Point, to: Point, share: number): Point {
  let points = [from, shifted(from, shifted(to, centre, -1), 0.9), shifted(to, shifted(from, centre, -1), 1.15), to];
  while (points.length > 1) points = points.slice(1).map((point, index) => between(points[index], point, share));
  return points[0];
}

/** Winds up and sweeps a piece as far as its blow. Returns a way to draw the two of them at any share of the sweep. */
function strike(timeline: CastleTimeline, piece: PieceSprite, aim: Point) {
  const { scene, origin, faced } = timeline;
  const side = facingTowards(origin, aim);
  const [[x, y], [across, down]] = [faced, side].map(offsetOf);
  const spin = x * down - y * across;
  const [from, to] = [piece.perch, piece.perchOn(aim, scene.fixtures.footing(aim), side)];
  const turn = to.turn === from.turn ? 0 : (spin * Math.PI) / 2;
  const draw = (share: number, pose: Pose, amount: number, squash = 0) => {
    const round = Math.min(1, share / CONTACT);
    const rise = Math.sin(Math.PI * clamp(round, 0, 1)) ** 2;
    const perch = blend(from, to, clamp(round, 0, 1), (y + down > 0 ? NEAR_LIFT : FAR_LIFT) * rise);
    const at = sweep(origin, from.at, to.at, share);
    piece.moveTo({ ...perch, at, turn: from.turn + turn * round }, squash, 0.22 * spin * rise, 1 + 0.1 * rise);
    scene.hero.draw(pose, origin, share < TURNING ? faced : side, 0, amount);
  };
  timeline.run({
    duration: WIND_MS,
    ease: easeSinOut,
    start: () => piece.standOn('floor', true),
    update: (progress) => draw(WOUND * progress, 'wind', progress),
  });
  timeline.run({
    delay: WIND_MS,
    duration: SWING_MS - WIND_MS,
    update: (progress) => draw(mix(WOUND, CONTACT, progress ** 1.4), 'swing', Math.min(1, 3 * progress)),
  });
  scene.effects.swoosh(origin, faced, spin, SWING_MS - 25);
  timeline.sound('swing', WIND_MS / 2);
  return draw;
}

/** Shows a blow on its way from the swung piece to the far side of `last`. */
function passBlow(timeline: CastleTimeline, aim: Point, last: Point) {
  const way = blowOf(timeline);
  const duration = timeline.blowAt(shifted(last, way, 1)) - SWING_MS;
  timeline.scene.effects.shock(shifted(aim, way, -0.4), shifted(last, way, 0.45), SWING_MS, duration);
}

export function swing(timeline: CastleTimeline, piece: PieceSprite, event: EventOf<'moved'>) {
  const { scene } = timeline;
  const { to } = event;
  const draw = strike(timeline, piece, to);
  const way = blowOf(timeline);
  const landed = SWING_MS + FOLLOW_MS;
  // The farthest moves first.
  const last = timeline.events.find((other) => other.type === 'moved' && other.why === 'knock');
  if (last?.type === 'moved') passBlow(timeline, to, last.from);
  timeline.run({
    delay: SWING_MS,
    duration: FOLLOW_MS,
    update: (progress) =>
      draw(mix(CONTACT, 1, easeSinOut(progress)), 'swing', 1, last ? against(way, 0.3 * wobble(progress, 2)) : 0),
  });
  // It swings on a little past its cell, and he brings it back.
  timeline.run({
    delay: landed,
    duration: FOLLOW_MS,
    start: () => piece.standOn(scene.fixtures.footing(to)),
    update: (progress) => draw(1 + 0.03 * wobble(progress, 1), 'swing', 1 - progress, 0.16 * wobble(progress, 2)),
    done: () => {
      scene.settle(to, piece);
      scene.hero.rest();
    },
  });
  if (scene.fixtures.footing(to) !== 'water') {
    timeline.sound('land', landed - 40);
    scene.effects.swell('dust', shifted([to[0], to[1] + 0.3], way, -0.45), landed - 40, scene.kit.ground);
  }
  arrive(timeline, piece, event, landed - 40);
}

export function knock(timeline: CastleTimeline, piece: PieceSprite, event: EventOf<'moved'>) {
  const { from, to } = event;
  const delay = timeline.blowAt(from);
  const way = blowOf(timeline);
  slide(timeline, piece, to, delay, KNOCK_MS, easeSinOut, way);
  timeline.scene.effects.swell('knock', shifted(from, way, -0.35), delay);
  timeline.sound('knock', delay, 1 + 0.06 * timeline.rank(from));
  arrive(timeline, piece, event, delay + KNOCK_MS);
}

/** The blow drives the line against its end and squeezes it. Then all that is left springs back. */
export function rebound(timeline: CastleTimeline, { aim, line, at }: EventOf<'swing-blocked'>) {
  const { scene } = timeline;
  const { held } = scene.hero;
  if (!held) return;
  const way = blowOf(timeline);
  const fates = line.map((cell) =>
    timeline.events.find(
      (event) =>
        (event.type === 'smashed' || event.type === 'combined') &&
        (samePoint(event.at, cell) || ('from' in event && samePoint(event.from, cell))),
    ),
  );
  const doomed = (first: number) => fates.slice(first).filter(Boolean).length;
  const fuses = timeline.has(({ type }) => type === 'combined');
  const give = fuses ? FUSING_GIVE / doomed(0) : Math.min(GIVE, MOST_GIVE / doomed(0));
  const shove = (index: number) => 0.08 + (give * (doomed(index) + doomed(index + 1))) / 2;
  const crackAt = timeline.blowAt(at) + (fuses ? FUSE_MS : doomed(0) ? SQUEEZE_MS : HIT_MS);
  /** Runs from 0 to 1 as the blow tells, and back unless it is `fatal`. */
  const squeeze = (delay: number, update: (amount: number) => void, fatal?: unknown, done?: () => void) => {
    timeline.run({ delay, duration: crackAt - delay, ease: easeQuadOut, update });
    if (!fatal)
      timeline.run({
        delay: crackAt,
        duration: REBOUND_MS,
        update: (progress) => update(1 - easeSinInOut(progress)),
        done,
      });
  };
  timeline.crackAt = crackAt;

  line.forEach((cell, index) => {
    const piece = scene.pieceAt(cell);
    if (!piece) return;
    const { perch } = piece;
    const fate = fates[index];
    const delay = timeline.blowAt(cell);
    // Keys that will fuse also close on each other.
    const closing = fate?.type === 'combined' ? (samePoint(fate.at, cell) ? 0.06 : -0.06) : 0;
    const flatten = against(way, closing ? FUSED : fate ? give * 0.8 : piece.type.kind === 'heavy' ? 0 : 0.12);
    squeeze(
      delay,
      (amount) =>
        piece.moveTo({ ...perch, at: shifted(perch.at, way, (shove(index) + closing) * amount) }, flatten * amount),
      fate,
    );
    if (fate?.type === 'smashed') timeline.run({ delay: delay + 40, start: () => piece.mark('cracks') });
  });

  const draw = strike(timeline, held, aim);
  const deepest = Math.min(FULL_STRETCH, CONTACT + (line.length > 0 ? 0.46 * shove(0) : 0));
  squeeze(
    SWING_MS,
    (amount) => draw(mix(CONTACT, deepest, amount), 'swing', 1, against(way, 0.15 * hump(amount))),
    true,
  );
  timeline.run({
    delay: crackAt,
    duration: REBOUND_MS,
    update: (progress) => draw(deepest * (1 - easeSinInOut(progress)), 'hold', 1),
    done: () => {
      scene.settle(scene.facedCell, held);
      scene.hero.rest();
    },
  });
  if (line.length > 0) passBlow(timeline, aim, line[line.length - 1]);
  scene.effects.swell('knock', shifted(aim, way, -0.35), SWING_MS);
  if (!timeline.has(({ type }) => ['smashed', 'combined', 'rang'].includes(type))) {
    scene.effects.blame(at, timeline.blowAt(at), 0.9);
  }
  timeline.sound('clang', SWING_MS);
  timeline.waitUntil(crackAt + (doomed(0) ? SPRING_MS : 0));
}

/** Puts a new piece on a cell, unseen until whatever it comes from gives way. */
function emerge(
  timeline: CastleTimeline,
  type: PieceType,
  at: Point,
  update: (piece: PieceSprite, perch: Perch, progress: number) => void,
) {
  const { scene } = timeline;
  const piece = scene.create(type);
  scene.put(piece, at);
  scene.settle(at);
  const { perch } = piece;
  piece.moveTo(perch, 0, 0, 0);
  timeline.run({ delay: timeline.crackAt, duration: SPRING_MS, update: (progress) => update(piece, perch, progress) });
}

/** A new piece springs up from a spot, and lands on its cell. */
function spring(timeline: CastleTimeline, type: PieceType, from: Point, at: Point) {
  emerge(timeline, type, at, (piece, perch, progress) => {
    const aloft = { ...perch, at: between(from, at, easeQuadIn(progress)), height: perch.height + 55 * hump(progress) };
    piece.moveTo(aloft, 0, 0.4 * wobble(progress, 2), mix(0.5, 1, easeBackOut(progress)));
  });
}

const destroy = (timeline: CastleTimeline, at: Point) => dispose(timeline, at, timeline.crackAt, 0, () => {});

export function smash(timeline: CastleTimeline, { at, what, spilled }: EventOf<'smashed'>) {
  const { scene, crackAt } = timeline;
  const spot = shifted(at, blowOf(timeline), 0.3);
  destroy(timeline, at);
  scene.effects.burst(
    what === 'box' || what === 'hammer' ? 'splinter' : what === 'duck' ? 'feather' : 'crumb',
    spot,
    crackAt,
  );
  timeline.sound('smash', crackAt);
  if (spilled) spring(timeline, spilled, spot, at);
}

/** Two keys are pressed into one. */
export function combine(timeline: CastleTimeline, { at, from, result }: EventOf<'combined'>) {
  const { scene, crackAt } = timeline;
  const way = blowOf(timeline);
  const seam = between(at, from, 1.26);
  for (const cell of [at, from]) destroy(timeline, cell);
  for (const side of [-1, 1]) scene.effects.swell('dust', shifted(seam, [way[1], way[0]], 0.55 * side), crackAt - 90);
  timeline.sound('combine', crackAt - SQUEEZE_MS);
  // It begins as flat as they ended, and fills out as the pressure comes off.
  emerge(timeline, result, at, (piece, perch, progress) =>
    piece.moveTo(
      { ...perch, at: between(seam, at, easeSinInOut(progress)) },
      against(way, FUSED * (1 - easeBackOut(progress ** 1.5))),
    ),
  );
}

export function ring(timeline: CastleTimeline, { at, on }: EventOf<'rang'>) {
  const { fixtures, effects } = timeline.scene;
  const delay = timeline.blowAt(at);
  const bell = fixtures.bells.get(pointKey(at));
  timeline.run({ delay, duration: 520, update: (progress) => bell?.(on ? progress : 1 - progress) });
  for (const echo of [0, 140]) effects.swell('chime', at, delay + echo);
  timeline.sound('bell', delay, on ? 1 : 0.84);
}
