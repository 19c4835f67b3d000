import type { Reaction, ReactorEvent } from './events';
import type { Effect, Prop } from './things';

type Batch = readonly ReactorEvent[];

const emits = (type: ReactorEvent['type']) => (batch: Batch) => batch.some((event) => event.type === type);
const works = (what: Prop['kind']) => (batch: Batch) =>
  batch.some((event) => event.type === 'worked' && event.what === what);
const reacts = (reaction: Reaction) => (batch: Batch) =>
  batch.some((event) => event.type === 'stepped' && event.reactions[reaction].length > 0);

export const SURFACE_MECHANICS = {
  dilute: reacts('diluted'),
  quench: reacts('quenched'),
  evaporate: reacts('dried'),
  conduct: reacts('conducted'),
  ignite: reacts('ignited'),
};

/** Everything a reactor level can teach, each defined by the events of a move that uses it. */
export const REACTOR_MECHANICS = {
  source: works('source'),
  consumer: works('consumer'),
  valve: works('valve'),
  sprinkler: works('control'),
  door: works('door'),
  repair: emits('repaired'),
  remedy: emits('remedied'),
  shield: emits('shielded'),
  starve: emits('supply-lost'),
  ...SURFACE_MECHANICS,
} satisfies Record<Effect, (batch: Batch) => boolean>;
