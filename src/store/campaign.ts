import castleManifest from '../../levels/castle.json';
import reactorManifest from '../../levels/reactor.json';
import type { GameName, Level } from '../formats/game';
import { InputError, quote, within } from '../formats/input-error';
import { openLevel } from '../formats/level';
import { findAll } from '../sim/grid';
import type { LevelContext } from './level-context';
import { pausedAttempt } from './paused';
import { hasTakenSecretExit, isSolved } from './progress';
import { read } from './save/records';
import type { AppState, Store } from './store';

/** A castle floor or a reactor group. */
export interface Chapter {
  readonly number: number;
  readonly name: string;
  /** The main way through. */
  readonly levels: readonly string[];
  readonly optional?: readonly string[];
  readonly hidden?: string;
}

export const CHAPTERS: Record<GameName, readonly Chapter[]> = { castle: castleManifest, reactor: reactorManifest };

export const FIRST_ROOM = CHAPTERS.castle[0].levels[0];

/** This many unsolved levels are always open, so that one hard room stops nobody. */
const ALWAYS_OPEN = 3;

/** A visit that begins at a spawn is saved apart, so that it leaves the level's own attempt alone. */
export const levelKey = (game: GameName, id: string, spawn?: string) => [game, id, spawn ?? []].flat().join('/');

export const everyLevelIn = ({ levels, optional = [], hidden }: Chapter) => [
  ...levels,
  ...optional,
  ...(hidden ? [hidden] : []),
];

const mainWay = (game: GameName) => CHAPTERS[game].flatMap(({ levels }) => levels);

/** The part of the save that the campaigns need, which is loaded at the start. */
export const CAMPAIGN_RECORDS = Object.keys(CHAPTERS).flatMap((game) => [`result/${game}/`, `attempt/${game}/`]);

const unsolvedAmong = (state: AppState, game: GameName, ids: readonly string[]) =>
  ids.filter((id) => !isSolved(state, levelKey(game, id)));

const unsolvedOnMainWay = (state: AppState, game: GameName) => unsolvedAmong(state, game, mainWay(game));

/** How many of all a campaign's levels are solved: optional and hidden ones too. */
export function tallyOf(state: AppState, game: GameName) {
  const ids = CHAPTERS[game].flatMap(everyLevelIn);
  return { solved: ids.length - unsolvedAmong(state, game, ids).length, total: ids.length };
}

export const hasVisited = (state: AppState, key: string) =>
  isSolved(state, key) || pausedAttempt(state, key) !== undefined;

export const hasFoundSecret = (state: AppState, { levels }: Chapter) =>
  levels.some((id) => hasTakenSecretExit(state, levelKey('castle', id)));

export const isFinished = (state: AppState, game: GameName, { levels }: Chapter) =>
  isSolved(state, levelKey(game, levels[levels.length - 1]));

export function isOpen(state: AppState, game: GameName, chapter: Chapter, id: string): boolean {
  if (hasVisited(state, levelKey(game, id))) return true;
  if (id === chapter.hidden) return hasFoundSecret(state, chapter);
  if (chapter.optional?.includes(id)) return isFinished(state, game, chapter);
  const way = mainWay(game);
  const before = way[way.indexOf(id) - 1];
  return isSolved(state, levelKey(game, before)) || unsolvedOnMainWay(state, game).slice(0, ALWAYS_OPEN).includes(id);
}

export const hasCamp = (state: AppState) => read(state, 'camp', 'all') !== undefined;

export const lastPlace = (state: AppState) => read(state, 'place', 'last')?.address;

export const notePlace = (store: Store, address: string) => store.save.put('place', 'last', { address });

/** The level of a campaign that the player was last in, or else the first that is unsolved. */
export function currentLevel(state: AppState, game: GameName): string | undefined {
  const [lastGame, id] = lastPlace(state)?.split('/') ?? [];
  const chapter = CHAPTERS[game].find((each) => everyLevelIn(each).includes(id));
  const isUnderWay =
    lastGame === game && chapter && isOpen(state, game, chapter, id) && !isSolved(state, levelKey(game, id));
  return isUnderWay ? id : unsolvedOnMainWay(state, game)[0];
}

/** Where the player stopped, unless that level is finished: then the first room that is not. */
export function resumeAddress(state: AppState): string | undefined {
  const last = lastPlace(state);
  if (last === undefined || !isSolved(state, last) || pausedAttempt(state, last)?.done) return last;
  const game = last.startsWith('reactor/') ? 'reactor' : 'castle';
  const [next] = unsolvedOnMainWay(state, game);
  return next ? levelKey(game, next) : 'map';
}

async function filesOf(game: GameName): Promise<Record<string, unknown>> {
  return (await (game === 'castle' ? import('./castle-files') : import('./reactor-files'))).files;
}

export async function loadLevel(game: GameName, id: string): Promise<Level> {
  const data = (await filesOf(game))[`../../levels/${game}/${id}.json`];
  if (!data) throw new InputError(`the ${game} has no level ${quote(id)}`);
  return within(`${id}.json`, () => openLevel(data));
}

export async function loadCampaign(game: GameName): Promise<Map<string, Level>> {
  const ids = CHAPTERS[game].flatMap(everyLevelIn);
  const loaded = await Promise.allSettled(ids.map((id) => loadLevel(game, id)));
  const outage = loaded.find((each) => each.status === 'rejected' && !(each.reason instanceof InputError));
  if (outage) throw (outage as PromiseRejectedResult).reason;
  // A malformed level says what is wrong with it when it is opened, and does not take the map down with it.
  return new Map(loaded.flatMap((each, index) => (each.status === 'fulfilled' ? [[ids[index], each.value]] : [])));
}

export async function campaignContext(game: GameName, id: string, spawn?: string): Promise<LevelContext> {
  const level = await loadLevel(game, id);
  if (spawn !== undefined && !findAll(level, 'spawn').some(({ thing }) => 'id' in thing && thing.id === spawn))
    throw new InputError(`level ${id} has no spawn ${quote(spawn)}`);
  const chapter = CHAPTERS[game].find((each) => everyLevelIn(each).includes(id));
  const way = mainWay(game);
  const following = way[way.indexOf(id) + 1];
  return {
    level,
    id,
    key: levelKey(game, id, spawn),
    spawn,
    caption: chapter && `${chapter.name} · ${id === chapter.hidden ? 'hidden room' : id}`,
    home: game === 'castle' ? 'map' : 'reactor',
    // In the castle the stairs say where they lead, and only the last have nowhere to name.
    next: game === 'reactor' && following ? levelKey(game, following) : `ending/${game}`,
  };
}
