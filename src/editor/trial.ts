// Playtesting across a draft's rooms, in the game's own screens.
import type { Campaign } from '../games/campaign';
import { openPack } from '../games/pack';
import { levelKey } from '../store/campaign';
import { notify } from '../store/notices';
import { playtestPack } from '../store/packs';
import { resultsOf } from '../store/results';
import type { Store } from '../store/store';
import { plural } from '../ui/kit/words';
import { withLevels } from './arranging';
import type { Draft } from './draft';
import { nameOfRoom } from './draft-room';
import { checkPlayable } from './exporting';
import { inspect } from './inspection';
import type { OpenDraft } from './open-drafts';
import { storedSolvability, storeWin } from './stored-lines';
import { workData } from './work';

/** It starts in the room in hand with every room solved, or else as it will for a newcomer. */
export async function beginTrial(store: Store, opened: OpenDraft, asNewcomer = false) {
  if (!checkPlayable(store, opened)) return;
  // Editing may go on while the pack is read.
  const { work, index } = opened.draft;
  const pack = await openPack(workData(work));
  await playtestPack(store, pack, { back: opened.address, room: asNewcomer ? 0 : index, asNewcomer });
}

/** The author's wins that still win, and better any that are stored. */
function winsIn(store: Store, { work }: Draft, trial: Campaign) {
  return work.rooms.flatMap(({ id, level }, room) => {
    if (!level || inspect(work).rooms[room].own.faults.length > 0) return [];
    const best = resultsOf(store.getState(), levelKey(trial, id), level).find(({ kind }) => kind === 'best');
    const isBetter = best && best.cost < (storedSolvability(level)?.cost ?? Number.POSITIVE_INFINITY);
    return isBetter ? { room, cost: best.cost, ...storeWin(level, best.moves) } : [];
  });
}

const offered = new WeakSet<Campaign>();

/** On coming back from a playtest, offers to store what was won in it. */
export function offerWins(store: Store, { draft, address }: OpenDraft) {
  const { trial } = store.getState();
  if (trial?.pack?.back !== address || offered.has(trial)) return;
  offered.add(trial);
  const wins = winsIn(store, draft, trial);
  if (wins.length === 0) return;
  const [{ room, cost }, another] = wins;
  const won = another
    ? plural(wins.length, 'room')
    : `${nameOfRoom(draft.work, room)} in ${plural(cost, draft.work.game.unit)}`;
  function run() {
    const stored = winsIn(store, draft, trial as Campaign);
    draft.change(withLevels(draft.work, new Map(stored.map((win) => [win.room, win.level]))));
    notify(
      store,
      stored.length === 1 ? stored[0].said : `Stored ${plural(stored.length, 'solution')}, with their pars.`,
    );
  }
  notify(store, `You won ${won}.`, {
    isLocal: true,
    actions: [{ label: another ? 'Store solutions' : 'Store solution', run }],
  });
}
