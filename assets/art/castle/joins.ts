import type { Sheet } from '../kit';
import { path, placed } from '../shapes';
import { each } from './paint';

/** One coat of paint over a patch of terrain, and how far it stops short of each of the patch's edges. */
export interface Coat {
  colour: string;
  /** Its colour on the side away from the light. */
  shade?: string;
  top: number;
  side: number;
  bottom: number;
  radius: number;
}

/** Where the patch ends, seen from one corner of a cell. */
const ENDINGS = ['none', 'side', 'end', 'outer', 'inner'] as const;
type Ending = (typeof ENDINGS)[number];

/** Cells are cut high up, so that a lower quarter holds the whole of a wall's face. */
const CUT = 30;

function quarter(ending: Ending, x: number, y: number, radius: number): string {
  switch (ending) {
    case 'none':
      return 'M-2-2H52V99H-2z';
    case 'side':
      return `M${x}-2H52V99H${x}z`;
    case 'end':
      return `M-2 ${y}H52V99H-2z`;
    case 'outer':
      return `M${x} ${y + radius}q0-${radius} ${radius}-${radius}H52V99H${x}z`;
    case 'inner':
      return `M-2 ${y}H${x}V-2H52V99H-2z`;
  }
}

/** The twenty quarter tiles from which any patch can be laid: `NAME-nw-outer` and so on. */
export function joins(name: string, coats: Coat[]): Sheet {
  const sheet: Sheet = {};
  for (const corner of ['nw', 'ne', 'sw', 'se']) {
    const [south, east] = [corner[0] === 's', corner[1] === 'e'];
    const mirror = `matrix(${east ? -1 : 1} 0 0 ${south ? -1 : 1} ${east ? 100 : 0} ${south ? 100 : 0})`;
    for (const ending of ENDINGS) {
      const painted = each(ending === 'none' ? coats.slice(-1) : coats, (coat) => {
        const away = (south && ending === 'end') || (east && ending !== 'end' && (south || ending === 'side'));
        const colour = away ? (coat.shade ?? coat.colour) : coat.colour;
        return path(quarter(ending, coat.side, south ? coat.bottom : coat.top, coat.radius), colour);
      });
      sheet[`${name}-${corner}-${ending}`] = {
        svg: placed(mirror, painted),
        box: [east ? 50 : 0, south ? CUT : 0, 50, south ? 100 - CUT : CUT],
      };
    }
  }
  return sheet;
}

/** A patch of one cell. */
export const island = (coats: Coat[]) =>
  each(
    coats,
    ({ colour, top, side, bottom, radius }) =>
      `<rect x="${side}" y="${top}" width="${100 - 2 * side}" height="${100 - top - bottom}" rx="${radius}" fill="${colour}"/>`,
  );
