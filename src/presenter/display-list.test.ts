import fc from 'fast-check';
import { Container, Rectangle, Sprite, Texture, TextureSource } from 'pixi.js';
import { expect, test, vi } from 'vitest';
import { CELL } from './art';
import { Damage } from './damage';
import { DisplayList } from './display-list';
import { nodeAt, place } from './kit';

// Pixi sniffs the browser as it loads, and Node 20 has no navigator.
vi.hoisted(() => vi.stubGlobal('navigator', { userAgent: '' }));

const SIDE = 10;
const VIEW = new Rectangle(0, 0, SIDE * CELL, SIDE * CELL);
const MIDDLES = Array.from({ length: SIDE ** 2 }, (_, at) => [(at % SIDE) + 0.5, Math.floor(at / SIDE) + 0.5]);
const kinds = fc.constantFrom('wait', 'add', 'move', 'raise', 'blink', 'strip', 'remove', 'blink all');
const acts = fc.array(fc.tuple(kinds, fc.tuple(fc.nat(SIDE - 1), fc.nat(SIDE - 1)), fc.nat()), { minLength: 25 });

test('a list keeps up with a crowd, and its damage takes in every cell that looks different', () => {
  const holds = fc.property(acts, (script) => {
    const world = new Container();
    const layer = world.addChild(new Container({ sortableChildren: true }));
    // Each is told from the others by its width.
    let width = 60;
    const add = (x: number, y: number) => {
      const node = Object.assign(nodeAt(layer, [x, y]), { cullable: width % 50 > 0 });
      const source = new TextureSource({ width: width++, height: CELL });
      node.addChild(new Sprite({ texture: new Texture({ source }), x: CELL - source.width }));
    };
    for (let index = 0; index < 80; index++) add(index % SIDE, Math.floor(index / 16));
    const look = (list: DisplayList) => {
      const damage = new Damage(VIEW);
      const boxes = list.take(world, VIEW, damage).flatMap(({ imprints }) => imprints.map(({ box }) => box));
      const cells = MIDDLES.map(([x, y]) =>
        boxes.flatMap((box) => (box.contains(x * CELL, y * CELL) ? box.width : [])).join(),
      );
      return { cells, damage };
    };
    const list = new DisplayList();
    let before = look(list).cells;
    for (const [act, at, choice] of script) {
      const chosen = layer.children[choice % layer.children.length];
      if (act === 'add') add(...at);
      if (act === 'move') place(chosen, at);
      if (act === 'raise') chosen.zIndex += at[0] - 4;
      if (act === 'blink') chosen.visible = !chosen.visible;
      if (act === 'strip') chosen.removeChildren();
      if (act === 'remove') chosen.removeFromParent();
      if (act === 'blink all') layer.visible = !layer.visible;

      const { cells, damage } = look(list);
      expect(cells).toEqual(look(new DisplayList()).cells);
      const changed = MIDDLES.filter((_, index) => cells[index] !== before[index]);
      expect(changed.filter(([x, y]) => !damage.parts.some((part) => part.contains(x * CELL, y * CELL)))).toEqual([]);
      if (act === 'wait') expect(damage.parts).toEqual([]);
      before = cells;
    }
  });
  fc.assert(holds, { seed: 5, numRuns: 10 });
});
