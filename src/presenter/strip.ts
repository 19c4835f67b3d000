import { type Container, Rectangle } from 'pixi.js';
import type { Imprint } from './imprint';

/** Imprints that follow one another from back to front. A frame that finds none of them changed takes them as one. */
export class Strip {
  readonly imprints: Imprint[] = [];
  /** The boxes of those that are resampled. */
  readonly resampled: Rectangle[] = [];
  /** Round them all, once it is closed. */
  readonly box = new Rectangle();
  /** The siblings that it was made from, if they are all `cullable` and for as long as none of them is touched. */
  private nodes: readonly Container[] | undefined;
  /** How often the nodes above those had been changed. */
  private changesAbove = 0;

  constructor(
    /** The last frame that it was in, and its first imprint's turn in that. */
    public frame: number,
    public turn: number,
  ) {}

  add(imprint: Imprint) {
    imprint.strip = this;
    imprint.index = this.imprints.push(imprint) - 1;
    if (!imprint.isPlain) this.resampled.push(imprint.box);
  }

  close() {
    const { box, imprints } = this;
    if (imprints.length > 0) box.copyFrom(imprints[0].box);
    for (const imprint of imprints) box.enlarge(imprint.box);
  }

  madeFrom(nodes: readonly Container[], changesAbove: number) {
    if (nodes.every(({ cullable }) => cullable)) this.nodes = nodes;
    this.changesAbove = changesAbove;
  }

  doubt() {
    this.nodes = undefined;
  }

  /** Whether going through the nodes from `first` up to `end` would only make it again. */
  holds(nodes: readonly Container[], first: number, end: number, changesAbove: number) {
    const own = this.nodes;
    if (changesAbove !== this.changesAbove || own?.length !== end - first) return false;
    for (let at = first; at < end; at++) if (nodes[at] !== own[at - first]) return false;
    return true;
  }
}
