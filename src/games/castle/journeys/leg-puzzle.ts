import { pickMoves } from '../../../formats/moves';
import type { CastleEvent } from '../../../sim/castle/events';
import { CastlePuzzle } from '../../../sim/castle/puzzle';
import type { RoomArrival, RoomPlan } from '../../../sim/castle/things';
import { treasureUnder } from '../../../sim/castle/treasures';
import { isOver, type Move, playOut, type State, setStatus } from '../../../sim/puzzle';
import { outcomeName } from './outcomes';

/** A visit whose goal is one outcome of it, so that a room's own hints can lead along a journey. */
export class LegPuzzle extends CastlePuzzle {
  /** The treasure that the aim ends on, or else how it leaves the room. */
  private readonly treasure: string | undefined;
  private readonly departure: string | undefined;

  constructor(plan: RoomPlan, arrival: RoomArrival | undefined, aim: string) {
    super(plan, arrival);
    const { state } = playOut(this, pickMoves(this, aim));
    this.treasure = treasureUnder(this.room, state);
    this.departure = outcomeName(this.room, state);
  }

  override step(state: State, move: Move, events?: CastleEvent[]): boolean {
    const changed = super.step(state, move, events);
    if (this.isOnTreasure(state)) setStatus(state, 'won');
    return changed;
  }

  override isGoal(state: State): boolean {
    return this.treasure === undefined
      ? isOver(state) && outcomeName(this.room, state) === this.departure
      : this.isOnTreasure(state);
  }

  /** What is hopeless for the stairs down may do very well for a journey. */
  override isHopeless(): boolean {
    return false;
  }

  private isOnTreasure(state: State) {
    return this.treasure !== undefined && treasureUnder(this.room, state) === this.treasure;
  }
}
