// The solver's word on every room and treasure of a draft, asked one question at a time.
import { useMemo } from 'preact/hooks';
import { fingerprint, levelData } from '../formats/write-level';
import type { Level } from '../games/game';
import type { Solvability } from '../games/verdict';
import type { Solver } from '../games/workers';
import type { JourneyReport } from '../games/world';
import { hashText } from '../sim/random';
import { useLoaded, useStore } from '../ui/kit/hooks';
import { cached } from './cached';
import type { Inspection } from './inspection';
import { storedSolvability } from './stored-lines';
import { dataOfLevel, type Work, workData } from './work';

/** Answers last as long as the tab, so an undo or a second look costs no search. */
const solvabilities = new Map<string, Solvability>();
const journeys = new Map<string, JourneyReport>();
/** Questions at which the worker stopped. They count as unknown, and the rest go on. */
const failed = new Set<string>();

const NO_WORD: JourneyReport = {
  visits: undefined,
  needs: [],
  solution: undefined,
  legs: [],
  isOutOfReach: false,
  problems: [],
  warnings: [],
};

/** Changes only when a level plays differently. */
export const printOf = cached((level: Level) => `${level.game.name} ${fingerprint(level)}`);

/** A journey also depends on where things lead, which the fingerprint leaves out, and is held against each room's solution. */
const journeyPrintOf = cached((level: Level) => {
  const { map, legend, solution } = dataOfLevel(level) as Record<string, unknown>;
  return hashText(JSON.stringify([printOf(level), map, legend, solution]));
});

export const worldPrintOf = ({ rooms }: Work) =>
  hashText(JSON.stringify(rooms.map(({ id, level }) => [id, level && journeyPrintOf(level)])));

const textOf = cached((work: Work) => JSON.stringify(workData(work)));

const stored = cached(storedSolvability);

/** A stored solution that wins outranks a search that gave up. */
export const orStored = (level: Level, searched: Solvability | undefined) =>
  searched?.result === 'gave-up' ? (stored(level) ?? searched) : searched;

export async function askSolvability(solver: Solver, level: Level, signal: AbortSignal): Promise<Solvability> {
  const answer = solvabilities.get(printOf(level)) ?? (await solver.ask('solvability', levelData(level), signal));
  solvabilities.set(printOf(level), answer);
  return answer;
}

/** Each is in the order of the inspection, and is missing until it is known. */
export interface Proofs {
  readonly rooms: readonly (Solvability | undefined)[];
  readonly treasures: readonly (JourneyReport | undefined)[];
}

/** A room whose stored solution wins needs no search. While `isPaused`, the worker is left to something else. */
export function useProofs(inspection: Inspection, isPaused = false): Proofs {
  const { solver } = useStore();
  const { work, obstacle } = inspection;
  const { levels, quests } = useMemo(() => {
    const world = inspection.treasures.length > 0 && worldPrintOf(work);
    return {
      levels: inspection.rooms.map(({ own }, index) =>
        work.details && own.faults.length === 0 && !own.nothingToSolve ? work.rooms[index].level : undefined,
      ),
      quests: inspection.treasures.map(({ id }) => ({ id, key: `${world} ${id}` })),
    };
  }, [inspection]);
  const rooms = levels.map(
    (level): Solvability | undefined =>
      level &&
      (orStored(level, solvabilities.get(printOf(level))) ??
        stored(level) ??
        (failed.has(printOf(level)) ? { result: 'gave-up' } : undefined)),
  );
  const treasures = quests.map(({ key }) =>
    obstacle ? undefined : (journeys.get(key) ?? (failed.has(key) ? NO_WORD : undefined)),
  );

  const level = levels.find((each, index) => each && !rooms[index]);
  const quest = obstacle ? undefined : quests.find((_, index) => !treasures[index]);
  const next = isPaused ? undefined : level ? printOf(level) : quest?.key;
  // Each answer draws the component again, and that asks the next question.
  useLoaded(next, async (signal) => {
    if (next === undefined) return;
    try {
      if (level) await askSolvability(solver, level, signal);
      else if (quest)
        journeys.set(
          next,
          await solver.ask('treasure', { game: work.game.name, pack: textOf(work), treasure: quest.id }, signal),
        );
    } catch {
      if (!signal.aborted) failed.add(next);
    }
  });
  return { rooms, treasures };
}
