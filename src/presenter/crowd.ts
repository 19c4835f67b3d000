import type { Container, Rectangle } from 'pixi.js';
import { CELL } from './art';

/** A node that is `cullable` draws nothing further than this from its own place. */
const REACH = 2 * CELL;
/** The view may move this far before a crowd is gone through again; and this far before its strips are cut anew. */
const [SPARE, SLACK] = [12 * CELL, 3 * CELL];
/** Fewer children than this are simply all looked at. */
const CROWDED = 256;

const mayShowIn = (area: Rectangle, node: Container) => !node.cullable || area.contains(node.x, node.y);

/** Keeps a list of those of a layer's children that are near the view, so that a frame need not look at the rest. */
class Crowd {
  private area: Rectangle | undefined;
  private near = new Set<Container>();
  /** Those that may reach into the view, or will after a few steps, from back to front. */
  private seen: { readonly area: Rectangle; readonly nodes: Set<Container>; readonly inOrder: Container[] } | undefined;

  constructor(private readonly layer: Container) {
    layer.on('childAdded', (child) => {
      if (layer.children.at(-1) === child) this.near.add(child);
      else this.area = undefined;
      this.seen = undefined;
    });
    layer.on('childRemoved', (child) => {
      this.near.delete(child);
      this.seen = undefined;
    });
  }

  admit(child: Container) {
    if (this.area && mayShowIn(this.area, child)) this.near.add(child);
    if (this.seen && mayShowIn(this.seen.area, child) && !this.seen.nodes.has(child)) this.seen = undefined;
  }

  private around(wanted: Rectangle) {
    if (!this.area?.containsRect(wanted)) {
      const area = wanted.clone().pad(SPARE);
      this.near = new Set(this.layer.children.filter((child) => mayShowIn(area, child)));
      this.area = area;
    }
    return this.near;
  }

  within(view: Rectangle) {
    const { layer } = this;
    const reached = view.clone().pad(REACH).ceil();
    if (!this.seen?.area.containsRect(reached)) {
      const area = reached.pad(SLACK);
      const inOrder = [...this.around(area)].filter((child) => mayShowIn(area, child));
      this.seen = { area, nodes: new Set(inOrder), inOrder };
      layer.sortDirty = true;
    }
    if (layer.sortableChildren && layer.sortDirty) this.seen.inOrder.sort((a, b) => a.zIndex - b.zIndex);
    layer.sortDirty = false;
    return this.seen.inOrder;
  }
}

const crowds = new WeakMap<Container, Crowd>();

/** Call for any node that may have moved, and so come into view. */
export function noteMove(node: Container) {
  if (node.parent) crowds.get(node.parent)?.admit(node);
}

/** A node's children from back to front, less any that are known to be out of view. That is given in the node's own units. */
export function childrenIn(node: Container, view: () => Rectangle): readonly Container[] {
  if (node.children.length >= CROWDED && !crowds.has(node)) crowds.set(node, new Crowd(node));
  const crowd = crowds.get(node);
  if (crowd) return crowd.within(view());
  if (node.sortableChildren) node.sortChildren();
  return node.children;
}
