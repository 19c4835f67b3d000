import { type PackRoom, textIn } from '../games/pack';

/** A room that could not be read has no level. It keeps its `data` as that came, and says why in `cause`. */
export type DraftRoom = Omit<PackRoom, 'data'> & { readonly data?: unknown };

export const titleOfRoom = ({ level, data }: DraftRoom) => textIn(level?.details ?? data, 'title');

/** As its author is told of it: Room 3 “Cellar”. */
export function nameOfRoom({ rooms }: { readonly rooms: readonly DraftRoom[] }, index: number) {
  const title = titleOfRoom(rooms[index]);
  return `Room ${index + 1}${title ? ` “${title}”` : ''}`;
}
