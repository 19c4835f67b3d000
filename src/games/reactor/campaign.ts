import chapters from '../../../levels/reactor.json';
import type { Campaign } from '../campaign';

export const reactorCampaign: Campaign = {
  game: 'reactor',
  chapters,
  home: 'reactor',
  milestone: { chapter: 2, address: 'ending/power' },
  loadFile: async (id) => (await import('./reactor-files')).files[`./${id}.json`],
};
