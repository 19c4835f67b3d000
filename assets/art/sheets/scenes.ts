import type { Sheets } from '../kit';
import { icons } from '../scenes/icons';
import { title } from '../scenes/title';

export default { icons, title } satisfies Sheets;
