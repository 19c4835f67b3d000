import {
  type Campaign,
  type Chapter,
  chapterOf,
  everyLevelIn,
  firstHalfOf,
  isWing,
  mainWayOf,
  secondHalfOf,
  wayThrough,
} from '../games/campaign';
import { loadLevel } from '../games/campaign-levels';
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
export const levelKey = ({ game }: Campaign, id: string, spawn?: string) => [game, id, spawn ?? []].flat().join('/');

export const FIRST_LEVEL = levelKey(CAMPAIGNS[0], mainWayOf(CAMPAIGNS[0])[0]);

/** The part of the save that the campaigns need, which is loaded at the start. */
export const CAMPAIGN_RECORDS = CAMPAIGNS.flatMap(({ game }) => [
  `result/${game}/`,
  `attempt/${game}/`,
  `exits/${game}/`,
  `standing/${game}`,
  `trail/${game}`,
  `quest/${game}`,
]);

const unsolvedAmong = (state: AppState, campaign: Campaign, ids: readonly string[]) =>
  ids.filter((id) => !isSolved(state, levelKey(campaign, id)));

/** How many levels are solved, optional and hidden ones too. A second half counts once it is open. */
export function tallyOf(state: AppState, campaign: Campaign) {
  const ids = (isSecondHalfOpen(state, campaign) ? campaign.chapters : firstHalfOf(campaign)).flatMap(everyLevelIn);
  return { solved: ids.length - unsolvedAmong(state, campaign, ids).length, total: ids.length };
}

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
  if (hasVisited(state, levelKey(campaign, id))) return true;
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

const lastPlace = (state: AppState) => read(state, 'place', 'last');

export const notePlace = (store: Store, key: string, address = key) =>
  store.save.put('place', 'last', { address, ...(key !== address && { key }) });

/** The level of a campaign that the player was last in, or else the first that is unsolved. */
export function currentLevel(state: AppState, campaign: Campaign): string | undefined {
  const [game, id] = lastPlace(state)?.address.split('/') ?? [];
  const isUnderWay = game === campaign.game && isOpen(state, campaign, id) && !isSolved(state, levelKey(campaign, id));
  return isUnderWay ? id : nextLevel(state, campaign);
}

/** What there is to do next in a campaign. While it waits for another, its first half's ending says so, once. */
function nextAddress(state: AppState, campaign: Campaign): string | undefined {
  const { game, waitsFor } = campaign;
  if (waitsFor && isWaiting(state, campaign))
    return hasBeenTold(state, game) || hasBegun(state, waitsFor) ? nextAddress(state, waitsFor) : `ending/${game}`;
  const next = nextLevel(state, campaign);
  return next && levelKey(campaign, next);
}

const hasSecondHalfToBegin = (state: AppState, campaign: Campaign) =>
  isSecondHalfOpen(state, campaign) && !hasBegun(state, campaign, secondHalfOf(campaign));

export function hasCollection(state: AppState, id: string) {
  const collection = read(state, 'collection', id);
  return id === SHIPPED.id || (collection !== undefined && collection.binnedAt === undefined);
}

/** Where the player stopped, unless that is a finished level of a campaign: then the first that is not. */
export function resumeAddress(state: AppState): string | undefined {
  const last = lastPlace(state);
  if (!last) return undefined;
  const { address, key = address } = last;
  const [main] = CAMPAIGNS;
  const [game] = key.split('/');
  const campaign = CAMPAIGNS.find((each) => each.game === game);
  if (!campaign) return isOneOf(GAME_NAMES, game) && !hasCollection(state, address.split('/')[1]) ? game : address;
  const trail = read(state, 'trail', campaign.game);
  const cameByStairs =
    trail?.phase === 'playing' && trail.current > 0 && key === levelKey(campaign, trail.visits[trail.current]?.room);
  if (!isSolved(state, key) || pausedAttempt(state, key)?.done || cameByStairs) return address;
  const inHand = hasSecondHalfToBegin(state, main) ? main : campaign;
  return nextAddress(state, inHand) ?? nextAddress(state, main) ?? main.home;
}

export async function campaignContext(campaign: Campaign, id: string): Promise<LevelContext> {
  const { game, home, homeName } = campaign;
  const level = await loadLevel(campaign, id);
  const chapter = chapterOf(campaign, id);
  const way = mainWayOf(campaign);
  const following = way[way.indexOf(id) + 1];
  const name = id === chapter?.hidden ? 'hidden room' : chapter?.chambers?.includes(id) ? 'chamber' : id;
  return {
    level,
    id,
    key: levelKey(campaign, id),
    caption: chapter && `${chapter.name} · ${name}`,
    home,
    homeName,
    next: following ? levelKey(campaign, following) : `ending/${game}`,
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
