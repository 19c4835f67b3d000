import { centred } from '../castle/paint';
import type { Sheet } from '../kit';
import { series } from './paint';

/** Past the edge of a tile, so that neighbours meet without a seam. */
const FAR = 56;

/** How a region's edge runs: how far inside its cells, how round at corners, and how much it wanders between them. */
export interface Edge {
  readonly inset: number;
  readonly radius: number;
  readonly wander?: number;
}

/** The part of a region that lies where four cells meet, as path data. */
export interface Piece {
  readonly area: string;
  readonly edge: string;
  /** Of the edge, within the tile. */
  readonly length: number;
}

/** How far each piece's edge runs before it enters its tile. */
const LEAD_IN = FAR - 50;

/** One cell of the four is inside: the bottom right. */
function cape({ inset, radius }: Edge): Piece {
  const round = Math.min(radius, 50 - inset);
  const edge = `M${FAR} ${inset}H${inset + round}a${round} ${round} 0 0 0 ${-round} ${round}V${FAR}`;
  return { edge, area: `${edge}H${FAR}z`, length: 2 * (50 - inset - round) + (Math.PI * round) / 2 };
}

/** The bottom two are inside. */
function shore({ inset, wander = 0 }: Edge): Piece {
  const edge = `M${FAR} ${inset}H50c-22 0-30 ${wander}-50 ${wander}s-28 ${-wander}-50 ${-wander}H${-FAR}`;
  return { edge, area: `${edge}V${FAR}H${FAR}z`, length: 100 };
}

/** All but the top left are inside. */
function bay({ inset, radius }: Edge): Piece {
  const round = inset + radius / 2;
  const edge = `M${inset} ${-FAR}V${inset - round}a${round} ${round} 0 0 1 ${-round} ${round}H${-FAR}`;
  return { edge, area: `${edge}V${FAR}H${FAR}V${-FAR}z`, length: 2 * (50 + inset - round) + (Math.PI * round) / 2 };
}

const open = (): Piece => ({ edge: '', area: `M${-FAR} ${-FAR}H${FAR}V${FAR}H${-FAR}z`, length: 0 });

/** By the cells that are inside, with a bit for each clockwise from the top left. Other tiles are these, turned. */
const PIECES: Record<number, ((edge: Edge) => Piece)[]> = {
  4: [cape],
  5: [cape, cape],
  12: [shore],
  14: [bay],
  15: [open],
};

/**
 * The fifteen tiles that draw any set of cells as one shape. Each is centred on a corner of the grid, and its number
 * is one less than the bits of the cells that are inside.
 */
export const region = (name: string, paint: (pieceWith: (edge: Edge) => Piece) => string): Sheet =>
  series(
    name,
    15,
    (index) => {
      const turnedBack = (turns: number) => (((index + 1) * 0b10001) >> turns) & 0b1111;
      const turns = [0, 1, 2, 3].find((each) => turnedBack(each) in PIECES) ?? 0;
      return PIECES[turnedBack(turns)]
        .map((piece, half) => `<g transform="rotate(${90 * turns + 180 * half})">${paint(piece)}</g>`)
        .join('');
    },
    centred(50),
  );

/** Attributes for a stroke with a whole number of dashes on a piece's edge, so that they run on into the next tile. */
export function dashes({ length }: Piece, period: number, share = 0.5) {
  const each = length / Math.max(1, Math.round(length / period));
  const [dash, gap, offset] = [each * share, each * (1 - share), each * (1 + share / 2) - LEAD_IN];
  return `stroke-dasharray="${dash.toFixed(2)} ${gap.toFixed(2)}" stroke-dashoffset="${offset.toFixed(2)}"`;
}
