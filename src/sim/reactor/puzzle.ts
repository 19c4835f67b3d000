import { DIRECTIONS, type Point } from '../grid';
import { playerCell } from '../pose';
import { isOver, type Move, type Puzzle, type State, statusOf } from '../puzzle';
import { RULES } from './actions';
import type { ReactorEvent } from './events';
import { Plant } from './plant';
import { PulseRunner } from './pulse';
import { demandsOf } from './readiness';
import { ACTIONS, type Action, type PlantPlan } from './things';
import { walk } from './walk';

export const moveFor = (action: Action): Move => DIRECTIONS.length + ACTIONS.indexOf(action);

const ACTIVATE = moveFor('activate');
const RULES_BY_MOVE = ACTIONS.map((action) => RULES[action]);

/** A reactor level. Walking and activating take no time; every other accepted action causes one pulse. */
export class ReactorPuzzle implements Puzzle<ReactorEvent> {
  readonly letters = 'urdlwofsmiha';
  readonly moves: readonly Move[] = [...DIRECTIONS, ...ACTIONS.map(moveFor)];
  readonly plant: Plant;
  readonly pulseRunner: PulseRunner;
  readonly start: State;
  readonly cellCount: number;

  constructor(plan: PlantPlan) {
    this.plant = new Plant(plan);
    this.pulseRunner = new PulseRunner(this.plant);
    this.cellCount = this.plant.cellCount;
    this.start = this.plant.drawn.slice();
    this.pulseRunner.networks.propagate(this.start);
  }

  step(state: State, move: Move, events?: ReactorEvent[]): boolean {
    if (isOver(state)) return false;
    if (move < DIRECTIONS.length) return walk(this.plant, state, move, events);
    const rule = RULES_BY_MOVE[move - DIRECTIONS.length];
    const reason = rule.refusal(this.plant, state);
    if (reason) {
      events?.push({ type: 'refused', action: ACTIONS[move - DIRECTIONS.length], reason });
      return false;
    }
    const before = events && state.slice();
    rule.carryOut(this.plant, state, events);
    if (move !== ACTIVATE) this.pulseRunner.pulse(state, events, before);
    return true;
  }

  status(state: State) {
    return statusOf(state);
  }

  cost(move: Move): number {
    return move < DIRECTIONS.length || move === ACTIVATE ? 0 : 1;
  }

  playerAt(state: State): Point {
    return this.plant.points[playerCell(state)];
  }

  isGoal(state: State): boolean {
    return statusOf(state) === 'won';
  }

  isHopeless(): boolean {
    return !this.plant.core;
  }

  estimate(state: State): number {
    const lacks = demandsOf(this.plant, state).map(
      ({ fed, producing, required }) => Number(fed === false) + Math.max(0, required - producing),
    );
    return lacks.reduce((sum, lack) => sum + lack, 0);
  }
}
