import type { Theme } from '../score';
import { armoury } from './armoury';
import { ballroom } from './ballroom';
import { bathhouse } from './bathhouse';
import { battlements } from './battlements';
import { boilers } from './boilers';
import { camp } from './camp';
import { circus } from './circus';
import { clockworks } from './clockworks';
import { crypt } from './crypt';
import { gallery } from './gallery';
import { kitchens } from './kitchens';
import { reactor } from './reactor';
import { storeroom } from './storeroom';
import { summit } from './summit';
import { title } from './title';
import { treasury } from './treasury';
import { undercroft } from './undercroft';

export const themes: Record<string, Theme> = {
  title,
  'floor-0': storeroom,
  'floor-1': battlements,
  'floor-2': gallery,
  'floor-3': bathhouse,
  'floor-4': clockworks,
  'floor-5': armoury,
  'floor-6': treasury,
  'floor-7': kitchens,
  'floor-8': crypt,
  'floor-9': undercroft,
  reactor,
  camp,
  circus,
  'awake-below': boilers,
  'awake-above': ballroom,
  finale: summit,
};
