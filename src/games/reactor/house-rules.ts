import { type Point, samePoint } from '../../sim/grid';
import { playOut, type State } from '../../sim/puzzle';
import type { ReactorEvent } from '../../sim/reactor/events';
import type { ReactorPuzzle } from '../../sim/reactor/puzzle';
import { isReady } from '../../sim/reactor/readiness';
import type { Task } from '../../solver/task';
import { walksFrom } from '../../solver/walks';
import { type Findings, puzzleOf } from '../game';
import { replayStored } from '../stored-wins';
import { type ActionTaken, actionsTakenIn } from './actions-taken';
import type { ReactorLevel } from './game';

/** Hidden pipework starts at this level of this group. */
const FIRST_HIDDEN = { group: 3, level: 2 };
/** From this group on the puzzle is in the pipes themselves, so they may lie bare again. */
const FIRST_BARE_GROUP = 7;

const changesSomething = ([first]: readonly ReactorEvent[]) =>
  first.type !== 'refused' && first.type !== 'unpowered' && !(first.type === 'worked' && first.what === 'terminal');

const walks = (puzzle: ReactorPuzzle, state: State) =>
  walksFrom(puzzle, state, (next) => puzzle.status(next) === 'playing');

/** Every first lengthy action that changes something, and whether it readies the reactor. */
function openings(puzzle: ReactorPuzzle) {
  const lengthy = puzzle.moves.filter((move) => puzzle.cost(move) > 0);
  const found: { first: ReactorEvent; readies: boolean }[] = [];
  for (const walk of walks(puzzle, puzzle.start)) {
    for (const move of lengthy) {
      const { state, batches } = playOut(puzzle, [move], walk.state);
      if (changesSomething(batches[0])) found.push({ first: batches[0][0], readies: isReady(puzzle.plant, state) });
    }
  }
  return found;
}

/** Whether these actions win in this order, with the walking planned afresh. */
function winsInOrder(puzzle: ReactorPuzzle, actions: readonly ActionTaken[]): boolean {
  function walkTo(from: State, at: Point) {
    for (const { state } of walks(puzzle, from)) if (samePoint(puzzle.playerAt(state), at)) return state;
    return undefined;
  }
  let state: State | undefined = puzzle.start;
  for (const { at, move } of actions) {
    state = walkTo(state, at);
    if (!state || !puzzle.step(state, move)) return false;
  }
  return (
    puzzle.plant.core !== undefined && isReady(puzzle.plant, state) && walkTo(state, puzzle.plant.core.at) !== undefined
  );
}

const orderMatters = (puzzle: ReactorPuzzle, actions: readonly ActionTaken[]) =>
  actions.some((action, from) =>
    actions.some((_, to) => !winsInOrder(puzzle, actions.toSpliced(from, 1).toSpliced(to, 0, action))),
  );

function passesTime(actions: readonly ActionTaken[]): boolean {
  return actions.some(({ batch: [now] }, index) => {
    const last = actions[index - 1]?.batch[0];
    return now.type === 'unpowered' || (now.type === 'worked' && last?.type === 'worked' && samePoint(now.at, last.at));
  });
}

/** What `check` holds of a reactor level alone. The campaign's own properties apply to levels that name their group. */
export function* auditReactor(level: ReactorLevel, findings: Findings): Task<void> {
  const puzzle = puzzleOf(level) as ReactorPuzzle;
  const { solution, floor: group, id = '', hidden = false, flavour, par } = level.details;
  const stored = solution === undefined ? undefined : replayStored(puzzle, 'solution', solution);
  const actions = actionsTakenIn(puzzle, stored?.moves ?? []);
  if (group === undefined) return;

  const firsts = openings(puzzle);
  yield firsts.length;
  const place = Number(id.split('-')[1]);
  const mayHide = group > FIRST_HIDDEN.group || (group === FIRST_HIDDEN.group && place >= FIRST_HIDDEN.level);
  const properties: [holds: boolean, problem: string][] = [
    [
      stored !== undefined && par !== undefined && flavour !== undefined,
      'a campaign level needs a solution, a par and a line of flavour',
    ],
    [!passesTime(actions), 'the solution passes time: it works an unpowered prop, or reverses the action before'],
    [mayHide || !hidden, `pipes are not buried before ${FIRST_HIDDEN.group}-${FIRST_HIDDEN.level}`],
    [
      hidden || !mayHide || group >= FIRST_BARE_GROUP,
      `pipes are buried from ${FIRST_HIDDEN.group}-${FIRST_HIDDEN.level} to the end of group ${FIRST_BARE_GROUP - 1}`,
    ],
    [!hidden || puzzle.plant.fittings.some(({ prop }) => prop.kind === 'terminal'), 'buried pipes need a terminal'],
    [group > 0 || firsts.some(({ readies }) => readies), "one pulse must ready the tutorial's reactor"],
    [
      group === 0 || new Set(firsts.map(({ first }) => JSON.stringify(first))).size > 1,
      'there is no real choice of first action',
    ],
    [group === 0 || !stored || orderMatters(puzzle, actions), "the solution's actions win in any order"],
  ];
  findings.problems.push(...properties.flatMap(([holds, cause]) => (holds ? [] : { cause })));
}
