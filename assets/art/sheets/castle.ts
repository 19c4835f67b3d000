import { crossings } from '../castle/crossings';
import { THEMES } from '../castle/floors';
import { grips } from '../castle/grips';
import { locks } from '../castle/locks';
import { marks } from '../castle/marks';
import { objects } from '../castle/objects';
import { signals } from '../castle/signals';
import { sinking } from '../castle/sinking';
import { terrain } from '../castle/terrain';
import { treasures } from '../castle/treasures';
import { icons } from '../climb/icons';
import type { Sheets } from '../kit';

/** The first room shows the big top, and so need not fetch the rest. */
const { treasure, 'treasure-big-top': bigTop } = treasures;

export default {
  things: {
    ...objects,
    ...grips,
    ...sinking,
    ...locks,
    ...signals,
    ...marks,
    ...crossings,
    ...icons,
    treasure,
    'treasure-big-top': bigTop,
  },
  ...Object.fromEntries(THEMES.map((theme, floor) => [`floor-${floor}`, terrain(theme)])),
  treasures,
} satisfies Sheets;
