import { easeSinInOut } from 'd3-ease';
import type { Container } from 'pixi.js';
import type { Point } from '../sim/grid';
import { between, type Kit, MIDDLE, nodeAt, wobble } from './kit';
import type { HintMarks } from './view';

const PHANTOM_ALPHA = 0.6;
const MOVE_MS = 260;
const BEAT_MS = 420;

/** A ring round what matters next, and phantoms who act out the next few moves and then stand still. */
export abstract class Hints<Event> {
  private readonly floor: Container;
  protected readonly air: Container;

  constructor(protected readonly kit: Kit) {
    this.floor = nodeAt(kit.ground, [0.5, 0.6]);
    this.air = nodeAt(kit.air, [0, 0]);
  }

  show(marks: HintMarks<Event> | undefined) {
    this.floor.removeChildren();
    this.air.removeChildren();
    if (marks?.focus) this.ring(marks.focus);
    if (!marks?.preview) return;
    const cast = nodeAt(this.air, [0, 0]);
    cast.sortableChildren = true;
    cast.alpha = PHANTOM_ALPHA;
    this.rehearse(marks.preview, cast);
  }

  /** Adds the phantoms to `cast`, and has them `act`. */
  protected abstract rehearse(batches: readonly (readonly Event[])[], cast: Container): void;

  /** Animates a part of the preview's move number `move`. */
  protected act(move: number, update: (progress: number) => void) {
    this.run(move * BEAT_MS, MOVE_MS, (progress) => update(easeSinInOut(progress)));
  }

  protected leaveFootfall(move: number, from: Point, to: Point) {
    if (from === to) return;
    const footfall = this.kit.draw(nodeAt(this.floor, between(from, to, 0.5)), 'footfall', 0, 0, 0);
    this.act(move, (progress) => footfall.scale.set(progress));
  }

  private run(delay: number, duration: number, update: (progress: number) => void) {
    const { motion, reducedMotion } = this.kit.stage;
    motion.run({ delay, duration: reducedMotion ? 0 : duration, update });
  }

  private ring([x, y]: Point) {
    const node = nodeAt(this.air, [x + 0.5, y + 0.5]);
    this.kit.draw(node, 'hint-ring', -MIDDLE, -MIDDLE);
    this.run(0, 1200, (progress) => node.scale.set(1 + 0.3 * Math.abs(wobble(progress, 3))));
  }
}
