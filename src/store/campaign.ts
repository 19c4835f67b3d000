import { isThrowaway } from '../formats/save/records';
import {
  type Campaign,
  type Chapter,
  chapterOf,
  everyLevelIn,
  firstHalfOf,
  isWing,
  keyOf,
  mainWayOf,
  numberIn,
  type PackInPlay,
  secondHalfOf,
  wayThrough,
} from '../games/campaign';
import { loadLevel } from '../games/campaign-levels';
import { escapeName } from '../games/names';
import { CAMPAIGNS, SHIPPED } from '../games/registry';
import { GAME_NAMES } from '../sim/game-names';
import { isOneOf } from '../sim/grid';
import type { LevelContext } from './level-context';
import { pausedAttempt } from './paused';
import { hasSideWin, isSolved } from './progress';
import { read } from './save/records';
import type { AppState, Store } from './store';

/** This many unsolved levels are always open, so that one hard room stops nobody. */
const ALWAYS_OPEN = 3;

/** A visit that begins at a spawn is saved apart, so that it leaves the level's own attempt alone. */
export const levelKey = (campaign: Campaign, id: string, spawn?: string) =>
  [keyOf(campaign), campaign.pack?.slots.get(id) ?? id, spawn === undefined ? [] : escapeName(spawn)].flat().join('/');

/** The level that a part of an address names. */
export const levelAt = ({ pack }: Campaign, slot: string) =>
  pack ? [...pack.slots].find(([, each]) => each === slot)?.[0] : slot;

/** Stand for a level in a pack's addresses: its ending, and wherever the player had got to. */
export const [THE_END, RESUME] = ['+end', '+resume'];

export const endingOf = ({ game, pack }: Campaign) => (pack ? `${pack.key}/${THE_END}` : `ending/${game}`);

export const FIRST_LEVEL = levelKey(CAMPAIGNS[0], mainWayOf(CAMPAIGNS[0])[0]);

/** The part of the save that a campaign needs. */
export const recordsOf = (campaign: Campaign) => [
  ...['result', 'attempt', 'exits'].map((kind) => `${kind}/${keyOf(campaign)}/`),
  ...['standing', 'trail', 'quest'].map((kind) => `${kind}/${keyOf(campaign)}`),
];

/** That of the game's own is loaded at the start. */
export const CAMPAIGN_RECORDS = CAMPAIGNS.flatMap(recordsOf);

const unsolvedAmong = (state: AppState, campaign: Campaign, ids: readonly string[]) =>
  ids.filter((id) => !isSolved(state, levelKey(campaign, id)));

/** How many levels are solved, optional and hidden ones too. A second half counts once it is open. */
export function tallyOf(state: AppState, campaign: Campaign) {
  const ids = (isSecondHalfOpen(state, campaign) ? campaign.chapters : firstHalfOf(campaign)).flatMap(everyLevelIn);
  return { solved: ids.length - unsolvedAmong(state, campaign, ids).length, total: ids.length };
}

export const isAllSolved = (state: AppState, campaign: Campaign) =>
  mainWayOf(campaign).every((id) => isSolved(state, levelKey(campaign, id)));

export const hasVisited = (state: AppState, key: string) =>
  isSolved(state, key) || pausedAttempt(state, key) !== undefined;

export const hasBegun = (state: AppState, campaign: Campaign, chapters = campaign.chapters) =>
  wayThrough(chapters).some((id) => hasVisited(state, levelKey(campaign, id)));

/** Whether a scene of the story has been played in this browser. */
export const hasBeenTold = (state: AppState, scene: string) => read(state, 'told', `scene-${scene}`) !== undefined;

export const noteTold = (store: Store, scene: string) => store.save.put('told', `scene-${scene}`, {});

export const hasFoundSecret = (state: AppState, campaign: Campaign, { levels }: Chapter) =>
  levels.some((id) => hasSideWin(state, levelKey(campaign, id)));

export const isFinished = (state: AppState, campaign: Campaign, { levels }: Chapter) =>
  isSolved(state, levelKey(campaign, levels[levels.length - 1]));

const milestonesOf = ({ chapters, milestone }: Campaign) =>
  chapters.filter(({ number }) => milestone && number >= milestone.chapter);

export const hasReachedMilestone = (state: AppState, campaign: Campaign) =>
  milestonesOf(campaign).some((chapter) => isFinished(state, campaign, chapter));

/** Whether the last of some chapters is finished, whatever was skipped on the way. */
export const hasReachedEnd = (state: AppState, campaign: Campaign, chapters = campaign.chapters) =>
  isFinished(state, campaign, chapters[chapters.length - 1]);

export const isFirstHalfFinished = (state: AppState, campaign: Campaign) =>
  hasReachedEnd(state, campaign, firstHalfOf(campaign));

const isSecondHalfOpen = (state: AppState, campaign: Campaign) =>
  isFirstHalfFinished(state, campaign) && (!campaign.waitsFor || hasReachedMilestone(state, campaign.waitsFor));

/** Whether all that keeps the second half shut is another campaign. */
export const isWaiting = (state: AppState, campaign: Campaign) =>
  isFirstHalfFinished(state, campaign) && !isSecondHalfOpen(state, campaign);

/** The first unsolved level on the main way. Once the second half is open, it comes before any that were skipped. */
export function nextLevel(state: AppState, campaign: Campaign): string | undefined {
  const ahead = isSecondHalfOpen(state, campaign) ? secondHalfOf(campaign) : [];
  return unsolvedAmong(state, campaign, wayThrough([...ahead, ...firstHalfOf(campaign)]))[0];
}

export function isOpen(state: AppState, campaign: Campaign, id: string): boolean {
  const chapter = chapterOf(campaign, id);
  if (!chapter) return false;
  // An author's levels need not be in order of difficulty, nor all be winnable.
  if (campaign.pack || hasVisited(state, levelKey(campaign, id))) return true;
  if (isWing(chapter) && !isSecondHalfOpen(state, campaign)) return false;
  if (chapter.chambers?.includes(id)) return read(state, 'standing', campaign.game)?.seen.includes(id) === true;
  if (id === chapter.hidden) return hasFoundSecret(state, campaign, chapter);
  if (chapter.optional?.includes(id)) return isFinished(state, campaign, chapter);
  const way = wayThrough(isWing(chapter) ? secondHalfOf(campaign) : firstHalfOf(campaign));
  const before = way[way.indexOf(id) - 1];
  return (
    isSolved(state, levelKey(campaign, before)) ||
    unsolvedAmong(state, campaign, way).slice(0, ALWAYS_OPEN).includes(id)
  );
}

/** Each pack has a place of its own. */
const lastPlace = (state: AppState, campaign?: Campaign) => read(state, 'place', campaign?.pack?.key ?? 'last');

/** The key of the pack that an address or a level's key is in, if any. */
export const packKeyIn = (address: string) => address.match(/^(pack|trial)\/[^/]+/)?.[0];

export function notePlace(store: Store, key: string, address = key) {
  const place = { address, ...(key !== address && { key }) };
  const pack = packKeyIn(key);
  if (pack) store.save.put('place', pack, place);
  if (!isThrowaway(key)) store.save.put('place', 'last', place);
}

/** Notes it again if another tab has since noted some other place. */
export function reclaimPlace(store: Store, key: string, address = key) {
  if (lastPlace(store.getState())?.address !== address) notePlace(store, key, address);
}

/** The level of a campaign that the player was last in, if it is open. */
export function lastLevel(state: AppState, campaign: Campaign): string | undefined {
  const folder = `${keyOf(campaign)}/`;
  const { address = '' } = lastPlace(state, campaign) ?? {};
  const id = address.startsWith(folder) ? levelAt(campaign, address.slice(folder.length).split('/')[0]) : undefined;
  return id !== undefined && isOpen(state, campaign, id) ? id : undefined;
}

/** That level while it is unsolved, or else the first that is. */
export function currentLevel(state: AppState, campaign: Campaign): string | undefined {
  const id = lastLevel(state, campaign);
  return id !== undefined && !isSolved(state, levelKey(campaign, id)) ? id : nextLevel(state, campaign);
}

/** What there is to do next in a campaign. While it waits for another, its first half's ending says so, once. */
function nextAddress(state: AppState, campaign: Campaign): string | undefined {
  const { game, waitsFor } = campaign;
  if (waitsFor && isWaiting(state, campaign))
    return hasBeenTold(state, game) || hasBegun(state, waitsFor) ? nextAddress(state, waitsFor) : `ending/${game}`;
  const next = nextLevel(state, campaign);
  return next && levelKey(campaign, next);
}

/** The address of the ending that the last level played has earned, until it has been seen. */
function endingDue(state: AppState, campaign: Campaign): string | undefined {
  const { chapters, milestone, finale = endingOf(campaign) } = campaign;
  const id = lastLevel(state, campaign);
  const chapter = milestonesOf(campaign)
    .concat(chapters.slice(-1))
    .find((each) => each.levels.at(-1) === id && isFinished(state, campaign, each));
  const address = chapter === chapters.at(-1) ? finale : chapter && milestone?.address;
  return address && !hasBeenTold(state, address.split('/')[1]) ? address : undefined;
}

const hasSecondHalfToBegin = (state: AppState, campaign: Campaign) =>
  isSecondHalfOpen(state, campaign) && !hasBegun(state, campaign, secondHalfOf(campaign));

export function hasCollection(state: AppState, id: string) {
  const collection = read(state, 'collection', id);
  return id === SHIPPED.id || (collection !== undefined && collection.binnedAt === undefined);
}

/** Whether there is more to do at the attempt with this key. */
function isUnderWay(state: AppState, campaign: Campaign, key: string): boolean {
  const trail = read(state, 'trail', keyOf(campaign));
  const cameByStairs =
    trail?.phase === 'playing' && trail.current > 0 && key === levelKey(campaign, trail.visits[trail.current]?.room);
  return !isSolved(state, key) || Boolean(pausedAttempt(state, key)?.done) || cameByStairs;
}

/** Where the player stopped in a pack, or else what is next there. It starts in its first level. */
export function resumeInPack(state: AppState, campaign: Campaign): string {
  const last = lastPlace(state, campaign);
  const [first = ''] = campaign.pack?.levels.keys() ?? [];
  if (!last && !hasBegun(state, campaign)) return levelKey(campaign, first);
  const { address = '', key = address } = last ?? {};
  const goesOn = lastLevel(state, campaign) !== undefined && isUnderWay(state, campaign, key);
  return goesOn ? address : (nextAddress(state, campaign) ?? campaign.home);
}

/** Where the player stopped, unless that is a finished level of a campaign: then the first that is not. */
export function resumeAddress(state: AppState): string | undefined {
  const last = lastPlace(state);
  if (!last) return undefined;
  const { address, key = address } = last;
  const pack = packKeyIn(key);
  if (pack) return `${pack}/${RESUME}`;
  const [main] = CAMPAIGNS;
  const [game] = key.split('/');
  const campaign = CAMPAIGNS.find((each) => each.game === game);
  if (!campaign) return isOneOf(GAME_NAMES, game) && !hasCollection(state, address.split('/')[1]) ? game : address;
  if (isUnderWay(state, campaign, key)) return address;
  const inHand = hasSecondHalfToBegin(state, main) ? main : campaign;
  return endingDue(state, campaign) ?? nextAddress(state, inHand) ?? nextAddress(state, main) ?? main.home;
}

function captionIn(campaign: Campaign, { key, title, author, levels }: PackInPlay, id: string) {
  const about = isThrowaway(key) ? ['Playtest'] : [title, author && `by ${author}`];
  return [`${numberIn(campaign, id)} of ${levels.size}`, ...about].filter(Boolean).join(' · ');
}

export async function campaignContext(campaign: Campaign, id: string): Promise<LevelContext> {
  const { home, homeName, pack } = campaign;
  const level = await loadLevel(campaign, id);
  const chapter = chapterOf(campaign, id);
  const way = mainWayOf(campaign);
  const following = way[way.indexOf(id) + 1];
  const name = id === chapter?.hidden ? 'hidden room' : chapter?.chambers?.includes(id) ? 'chamber' : id;
  return {
    level,
    id,
    key: levelKey(campaign, id),
    caption: pack ? captionIn(campaign, pack, id) : chapter && `${chapter.name} · ${name}`,
    home,
    homeName,
    draftAddress: isThrowaway(home) ? pack?.back : undefined,
    next: following ? levelKey(campaign, following) : endingOf(campaign),
  };
}

/** As `campaignContext`, but a win that reaches the milestone leads to the screen that says so. The last has its own. */
export async function milestoneContext(state: AppState, campaign: Campaign, id: string): Promise<LevelContext> {
  const context = await campaignContext(campaign, id);
  const wouldReach = milestonesOf(campaign)
    .slice(0, -1)
    .some(({ levels }) => levels.at(-1) === id);
  return wouldReach && !hasReachedMilestone(state, campaign)
    ? { ...context, next: campaign.milestone?.address }
    : context;
}
