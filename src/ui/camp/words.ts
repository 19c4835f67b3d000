import type { Amounts } from '../../sim/camp/content';
import { LONGEST_QUEUE, shortfall } from '../../sim/camp/queue';
import type { Camp, LogEntry, Reason } from '../../sim/camp/state';
import { content } from '../../store/camp/content';
import { missingFlags } from '../../store/camp/goals';
import { capital, listed } from '../kit/words';

const REASONS: Record<Reason, string> = {
  unknown: 'there is no such chore',
  done: 'it is only done once',
  locked: 'it is locked',
  unaffordable: 'you cannot afford it',
  'queue-full': `the queue is full at ${LONGEST_QUEUE}`,
};

export const choreName = (id: string) => content.chores.get(id)?.name ?? id;

export function resourceName(id: string, count?: number) {
  const name = content.resources.find((resource) => resource.id === id)?.name ?? id;
  return count === 1 ? name.replace(/ies$/, 'y').replace(/s$/, '') : name;
}

export const timesOver = (times: number) => (times > 1 ? ` ×${times.toLocaleString('en')}` : '');

/** Such as "12 timber and 1 pear short". With nothing short, only a flag can be what stops a chore. */
export function shortWords(short: Amounts): string {
  const parts = Object.entries(short).map(([id, count]) => `${count} ${resourceName(id, count)}`);
  return parts.length > 0 ? `${listed(parts)} short` : 'locked';
}

/** The first few of some names, and how many more there are. */
export const someOf = (names: readonly string[], most: number) =>
  listed(names.length > most ? [...names.slice(0, most), `${names.length - most} more`] : names);

/** Why a chore is refused, with the flags or amounts that it lacks. */
export function refusalWords(camp: Camp, id: string, reason: Reason): string {
  const chore = content.chores.get(id);
  if (!chore || (reason !== 'locked' && reason !== 'unaffordable')) return REASONS[reason];
  const flags = missingFlags(camp, chore).map(({ name }) => name);
  return flags.length > 0 ? `needs ${flags.join(' · ')}` : shortWords(shortfall(camp, chore));
}

export const logLine = ({ type, chore, reason }: LogEntry) =>
  `${capital(type)} ${choreName(chore)}${reason ? `: ${REASONS[reason]}` : ''}`;
