import type { Sheets } from '../kit';
import { icons } from '../scenes/icons';
import { cutaway, cutawayIcons, map } from '../scenes/map';
import { surrounds } from '../scenes/surrounds';
import { title } from '../scenes/title';

export default { icons, title, map, cutaway, 'cutaway-icons': cutawayIcons, ...surrounds } satisfies Sheets;
