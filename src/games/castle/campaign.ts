import chapters from '../../../levels/castle.json';
import type { Campaign } from '../campaign';

export const castleCampaign: Campaign = {
  game: 'castle',
  chapters,
  home: 'map',
  homeName: 'Castle map',
  async loadFile(id) {
    // Each floor is one download, and a room's id begins with its floor.
    const floors = import.meta.glob<Record<string, unknown>>('./files/*.ts', { import: 'default' });
    const files = await floors[`./files/floor-${id.split('-')[0]}.ts`]?.();
    return files?.[`./${id}.json`];
  },
};
