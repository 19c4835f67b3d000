import { createStore } from 'zustand/vanilla';
import { parseMoves } from '../formats/moves';
import { levelData } from '../formats/write-level';
import type { Position } from '../games/jobs';
import type { Point } from '../sim/grid';
import { type PuzzleEvent, playOut } from '../sim/puzzle';
import { type Focus, previewLength } from '../solver/focus';
import type { Who } from '../solver/walks';
import type { Directions } from './level-context';
import { bestOf } from './progress';
import type { Session } from './session';
import { settingsOf } from './settings';

export type Advice =
  | { readonly kind: 'none' | 'thinking' | 'nudge' | 'failed' }
  /** `lost` is proved; `unknown` means that the search could not tell. */
  | { readonly kind: 'lost' | 'unknown' }
  /** There is proved to be no way on, on a visit that may have no need of one. */
  | { readonly kind: 'no-way-on' }
  /** What a journey needs can no longer be done in this visit, or is to be done somewhere else. */
  | { readonly kind: 'astray' }
  | ({ readonly kind: 'directions' } & Directions)
  | { readonly kind: 'focus'; readonly focus: Point; readonly words?: string; readonly who?: Who }
  | { readonly kind: 'preview'; readonly focus: Point; readonly preview: PuzzleEvent[][]; readonly letters: string };

export const offersRetreat = ({ kind }: Advice) => kind === 'lost' || kind === 'unknown' || kind === 'astray';

/** Hints for a session, a step further each time they are asked for: the nudge, the object, the moves; or, when lost, the way back. */
export class Advisor {
  readonly store = createStore<{ readonly advice: Advice }>(() => ({ advice: { kind: 'none' } }));
  private readonly data: unknown;
  private readonly known: string[];
  private isNudged: boolean;
  /** While hints are about a treasure, letters that do what it needs of this visit. */
  private aim: string | undefined;
  private pending = new AbortController();
  private readonly unsubscribe: () => void;

  constructor(private readonly session: Session) {
    const { level, key, isPassing } = session.context;
    this.data = levelData(level);
    this.known = [level.details.solution ?? '', bestOf(session.store.getState(), key, level)?.moves ?? ''];
    // The nudge is about the level as built.
    this.isNudged = !level.details.nudge || isPassing === true;
    this.unsubscribe = session.feed.subscribe(() => {
      this.dismiss();
      const { warnWhenLost } = settingsOf(session.store.getState());
      if (warnWhenLost && !isPassing && this.aim === undefined && session.attempt.status === 'playing')
        this.warnIfLost();
    });
  }

  private say(advice: Advice) {
    this.store.setState({ advice });
  }

  dismiss() {
    this.pending.abort();
    this.pending = new AbortController();
    if (this.store.getState().advice.kind !== 'none') this.say({ kind: 'none' });
  }

  close() {
    this.dismiss();
    this.unsubscribe();
  }

  private get position(): Position {
    return {
      level: this.data,
      arrival: this.session.visit?.arrival,
      turns: this.session.attempt.turns,
      aim: this.aim,
      known: [...this.known, this.aim ?? ''],
    };
  }

  private async findWay() {
    const { position } = this;
    const way = await this.session.store.solver.ask('way', position, this.pending.signal);
    // The next hint rejoins this one, so that following hints never leads in a circle.
    if (way.moves !== undefined) this.known[2] = position.turns.join('') + way.moves;
    return way;
  }

  private async warnIfLost() {
    const way = await this.findWay().catch(() => undefined);
    if (way?.result === 'unsolvable') this.say({ kind: 'lost' });
  }

  async hint() {
    const { advice } = this.store.getState();
    const shown = advice.kind;
    if (shown === 'thinking' || this.session.attempt.status === 'won') return;
    if (offersRetreat(advice)) return this.retreat();
    // Asking again takes the first way offered, so that no pointer is needed.
    if (advice.kind === 'directions' && advice.actions.length > 0) return this.act(advice.actions[0]);
    this.dismiss();
    const { signal } = this.pending;
    const guiding = this.session.visit?.guidance(signal);
    const givesNudge = !this.isNudged && !guiding;
    this.isNudged ||= givesNudge;
    this.say({ kind: givesNudge ? 'nudge' : 'thinking' });
    try {
      const guidance = guiding && (await guiding);
      if (guidance && 'text' in guidance) return this.say({ kind: 'directions', ...guidance });
      this.aim = guidance?.aim;
      const way = await this.findWay();
      if (way.result === 'unsolvable')
        this.say({ kind: guidance ? 'astray' : this.session.context.isPassing ? 'no-way-on' : 'lost' });
      else if (!givesNudge)
        this.say(
          way.moves === undefined
            ? { kind: 'unknown' }
            : this.pointOut(way.moves, way.focus, shown === 'focus' || shown === 'preview'),
        );
    } catch {
      if (!givesNudge && !signal.aborted) this.say({ kind: 'failed' });
    }
  }

  act(action: Directions['actions'][number]) {
    this.dismiss();
    action.run();
  }

  /** It also steers whoever must move first, so that the hint can be followed as it stands. */
  private pointOut(way: string, focus: Focus, withMoves: boolean): Advice {
    const { puzzle, attempt, helm } = this.session;
    const letters = way.slice(0, previewLength(focus));
    const moves = parseMoves(puzzle, letters);
    helm.steer(withMoves ? helm.whoMakes(moves[0]) : (focus.who ?? 'player'));
    if (!withMoves) return { kind: 'focus', focus: focus.at, words: focus.words, who: focus.who };
    const { batches } = playOut(puzzle, moves, attempt.state);
    return { kind: 'preview', focus: focus.at, preview: batches, letters };
  }

  /** Undoes to the last position that can be shown to be winnable. */
  async retreat() {
    const { position } = this;
    const { signal } = this.pending;
    this.say({ kind: 'thinking' });
    try {
      const kept = await this.session.store.solver.ask('retreat', position, signal);
      if (!this.session.undo(position.turns.length - kept)) this.dismiss();
    } catch {
      if (!signal.aborted) this.say({ kind: 'failed' });
    }
  }
}
