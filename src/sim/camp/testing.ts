import campFile from '../../../levels/camp.json';
import { readCampContent } from '../../formats/camp-content';
import { enqueue } from './queue';
import { newCamp } from './state';

export const content = readCampContent(campFile);

export const HOUR = 3_600_000;

/** A new camp, changed as given, with these chores asked for in turn. */
export function campWith(chores = [], { resources = {}, ...changes } = {}) {
  const camp = Object.assign(newCamp(content, 0), changes);
  Object.assign(camp.resources, resources);
  for (const id of chores) enqueue(content, camp, id);
  return camp;
}

export const looping = () => ({ flags: [content.loopFlag], loop: true });

export const logOf = (camp) =>
  camp.log.map(({ type, chore, reason }) => [type, chore, reason].filter(Boolean).join(' '));
