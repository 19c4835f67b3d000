import { figure } from '../hero/figure';
import { OUTFITS } from '../hero/outfits';
import { posesFrom, TURNS } from '../hero/poses';
import type { Outfit } from '../hero/rig';
import type { Sheet, Sheets } from '../kit';

const POSES = {
  down: { ...posesFrom('front'), ...TURNS },
  right: posesFrom('side'),
  up: posesFrom('back'),
  left: posesFrom('side'),
};

function sheetFor(outfit: Outfit): Sheet {
  const sheet: Sheet = {};
  for (const [facing, poses] of Object.entries(POSES)) {
    for (const [action, pose] of Object.entries(poses)) {
      const name = `${action}-${facing}`;
      sheet[name] = { svg: figure(name, outfit, pose, facing === 'left'), box: [-20, -40, 140, 150] };
    }
  }
  // With like poses side by side, the sheet compresses better.
  return Object.fromEntries(Object.entries(sheet).sort(([first], [second]) => first.localeCompare(second)));
}

export default Object.fromEntries(
  Object.entries(OUTFITS).map(([name, outfit]) => [`hero-${name}`, sheetFor(outfit)]),
) satisfies Sheets;
