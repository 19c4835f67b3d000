import { Bounds, type Container, Matrix, type Rectangle, Sprite } from 'pixi.js';
import { childrenIn, noteMove } from './crowd';
import type { Damage } from './damage';
import { Imprint } from './imprint';
import { takeTouched } from './touched';

/** What was found under a `cullable` node, which holds for as long as nothing there or above it is touched. */
interface Finding {
  readonly node: Container;
  imprints: readonly Imprint[];
  /** How often the nodes above it had been changed. */
  changesAbove: number;
  /** The last frame in which it held, or none once it is in doubt. */
  frame: number | undefined;
  /** That of the next sibling, when last seen. Following these is much quicker than looking each one up. */
  next?: Finding;
}

/** Goes through a tree of sprites once a frame, to find what is in view and how that differs from the frame before. */
export class DisplayList {
  private readonly imprints = new WeakMap<Sprite, Imprint>();
  private findings = new WeakMap<Container, Finding>();
  /** One for each depth of the tree, so that going through it makes no garbage. */
  private readonly matrices = [new Matrix()];
  private found: Imprint[] = [];
  private frame = 0;

  /** Call when the art has been drawn again, which no node counts as a change. */
  forget() {
    this.findings = new WeakMap();
  }

  private doubt(node: Container | null) {
    for (let above = node; above; above = above.parent) {
      const finding = this.findings.get(above);
      if (finding) finding.frame = undefined;
    }
  }

  private watchRemovals(node: Container) {
    if (node instanceof Sprite) return;
    if (node.listenerCount('childRemoved') === 0) node.on('childRemoved', () => this.doubt(node));
    for (const child of node.children) this.watchRemovals(child);
  }

  /** Lists the sprites from back to front, with the boxes of any that are resampled, and adds to `damage` whatever has come, gone or changed. */
  take(world: Container, view: Rectangle, damage: Damage) {
    const { imprints, matrices } = this;
    if (matrices[0].a !== world.scale.x) this.forget();
    matrices[0].set(world.scale.x, 0, 0, world.scale.y, 0, 0);
    for (const node of takeTouched(world)) {
      this.doubt(node);
      noteMove(node);
    }
    const frame = ++this.frame;
    const found: Imprint[] = [];
    const resampled: Rectangle[] = [];
    const spoil = (box: Rectangle) => damage.add(box);
    let latestTurn = 0;
    let depth = 0;
    let kept = 0;

    const list = (imprint: Imprint, hasChanged: boolean) => {
      if (!hasChanged) {
        // It may yet have come to the front of another.
        if (imprint.turn < latestTurn) spoil(imprint.box);
        else latestTurn = imprint.turn;
      }
      if (imprint.frame === frame - 1) kept++;
      if (!imprint.isPlain) resampled.push(imprint.box);
      imprint.frame = frame;
      imprint.turn = found.push(imprint);
    };
    const localView = () => {
      const bounds = new Bounds(view.left, view.top, view.right, view.bottom);
      bounds.applyMatrix(matrices[depth].clone().invert());
      return bounds.rectangle;
    };
    const visit = (node: Container, alphaAbove: number, changesAbove: number) => {
      if (!node.visible || node.alpha <= 0) return;
      const alpha = alphaAbove * node.alpha;
      node.onRender?.(undefined as never);
      node.updateLocalTransform();
      matrices[++depth] ??= new Matrix();
      matrices[depth].appendFrom(node.localTransform, matrices[depth - 1]);
      if (node instanceof Sprite) {
        const imprint = imprints.get(node) ?? new Imprint();
        if (imprint.frame < 0) imprints.set(node, imprint);
        list(imprint, imprint.follow(node, matrices[depth], alpha, spoil));
      } else visitChildren(node, alpha, changesAbove + node._didContainerChangeTick);
      depth--;
    };
    const recall = (
      node: Container,
      alpha: number,
      changesAbove: number,
      finding = this.findings.get(node),
    ): Finding => {
      if (finding?.frame === frame - 1 && finding.changesAbove === changesAbove) {
        finding.frame = frame;
        for (const imprint of finding.imprints) list(imprint, false);
        return finding;
      }
      const first = found.length;
      visit(node, alpha, changesAbove);
      this.watchRemovals(node);
      const fresh = Object.assign(finding ?? { node }, { imprints: found.slice(first), changesAbove, frame });
      this.findings.set(node, fresh);
      return fresh;
    };
    const visitChildren = (node: Container, alpha: number, changes: number) => {
      let last: Finding | undefined;
      for (const child of childrenIn(node, localView)) {
        const expected = last?.next?.node === child ? last.next : undefined;
        if (expected || child.cullable) {
          const finding = recall(child, alpha, changes, expected);
          if (last) last.next = finding;
          last = finding;
        } else visit(child, alpha, changes);
      }
    };

    visitChildren(world, 1, 0);
    if (kept !== this.found.length) for (const imprint of this.found) if (imprint.frame !== frame) imprint.lift(spoil);
    this.found = found;
    return { imprints: found, resampled };
  }
}
