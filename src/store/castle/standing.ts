// The castle between visits, as the save has it.
import { type Campaign, keyOf } from '../../games/campaign';
import { reactorCampaign } from '../../games/reactor/campaign';
import type { Piece } from '../../sim/castle/things';
import { afterPower, type CastleState } from '../../sim/castle/visits';
import { hasReachedMilestone, isAllSolved, levelKey } from '../campaign';
import { notify } from '../notices';
import { isSolved } from '../progress';
import { read } from '../save/records';
import { clearStanding, mapValues, NOTHING, type Standing } from '../standing';
import type { AppState, Store } from '../store';

/** What is to lie on some landings, and whether some ropes are to be active. A `Departure` is one. */
export interface Changes {
  readonly dropped: Readonly<Record<string, Piece | null>>;
  readonly ropes: Readonly<Record<string, boolean>>;
}

export const standingRecord = (state: AppState, castle: Campaign) => read(state, 'standing', keyOf(castle)) ?? NOTHING;

/** Merging adds it to what was there. */
export const addToStanding = (store: Store, castle: Campaign, more: Partial<Standing>) =>
  store.save.put('standing', keyOf(castle), { ...NOTHING, ...more });

function castleFrom({ landings, ropes, treasures }: Standing): CastleState {
  const lying = Object.keys(landings).filter((key) => landings[key].piece);
  const active = Object.keys(ropes).filter((rope) => ropes[rope].isActive);
  return {
    landings: Object.fromEntries(lying.sort().map((key) => [key, landings[key].piece as Piece])),
    ropes: active.sort(),
    treasures,
  };
}

const castles = new WeakMap<Standing, { dark: CastleState; powered: CastleState }>();

export const hasPower = (state: AppState) => hasReachedMilestone(state, reactorCampaign);

/** An author's castle has no reactor. Its power comes on once all its rooms are solved. */
export const isPowered = (state: AppState, castle: Campaign) =>
  castle.pack ? isAllSolved(state, castle) : hasPower(state);

/** It is the same object until something changes, so a screen can select it. */
export function standingOf(state: AppState, castle: Campaign): CastleState {
  const record = standingRecord(state, castle);
  let both = castles.get(record);
  if (!both) {
    const dark = castleFrom(record);
    both = { dark, powered: afterPower(dark) };
    castles.set(record, both);
  }
  return isPowered(state, castle) ? both.powered : both.dark;
}

/** Changes landings and ropes, and gives the changes that would put them back. */
export function changeStanding(store: Store, castle: Campaign, { dropped, ropes }: Changes): Changes {
  const was = standingOf(store.getState(), castle);
  const at = store.save.stampFor('standing', keyOf(castle));
  if (Object.keys({ ...dropped, ...ropes }).length > 0)
    addToStanding(store, castle, {
      landings: mapValues(dropped, (piece) => ({ at, piece: piece as Standing['landings'][string]['piece'] })),
      ropes: mapValues(ropes, (isActive) => ({ at, isActive })),
    });
  return {
    dropped: mapValues(dropped, (_, key) => was.landings[key] ?? null),
    ropes: mapValues(ropes, (_, rope) => was.ropes.includes(rope)),
  };
}

/** Whether anything lies on a landing, or any rope but power is active. */
export function canReset(state: AppState, castle: Campaign): boolean {
  const { landings, ropes } = castleFrom(standingRecord(state, castle));
  return Object.keys(landings).length + ropes.length > 0;
}

/** Empties every landing and slackens every rope, and offers to undo that. `onChange` hears of both. */
export function resetCastle(store: Store, castle: Campaign, onChange?: () => void) {
  const { landings, ropes } = castleFrom(standingRecord(store.getState(), castle));
  clearStanding(store, keyOf(castle));
  onChange?.();
  function undo() {
    changeStanding(store, castle, { dropped: landings, ropes: Object.fromEntries(ropes.map((rope) => [rope, true])) });
    onChange?.();
  }
  notify(store, 'Every landing is empty, and every rope slack.', { actions: [{ label: 'Undo reset', run: undo }] });
}

export const isChamber = (castle: Campaign, id: string) =>
  castle.chapters.some(({ chambers }) => chambers?.includes(id));

/** Whether a room is still to be solved. Then it is entered plain, and a ramp into it is barred to cargo. */
export const isBarred = (state: AppState, castle: Campaign, to: string) =>
  !isChamber(castle, to) && !isSolved(state, levelKey(castle, to));
