import chapters from '../../../levels/reactor.json';
import type { Campaign } from '../campaign';

export const reactorCampaign: Campaign = {
  game: 'reactor',
  chapters,
  home: 'reactor',
  loadFiles: async () => (await import('./reactor-files')).files,
};
