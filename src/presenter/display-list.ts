import { Bounds, type Container, Matrix, type Rectangle, Sprite } from 'pixi.js';
import { childrenIn, noteMove } from './crowd';
import type { Damage } from './damage';
import { Imprint } from './imprint';
import { Strip } from './strip';
import { takeTouched } from './touched';

/** A layer with more children than this in view is cut into strips of so many. */
const STRIP_NODES = 32;

/** What was found under a `cullable` node, which holds for as long as nothing there or above it is touched. */
interface Finding {
  readonly imprints: readonly Imprint[];
  /** How often the nodes above it had been changed. */
  readonly changesAbove: number;
  /** The last that it was put in. */
  strip: Strip;
}

/** Goes through a tree of sprites once a frame, to find what is in view and how that differs from the frame before. */
export class DisplayList {
  private readonly imprints = new WeakMap<Sprite, Imprint>();
  private findings = new WeakMap<Container, Finding>();
  private stripsByLayer = new WeakMap<Container, Strip[]>();
  /** One for each depth of the tree, so that going through it makes no garbage. */
  private readonly matrices = [new Matrix()];
  private strips: Strip[] = [];
  private frame = 0;

  /** Call when the art has been drawn again, which no node counts as a change. */
  forget() {
    this.findings = new WeakMap();
    this.stripsByLayer = new WeakMap();
  }

  private doubt(node: Container | null) {
    for (let above = node; above; above = above.parent) {
      this.findings.get(above)?.strip.doubt();
      this.findings.delete(above);
    }
  }

  private watchRemovals(node: Container) {
    if (node instanceof Sprite) return;
    if (node.listenerCount('childRemoved') === 0) node.on('childRemoved', () => this.doubt(node));
    for (const child of node.children) this.watchRemovals(child);
  }

  /** Lists the sprites from back to front, and adds to `damage` whatever has come, gone or changed. */
  take(world: Container, view: Rectangle, damage: Damage): readonly Strip[] {
    const { imprints, matrices } = this;
    if (matrices[0].a !== world.scale.x) this.forget();
    matrices[0].set(world.scale.x, 0, 0, world.scale.y, 0, 0);
    for (const node of takeTouched(world)) {
      this.doubt(node);
      noteMove(node);
    }
    const frame = ++this.frame;
    const strips: Strip[] = [];
    const spoil = (box: Rectangle) => damage.add(box);
    let strip = new Strip(frame, 0);
    let latestTurn = 0;
    let depth = 0;
    let isUnderCullable = false;

    /** What has not changed may yet have come to the front of something else. */
    const keepOrder = (oldTurn: number, count: number, box: Rectangle) => {
      if (oldTurn < latestTurn) spoil(box);
      else latestTurn = oldTurn + count;
    };
    const list = (imprint: Imprint, hasChanged: boolean) => {
      if (!hasChanged && imprint.strip) keepOrder(imprint.strip.turn + imprint.index, 1, imprint.box);
      strip.add(imprint);
    };
    /** Ends the strip that is being filled, and gives it. */
    const cut = () => {
      const ended = strip;
      ended.close();
      strips.push(ended);
      strip = new Strip(frame, ended.turn + ended.imprints.length);
      return ended;
    };
    const relist = (kept: Strip) => {
      keepOrder(kept.turn, kept.imprints.length, kept.box);
      kept.frame = frame;
      kept.turn = strip.turn;
      strip.turn += kept.imprints.length;
      strips.push(kept);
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
        let imprint = imprints.get(node);
        if (!imprint) {
          imprint = new Imprint();
          imprints.set(node, imprint);
        }
        list(imprint, imprint.follow(node, matrices[depth], alpha, spoil));
      } else visitChildren(node, alpha, changesAbove + node._didContainerChangeTick);
      depth--;
    };
    const recall = (node: Container, alpha: number, changesAbove: number) => {
      const finding = this.findings.get(node);
      if (finding?.strip.frame === frame - 1 && finding.changesAbove === changesAbove) {
        finding.strip = strip;
        for (const imprint of finding.imprints) list(imprint, false);
        return;
      }
      const first = strip.imprints.length;
      isUnderCullable = true;
      visit(node, alpha, changesAbove);
      isUnderCullable = false;
      this.watchRemovals(node);
      this.findings.set(node, { imprints: strip.imprints.slice(first), changesAbove, strip });
    };
    const visitEach = (nodes: readonly Container[], alpha: number, changes: number) => {
      for (const node of nodes) (node.cullable && !isUnderCullable ? recall : visit)(node, alpha, changes);
    };
    const visitChildren = (layer: Container, alpha: number, changes: number) => {
      const children = childrenIn(layer, localView);
      if (children.length <= STRIP_NODES || isUnderCullable) return visitEach(children, alpha, changes);
      const known = this.stripsByLayer.get(layer) ?? [];
      this.stripsByLayer.set(layer, known);
      cut();
      for (let first = 0, number = 0; first < children.length; first += STRIP_NODES, number++) {
        const end = Math.min(first + STRIP_NODES, children.length);
        const kept = known[number];
        if (kept?.frame === frame - 1 && kept.holds(children, first, end, changes)) relist(kept);
        else {
          const nodes = children.slice(first, end);
          visitEach(nodes, alpha, changes);
          known[number] = cut();
          known[number].madeFrom(nodes, changes);
        }
      }
    };

    visitChildren(world, 1, 0);
    cut();
    for (const old of this.strips)
      if (old.frame !== frame) for (const imprint of old.imprints) if (imprint.strip === old) imprint.lift(spoil);
    this.strips = strips;
    return strips;
  }
}
