import type { Container } from 'pixi.js';
import type { Point } from '../../../sim/grid';
import { type Kit, MIDDLE, setTexture } from '../../kit';
import { tagAt } from '../devices';
import { colourOf, type Lever } from '../doors';

/** A recess in the robot's shape, which lights up round it. */
export function socket(kit: Kit, at: Point, node: Container, emblem: string): Lever {
  const pad = kit.draw(node, 'socket');
  kit.draw(node, `trim-${colourOf(emblem)}`);
  kit.draw(node, `emblem-${emblem}`, MIDDLE, 52, 0.9);
  const tag = tagAt(kit, at, emblem);
  return (amount) => {
    tag.visible = amount > 0.5;
    setTexture(pad, kit.things.texture(tag.visible ? 'socket-plugged' : 'socket'));
  };
}
