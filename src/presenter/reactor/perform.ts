import type { State } from '../../sim/puzzle';
import type { ReactorEvent } from '../../sim/reactor/events';
import { bump, raiseShield, refuse, remedy, repair, take, walk, wearShieldDown, work, workInVain } from './actions';
import { activate, becomeReady, changeSupply, fry, meltDown, step, warn } from './pulse';
import type { Scene } from './scene';
import { type EventOf, ReactorTimeline } from './timeline';

/** Events that are missing here show only in the state that they lead to. */
const ANIMATIONS: { [Type in ReactorEvent['type']]?: (timeline: ReactorTimeline, event: EventOf<Type>) => void } = {
  moved: walk,
  bumped: bump,
  refused: refuse,
  worked: work,
  unpowered: workInVain,
  took: take,
  repaired: repair,
  remedied: remedy,
  shielded: raiseShield,
  'shield-worn': wearShieldDown,
  'terminal-off': ({ scene, after }) => scene.view.terminal && scene.showWorks(after),
  'leak-started': (timeline) => timeline.sound('leak'),
  'spray-started': (timeline) => timeline.sound('spray'),
  'supply-gained': changeSupply,
  'supply-lost': changeSupply,
  stepped: step,
  ready: becomeReady,
  unready: (timeline) => timeline.sound('power-down'),
  'meltdown-looming': warn,
  meltdown: meltDown,
  destroyed: fry,
  activated: activate,
};

type Animation = (timeline: ReactorTimeline, event: ReactorEvent) => void;

/** Starts the animation of one move, after finishing whatever was still playing. */
export function perform(scene: Scene, events: readonly ReactorEvent[], after: State) {
  scene.interrupt();
  const timeline = new ReactorTimeline(scene, scene.viewOf(after));
  for (const event of events) (ANIMATIONS[event.type] as Animation | undefined)?.(timeline, event);
  timeline.change(0, () => scene.show(timeline.after));
  const { motion, reducedMotion } = scene.kit.stage;
  if (reducedMotion) motion.finish();
}
