// How pieces leave the board.
import type { Sprite } from 'pixi.js';
import type { Point } from '../../sim/grid';
import { type Kit, setTexture } from '../kit';
import type { Perch, PieceSprite } from './piece-sprite';
import type { CastleTimeline } from './timeline';

const SINKING_FRAMES = 16;

/** Takes a piece off the map, draws its going from where it then is, and removes it. */
export function dispose(
  timeline: CastleTimeline,
  at: Point,
  delay: number,
  duration: number,
  update: (piece: PieceSprite, from: Perch, progress: number) => void,
) {
  const piece = timeline.scene.take(at);
  if (!piece) return;
  let from: Perch | undefined;
  timeline.run({
    delay,
    duration,
    update: (progress) => {
      from ??= piece.perch;
      update(piece, from, progress);
    },
    done: () => piece.remove(),
  });
  // If it is in his hands, they stay on it to the last.
  if (piece === timeline.scene.hero.held) timeline.letGoAt = delay + duration;
}

/** Shows a weight on its way from the surface (0) to being a bridge (1). */
export function drawSinking(kit: Kit, sprite: Sprite, depth: number) {
  setTexture(sprite, kit.things.texture(depth < 1 ? `sinking-${Math.floor(depth * SINKING_FRAMES)}` : 'bridge'));
}
