import type { Details } from '../formats/level-format';
import { type Level, parFor } from '../games/game';
import { DIRECTIONS, type Direction, thingsAt } from '../sim/grid';
import { Button } from '../ui/kit/button';
import { useWatched } from '../ui/kit/hooks';
import { capital, spoken } from '../ui/kit/words';
import { withLevels } from './arranging';
import type { Draft } from './draft';
import type { LooseThing } from './field';
import { Form } from './fields';
import type { GameEditor } from './game-editor';
import { brushOf, changeCells, playedDetailsOf, unproved } from './painting';
import { canResize, mirror, resize, rotate } from './reshaping';
import { Swatch } from './swatch';
import type { Tools } from './tools';

export interface PanelProps {
  readonly draft: Draft;
  readonly gameEditor: GameEditor;
  readonly tools: Tools;
}

/** The properties of whatever is under the cursor. */
export function CellPanel({ draft, gameEditor, tools }: PanelProps) {
  const { cursor } = useWatched(tools.store);
  const things = thingsAt(draft.level, cursor);
  const { work, index: room } = draft;
  const joinery = work.details && gameEditor.joinery;
  const forms = (things as LooseThing[]).flatMap((thing, index) => {
    const fields = gameEditor.fields[thing.kind]?.map(
      (field) => joinery?.choicesFor(field, thing, work.rooms, room) ?? field,
    );
    const brush = brushOf(gameEditor, thing);
    function change(next: LooseThing, key?: string) {
      const level = changeCells(draft.level, [cursor], (old) => old.with(index, next));
      const changed = withLevels(draft.work, new Map([[room, level]]));
      const isRedirected = joinery?.isRedirected(thing, next);
      draft.change(
        joinery && isRedirected ? withLevels(changed, joinery.arrive(changed.rooms, { room, at: cursor })) : changed,
        {
          run: key && `${cursor} ${index} ${key}`,
        },
      );
    }
    return fields ? (
      <div class="stack" key={`${cursor} ${thing.kind}`}>
        <h3>
          <Swatch level={draft.level} gameEditor={gameEditor} kind={thing.kind} icon={brush?.icon} />{' '}
          {brush?.name ?? capital(spoken(thing.kind))}
        </h3>
        <Form fields={fields} gameEditor={gameEditor} value={thing} onChange={change} />
      </div>
    ) : (
      []
    );
  });
  return (
    <>
      <h2>Cell [{cursor.join(', ')}]</h2>
      {forms.length > 0 ? forms : <small>Nothing to set here. To choose a thing, use Select or its own brush.</small>}
    </>
  );
}

const SIDES = ['top', 'right', 'bottom', 'left'];

export function ShapePanel({ draft, gameEditor, tools }: PanelProps) {
  const { level } = draft;
  const kept = [...gameEditor.unique, ...(gameEditor.exits ?? [])];
  function turn(how: typeof rotate) {
    tools.deselect();
    draft.edit(how(draft.level, gameEditor));
  }
  const stepper = (side: Direction, by: 1 | -1) => (
    <Button
      icon={by > 0 ? 'plus' : 'minus'}
      label={`${by > 0 ? 'Grow' : 'Shrink'} at the ${SIDES[side]}`}
      disabled={!canResize(level, side, by)}
      onClick={() => draft.edit(resize(draft.level, side, by, kept))}
    />
  );
  return (
    <div class="shape">
      <h2 aria-live="polite">
        {level.width}×{level.height}
      </h2>
      {DIRECTIONS.map((side) => (
        <div key={side} style={{ gridArea: SIDES[side] }}>
          <small>{capital(SIDES[side])}</small>
          {stepper(side, -1)}
          {stepper(side, 1)}
        </div>
      ))}
      <div class="keypad">
        <Button icon="rotate" onClick={() => turn(rotate)}>
          Rotate
        </Button>
        <Button once icon="mirror" onClick={() => turn(mirror)}>
          Mirror
        </Button>
      </div>
    </div>
  );
}

/** Changing par, or a detail that it depends on, undoes its proof. */
const loosensPar = (before: Level, after: Level) =>
  before.details.par !== after.details.par ||
  parFor(before, 0) !== parFor(after, 0) ||
  playedDetailsOf(before) !== playedDetailsOf(after);

export function LevelPanel({ draft, gameEditor }: PanelProps) {
  const { level } = draft;
  function change(details: Details, key?: string) {
    const changed = { ...level, details };
    draft.edit(loosensPar(level, changed) ? { ...level, details: unproved(details) } : changed, key);
  }
  return <Form fields={gameEditor.levelFields} gameEditor={gameEditor} value={level.details} onChange={change} />;
}
