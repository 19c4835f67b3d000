import { SIGNAL_SOURCES } from '../../../sim/castle/things';
import { isOneOf } from '../../../sim/grid';
import type { Move } from '../../../sim/puzzle';
import { BROWSER_BYTES, type Budget } from '../../../solver/outcome';
import { searchFewest } from '../../../solver/search';
import type { Task } from '../../../solver/task';
import { type Part, partsOf, puzzleOf } from '../../game';
import { lessonsAmong, playsNoPart, without } from '../../lessons';
import type { CastleLevel } from '../game';
import type { Candidate } from './survey';
import { cutOut, isScenery, shapesInFamily, trimmed } from './trim';

interface ProvedRoom {
  readonly level: CastleLevel;
  readonly win: Move[];
}

/** A room that takes more than this to solve is too open to be a good puzzle, and too slow to prove. */
const TIGHT: Budget = { positions: 25_000, bytes: BROWSER_BYTES };
const BUDGET: Budget = { positions: 150_000, bytes: BROWSER_BYTES };
const MOST_SHAPES_TRIED = 4;

/** Whether a part is needed beyond doubt: every signal in a recipe is the only one for a gate that must open. */
const isSignal = ({ kind }: Part) => isOneOf(SIGNAL_SOURCES, kind);

function* firstIdle({ level, win }: ProvedRoom, lessons: readonly string[]): Task<Part | undefined> {
  const parts = partsOf(level).filter((part) => !isSignal(part));
  // Scenery is the likeliest, and goes first.
  for (const part of [...parts.filter(isScenery), ...parts.filter((each) => !isScenery(each))])
    if (yield* playsNoPart(without(level, part), win.length, lessons, BUDGET)) return part;
  return undefined;
}

/** Proves the lessons, and clears away idle water and low walls. A room with anything else idle is not what was ordered. */
function* finish(room: ProvedRoom, lessons: readonly string[]): Task<ProvedRoom | undefined> {
  if ((yield* lessonsAmong(room.level, lessons, room.win.length, BUDGET)).length < lessons.length) return undefined;
  const idle = yield* firstIdle(room, lessons);
  if (!idle) return room;
  if (!isScenery(idle)) return undefined;
  const level = without(room.level, idle) as CastleLevel;
  const outcome = yield* searchFewest(puzzleOf(level), { budget: TIGHT });
  return outcome.result === 'solved' ? yield* finish({ level, win: outcome.moves }, lessons) : undefined;
}

/** Makes a finished room of a candidate, with no shorter a win, or else gives it up. */
export function* proveRoom(candidate: Candidate, lessons: readonly string[], family: number | undefined) {
  const tight = trimmed(candidate.level, candidate.win);
  let tried = 0;
  for (const shape of family === undefined ? [tight] : shapesInFamily(tight, family)) {
    const level = cutOut(shape);
    const outcome = yield* searchFewest(puzzleOf(level), { budget: TIGHT });
    if (outcome.result === 'solved' && outcome.moves.length >= candidate.win.length)
      return yield* finish({ level, win: outcome.moves }, lessons);
    if (outcome.result === 'gave-up' || ++tried === MOST_SHAPES_TRIED) break;
  }
  return undefined;
}
