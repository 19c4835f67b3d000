import type { Look } from '../view';
import type { Neighbours } from './neighbours';

export interface RoomLook extends Look {
  /** Whose masonry it is built of: 1 to 9, or 0 for the storeroom. */
  readonly floor: number;
  /** The optional rooms. Stairs that lead to one are marked with a weight. */
  readonly hardRooms?: readonly string[];
  readonly neighbours?: Neighbours;
  /** Where the rules have no facing, he goes on facing the way that he last stepped. */
  readonly keepsFacing?: boolean;
}
