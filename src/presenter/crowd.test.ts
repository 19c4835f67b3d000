import fc from 'fast-check';
import { Container, Rectangle } from 'pixi.js';
import { expect, test, vi } from 'vitest';
import { CELL } from './art';
import { childrenIn, noteMove } from './crowd';
import { nodeAt, place } from './kit';

// Pixi sniffs the browser as it loads, and Node 20 has no navigator.
vi.hoisted(() => vi.stubGlobal('navigator', { userAgent: '' }));

const SIDE = 40;
const cell = fc.tuple(fc.nat(SIDE - 1), fc.nat(SIDE - 1));
const acts = fc.array(fc.tuple(fc.constantFrom('look', 'add', 'move', 'remove'), cell, fc.nat()), { minLength: 20 });

test('a crowded layer gives all that is in view, in order, and little else, however things come and go', () => {
  const holds = fc.property(acts, (list) => {
    const layer = new Container();
    const add = (x: number, y: number) => Object.assign(nodeAt(layer, [x, y]), { cullable: true });
    const boundless = nodeAt(layer, [0, 0]);
    for (let index = 0; index < 400; index++) add((index * 7) % SIDE, Math.floor(index / 10));
    const view = new Rectangle(0, 0, 6 * CELL, 6 * CELL);
    for (const [act, [x, y], choice] of list) {
      const chosen = layer.children[1 + (choice % (layer.children.length - 1))];
      if (act === 'look') Object.assign(view, { x: x * CELL, y: y * CELL });
      if (act === 'add') add(x, y);
      if (act === 'move') {
        place(chosen, [view.x / CELL + (x % 6), view.y / CELL + (y % 6)]);
        noteMove(chosen);
      }
      if (act === 'remove') chosen.removeFromParent();

      const found = childrenIn(layer, () => view);
      const reached = view.clone().pad(CELL);
      const wanted = layer.children.filter((node) => node === boundless || reached.contains(node.x, node.y));
      expect(wanted.filter((node) => !found.includes(node))).toHaveLength(0);
      expect(found.every((node) => node.parent === layer)).toBe(true);
      expect(found.every((node, index) => index === 0 || found[index - 1].zIndex <= node.zIndex)).toBe(true);
      expect(found.length).toBeLessThan(80);
    }
  });
  fc.assert(holds, { seed: 3, numRuns: 15 });
});
