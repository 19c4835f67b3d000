import type { Container } from 'pixi.js';
import type { Facing, Point } from '../../sim/grid';
import { CELL } from '../art';
import { between, place, shifted } from '../kit';
import { Figure, type Joints, reachFor } from './figure';
import type { CastleKit } from './kit';
import { FOOT, type PieceSprite } from './piece-sprite';

export type Pose = `${'' | 'hold-'}walk${1 | 2}` | 'stand' | 'push' | 'hold' | 'wind' | 'swing' | 'cheer';
/** These are drawn only facing the audience. */
type Flourish = 'eat' | 'flex1' | 'flex2';

const MOODS: Partial<Record<Pose | Flourish, string>> = {
  push: 'strain',
  wind: 'strain',
  swing: 'strain',
  cheer: 'joy',
  eat: 'munch',
  flex1: 'keen',
  flex2: 'joy',
};

/** Something that he can put his hands on. It calls `onMove` whenever it is drawn anew, and they follow. */
export interface Handle {
  readonly root: Container;
  onMove?: () => void;
  /** A spot on the board for each hand, in world units. */
  grips(facing: Facing, from: Point): Joints;
}

const blend = (from: Joints, to: Joints, share: number) => from.map((joint, index) => between(joint, to[index], share));

/** The strongman. His fields say where the last move leaves him; `draw` shows any moment on the way. */
export class Hero {
  private readonly figure: Figure;
  readonly root: Container;
  private strides = 0;
  private joints: Joints = [];
  private pose = () => {};
  private readonly drawPose = () => this.pose();
  /** He and what he holds are moved by different beats, and he is drawn once for them all. */
  private readonly redraw = () => this.kit.stage.motion.lastly(this.drawPose);
  /** How he stood when he let go, and how much of that is left. */
  private loosed: Joints = [];
  private looseness = 0;
  /** What his hands are on: what he holds, and for a moment what he pushes or puts down. */
  grip: Handle | undefined;
  at: Point = [0, 0];
  facing: Facing = 'down';
  held: PieceSprite | undefined;
  /** The tower is no piece, so it is never `held`. */
  holdsTower = false;
  hasWon = false;

  constructor(
    private readonly kit: CastleKit,
    layer: Container,
  ) {
    this.figure = new Figure(kit.outfit);
    this.root = layer.addChild(this.figure.root, this.figure.front);
  }

  get isHolding() {
    return this.held !== undefined || this.holdsTower;
  }

  /** `amount` is how far he has gone into the pose from rest, and positive `squash` flattens him. */
  draw(pose: Pose | Flourish, at = this.at, facing = this.facing, hop = 0, amount = 1, squash = 0) {
    this.pose = () => {
      const { grip } = this;
      const [rest, posed] = [grip ? 'hold' : 'stand', pose].map((name) => this.kit.outfit.pins(`${name}-${facing}`));
      const joints = blend(rest, posed, amount).map(([x, y]): Point => [x, y + (FOOT - y) * squash - hop]);
      const spots = grip?.grips(facing, this.at).map((spot) => shifted(spot, at, -CELL));
      if (spots) this.joints = reachFor(joints, spots);
      else this.joints = this.looseness ? blend(joints, this.loosed, this.looseness) : joints;
      const mood = MOODS[pose] ?? (this.holdsTower ? 'strain' : grip ? 'keen' : 'calm');
      place(this.root, at, 3);
      this.figure.draw(this.joints, facing, mood, pose === 'flex2', grip?.root.zIndex);
    };
    this.redraw();
  }

  flourish(pose: Flourish, hop = 0, amount = 1, squash = 0) {
    this.draw(pose, this.at, 'down', hop, amount, squash);
  }

  takeHold(handle: Handle | undefined) {
    this.grip = handle;
    if (handle) handle.onMove = this.redraw;
  }

  /** Takes his hands away, from 0 where they were to 1 at ease. */
  letGo(progress: number) {
    if (this.grip) this.loosed = this.joints;
    this.grip = undefined;
    this.looseness = this.loosed.length && 1 - progress;
    this.redraw();
  }

  fade(alpha: number) {
    this.root.alpha = alpha;
    this.figure.front.alpha = alpha;
  }

  /** The pose for his next step, left foot and right by turns. */
  stride(isHolding: boolean): Pose {
    return `${isHolding ? 'hold-' : ''}walk${this.strides++ % 2 === 0 ? 1 : 2}`;
  }

  readonly rest = () => {
    if (this.hasWon) this.flourish('flex2');
    else this.draw('stand', this.at, this.facing, 0, 0);
  };
}
