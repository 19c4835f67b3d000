import type { Level } from '../games/game';
import { type Point, pointAt } from '../sim/grid';
import { Mark } from '../ui/board';
import type { GameEditor, LooseThing } from './game-editor';
import type { Judgement } from './judging';
import { Swatch } from './swatch';

const MOST_MARKS = 300;

/** A line from each source to each thing that it works. */
export function Links({ level, gameEditor: { links } }: { level: Level; gameEditor: GameEditor }) {
  if (!links) return null;
  const groups = new Map<unknown, { sources: Point[]; targets: Point[] }>();
  level.cells.forEach((things, index) => {
    for (const { kind, [links.key]: name } of things as LooseThing[]) {
      if (name === undefined) continue;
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
    const [x, y] = pointAt(level, index);
    return (
      <div class="mark wet" key={index} style={{ '--x': x, '--y': y, '--across': 1, '--down': 1 }}>
        <Swatch level={level} gameEditor={gameEditor} kind={level.cells[index].at(-1)?.kind ?? 'floor'} />
      </div>
    );
  });
}
