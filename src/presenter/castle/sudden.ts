import type { RoomPlan } from '../../sim/castle/things';
import { findAll } from '../../sim/grid';
import type { Sheet } from '../art';
import { EFFECT_SPRITES } from './effects';
import type { CastleKit } from './kit';

const MARKS = ['blocked', 'swing-arc', 'swing-landing', 'blow', 'blow-stop', 'swoosh', 'shock', 'cracks'];
const SINKING = /^(sinking-|bridge$)/;
const WALLS = /^(wall|face|top|floor|hanging|lamp$|glow)/;

const from = (sheet: Sheet, names: readonly string[]) => names.map((name) => () => sheet.texture(name));

/** What a move may suddenly call for, the likeliest first. */
export function suddenTextures({ outfit, things, masonry }: CastleKit, plan: RoomPlan) {
  const astir = things.names.filter((name) => name.endsWith('-astir'));
  const sinking = findAll(plan, 'water').length > 0 ? things.names.filter((name) => SINKING.test(name)) : [];
  // A secret door that opens reshapes the walls round it.
  const walls = findAll(plan, 'secret-door').length > 0 ? masonry.names.filter((name) => WALLS.test(name)) : [];
  return [
    ...from(outfit, outfit.names),
    ...from(masonry, walls),
    ...from(things, [...MARKS, ...EFFECT_SPRITES, ...astir, ...sinking]),
  ];
}
