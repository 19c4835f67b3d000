// A pack is played as a campaign of one chapter.
import { fingerprint } from '../formats/write-level';
import { hashText } from '../sim/random';
import type { Campaign, PackInPlay } from './campaign';
import type { Level } from './game';
import { escapeName } from './names';
import { levelsOf, type Pack, packData } from './pack';
import { GAMES } from './registry';

/** A room with no id goes by its title, or else its drawing, so that putting another before it moves no progress. */
function slotsOf({ rooms }: Pack): Map<string, string> {
  const taken = new Set<string>();
  return new Map(
    rooms.map(({ id, level }) => {
      const { details } = level as Level;
      let slot = details.id
        ? escapeName(id)
        : `@${hashText(details.title || fingerprint(level as Level)).toString(36)}`;
      while (taken.has(slot)) slot += '+';
      taken.add(slot);
      return [id, slot];
    }),
  );
}

export const packText = (pack: Pack) => JSON.stringify(packData(pack));

/** It throws at the first room or link that is broken. */
export async function packCampaign(pack: Pack, place: Pick<PackInPlay, 'key' | 'back'>): Promise<Campaign> {
  const { game, details, rooms } = pack;
  const playable = levelsOf(pack);
  const chambers = await GAMES[game.name].chambersIn?.(playable);
  const title = details.title?.trim() || 'Untitled';
  const levels = new Map<string, Level & { campaign: Campaign }>();
  const toSolve = rooms.map(({ id }) => id).filter((id) => !chambers?.includes(id));
  const campaign: Campaign = {
    game: game.name,
    chapters: [{ number: 1, name: title, levels: toSolve, chambers }],
    home: place.key,
    homeName: GAMES[game.name].campaign?.homeName ?? 'All levels',
    pack: { ...place, title, author: details.author, text: packText(pack), levels, slots: slotsOf(pack) },
  };
  for (const [index, level] of playable.entries()) levels.set(rooms[index].id, { ...level, campaign });
  return campaign;
}
