import { InputError, quote, within } from '../formats/input-error';
import { type Campaign, everyPlaceIn } from './campaign';
import type { Level } from './game';
import { openLevel } from './level';

export async function loadLevel(campaign: Campaign, id: string): Promise<Level> {
  const ready = campaign.pack?.levels.get(id);
  if (ready) return ready;
  const data = await campaign.loadFile?.(id);
  if (!data) throw new InputError(`the ${campaign.game} has no level ${quote(id)}`);
  return within(`${id}.json`, () => openLevel(data));
}

export async function loadLevels(campaign: Campaign, ids: readonly string[]): Promise<Map<string, Level>> {
  const loaded = await Promise.allSettled(ids.map((id) => loadLevel(campaign, id)));
  const outage = loaded.find((each) => each.status === 'rejected' && !(each.reason instanceof InputError));
  if (outage) throw (outage as PromiseRejectedResult).reason;
  // A malformed level says what is wrong with it when it is opened, and does not take the map down with it.
  return new Map(loaded.flatMap((each, index) => (each.status === 'fulfilled' ? [[ids[index], each.value]] : [])));
}

const campaigns = new WeakMap<Campaign, ReadonlyMap<string, Level>>();

/** Each hint for a journey asks for every room, so they are read only once. */
export async function loadCampaign(campaign: Campaign): Promise<ReadonlyMap<string, Level>> {
  const levels = campaigns.get(campaign) ?? (await loadLevels(campaign, campaign.chapters.flatMap(everyPlaceIn)));
  campaigns.set(campaign, levels);
  return levels;
}
