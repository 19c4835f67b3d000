import chapters from '../../../levels/castle.json';
import type { CastlePuzzle } from '../../sim/castle/puzzle';
import { exitTaken } from '../../sim/castle/stairs';
import type { Campaign } from '../campaign';

export const castleCampaign: Campaign = {
  game: 'castle',
  chapters,
  home: 'map',
  homeName: 'Castle map',
  loadFiles: async () => (await import('./castle-files')).files,
  follow({ room }: CastlePuzzle, state) {
    const { to, spawn } = room.stairs[exitTaken(room, state)] ?? {};
    return to === undefined ? undefined : { id: to, spawn };
  },
};
