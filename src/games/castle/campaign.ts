import chapters from '../../../levels/castle.json';
import type { Campaign } from '../campaign';

export const castleCampaign: Campaign = {
  game: 'castle',
  chapters,
  home: 'map',
  homeName: 'Castle map',
  loadFiles: async () => (await import('./castle-files')).files,
};
