import type { State } from '../puzzle';
import { isFed, isProducing } from './networks';
import { NONE, type Plant } from './plant';
import { NETWORKS, type Network } from './things';

/** What the reactor asks of one network. */
export interface Demand {
  readonly network: Network;
  /** Whether the network beneath the reactor control is fed; undefined where none runs beneath it. */
  readonly fed: boolean | undefined;
  readonly producing: number;
  readonly required: number;
}

const required = (plant: Plant, network: number) => plant.plan.needs?.[NETWORKS[network]] ?? 0;

function producing(plant: Plant, state: State, network: number): number {
  let count = 0;
  for (const consumer of plant.consumers) if (isProducing(plant, state, network, consumer)) count++;
  return count;
}

const feedOf = (plant: Plant, state: State, network: number) =>
  plant.core && plant.core.pipes[network] !== NONE ? isFed(plant, state, network, plant.core) : undefined;

export function isReady(plant: Plant, state: State): boolean {
  for (let network = 0; network < NETWORKS.length; network++) {
    if (feedOf(plant, state, network) === false || producing(plant, state, network) < required(plant, network))
      return false;
  }
  return true;
}

export const demandsOf = (plant: Plant, state: State): Demand[] =>
  NETWORKS.map((name, network) => ({
    network: name,
    fed: feedOf(plant, state, network),
    producing: producing(plant, state, network),
    required: required(plant, network),
  })).filter((demand) => demand.fed !== undefined || demand.required > 0);
