import { LEVEL_FORMAT } from '../../formats/level-format';
import { CLASSIC_KINDS } from '../../games/classic/game';
import { pictureInRoom, ROOM_BRUSHES } from '../castle/editor';
import type { GameEditor } from '../game-editor';
import { NAMING, PAR, SOLUTION } from '../level-fields';
import { starterMap } from '../starter';
import { asXsb } from './xsb';

export const classicEditor: GameEditor = {
  starter: {
    format: LEVEL_FORMAT,
    game: 'castle',
    rules: 'classic',
    map: starterMap({ 2: '..$.+..' }),
    legend: { '+': 'goal' },
  },
  brushes: ROOM_BRUSHES.filter(({ thing }) => thing.kind === 'floor' || CLASSIC_KINDS.includes(thing.kind)),
  pictureOf: (kind) => pictureInRoom(kind, 0),
  fields: {},
  levelFields: [...NAMING, PAR, SOLUTION],
  unique: ['player'],
  palette: { adds: ['wall', 'goal'], removes: ['wall', 'goal', 'box'] },
  ownFile: { extension: 'xsb', write: asXsb },
};
