// The verdict on a draft of many rooms, in words.
import type { Level } from '../../games/game';
import type { JourneyReport, Leg } from '../../games/world';
import { capital, listed, plural } from '../../ui/kit/words';
import { asRemarks, type Inspection, type Remark } from '../inspection';
import type { OpenDraft } from '../open-drafts';
import type { Proofs } from '../proofs';
import { type Status, solvabilityStatus, type TreasureStatus } from '../verdict';

/** A game's own warnings, which many a good level has, are left to the room's own verdict. */
export const remarksOn = ({ own, across }: Inspection['rooms'][number]): Remark[] =>
  asRemarks(
    [...own.faults, ...across.faults, ...own.problems, ...across.problems],
    [...(own.stale ?? []), ...across.warnings],
  );

export function roomStatus({ work, rooms }: Inspection, proofs: Proofs, index: number): Status {
  const { own } = rooms[index];
  const errors = remarksOn(rooms[index]).filter(({ isError }) => isError).length;
  if (!work.rooms[index].level) return { verdict: 'invalid', words: 'Cannot be read' };
  if (errors > 0) return { verdict: 'invalid', words: plural(errors, 'error') };
  if (own.nothingToSolve) return { verdict: 'exempt', words: own.nothingToSolve };
  return solvabilityStatus(proofs.rooms[index], work.game.unit);
}

function journeyStatus({ isOutOfReach, solution, visits, needs, problems }: JourneyReport): Status {
  if (isOutOfReach) return { verdict: 'unsolvable', words: 'proved out of reach' };
  if (solution === undefined) return { verdict: 'unknown', words: 'unknown, as there are too many positions' };
  const facts = [
    visits === undefined ? 'proved by a route' : `proved in ${plural(visits, 'visit')}`,
    needs.length > 0 && `needs ${listed(needs.map((crossing) => `a ${crossing}`))}`,
    ...problems.map(({ field, cause }) =>
      field ? `but its stored route is wrong: ${cause}` : 'so it takes no journey',
    ),
  ];
  return { verdict: problems.length > 0 ? 'doubtful' : 'solvable', words: facts.filter(Boolean).join(', ') };
}

const treasureStatuses = ({ treasures, obstacle }: Inspection, proofs: Proofs) =>
  treasures.map(({ id, title, room, at }, index) => {
    const report = proofs.treasures[index];
    const waiting: Status = obstacle
      ? { verdict: 'unknown', words: 'judged once the errors are mended' }
      : { verdict: 'thinking', words: 'thinking…' };
    const { verdict, words } = report ? journeyStatus(report) : waiting;
    return { verdict, words: `${title || capital(id)}: ${words}`, room, at, legs: report?.legs ?? [] };
  });

/** A line for each treasure, with a way to watch any route to it. */
export const treasureFindings = ({ view }: OpenDraft, whole: Inspection, proofs: Proofs): TreasureStatus[] =>
  treasureStatuses(whole, proofs).map(({ legs, ...status }) => {
    const placed = (leg: Leg) => {
      const index = whole.work.rooms.findIndex(({ id }) => id === leg.room);
      return { ...leg, level: whole.work.rooms[index].level as Level, name: `room ${index + 1}` };
    };
    return { ...status, watch: legs.length > 0 ? () => view.setState({ route: legs.map(placed) }) : undefined };
  });

/** From the worst. */
const HEADINGS: [Status['verdict'], (some: string) => string][] = [
  ['invalid', (some) => `Errors in ${some}`],
  ['unsolvable', (some) => `${some} cannot be won`],
  ['thinking', (some) => `Checking ${some}…`],
  ['unknown', (some) => `Unknown for ${some}`],
];

/** The worst that there is to say of any room or treasure. */
export function wholeStatus(whole: Inspection, proofs: Proofs): Status {
  const rooms = whole.rooms.map((_, index) => roomStatus(whole, proofs, index));
  const treasures = treasureStatuses(whole, proofs);
  const counted = (isCounted: (status: Status) => boolean) =>
    Object.entries({ room: rooms, treasure: treasures })
      .flatMap(([noun, all]) => (all.some(isCounted) ? plural(all.filter(isCounted).length, noun) : []))
      .join(' and ');
  for (const [verdict, heading] of HEADINGS) {
    const some = counted((status) => status.verdict === verdict);
    if (some) return { verdict, words: heading(some) };
  }
  return { verdict: 'solvable', words: `${counted(() => true)} proved` };
}

/** What an author should hear as a pack leaves. What would stop it from being played is said elsewhere. */
export function warningOn(whole: Inspection, proofs: Proofs): string | undefined {
  const { verdict, words } = wholeStatus(whole, proofs);
  return !whole.obstacle && (verdict === 'invalid' || verdict === 'unsolvable') ? words : undefined;
}
