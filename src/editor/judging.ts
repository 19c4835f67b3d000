import { useMemo } from 'preact/hooks';
import { type Level, parFor, puzzleOf, STORED_LINES } from '../formats/game';
import type { Fault } from '../formats/input-error';
import { faultsOf } from '../formats/level';
import { fingerprint, levelData } from '../formats/write-level';
import { replayStored } from '../solver/check';
import type { Anatomy, Solvability } from '../solver/verdict';
import { ask } from '../store/solver';
import { useLoaded } from '../ui/kit/hooks';

export interface Judgement {
  /** While there are any, the level cannot be played. */
  readonly faults: readonly Fault[];
  /** Every error, then every warning, each on its cell if it has one. */
  readonly remarks: readonly (Fault & { readonly isError: boolean })[];
  /** Each arrives when the worker has it. */
  readonly solvability?: Solvability;
  readonly anatomy?: Anatomy;
  readonly hasFailed: boolean;
}

function review(level: Level) {
  const faults = faultsOf(level);
  if (faults.length > 0) return { faults, problems: [], warnings: [] };
  const { problems, warnings } = level.game.review(level);
  const stale = STORED_LINES.flatMap((field) => {
    const letters = level.details[field];
    return letters === undefined || replayStored(puzzleOf(level), field, letters)
      ? []
      : [{ cause: `the stored ${field} no longer wins` }];
  });
  return { faults, problems, warnings: [...warnings, ...stale] };
}

/** The live verdict. Each edit that changes how the level plays cancels the search before it. */
export function useJudgement(level: Level): Judgement {
  const { faults, problems, warnings } = useMemo(() => review(level), [level]);
  const print = useMemo(() => fingerprint(level), [level]);
  const { value: solvability, error } = useLoaded(print, async (signal) =>
    faults.length > 0 ? undefined : ask('solvability', levelData(level), signal),
  );
  const { value: anatomy } = useLoaded(solvability, async (signal) =>
    solvability?.result === 'solved' && solvability.fewest
      ? ask('anatomy', { level: levelData(level), moves: solvability.moves }, signal)
      : undefined,
  );
  const { par = 0 } = level.details;
  const isParLoose = solvability?.result === 'solved' && parFor(level, solvability.cost) < par;
  const doubts = [...(isParLoose ? [{ cause: `par is ${par}, which can be beaten` }] : []), ...(anatomy?.doubts ?? [])];
  const marked = (some: readonly Fault[], isError: boolean) => some.map((fault) => ({ ...fault, isError }));
  return {
    faults,
    remarks: [...marked([...faults, ...problems], true), ...marked([...warnings, ...doubts], false)],
    solvability,
    anatomy,
    hasFailed: error !== undefined,
  };
}
