import type { CampChore, CampFlag } from '../../formats/camp-content';
import { isPlanned, obstacle } from '../../sim/camp/queue';
import type { Camp } from '../../sim/camp/state';
import { content } from './content';

export const chores = [...content.chores.values()];

export const flagsOf = (ids: readonly string[]) => ids.flatMap((id) => content.flags.get(id) ?? []);

export const earned = (camp: Camp, reward: CampFlag['reward']) =>
  [...content.flags.values()].filter((flag) => flag.reward === reward && camp.flags.includes(flag.id));

export const missingFlags = (camp: Camp, { unlock }: CampChore) =>
  flagsOf(unlock.flags.filter((flag) => !camp.flags.includes(flag)));

export const isOpen = (camp: Camp, chore: CampChore) => missingFlags(camp, chore).length === 0;

/** The reward that a chore has yet to earn. */
export const prizeOf = (camp: Camp, { sets }: CampChore): CampFlag | undefined =>
  flagsOf(sets).find(({ id, reward }) => reward && !camp.flags.includes(id));

/** A chore to choose now for its reward: one that can start, if there is one. */
export function nextProject(camp: Camp): CampChore | undefined {
  const open = chores.filter((chore) => prizeOf(camp, chore) && isOpen(camp, chore) && !isPlanned(camp, chore.id));
  return open.find((chore) => !obstacle(camp, chore)) ?? open[0];
}

/** The next thing to do in the castle or the reactor, and the first reward that waits for it. */
export function nextMilestone(camp: Camp): { flag: CampFlag; prize: CampFlag } | undefined {
  const prizesFor = ({ id }: CampFlag) =>
    chores.flatMap((chore) => (chore.unlock.flags.includes(id) && prizeOf(camp, chore)) || []);
  return [...content.flags.values()]
    .filter(({ id, reward }) => !reward && !camp.flags.includes(id))
    .flatMap((flag) => prizesFor(flag).map((prize) => ({ flag, prize })))[0];
}

/** The quickest repeatable chore that makes a resource, for choice one that can start now. */
export function sourceOf(camp: Camp, resource: string): CampChore | undefined {
  const rate = ({ yields, costs, seconds }: CampChore) => ((yields[resource] ?? 0) - (costs[resource] ?? 0)) / seconds;
  const sources = chores
    .filter((chore) => !chore.once && rate(chore) > 0 && isOpen(camp, chore))
    .sort((a, b) => rate(b) - rate(a));
  return sources.find((chore) => !obstacle(camp, chore)) ?? sources[0];
}

/** The chores that the flags in the news have unlocked, and that are still to be chosen. */
export const newlyOpen = (camp: Camp) =>
  chores.filter(
    (chore) =>
      chore.unlock.flags.some((flag) => camp.news.flags.includes(flag)) &&
      isOpen(camp, chore) &&
      !camp.done.includes(chore.id) &&
      !isPlanned(camp, chore.id),
  );
