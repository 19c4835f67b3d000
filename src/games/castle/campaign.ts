import chapters from '../../../levels/castle.json';
import { type Campaign, mainWayOf, packCampaignOf } from '../campaign';
import type { Level } from '../game';
import { reactorCampaign } from '../reactor/campaign';

export const castleCampaign: Campaign = {
  game: 'castle',
  chapters,
  home: 'map',
  homeName: 'Castle map',
  finale: 'ending/climb',
  waitsFor: reactorCampaign,
  async loadFile(id) {
    // Each chapter is one download, and a room's id begins with its number.
    const floors = import.meta.glob<Record<string, unknown>>('./files/*.ts', { import: 'default' });
    const files = await floors[`./files/floor-${id.split('-')[0]}.ts`]?.();
    return files?.[`./${id}.json`];
  },
};

/** The castle that a room is in. One that stands alone is judged against the game's own. */
export const castleOf = (level: Level) => packCampaignOf(level) ?? castleCampaign;

export const FINALE = mainWayOf(castleCampaign).at(-1);
