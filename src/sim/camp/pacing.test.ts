import { expect, test } from 'vitest';
import { clear, enqueue, isPlanned, obstacle, setLoop } from './queue';
import { raiseFlags } from './state';
import { campWith, content, HOUR } from './testing';
import { advance } from './time';

const VISITS = 18;
const chores = [...content.chores.values()];
const rewards = [...content.flags.values()].filter(({ reward }) => reward);

/** The quickest repeatable chore that yields a resource and can be done now. */
const sourceOf = (camp, resource) =>
  chores
    .filter((chore) => !chore.once && chore.yields[resource] > (chore.costs[resource] ?? 0) && !obstacle(camp, chore))
    .sort((a, b) => b.yields[resource] / b.seconds - a.yields[resource] / a.seconds)[0];

/** A player who does what the open projects need, waiting for it, then queues them and leaves the loop running. */
function visit(camp) {
  const effort = { presses: 0, seconds: 0 };
  const press = (chore) => {
    effort.presses++;
    enqueue(content, camp, chore.id);
  };
  const waitOut = () => {
    for (; camp.active && !content.chores.get(camp.active.chore).once; effort.seconds++) advance(content, camp, 1000);
  };
  const isOpen = ({ id, sets, unlock }) =>
    sets.some((flag) => !camp.flags.includes(flag)) &&
    !isPlanned(camp, id) &&
    unlock.flags.every((flag) => camp.flags.includes(flag));
  setLoop(content, camp, false);
  clear(camp);
  waitOut();
  const projects = chores.filter(isOpen);
  const needs = {};
  for (const { costs, unlock } of projects) {
    for (const [resource, count] of Object.entries({ ...costs, ...unlock.resources }))
      needs[resource] = (needs[resource] ?? 0) + count;
  }
  const nextJob = () =>
    Object.keys(needs)
      .filter((id) => camp.resources[id] < needs[id])
      .map((id) => sourceOf(camp, id))
      .find(Boolean);
  while (nextJob()) {
    press(nextJob());
    waitOut();
  }
  projects.forEach(press);
  setLoop(content, camp, true);
  if (camp.loop)
    for (const id of ['supplies', 'timber', 'coin', 'cloth', 'stew', 'fame'])
      for (const chore of [sourceOf(camp, id)].filter(Boolean)) press(chore);
  return effort;
}

test('a player who solves a floor a day and looks in twice finds something new each time, and no grind', () => {
  const camp = campWith();
  for (let count = 0; count < VISITS; count++) {
    const day = count / 2 + 1;
    if (Number.isInteger(day)) raiseFlags(camp, [`floor-${day}`, ...({ 3: ['ducks-1'], 7: ['reactor-1'] }[day] ?? [])]);
    const earned = () => rewards.filter(({ id }) => camp.flags.includes(id)).length;
    const before = earned();
    const { presses, seconds } = visit(camp);
    advance(content, camp, 12 * HOUR);
    expect({ count, isNew: earned() > before, isBrief: presses <= 15 && seconds <= 120 }).toEqual({
      count,
      isNew: true,
      isBrief: true,
    });
  }
  expect(rewards.filter(({ id }) => !camp.flags.includes(id))).toEqual([]);
});

test('idling alone buys nothing beyond the palisade and the well', () => {
  const camp = campWith();
  for (let count = 0; count < VISITS; count++) {
    visit(camp);
    advance(content, camp, 12 * HOUR);
  }
  expect(camp.flags).toEqual(['palisade', 'well']);
});
