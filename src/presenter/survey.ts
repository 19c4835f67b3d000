import { Bounds, type Container, Matrix, type Rectangle, Sprite } from 'pixi.js';
import { childrenIn } from './crowd';
import type { Damage } from './damage';
import { Imprint } from './imprint';

/** What was found under a `cullable` node, which holds for as long as nothing there or above it is touched. */
interface Finding {
  readonly nodes: readonly Container[];
  readonly imprints: readonly Imprint[];
  readonly changes: number;
  frame: number;
}

const familyOf = (node: Container): Container[] => [node, ...node.children.flatMap(familyOf)];

/**
 * Pixi counts each change to a node's place, strength and picture, and each child added or removed, so this sum grows
 * with any of them. It does not count `addChildAt`, which must therefore come with some other change.
 */
function changesTo(nodes: readonly Container[]) {
  let changes = 0;
  for (const node of nodes) changes += node._didContainerChangeTick + node._didViewChangeTick + Number(node.sortDirty);
  return changes;
}

/** Goes through a tree of sprites once a frame, to find what is in view and how that differs from the frame before. */
export class Survey {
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

  /** Lists the sprites from back to front, and adds to `damage` whatever has come, gone or changed. */
  take(world: Container, view: Rectangle, damage: Damage): readonly Imprint[] {
    const { imprints, matrices } = this;
    if (matrices[0].a !== world.scale.x) this.forget();
    matrices[0].set(world.scale.x, 0, 0, world.scale.y, 0, 0);
    const frame = ++this.frame;
    const found: Imprint[] = [];
    const spoil = (box: Rectangle) => damage.add(box);
    let latestTurn = 0;
    let depth = 0;

    const list = (imprint: Imprint, hasChanged: boolean) => {
      if (!hasChanged) {
        // It may yet have come to the front of another.
        if (imprint.turn < latestTurn) spoil(imprint.box);
        else latestTurn = imprint.turn;
      }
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
        if (imprint.frame === 0) imprints.set(node, imprint);
        list(imprint, imprint.follow(node, matrices[depth], alpha, spoil));
      } else visitChildren(node, alpha, changesAbove + node._didContainerChangeTick);
      depth--;
    };
    const recall = (node: Container, alpha: number, changesAbove: number) => {
      const finding = this.findings.get(node);
      if (finding?.frame === frame - 1 && finding.changes === changesAbove + changesTo(finding.nodes)) {
        finding.frame = frame;
        for (const imprint of finding.imprints) list(imprint, false);
        return;
      }
      const first = found.length;
      visit(node, alpha, changesAbove);
      const nodes = familyOf(node);
      this.findings.set(node, { nodes, imprints: found.slice(first), changes: changesAbove + changesTo(nodes), frame });
    };
    const visitChildren = (node: Container, alpha: number, changes: number) => {
      for (const child of childrenIn(node, localView)) (child.cullable ? recall : visit)(child, alpha, changes);
    };

    visitChildren(world, 1, 0);
    for (const imprint of this.found) if (imprint.frame !== frame) imprint.lift(spoil);
    this.found = found;
    return found;
  }
}
