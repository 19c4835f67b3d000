import { createStore } from 'zustand/vanilla';
import campFile from '../../levels/camp.json';
import { readCampContent } from '../formats/camp-content';
import { startNext } from '../sim/camp/queue';
import { bank, type Camp, fitToContent, newCamp, raiseFlags } from '../sim/camp/state';
import { catchUp } from '../sim/camp/time';
import { CHAPTERS, hasFoundSecret, hasVisited, isFinished, keyOf } from './campaign';
import { readAll, readFresh, write } from './save';

export const content = readCampContent(campFile);

/** The flags that playing has earned. */
function storyFlags(): string[] {
  const floors = CHAPTERS.castle.filter((floor) => isFinished('castle', floor));
  const groups = CHAPTERS.reactor.filter(({ levels }) => levels.some((id) => hasVisited(keyOf('reactor', id))));
  return [
    ...floors.map(({ number }) => `floor-${number}`),
    ...CHAPTERS.castle.filter(hasFoundSecret).map((_, index) => `ducks-${index + 1}`),
    ...groups.map(({ number }) => `reactor-${number}`),
  ].filter((flag) => content.flags.has(flag));
}

function castleHaul(): Record<string, number> {
  const total: Record<string, number> = {};
  for (const [, { haul = {} }] of readAll('result', 'castle/')) {
    for (const [food, count] of Object.entries(haul)) total[food] = (total[food] ?? 0) + count;
  }
  return total;
}

let lastLook = performance.now();

/**
 * The camp now. It is always worked out from the stored camp and the clock, so every tab arrives at the same one
 * and nothing is earned twice.
 */
function bringUpToDate(): Camp {
  const stored = readFresh('camp', 'all');
  const camp = stored ? fitToContent(content, stored.camp) : newCamp(content, Date.now());
  // The active chore has vanished from the content.
  if (stored?.camp.active && !camp.active) startNext(content, camp);
  catchUp(content, camp, Date.now(), performance.now() - lastLook);
  lastLook = performance.now();
  bank(camp, castleHaul());
  raiseFlags(camp, storyFlags());
  return camp;
}

export const campStore = createStore(() => ({ camp: bringUpToDate() }));

/** Lets time pass, then does something to the camp, if given anything to do. */
export function tendCamp(act?: (camp: Camp) => void) {
  const camp = bringUpToDate();
  act?.(camp);
  write('camp', 'all', { camp });
  campStore.setState({ camp });
}
