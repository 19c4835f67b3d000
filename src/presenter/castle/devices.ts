import type { Container } from 'pixi.js';
import type { PieceKind } from '../../sim/castle/things';
import type { Point } from '../../sim/grid';
import { type Kit, MIDDLE, nodeAt, setTexture, wobble } from '../kit';
import { colourOf, type Lever } from './doors';
import type { CastleKit } from './kit';

/** Whatever works a plate or a socket hides it, so its emblem is then shown on a tag as well. */
export function tagAt(kit: Kit, [x, y]: Point, emblem: string): Container {
  const tag = nodeAt(kit.air, [x + 0.84, y + 0.84]);
  kit.draw(tag, 'tag', 0, 0, 0.74);
  kit.draw(tag, `emblem-${emblem}`, 0, 0, 0.62);
  return tag;
}

export function plate(kit: Kit, at: Point, node: Container, emblem: string, heavy: boolean): Lever {
  const name = heavy ? 'heavy-plate' : 'plate';
  const pad = kit.draw(node, name);
  kit.draw(node, `trim-${colourOf(emblem)}`);
  const sign = kit.draw(node, `emblem-${emblem}`, MIDDLE, 0, heavy ? 0.85 : 1.1);
  const tag = tagAt(kit, at, emblem);
  return (amount) => {
    const isPressed = amount > 0.5;
    setTexture(pad, kit.things.texture(isPressed ? `${name}-pressed` : name));
    sign.y = (heavy ? 53 : 46) + (isPressed ? 5 : 0);
    tag.visible = isPressed;
  };
}

/** Shines while it signals, and swings on the way from one state to the other. */
export function bell(kit: Kit, at: Point, emblem: string): Lever {
  const node = nodeAt(kit.standing, at);
  kit.draw(node, 'bell-frame');
  const halo = kit.draw(node, 'bell-halo', MIDDLE, 44);
  const hanger = nodeAt(node, [0.5, 0.08]);
  const metal = kit.draw(hanger, 'bell-off');
  kit.draw(hanger, `emblem-${emblem}`, 0, 34, 0.72);
  return (amount) => {
    setTexture(metal, kit.things.texture(amount > 0.5 ? 'bell-on' : 'bell-off'));
    halo.alpha = amount;
    hanger.rotation = wobble(amount, 5) * Math.min(1, 6 * amount) * 0.7;
  };
}

/** Lies in its own lustre until it is taken. */
export function treasure(kit: CastleKit, node: Container, id: string): Lever {
  kit.draw(node, 'lustre', MIDDLE, MIDDLE);
  const picture = kit.drawTreasure(node, id);
  picture.scale.set(0.84);
  picture.position.set(8, 7);
  return (amount) => {
    node.alpha = amount;
  };
}

/** More wants than this wrap onto a second row. */
const WANTS_IN_A_ROW = 3;

/** A pot, with a label over it for each thing that it still wants. */
export class Cauldron {
  private readonly body: Container;
  private readonly labels: Container;
  private readonly pot;
  wants: readonly PieceKind[] = [];

  constructor(
    private readonly kit: Kit,
    at: Point,
    emblem: string,
  ) {
    this.body = nodeAt(nodeAt(kit.standing, at, 4), [0.5, 0.9]);
    this.body.pivot.set(MIDDLE, 90);
    this.pot = kit.draw(this.body, 'cauldron');
    kit.draw(this.body, `emblem-${emblem}`, MIDDLE, 66, 0.75);
    this.labels = nodeAt(this.body, [0.5, 0.06]);
  }

  swallow(kind: PieceKind) {
    this.wants = this.wants.toSpliced(this.wants.indexOf(kind), 1);
  }

  readonly redraw = () => {
    const { kit, labels, wants } = this;
    setTexture(this.pot, kit.things.texture(wants.length > 0 ? 'cauldron' : 'cauldron-full'));
    labels.removeChildren();
    const size = wants.length > 2 ? 0.7 : 1;
    wants.forEach((kind, index) => {
      const row = Math.floor(index / WANTS_IN_A_ROW);
      const inRow = Math.min(WANTS_IN_A_ROW, wants.length - row * WANTS_IN_A_ROW);
      const [x, y] = [((index % WANTS_IN_A_ROW) - (inRow - 1) / 2) * 62 * size, row * 56 * size];
      kit.draw(labels, 'label', x, y, size);
      kit.drawIcon(labels, kind, x, y, 0.66 * size);
    });
  };

  squash(amount: number) {
    this.body.scale.set(1 + amount, 1 - amount);
  }
}
