import type { Container, Rectangle } from 'pixi.js';
import { CELL } from './art';

/** A node that is `cullable` draws nothing further than this from its own place. */
const REACH = 2 * CELL;
/** The view may move this far before a crowd is gone through again. */
const SPARE = 8 * CELL;
/** Fewer children than this are simply all looked at. */
const CROWDED = 256;

const mayShowIn = (area: Rectangle, node: Container) => !node.cullable || area.contains(node.x, node.y);

/** Keeps a list of those of a layer's children that are near the view, so that a frame need not look at the rest. */
class Crowd {
  private area: Rectangle | undefined;
  private near = new Set<Container>();

  constructor(private readonly layer: Container) {
    layer.on('childAdded', (child) => {
      if (layer.children.at(-1) === child) this.near.add(child);
      else this.area = undefined;
    });
    layer.on('childRemoved', (child) => this.near.delete(child));
  }

  admit(child: Container) {
    if (this.area && mayShowIn(this.area, child)) this.near.add(child);
  }

  within(view: Rectangle) {
    const reached = view.clone().pad(REACH);
    if (!this.area?.containsRect(reached)) {
      const area = reached.clone().pad(SPARE);
      this.near = new Set(this.layer.children.filter((child) => mayShowIn(area, child)));
      this.area = area;
    }
    const found = [...this.near].filter((child) => mayShowIn(reached, child));
    return this.layer.sortableChildren ? found.sort((a, b) => a.zIndex - b.zIndex) : found;
  }
}

const crowds = new WeakMap<Container, Crowd>();

/** Whoever moves a `cullable` node must say so, since it may have come into view. */
export function noteMove(node: Container) {
  if (node.parent) crowds.get(node.parent)?.admit(node);
}

/** A node's children from back to front, less any that are known to be out of view. That is given in the node's own units. */
export function childrenIn(node: Container, view: () => Rectangle): readonly Container[] {
  if (node.children.length < CROWDED) {
    if (node.sortableChildren) node.sortChildren();
    return node.children;
  }
  const crowd = crowds.get(node) ?? new Crowd(node);
  crowds.set(node, crowd);
  return crowd.within(view());
}
