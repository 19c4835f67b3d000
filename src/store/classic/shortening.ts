import { createStore } from 'zustand/vanilla';
import { levelData } from '../../formats/write-level';
import type { Measure } from '../../solver/outcome';
import { Attempt } from '../attempt';
import { recordWin } from '../progress';
import { isNewBest, type Scored, scoreOf } from '../results';
import type { Session } from '../session';

export type Shortening =
  | { readonly kind: 'idle' | 'failed' }
  | { readonly kind: 'working'; readonly by: Measure }
  | { readonly kind: 'no-shorter'; readonly by: Measure }
  | { readonly kind: 'shorter'; readonly before: Scored; readonly after: Scored };

/** Has the solver shorten a level's solutions. What it finds is not the player's own until he keeps it. */
export class Shortener {
  readonly store = createStore<Shortening>(() => ({ kind: 'idle' }));
  private work: AbortController | undefined;

  constructor(private readonly session: Session) {}

  async start(before: Scored, by: Measure) {
    const { store, context, puzzle } = this.session;
    this.stop();
    this.work = new AbortController();
    const { signal } = this.work;
    this.show({ kind: 'working', by });
    try {
      const question = { level: levelData(context.level), moves: before.moves, by };
      const attempt = Attempt.after(puzzle, (await store.solver.ask('shorten', question, signal)).toLowerCase());
      const after = scoreOf(context.level, attempt);
      this.show(isNewBest(after, [before]) ? { kind: 'shorter', before, after } : { kind: 'no-shorter', by });
    } catch {
      if (!signal.aborted) this.show({ kind: 'failed' });
    }
  }

  stop() {
    this.work?.abort();
    if (this.store.getState().kind === 'working') this.show({ kind: 'idle' });
  }

  keep(levelKey: string, { moves }: Scored) {
    const { store, context, puzzle } = this.session;
    recordWin(store, levelKey, context.level, Attempt.after(puzzle, moves));
    this.show({ kind: 'idle' });
  }

  private show(shortening: Shortening) {
    this.store.setState(shortening, true);
  }
}

const shorteners = new WeakMap<Session, Shortener>();

/** What it has found lasts while the level is open, since watching that closes the menu. */
export function shortenerOf(session: Session): Shortener {
  const shortener = shorteners.get(session) ?? new Shortener(session);
  shorteners.set(session, shortener);
  return shortener;
}
