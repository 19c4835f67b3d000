import { THEMES } from '../castle/floors';
import { locks } from '../castle/locks';
import { marks } from '../castle/marks';
import { objects } from '../castle/objects';
import { signals } from '../castle/signals';
import { terrain } from '../castle/terrain';
import type { Sheets } from '../kit';

export default {
  things: { ...objects, ...locks, ...signals, ...marks },
  ...Object.fromEntries(THEMES.map((theme, floor) => [`floor-${floor}`, terrain(theme)])),
} satisfies Sheets;
