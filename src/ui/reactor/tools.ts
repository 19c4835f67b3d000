import { createStore, type StoreApi } from 'zustand/vanilla';
import type { ChalkMark, ReactorView } from '../../presenter/reactor/index';
import type { ReactorPuzzle } from '../../sim/reactor/puzzle';
import type { Chalk } from '../../store/chalk';
import type { Session } from '../../store/session';
import type { ShownBoard } from '../game-ui';
import type { WordedCause } from './explanation';

/** What the player has in hand that is no move. The panel, the action bar and taps on the board all share it. */
interface Tools {
  /** While one is in use it has the action bar and the keys. Any move puts it away. */
  readonly inUse?: 'chalk' | 'explanation';
  /** The chalk's mark. With none, it rubs out. */
  readonly mark?: ChalkMark['mark'];
  /** For a level that leaves no trace in the save. */
  readonly unsavedChalk?: Chalk;
  /** The last pulse, and which of its causes is on the board. */
  readonly causes: readonly WordedCause[];
  readonly page: number;
  /** What a tool has just done, for a screen reader. */
  readonly spoken?: string;
}

const held = new WeakMap<Session, StoreApi<Tools>>();

const PUT_AWAY = { inUse: undefined, causes: [], page: 0, spoken: undefined };

export function toolsOf(session: Session): StoreApi<Tools> {
  const known = held.get(session);
  if (known) return known;
  const tools = createStore<Tools>(() => ({ ...PUT_AWAY, mark: 'cross' }));
  session.feed.subscribe(() => tools.getState().inUse && putAway(session));
  held.set(session, tools);
  return tools;
}

export const putAway = (session: Session) => toolsOf(session).setState(PUT_AWAY);

export const puzzleIn = ({ puzzle }: Session) => puzzle as ReactorPuzzle;

export const plantOf = (session: Session) => puzzleIn(session).plant;

export const reactorView = (showing: ShownBoard | undefined) => showing?.view as ReactorView | undefined;
