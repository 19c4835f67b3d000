import { useMemo, useRef } from 'preact/hooks';
import type { Fault } from '../formats/input-error';
import { fingerprint, levelData } from '../formats/write-level';
import { type Level, parFor } from '../games/game';
import { faultsOf } from '../games/level';
import type { Analysis, Solvability } from '../games/verdict';
import { useLoaded, useStore } from '../ui/kit/hooks';
import type { GameEditor, Review } from './game-editor';
import { lineFaults, parFault } from './stored-lines';

export interface Judgement {
  /** While there are any, the level cannot be played. */
  readonly faults: readonly Fault[];
  /** Every error, then every warning, each on its cell if it has one. */
  readonly remarks: readonly (Fault & { readonly isError: boolean })[];
  readonly nothingToSolve?: string;
  /** Each arrives when the worker has it. */
  readonly solvability?: Solvability;
  readonly analysis?: Analysis;
  readonly hasFailed: boolean;
}

function review(level: Level, gameEditor: GameEditor): Review & Pick<Judgement, 'faults'> {
  const faults = faultsOf(level);
  if (faults.length > 0) return { faults, problems: [], warnings: [] };
  const { warnings, ...rest }: Review = gameEditor.review?.(level) ?? level.game.review(level);
  return { ...rest, faults, warnings: [...warnings, ...lineFaults(level).map((cause) => ({ cause }))] };
}

/** The live verdict. Each edit that changes how the level plays cancels the search before it. While `isBusy`, an analysis waits. */
export function useJudgement(level: Level, gameEditor: GameEditor, isBusy: boolean): Judgement {
  const { faults, problems, warnings, nothingToSolve } = useMemo(() => review(level, gameEditor), [level, gameEditor]);
  const { solver } = useStore();
  const howItPlays = useMemo(() => fingerprint(level), [level]);
  const { value: solvability, error } = useLoaded(howItPlays, async (signal) =>
    faults.length > 0 || nothingToSolve ? undefined : solver.ask('solvability', levelData(level), signal),
  );
  const analysed = useRef<Solvability | undefined>(undefined);
  const toAnalyse = isBusy && analysed.current !== solvability ? undefined : solvability;
  const { value: analysis } = useLoaded(toAnalyse, async (signal) =>
    toAnalyse?.result === 'solved' && toAnalyse.fewest
      ? solver.ask('analysis', { level: levelData(level), moves: toAnalyse.moves }, signal)
      : undefined,
  );
  if (analysis) analysed.current = solvability;
  const { par = 0 } = level.details;
  const isParLoose = solvability?.result === 'solved' && parFor(level, solvability.cost) < par;
  const tooLow = useMemo(() => solvability && parFault(level, solvability), [level, solvability]);
  const ofPar = isParLoose ? `par is ${par}, which can be beaten` : tooLow;
  const doubts = [...(ofPar ? [{ cause: ofPar }] : []), ...warnings, ...(analysis?.doubts ?? [])];
  const marked = (some: readonly Fault[], isError: boolean) => some.map((fault) => ({ ...fault, isError }));
  return {
    faults,
    remarks: [...marked([...faults, ...problems], true), ...marked(doubts, false)],
    nothingToSolve,
    solvability,
    analysis,
    hasFailed: error !== undefined,
  };
}
