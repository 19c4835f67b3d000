import { easeBackOut, easeBounceOut, easeSinInOut } from 'd3-ease';
import { Container, type Sprite } from 'pixi.js';
import type { Point } from '../../sim/grid';
import { CELL, type Sheet } from '../art';
import { between, hump, MIDDLE, setTexture, shifted, wobble } from '../kit';
import type { Beat } from '../motion';
import type { Gait, Role, Trick } from './script';

/** Where in its cell a figure stands, and so what it turns about. */
const SOLES = 88;
const MS_A_CELL = { walk: 340, run: 170 };
const MS_IN_ALL = { leap: 480, glide: 620 };
const STEP_MS = 150;
const LEAP_HEIGHT = 70;
/** Juggling outlasts a scene, but does not go on drawing for ever. */
const JUGGLING = { rounds: 12, roundMs: 4200, throwsARound: 10 };

type Movement = Beat & { readonly duration: number };

/** One of the cast, or a prop. Its methods give movements, for the caller to run in the order that it asked for them. */
export class Actor {
  private readonly root = new Container();
  private readonly picture: Sprite;
  private readonly depth: number;
  private pose: string | undefined;
  /** Where it will be, and whether it will be seen, once every movement given so far has run. */
  at: Point;
  private isOff: boolean;

  constructor(
    private readonly sheet: Sheet,
    private readonly sprite: string,
    { at, pose, faces = 'right', isOff = false, size = 1, depth = 0 }: Role,
    layer: Container,
  ) {
    this.at = at;
    this.isOff = isOff;
    this.depth = depth;
    this.picture = this.root.addChild(sheet.sprite(sprite));
    this.picture.pivot.set(MIDDLE, SOLES);
    this.root.alpha = isOff ? 0 : 1;
    this.root.scale.set(size);
    this.strike(pose);
    this.face(faces);
    this.stand(at);
    layer.addChild(this.root);
  }

  strike(pose: string | undefined) {
    this.pose = pose;
    this.draw(pose);
  }

  face(way: 'left' | 'right') {
    this.root.scale.x = this.root.scale.y * (way === 'left' ? -1 : 1);
  }

  private draw(pose: string | undefined) {
    setTexture(this.picture, this.sheet.texture(pose ? `${this.sprite}-${pose}` : this.sprite));
  }

  private stand([x, y]: Point, height = 0) {
    this.root.position.set(x * CELL + MIDDLE, y * CELL + SOLES - height);
    this.root.zIndex = y + this.depth;
  }

  private stride(steps: number) {
    if (this.sheet.has(`${this.sprite}-step1`)) this.draw(`step${1 + (Math.floor(steps) % 2)}`);
    this.picture.rotation = 0.06 * Math.sin(steps * Math.PI);
    return 6 * hump(steps % 1);
  }

  go(to: Point, gait: Gait, exits: boolean): Movement {
    const { at: from, isOff: enters } = this;
    const cells = Math.hypot(to[0] - from[0], to[1] - from[1]);
    const isOnFoot = gait === 'walk' || gait === 'run';
    const duration = isOnFoot ? cells * MS_A_CELL[gait] : MS_IN_ALL[gait];
    const steps = Math.max(1, Math.round(duration / STEP_MS));
    /** A fade takes half a cell, or half the way. */
    const fading = 2 * Math.max(1, cells);
    this.at = to;
    this.isOff = exits;
    return {
      duration,
      ease: gait === 'glide' ? easeSinInOut : undefined,
      start: () => to[0] !== from[0] && this.face(to[0] < from[0] ? 'left' : 'right'),
      update: (progress) => {
        const height = isOnFoot ? this.stride(progress * steps) : gait === 'leap' ? LEAP_HEIGHT * hump(progress) : 0;
        this.stand(between(from, to, progress), height);
        this.root.alpha = Math.min(1, enters ? fading * progress : 1, exits ? fading * (1 - progress) : 1);
      },
      done: () => {
        this.picture.rotation = 0;
        this.draw(this.pose);
      },
    };
  }

  perform(trick: Trick): Movement {
    const { root, picture } = this;
    if (trick === 'appear' || trick === 'vanish') this.isOff = trick === 'vanish';
    const tricks: Record<Trick, Movement> = {
      hop: { duration: 520, update: (progress) => picture.position.set(0, -22 * hump((2 * progress) % 1)) },
      shake: { duration: 520, update: (progress) => picture.position.set(7 * wobble(progress, 9), 0) },
      topple: { duration: 620, ease: easeBounceOut, update: (progress) => (picture.rotation = 1.45 * progress) },
      vanish: { duration: 260, update: (progress) => (root.alpha = 1 - progress) },
      appear: {
        duration: 300,
        update(progress) {
          root.alpha = Math.min(1, 4 * progress);
          picture.scale.set(easeBackOut(progress));
        },
      },
    };
    return tricks[trick];
  }

  /** The props must be evenly spaced on a circle. */
  juggle(props: readonly Actor[]): Movement {
    const { rounds, roundMs, throwsARound } = JUGGLING;
    const centre = props.reduce<Point>((sum, { at }) => shifted(sum, at, 1 / props.length), [0, 0]);
    return {
      duration: rounds * roundMs,
      lingers: true,
      update: (progress) => {
        const angle = 2 * Math.PI * rounds * progress;
        this.draw(Math.floor(progress * rounds * throwsARound) % 2 ? 'catching' : 'throwing');
        for (const prop of props) {
          const [x, y] = shifted(prop.at, centre, -1);
          prop.stand(shifted(shifted(centre, [x, y], Math.cos(angle)), [-y, x], Math.sin(angle)));
        }
      },
    };
  }

  /** The little bob with which a line begins. */
  speak(): Movement {
    return {
      duration: 420,
      update: (progress) => this.picture.scale.set(1 - 0.04 * wobble(progress, 4), 1 + 0.06 * wobble(progress, 4)),
    };
  }
}
