import { createStore } from 'zustand/vanilla';
import { levelData } from '../formats/write-level';
import type { Position } from '../games/jobs';
import { firstToTell } from '../games/workers';
import type { Point } from '../sim/grid';
import type { Who } from '../solver/walks';
import type { Directions } from './level-context';
import { type Preview, passesBy, previewAt, type Stretch, stretchOf } from './preview';
import { bestOf } from './progress';
import type { Session } from './session';
import { settingsOf } from './settings';

export type Advice =
  | { readonly kind: 'none' | 'thinking' | 'nudge' | 'failed' }
  /** The usual search could not tell, so a long one goes on while he plays. */
  | { readonly kind: 'thinking-on'; readonly positions: number }
  /** `lost` is proved; `unknown` means that the search could not tell. */
  | { readonly kind: 'lost' | 'unknown' }
  /** Undo to safety has taken back some moves, or has found no position that could be shown to be winnable. */
  | { readonly kind: 'retreated'; readonly moves: number }
  | { readonly kind: 'no-safety' }
  /** There is proved to be no way on, on a visit that may have no need of one. */
  | { readonly kind: 'no-way-on' }
  /** What a journey needs can no longer be done in this visit, or is to be done somewhere else. */
  | { readonly kind: 'astray' }
  | ({ readonly kind: 'directions' } & Directions)
  | { readonly kind: 'focus'; readonly focus: Point; readonly words?: string; readonly who?: Who }
  | Preview;

/** Hints for a session, a step further each time they are asked for: the nudge, the object, the moves; or, when lost, the way back. */
export class Advisor {
  readonly store = createStore<{ readonly advice: Advice }>(() => ({ advice: { kind: 'none' } }));
  private readonly data: unknown;
  private readonly known: string[];
  private isNudged: boolean;
  /** While hints are about a treasure, letters that do what it needs of this visit. */
  private aim: string | undefined;
  /** The stretches that are being followed, latest first. Undo may lead back into any of them. */
  private stretches: Stretch[] = [];
  private hasThoughtOn = false;
  private pending = new AbortController();
  private readonly unsubscribe: () => void;

  constructor(private readonly session: Session) {
    const { level, key, isPassing } = session.context;
    this.data = levelData(level);
    this.known = [level.details.solution ?? '', bestOf(session.store.getState(), key, level)?.moves ?? ''];
    // The nudge is about the level as built.
    this.isNudged = !level.details.nudge || isPassing === true;
    let { done } = session.attempt.history;
    this.unsubscribe = session.feed.subscribe(({ steps }) => {
      // A move that is refused is shown, but takes no turn.
      const isRefused = steps.length > 0 && done === session.attempt.history.done;
      done = session.attempt.history.done;
      if (!isRefused) this.follow();
    });
  }

  get advice() {
    return this.store.getState().advice;
  }

  get canRetreat() {
    return ['lost', 'unknown', 'astray'].includes(this.advice.kind) && this.session.attempt.history.moves > 0;
  }

  private say(advice: Advice) {
    this.store.setState({ advice });
  }

  private stopSearching() {
    this.pending.abort();
    this.pending = new AbortController();
  }

  dismiss() {
    this.stopSearching();
    if (this.advice.kind !== 'none') this.say({ kind: 'none' });
  }

  /** Keeps a preview in step with the board. Any other advice goes when the position changes. */
  private follow() {
    const { attempt, context, store, feed, visit } = this.session;
    if (!visit?.isGuided) this.aim = undefined;
    const isPlaying = attempt.status === 'playing';
    const preview = this.stretches.map((stretch) => previewAt(stretch, attempt.state)).find(Boolean);
    if (isPlaying && preview && (preview.letters || !preview.stretch.isLast)) {
      this.stopSearching();
      this.say(preview);
      if (!preview.letters) this.search('more');
      return;
    }
    const { advice } = this;
    if (isPlaying && advice.kind === 'thinking-on') {
      this.stopSearching();
      this.search('focus');
      return;
    }
    // One slip can be undone. After a second step away, the player has other ideas.
    if (advice.kind !== 'preview' || attempt.status === 'won') this.stretches = [];
    this.dismiss();
    // A walk to a tapped cell may come to the right place by another path, and so face another way.
    const isWalk = feed.getState().steps.length > 1;
    if (isPlaying && isWalk && advice.kind === 'preview' && passesBy(advice.stretch, attempt.state))
      this.search('more');
    else if (settingsOf(store.getState()).warnWhenLost && !context.isPassing && this.aim === undefined && isPlaying)
      this.warnIfLost();
  }

  close() {
    this.dismiss();
    this.unsubscribe();
    if (this.hasThoughtOn) this.session.store.solver.rest();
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

  private thinkOn(position: Position, signal: AbortSignal) {
    const { solver } = this.session.store;
    const onProgress = (more: number) => {
      const { advice } = this;
      this.say({ kind: 'thinking-on', positions: more + (advice.kind === 'thinking-on' ? advice.positions : 0) });
    };
    this.hasThoughtOn = true;
    onProgress(0);
    const lanes = solver.cores;
    const ask = (lane: number, stop: AbortSignal) =>
      solver.ask('thinkOn', { ...position, lane, lanes }, stop, { core: lane, onProgress });
    return firstToTell(lanes, ask, signal);
  }

  stopThinking() {
    this.stopSearching();
    this.say({ kind: 'unknown' });
  }

  private async findWay(isPatient = false) {
    const { position } = this;
    const { signal } = this.pending;
    let way = await this.session.store.solver.ask('way', position, signal);
    if (isPatient && way.result === 'gave-up' && way.canThinkOn) way = await this.thinkOn(position, signal);
    // The next hint rejoins this one, so that following hints never leads in a circle.
    if (way.moves !== undefined) this.known[2] = position.turns.join('') + way.moves;
    return way;
  }

  private async warnIfLost() {
    const way = await this.findWay().catch(() => undefined);
    if (way?.result === 'unsolvable') this.say({ kind: 'lost' });
  }

  async hint() {
    const { advice } = this;
    const shown = advice.kind;
    if (shown === 'thinking' || this.session.attempt.status === 'won') return;
    if (shown === 'thinking-on') return this.stopThinking();
    if (this.canRetreat) return this.retreat();
    // Asking again takes the first way offered, so that no pointer is needed.
    if (advice.kind === 'directions' && advice.actions.length > 0) return this.act(advice.actions[0]);
    this.stopSearching();
    await this.search(shown === 'focus' || shown === 'preview' ? 'moves' : 'focus');
  }

  /** `more` is the next stretch of a preview, which comes unasked: the last stays up until then, and nobody is steered. */
  private async search(wanted: 'focus' | 'moves' | 'more') {
    const { puzzle, attempt, helm, visit, context } = this.session;
    const { signal } = this.pending;
    const guiding = visit?.guidance(signal);
    const givesNudge = wanted === 'focus' && !this.isNudged && !guiding;
    const isNudgeFresh = givesNudge || this.advice.kind === 'nudge';
    this.isNudged ||= givesNudge;
    if (wanted !== 'more' && this.advice.kind !== 'thinking-on') this.say({ kind: givesNudge ? 'nudge' : 'thinking' });
    try {
      const guidance = guiding && (await guiding);
      signal.throwIfAborted();
      if (guidance && 'text' in guidance) return this.say({ kind: 'directions', ...guidance });
      this.aim = guidance?.aim;
      const way = await this.findWay(!givesNudge);
      if (way.result === 'unsolvable') {
        // The nudge is of no use in a lost position, so it is kept for later.
        if (isNudgeFresh) this.isNudged = false;
        return this.say({ kind: guidance ? 'astray' : context.isPassing ? 'no-way-on' : 'lost' });
      }
      if (givesNudge) return;
      if (way.moves === undefined) return this.say({ kind: 'unknown' });
      // Whoever must move first is steered, so that the hint can be followed as it stands.
      const { at, words, who } = way.focus;
      if (wanted === 'focus') {
        helm.steer(who ?? 'player');
        return this.say({ kind: 'focus', focus: at, words, who });
      }
      const stretch = stretchOf(puzzle, attempt.state, way.moves, way.focus);
      if (wanted === 'moves') helm.steer(helm.whoMakes(stretch.moves[0]));
      this.stretches.unshift(stretch);
      this.say(previewAt(stretch, attempt.state) ?? { kind: 'none' });
    } catch {
      if (!givesNudge && !signal.aborted) this.say({ kind: 'failed' });
    }
  }

  act(action: Directions['actions'][number]) {
    this.dismiss();
    action.run();
  }

  /** Undoes to the last position that can be shown to be winnable, if any can. */
  async retreat() {
    const { position } = this;
    const { signal } = this.pending;
    this.stretches = [];
    this.say({ kind: 'thinking' });
    try {
      const kept = await this.session.store.solver.ask('retreat', position, signal);
      if (kept === undefined) return this.say({ kind: 'no-safety' });
      const undone = position.turns.slice(kept);
      this.session.undo(undone.length);
      this.say({ kind: 'retreated', moves: undone.join('').length });
    } catch {
      if (!signal.aborted) this.say({ kind: 'failed' });
    }
  }
}
