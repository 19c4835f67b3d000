// Nothing is solved twice: any way in which he has left a room can be played again at a press.

import { parseMoves } from '../../formats/moves';
import type { Campaign } from '../../games/campaign';
import type { CastleLevel } from '../../games/castle/game';
import { type Level, puzzleOf } from '../../games/game';
import type { CastlePuzzle } from '../../sim/castle/puzzle';
import { goOnward } from '../onward';
import { setAside } from '../paused';
import { Session } from '../session';
import type { AppState, Store } from '../store';
import { arrivalNow } from './arrival';
import { visitContext } from './entering';
import { saveTrail } from './trail';
import { type Exit, waysOut } from './ways-out';

export type { Exit };

/** The remembered ways out that work from how a room now starts by the map. It plays them all, so keep the answer. */
export function exitsOf(state: AppState, castle: Campaign, id: string, level: Level): Exit[] {
  const arrival = arrivalNow(state, castle, { room: id }, level as CastleLevel);
  return waysOut(state, castle, id, puzzleOf(level, arrival) as CastlePuzzle);
}

/** Plays a way out from the start of the visit that he is in, and goes where it leads. */
export function leaveBy(session: Session, { moves }: Exit) {
  const { key, isPassing } = session.context;
  if (key && !isPassing && session.attempt.history.moves > 0) setAside(session.store, key);
  session.playFromStart(parseMoves(session.puzzle, moves));
  goOnward(session);
}

/** Enters a room by the map, and leaves it by one of its `exitsOf`. An attempt that was paused there is set aside. */
export async function takeExit(store: Store, castle: Campaign, id: string, exit: Exit) {
  saveTrail(store, castle, { visits: [{ room: id }], current: 0 }, 'arriving');
  leaveBy(new Session(store, await visitContext(store, castle, id)), exit);
}
