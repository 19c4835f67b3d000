import { figure, joints } from '../hero/figure';
import { OUTFITS } from '../hero/outfits';
import { limbs, trunk } from '../hero/parts';
import { posesFrom, TURNS } from '../hero/poses';
import type { Outfit } from '../hero/rig';
import type { Sheet, Sheets } from '../kit';

const POSES = {
  down: { ...posesFrom('front'), ...TURNS },
  right: posesFrom('side'),
  up: posesFrom('back'),
  left: posesFrom('side'),
};

/** Menus show these poses whole. Of the others the sheet has only the joints. */
const STILLS = ['stand-down', 'push-right'];

function sheetFor(outfit: Outfit): Sheet {
  const sheet = limbs(outfit);
  for (const [facing, poses] of Object.entries(POSES)) {
    const flipped = facing === 'left';
    Object.assign(sheet, trunk(outfit, facing, poses.stand.view, ['calm', 'keen', 'strain', 'joy', 'munch']));
    for (const [action, pose] of Object.entries(poses)) {
      const name = `${action}-${facing}`;
      const svg = STILLS.includes(name) ? figure(name, outfit, pose, flipped) : '';
      sheet[name] = { svg, box: [-20, -40, 140, 150], pins: joints(pose, flipped) };
    }
  }
  return sheet;
}

export default Object.fromEntries(
  Object.entries(OUTFITS).map(([name, outfit]) => [`hero-${name}`, sheetFor(outfit)]),
) satisfies Sheets;
