import type { RoomPlan } from '../../sim/castle/things';
import { findAll } from '../../sim/grid';
import type { Sheet } from '../art';
import { EFFECT_SPRITES } from './effects';
import type { CastleKit } from './kit';

const MARKS = ['blocked', 'swing-arc', 'swing-landing', 'blow', 'blow-stop', 'swoosh', 'shock', 'cracks'];
/** The sprites that only a room with some kind of thing calls for. */
const CALLED_FOR = {
  water: /^(sinking-|bridge$|ripple$)/,
  robot: /^(robot-|key$|key-end$|thought$|beckon$)/,
  socket: /^socket-/,
  coil: /^(bolt-|spark$|skeleton$)/,
  tower: /^(cloud|rubble)$/,
};
const WALLS = /^(wall|face|top|floor|hanging|lamp$|glow)/;

const from = (sheet: Sheet, names: readonly string[]) => names.map((name) => () => sheet.texture(name));

/** What a move may suddenly call for, the likeliest first. */
export function suddenTextures({ outfit, things, masonry }: CastleKit, plan: RoomPlan) {
  const astir = things.names.filter((name) => name.endsWith('-astir'));
  const special = (Object.keys(CALLED_FOR) as (keyof typeof CALLED_FOR)[])
    .filter((kind) => findAll(plan, kind).length > 0)
    .flatMap((kind) => things.names.filter((name) => CALLED_FOR[kind].test(name)));
  // A secret door that opens reshapes the walls round it.
  const walls = findAll(plan, 'secret-door').length > 0 ? masonry.names.filter((name) => WALLS.test(name)) : [];
  return [
    ...from(outfit, outfit.names),
    ...from(masonry, walls),
    ...from(things, [...MARKS, ...EFFECT_SPRITES, ...astir, ...special]),
  ];
}
