import * as z from 'zod/mini';
import type { Content } from '../sim/camp/content';
import { InputError, quote } from './input-error';
import { check, label, text } from './schema';

const positive = z.number().check(z.gt(0));
const amounts = z._default(z.record(label, positive), {});
const flags = z._default(z.array(label), []);

const REWARD_KINDS = ['building', 'outfit', 'keepsake', 'map'] as const;

const chore = z.strictObject({
  id: label,
  name: label,
  /** What the strongman is seen doing. */
  activity: z._default(label, 'gather'),
  seconds: positive,
  costs: amounts,
  yields: amounts,
  unlock: z.prefault(z.strictObject({ resources: amounts, flags }), {}),
  sets: flags,
  once: z._default(z.boolean(), false),
});

const campFile = z.strictObject({
  resources: z.array(z.strictObject({ id: label, name: label, start: z._default(z.number().check(z.gte(0)), 0) })),
  /** A flag's name is how a locked chore asks for it. One with a `reward` is something to be seen or used. */
  flags: z.array(
    z.strictObject({
      id: label,
      name: label,
      reward: z.optional(z.enum(REWARD_KINDS)),
      /** Words that come with it, and their heading. */
      text: z.optional(text(1000)),
      heading: z.optional(label),
    }),
  ),
  loopFlag: label,
  chores: z.array(chore),
});

export type CampChore = z.output<typeof chore>;
export type CampFlag = z.output<typeof campFile>['flags'][number];

export interface CampContent extends Content {
  readonly chores: ReadonlyMap<string, CampChore>;
  readonly flags: ReadonlyMap<string, CampFlag>;
}

function byId<Item extends { id: string }>(what: string, items: readonly Item[]) {
  const map = new Map<string, Item>();
  for (const item of items) {
    if (map.has(item.id)) throw new InputError(`two ${what} have the id ${quote(item.id)}`);
    map.set(item.id, item);
  }
  return map;
}

export function readCampContent(data: unknown): CampContent {
  const file = check(campFile, data);
  const resources = byId('resources', file.resources);
  const content = { ...file, flags: byId('flags', file.flags), chores: byId('chores', file.chores) };
  const refuseUnknown = (place: string, what: string, known: ReadonlyMap<string, unknown>, ids: string[]) => {
    const stranger = ids.find((id) => !known.has(id));
    if (stranger !== undefined) throw new InputError(place, `unknown ${what} ${quote(stranger)}`);
  };
  refuseUnknown('loopFlag', 'flag', content.flags, [file.loopFlag]);
  for (const { id, costs, yields, unlock, sets } of file.chores) {
    const place = `chore ${quote(id)}`;
    if (Object.keys(yields).length === 0) throw new InputError(place, 'it yields nothing');
    refuseUnknown(place, 'resource', resources, Object.keys({ ...costs, ...yields, ...unlock.resources }));
    refuseUnknown(place, 'flag', content.flags, [...unlock.flags, ...sets]);
  }
  return content;
}
