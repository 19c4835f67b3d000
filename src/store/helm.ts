import { createStore } from 'zustand/vanilla';
import type { Level } from '../games/game';
import type { Move } from '../sim/puzzle';
import { isStepOf, playerIn, type Walker, type Who } from '../solver/walks';
import type { Attempt } from './attempt';

/** Whom the directions move in an attempt. That is no part of a position, so it is neither a move nor saved. */
export class Helm {
  readonly store = createStore<{ readonly who: Who }>(() => ({ who: 'player' }));
  readonly robot: Walker | undefined;

  constructor(
    level: Level,
    private readonly attempt: Attempt,
  ) {
    this.robot = level.game.robot?.walkerIn(attempt.puzzle);
    this.followTurn();
  }

  get who() {
    return this.store.getState().who;
  }

  get walker(): Walker {
    return (this.who === 'robot' && this.robot) || playerIn(this.attempt.puzzle);
  }

  /** Where the one who is steered stands. */
  at(state = this.attempt.state) {
    return this.walker.at(state) ?? this.attempt.puzzle.playerAt(state);
  }

  /** Whether there is a robot, and it has not fallen out of the room. */
  get canSwitch() {
    return this.robot?.at(this.attempt.state) !== undefined;
  }

  whoMakes(move: Move): Who {
    return this.robot && isStepOf(this.robot, move) ? 'robot' : 'player';
  }

  steer(wanted: Who) {
    const who = this.canSwitch ? wanted : 'player';
    if (who !== this.who) this.store.setState({ who });
  }

  /** Steers whoever made a turn: the last in effect, unless told. Before any, and after a restart, that is the player. */
  followTurn(turn = this.attempt.history.done) {
    const move = this.attempt.firstMoveOf(turn);
    this.steer(move === undefined ? 'player' : this.whoMakes(move));
  }

  /** After an undo, steers whoever is to try again. A restart that is undone leaves it as it was before. */
  followUndo() {
    const undone = this.attempt.history.done + 1;
    this.followTurn(this.attempt.firstMoveOf(undone) === undefined ? undone - 1 : undone);
  }
}
