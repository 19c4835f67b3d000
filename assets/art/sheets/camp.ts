import { backdrop } from '../camp/backdrop';
import { bigTop } from '../camp/big-top';
import { BUILDINGS } from '../camp/buildings';
import { choresIn } from '../camp/chores';
import { atDusk } from '../camp/dusk';
import { FURNITURE, MOVING } from '../camp/fixtures';
import { ICONS } from '../camp/icons';
import { HUNG } from '../camp/keepsakes';
import { WILDS } from '../camp/wilds';
import { OUTFITS } from '../hero/outfits';
import type { Sheets } from '../kit';

const scenery = atDusk({ ...BUILDINGS, ...WILDS, ...FURNITURE }, (name) => (name === 'palisade' ? 0.5 : 0.2));

export default {
  camp: { backdrop, ...scenery, ...MOVING, ...HUNG, circus: bigTop },
  'camp-icons': ICONS,
  ...Object.fromEntries(Object.entries(OUTFITS).map(([name, outfit]) => [`chores-${name}`, choresIn(outfit)])),
} satisfies Sheets;
