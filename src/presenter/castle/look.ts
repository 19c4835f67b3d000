import type { Look } from '../view';
import type { Neighbours } from './neighbours';

export interface RoomLook extends Look {
  /** Whose masonry it is built of: 1 to 9, or 0 for the storeroom. */
  readonly floor: number;
  /** The optional rooms. Stairs that lead to one are marked with a weight. */
  readonly hardRooms?: readonly string[];
  /** Whether the reactor runs, and the castle is awake. A room of the climb always is. */
  readonly powered?: boolean;
  readonly neighbours?: Neighbours;
  /** Where the rules have no facing, he goes on facing the way that he last stepped. */
  readonly keepsFacing?: boolean;
}
