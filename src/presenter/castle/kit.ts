import { Container, type Sprite } from 'pixi.js';
import type { Sheet } from '../art';
import { Kit } from '../kit';

export interface CastleArt {
  readonly things: Sheet;
  readonly masonry: Sheet;
  readonly outfit: Sheet;
  /** Only a room with a treasure that is not among the things has these. */
  readonly treasures?: Sheet;
  lettering(words: string): Sprite;
}

/** A castle room also draws on its floor's sheet and on the hero's, and writes signs. */
export class CastleKit extends Kit {
  readonly masonry: Sheet;
  readonly outfit: Sheet;
  /** Every layer. */
  readonly board = new Container({ children: [this.ground, this.standing, this.air] });

  constructor(
    private readonly art: CastleArt,
    stage: Kit['stage'],
  ) {
    super(art.things, stage);
    this.masonry = art.masonry;
    this.outfit = art.outfit;
  }

  /** Adds words to `parent`, centred on its origin and made smaller if they would be too wide. */
  write(parent: Container, words: string, widest: number): Sprite {
    const text = parent.addChild(this.art.lettering(words));
    text.scale.set(Math.min(1, widest / text.width));
    return text;
  }

  drawTreasure(parent: Container, id: string): Sprite {
    const name = `treasure-${id}`;
    const sheet = [this.things, this.art.treasures].find((each) => each?.has(name));
    return parent.addChild(sheet?.sprite(name) ?? this.things.sprite('treasure'));
  }
}
