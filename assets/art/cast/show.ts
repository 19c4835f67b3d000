// The last acts, which are beyond any room's rules: the strongman's poses, and a tower to go over his head.
import { THEMES } from '../castle/floors';
import { tower, turret } from '../climb/tower';
import { feet, posesFrom, reach, TURNS } from '../hero/poses';
import { type Outfit, otherArm, type Pose } from '../hero/rig';
import type { Sheet } from '../kit';
import { at, sized } from '../scenes/draw';
import { PRESS, strongman } from '../scenes/strongman';

const front = posesFrom('front');
const [HIGH, LOW] = [reach(50, 6, 46, -26, { flex: 6 }), reach(58, 42, 66, 10, { flex: 9 })];
const JUGGLING = { view: 'front', mood: 'joy', feet: feet(-19, 87, 19, 87) } as const;

export const STRONGMAN_POSES: Record<string, Pose> = {
  standing: front.stand,
  step1: front.walk1,
  step2: front.walk2,
  flexing: TURNS.flex2,
  heaving: posesFrom('side').push,
  straining: { ...PRESS, mood: 'strain', crouch: 5 },
  pressing: PRESS,
  throwing: { ...JUGGLING, arms: [otherArm(HIGH), LOW], lean: 3 },
  catching: { ...JUGGLING, arms: [otherArm(LOW), HIGH], lean: -3 },
};

export const strongmanInCell = (outfit: Outfit) => (pose: Pose, id: string) => at(50, 88, strongman(id, pose, outfit));

/** Something three cells square, with the middle of its foot where a figure's soles would be. */
const towerSized = (drawing: string) => ({
  box: [-112, -190, 324, 316] as const,
  svg: sized(50, 88, 0.85, at(-150, -300, drawing)),
});

export const show: Sheet = {
  turret: towerSized(turret(THEMES[1])),
  footing: towerSized(tower['tower-footing'].svg),
};
