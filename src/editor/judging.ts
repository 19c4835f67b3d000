import { useMemo, useRef } from 'preact/hooks';
import type { Fault } from '../formats/input-error';
import { levelData } from '../formats/write-level';
import { type Level, parFor } from '../games/game';
import type { Analysis, Solvability } from '../games/verdict';
import { useLoaded, useStore } from '../ui/kit/hooks';
import { asRemarks, type Inspection, type Remark, reviewOf } from './inspection';
import { askSolvability, orStored, printOf } from './proofs';
import { parFault } from './stored-lines';

export interface Judgement {
  /** While there are any, the level cannot be played. */
  readonly faults: readonly Fault[];
  /** Every error, then every warning, each on its cell if it has one. */
  readonly remarks: readonly Remark[];
  readonly nothingToSolve?: string;
  /** Each arrives when the worker has it. */
  readonly solvability?: Solvability;
  readonly analysis?: Analysis;
  readonly hasFailed: boolean;
  readonly isThinking: boolean;
}

/** Asks about `key`, if there is one. While `isBusy`, a question that has no answer yet is put off. */
function useWhenFree<Value>(key: unknown, isBusy: boolean, ask: (signal: AbortSignal) => Promise<Value>) {
  const answered = useRef<unknown>(undefined);
  const wanted = (!isBusy || answered.current === key) && key;
  const loaded = useLoaded(wanted, async (signal) => (wanted ? ask(signal) : undefined));
  if (loaded.value) answered.current = key;
  return loaded;
}

/**
 * The live verdict on the room at an index. Each edit that changes how it plays cancels the search before it. While
 * `isBusy`, the worker is left to what the author has asked.
 */
export function useJudgement(level: Level, whole: Inspection, index: number, isBusy: boolean): Judgement {
  const {
    faults,
    problems,
    warnings,
    stale = [],
    nothingToSolve,
  } = reviewOf(level, whole.work.gameEditor, whole.isTied);
  const { across } = whole.rooms[index];
  const { solver } = useStore();
  const isToSolve = faults.length === 0 && !nothingToSolve;
  const {
    value: searched,
    error,
    isDone,
  } = useWhenFree(isToSolve && printOf(level), isBusy, (signal) => askSolvability(solver, level, signal));
  const solvability = isToSolve ? orStored(level, searched) : undefined;
  const { value: analysis } = useWhenFree(solvability, isBusy, async (signal) =>
    solvability?.result === 'solved' && solvability.fewest
      ? solver.ask('analysis', { level: levelData(level), moves: solvability.moves }, signal)
      : undefined,
  );
  const { par = 0 } = level.details;
  const isParLoose = solvability?.result === 'solved' && parFor(level, solvability.cost) < par;
  const tooLow = useMemo(() => solvability && parFault(level, solvability), [level, solvability]);
  const ofPar = isParLoose ? `par is ${par}, which can be beaten` : tooLow;
  return {
    faults,
    remarks: asRemarks(
      [...faults, ...across.faults, ...problems, ...across.problems],
      [...(ofPar ? [{ cause: ofPar }] : []), ...warnings, ...stale, ...across.warnings, ...(analysis?.doubts ?? [])],
    ),
    nothingToSolve,
    solvability,
    analysis,
    hasFailed: error !== undefined,
    isThinking: !isDone,
  };
}
