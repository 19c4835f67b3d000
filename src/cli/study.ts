import { parseArgs } from 'node:util';
import { describeFault } from '../formats/input-error';
import { idleFault } from '../games/lessons';
import { type Study, study } from '../games/study';
import { chooseLevel, onlyFile, readInput } from './input';
import { runShown, say, sayJson } from './output';

const linesOf = ({ solution, fewest, positions, story, needs, waysRound, idle }: Study) => [
  `fewest ${fewest}, after ${positions.toLocaleString('en')} positions: ${solution}`,
  ...story.map(({ move, does }) => `  move ${move}: ${does.join(', ')}`),
  `needs: ${needs.map((deed) => deed.join('+')).join(', ') || 'nothing'}`,
  ...waysRound.map(({ without, moves }) => `without ${without}: ${moves}`),
  ...idle.map((part) => describeFault(idleFault(part))),
];

export async function studyCommand(args: string[]): Promise<number> {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: { level: { type: 'string', default: '1' }, json: { type: 'boolean' } },
  });
  const file = onlyFile('study', positionals);
  const level = await chooseLevel(file, await readInput(file), values.level);
  const found = (await runShown(file, study(level), Number.POSITIVE_INFINITY)) ?? 'gave-up';
  const isSolved = typeof found !== 'string';
  if (values.json) await sayJson(isSolved ? { result: 'solved', ...found } : { result: found });
  else for (const line of isSolved ? linesOf(found) : [found]) await say(line);
  return isSolved ? 0 : 1;
}
