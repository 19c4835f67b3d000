import { BARON_POSES, baron, bathingBaron } from '../cast/baron';
import { extras } from '../cast/extras';
import { PELL_POSES, pell } from '../cast/pell';
import { props } from '../cast/props';
import { STRONGMAN_POSES, show, strongmanInCell } from '../cast/show';
import { OUTFITS } from '../hero/outfits';
import type { Sheet, Sheets } from '../kit';

const BOX = [-25, -50, 150, 150] as const;
/** For the strongman, who flings his arms wide. */
const WIDE_BOX = [-40, -55, 180, 155] as const;

/** A sprite for each pose. The first is also how the figure stands when it is given none. */
function posed<Pose>(
  name: string,
  poses: Record<string, Pose>,
  draw: (pose: Pose, id: string) => string,
  box: Sheet[string]['box'] = BOX,
): Sheet {
  const named = Object.entries(poses).map(([pose, how]): [string, Pose] => [`${name}-${pose}`, how]);
  const all: [string, Pose][] = [[name, named[0][1]], ...named];
  return Object.fromEntries(all.map(([id, how]) => [id, { box, svg: draw(how, id) }]));
}

const { vague, delighted, shifty } = BARON_POSES;

const acts: Sheets = Object.fromEntries(
  Object.entries(OUTFITS).map(([name, outfit]) => [
    `act-${name}`,
    posed('strongman', STRONGMAN_POSES, strongmanInCell(outfit), WIDE_BOX),
  ]),
);

export default {
  ...acts,
  cast: {
    ...posed('pell', PELL_POSES, pell),
    ...posed('baron', BARON_POSES, baron),
    ...posed('bather', { vague, delighted, shifty }, (pose, id) => bathingBaron(id, pose)),
    ...show,
    ...extras,
    ...props,
  },
} satisfies Sheets;
