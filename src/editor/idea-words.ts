// What the solver has shown, in words. None says more than that.
import { type Level, parFor } from '../games/game';
import type { Ideas, Suggestion } from '../games/suggestions';
import type { Tweak } from '../games/tweaks';
import type { WayRound } from '../games/way-round';
import { capital, listed, plural, spoken } from '../ui/kit/words';

const named = (mechanics: readonly string[]) => listed(mechanics.map(spoken));

export function tweakWords({ adds, removes }: Tweak, nameOf: (kind: string) => string): string {
  if (adds && removes) return `${capital(nameOf(removes))} to ${nameOf(adds)}`;
  return adds ? `Add ${nameOf(adds)}` : `Remove ${nameOf(removes ?? '')}`;
}

function costWords(level: Level, before: number | undefined, { cost, isFewest }: Suggestion) {
  if (!isFewest) return `winnable in ${plural(cost, level.game.unit)} or fewer`;
  const par = parFor(level, cost);
  if (before === undefined) return `winnable, par ${par}`;
  return before === cost ? `par stays ${par}` : `par ${parFor(level, before)} → ${par}`;
}

export function effectWords(level: Level, { fewest }: Ideas, suggestion: Suggestion): string {
  const { gains, losses, thought } = suggestion;
  const more = (count: number, what: string) => count > 0 && plural(count, `more ${what}`);
  const twists = (
    thought ? [more(thought.detours, 'detour'), more(thought.returns, 'return'), more(thought.reuses, 'reuse')] : []
  ).filter((words) => words !== false);
  const parts = [
    costWords(level, fewest, suggestion),
    gains.length > 0 && `now needs ${named(gains)}`,
    losses.length > 0 && `can do without ${named(losses)}`,
    twists.length > 0 && listed(twists),
  ];
  return `${capital(parts.filter(Boolean).join(', '))}.`;
}

export function aimWords({ aim, mechanic = '', suggestions }: Ideas): string {
  const [found, notFound] = {
    winnable: ['To make it winnable', 'No change tried makes it winnable.'],
    'known-win': ['No win found as it is, but one with', 'Too large to tell: no win found, with or without a change.'],
    needed: [`To close the way round ${spoken(mechanic)}`, `No change tried makes ${spoken(mechanic)} needed.`],
    deeper: ['To make it deeper', 'No change tried makes it deeper.'],
    'too-large': ['', 'It can be won, but is too large to prove what a change does.'],
  }[aim];
  return suggestions.length > 0 ? `${found}:` : notFound;
}

export const reachWords = ({ tried, possible }: Ideas) =>
  tried === possible
    ? `Tried all ${plural(possible, 'change')}.`
    : `Tried the likeliest ${tried} of ${possible.toLocaleString('en')} changes.`;

export function wayRoundWords(level: Level, mechanic: string, way: WayRound): string {
  const name = spoken(mechanic);
  if (way.result === 'found') return `It can be won without ${name}, in ${plural(way.cost, level.game.unit)}.`;
  return {
    needed: `Proved: every win needs ${name}.`,
    idle: `Every win has ${name} in it, but par is the same without its effect.`,
    unwinnable: 'It cannot be won at all.',
    'none-found': `No win does without ${name}. It is too large to tell more.`,
    unknown: 'Unknown: too many positions to tell.',
  }[way.result];
}
