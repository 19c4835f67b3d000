import { withoutBlanks } from '../../formats/schema';
import type { Level } from '../../games/game';
import { inDrawOrder } from '../../sim/castle/piece-types';
import type { Piece } from '../../sim/castle/things';

const isLeftToChance = ({ contents }: Piece): boolean =>
  contents !== undefined && (!('kind' in contents) || isLeftToChance(contents));

/** The pieces that draw contents from the seed, in the order that they do. */
const drawers = (level: Level) =>
  inDrawOrder(
    (level.cells as Piece[][]).flatMap((things, index) =>
      things.filter(isLeftToChance).map((thing) => ({ thing, index })),
    ),
  );

function numbered(level: Level, orderOf: (turn: number) => number | undefined): Level {
  const cells = [...level.cells];
  drawers(level).forEach(({ thing, index }, turn) => {
    const drawOrder = orderOf(turn);
    cells[index] = cells[index].map((each) => (each === thing ? withoutBlanks({ ...thing, drawOrder }) : each));
  });
  return { ...level, cells };
}

/** Boxes draw in reading order, so moving them about would deal each another's contents. */
export const DRAW_ORDER = {
  note: (level: Level) => numbered(level, (turn) => turn + 1),
  tidy(level: Level) {
    const isReadingOrder = drawers(level).every(({ index }, turn, all) => turn === 0 || all[turn - 1].index < index);
    return isReadingOrder ? numbered(level, () => undefined) : level;
  },
};
