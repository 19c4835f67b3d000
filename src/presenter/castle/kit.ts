import type { Sheet } from '../art';
import { Kit } from '../kit';

/** A castle room also draws on its floor's sheet and on the hero's. */
export class CastleKit extends Kit {
  constructor(
    things: Sheet,
    readonly masonry: Sheet,
    readonly outfit: Sheet,
    stage: Kit['stage'],
  ) {
    super(things, stage);
  }
}
