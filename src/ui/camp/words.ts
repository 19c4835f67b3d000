import type { LogEntry, Reason } from '../../sim/camp/state';
import { content } from '../../store/camp/camp';
import { capital } from '../kit/words';

const REASONS: Record<Reason, string> = {
  unknown: 'there is no such chore',
  done: 'it is only done once',
  locked: 'it is locked',
  unaffordable: 'you cannot afford it',
  'queue-full': 'the queue is full',
};

export const choreName = (id: string) => content.chores.get(id)?.name ?? id;

export function resourceName(id: string, count?: number) {
  const name = content.resources.find((resource) => resource.id === id)?.name ?? id;
  return count === 1 ? name.replace(/ies$/, 'y').replace(/s$/, '') : name;
}

export const logLine = ({ type, chore, reason }: LogEntry) =>
  `${capital(type)} ${choreName(chore)}${reason ? `: ${REASONS[reason]}` : ''}`;
