import { playerCell, setStance, stanceOf } from '../pose';
import { isOver, type State, setStatus } from '../puzzle';
import { BALANCE } from './balance';
import { type Events, REACTIONS, type ReactorEvent } from './events';
import { isFed, isLeaking, isProducing, isSpraying, Networks, POWER_LINE } from './networks';
import type { Plant } from './plant';
import { type ReactionLog, Reactions } from './reactions';
import { isReady } from './readiness';
import { amountAt, blockAt, HEAT, setBlock, viewSurface } from './surface';
import { NETWORKS, REMEDIES } from './things';

/** The robot's stance while a terminal is on for it. */
export const AT_TERMINAL = 4;

export const hasTerminal = (state: State) => stanceOf(state) === AT_TERMINAL;

export function leaveTerminal(state: State, events: Events) {
  if (hasTerminal(state)) events?.push({ type: 'terminal-off' });
  setStance(state, 0);
}

/** What a change of settings did to leaks, sprinklers and consumers. */
function flowChanges(plant: Plant, before: State, after: State): ReactorEvent[] {
  const events: ReactorEvent[] = [];
  const compare = (holds: (state: State) => boolean, event: (now: boolean) => ReactorEvent) => {
    if (holds(before) !== holds(after)) events.push(event(holds(after)));
  };
  for (const leak of plant.leaks) {
    compare(
      (state) => isLeaking(plant, state, leak),
      (now) => ({ type: now ? 'leak-started' : 'leak-stopped', network: NETWORKS[leak.network], at: leak.at }),
    );
  }
  for (const sprinkler of plant.sprinklers) {
    compare(
      (state) => isSpraying(plant, state, sprinkler),
      (now) => ({ type: now ? 'spray-started' : 'spray-stopped', at: sprinkler.at }),
    );
  }
  for (const [index, network] of NETWORKS.entries()) {
    for (const user of [...plant.consumers, ...(plant.core ? [plant.core] : [])]) {
      const isSupplied = user === plant.core ? isFed : isProducing;
      compare(
        (state) => isSupplied(plant, state, index, user),
        (now) => ({ type: now ? 'supply-gained' : 'supply-lost', network, at: user.at }),
      );
    }
  }
  return events;
}

/** Time: a pulse is the same fixed number of steps, whatever caused it. */
export class PulseRunner {
  readonly networks: Networks;
  private readonly reactions: Reactions;

  constructor(private readonly plant: Plant) {
    this.networks = new Networks(plant);
    this.reactions = new Reactions(plant);
  }

  /** `before` is the state before the action that caused it, which its events are measured against. */
  pulse(state: State, events?: ReactorEvent[], before: State = state) {
    const { plant } = this;
    // No step changes a setting, so the networks settle once for all of them.
    this.networks.propagate(state);
    events?.push(...flowChanges(plant, before, state));
    const underfoot = plant.fittingAt[playerCell(state)];
    if (underfoot && !isFed(plant, state, POWER_LINE, underfoot)) leaveTerminal(state, events);

    this.reactions.noteDoors(state);
    for (let step = 0; step < BALANCE.stepsPerPulse; step++) {
      const log = events && (Object.fromEntries(REACTIONS.map((reaction) => [reaction, []])) as unknown as ReactionLog);
      const hasChanged = this.reactions.step(state, log);
      // Events show every step, even of a floor that has come to rest.
      const isLast = step === BALANCE.stepsPerPulse - 1 || !(hasChanged || log);
      if (isLast) this.ageRemedies(state);
      if (log) events?.push({ type: 'stepped', step, reactions: log, surface: viewSurface(plant, state) });
      if (isLast) break;
    }

    if (plant.core && amountAt(plant, state, HEAT, plant.core.cell) >= BALANCE.unsafeHeat) {
      setStatus(state, 'lost');
      events?.push({ type: 'meltdown' });
    } else if (events) {
      if (isReady(plant, state) !== isReady(plant, before))
        events.push({ type: isReady(plant, state) ? 'ready' : 'unready' });
      if (this.forecast(state, 1).some(isOver)) events.push({ type: 'meltdown-looming' });
    }
  }

  /** The states after each of the next pulses, if the robot were to change nothing. A meltdown ends it early. */
  forecast(state: State, pulses: number): State[] {
    if (pulses === 0 || isOver(state)) return [];
    const next = state.slice();
    this.pulse(next);
    return [next, ...this.forecast(next, pulses - 1)];
  }

  private ageRemedies(state: State) {
    const { plant } = this;
    for (let cell = 1; cell < plant.cellCount; cell++) {
      for (let substance = 0; state[plant.blocks + cell] !== 0 && substance < REMEDIES.length; substance++) {
        setBlock(plant, state, substance, cell, Math.max(0, blockAt(plant, state, substance, cell) - 1));
      }
    }
  }
}
