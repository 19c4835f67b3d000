import type { Facing, Point } from '../grid';
import type { SurfaceCell } from './surface';
import type { Action, Item, Network, Prop, Refusal, Remedy } from './things';

export const REACTIONS = ['diluted', 'quenched', 'steamed', 'dried', 'conducted', 'ignited'] as const;
export type Reaction = (typeof REACTIONS)[number];

/** A lengthy action's batch is: what the robot did, what that changed underground, each step, then the outcome. */
export type ReactorEvent =
  | { type: 'moved'; from: Point; to: Point; toward: Facing }
  | { type: 'bumped'; at: Point; toward: Facing }
  | { type: 'refused'; action: Action; reason: Refusal }
  /** `on` is the prop's new setting: enabled, or open. */
  | { type: 'worked'; what: Prop['kind']; at: Point; on: boolean }
  | { type: 'unpowered'; what: Prop['kind']; at: Point }
  | { type: 'took'; item: Item; at: Point; left: number }
  | { type: 'repaired'; network: Network; at: Point }
  | { type: 'remedied'; remedy: Remedy; cells: Point[] }
  | { type: 'shielded' }
  | { type: 'shield-worn'; left: number }
  | { type: 'terminal-off' }
  | { type: 'leak-started' | 'leak-stopped' | 'supply-gained' | 'supply-lost'; network: Network; at: Point }
  | { type: 'spray-started' | 'spray-stopped'; at: Point }
  /** One step of a pulse: where each reaction happened, and the surface it left. */
  | { type: 'stepped'; step: number; reactions: Record<Reaction, Point[]>; surface: SurfaceCell[] }
  | { type: 'ready' | 'unready' | 'meltdown-looming' | 'meltdown' | 'activated' }
  | { type: 'destroyed'; at: Point; by: 'heat' | 'charge' };

export type Events = ReactorEvent[] | undefined;
