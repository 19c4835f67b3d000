import type { Level } from '../games/game';
import type { Suggestion } from '../games/suggestions';
import { type Point, pointAt } from '../sim/grid';
import { Mark } from '../ui/board';
import type { LooseThing } from './field';
import type { GameEditor } from './game-editor';
import type { Judgement } from './judging';
import { Swatch } from './swatch';

const MOST_MARKS = 300;

const onCell = ([x, y]: Point) => ({ '--x': x, '--y': y, '--across': 1, '--down': 1 });

/** A line from each source to each thing that it works. Those with no group are a group too. */
export function Links({ level, gameEditor: { links, fields } }: { level: Level; gameEditor: GameEditor }) {
  if (!links) return null;
  const groups = new Map<unknown, { sources: Point[]; targets: Point[] }>();
  level.cells.forEach((things, index) => {
    for (const { kind, [links.key]: name } of things as LooseThing[]) {
      if (!fields[kind]?.some(({ key }) => key === links.key)) continue;
      const group = groups.get(name) ?? { sources: [], targets: [] };
      groups.set(name, group);
      group[links.targets.includes(kind) ? 'targets' : 'sources'].push(pointAt(level, index));
    }
  });
  const lines = [...groups.values()].flatMap(({ sources, targets }) =>
    sources
      .slice(0, MOST_MARKS)
      .flatMap(([x, y]) => targets.slice(0, MOST_MARKS).map(([toX, toY]) => `M${x}.5 ${y}.5L${toX}.5 ${toY}.5`)),
  );
  const d = lines.slice(0, MOST_MARKS).join('');
  return (
    <svg
      class="links"
      viewBox={`0 0 ${level.width} ${level.height}`}
      style={{ '--across': level.width, '--down': level.height }}
      aria-hidden="true"
    >
      <path d={d} />
      <path d={d} />
    </svg>
  );
}

export const Remarks = ({ remarks }: Pick<Judgement, 'remarks'>) =>
  remarks
    .slice(0, MOST_MARKS)
    .map(({ at, cause, isError }) => at && <Mark key={`${at}${cause}`} at={at} kind={isError ? 'error' : 'doubt'} />);

/** Edits that the board has not drawn yet, each shown at once as the picture of its top thing. */
export function PendingEdits({ level, drawn, gameEditor }: { level: Level; drawn: Level; gameEditor: GameEditor }) {
  const changed: number[] = [];
  for (let index = 0; level !== drawn && index < level.cells.length && changed.length < MOST_MARKS; index++) {
    if (level.cells[index] !== drawn.cells[index]) changed.push(index);
  }
  return changed.map((index) => {
    return (
      <div class="mark wet" key={index} style={onCell(pointAt(level, index))}>
        <Swatch level={level} gameEditor={gameEditor} kind={level.cells[index].at(-1)?.kind ?? 'floor'} />
      </div>
    );
  });
}

/** Each suggestion on its cell, as what would be there, with its number in the list. */
export const Suggested = ({
  suggestions,
  ...pictured
}: {
  suggestions: readonly Suggestion[];
  level: Level;
  gameEditor: GameEditor;
}) =>
  suggestions.map(({ tweak: { at, adds = 'floor' } }, index) => (
    <div class="mark suggested" key={`${at}`} style={onCell(at)}>
      <Swatch {...pictured} kind={adds} />
      <b class="number">{index + 1}</b>
    </div>
  ));
