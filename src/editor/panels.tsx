import { useMemo } from 'preact/hooks';
import type { Details } from '../formats/level-format';
import { type Level, parFor } from '../games/game';
import { DIRECTIONS, thingsAt } from '../sim/grid';
import { Button } from '../ui/kit/button';
import { useWatched } from '../ui/kit/hooks';
import { capital, spoken } from '../ui/kit/words';
import type { Draft } from './draft';
import { Form } from './fields';
import type { GameEditor } from './game-editor';
import { changeCells, playedDetailsOf, unproved } from './painting';
import { mirror, resize, rotate } from './reshaping';
import { Swatch } from './swatch';
import { TOOLS, type Tool, type Tools } from './tools';

interface Props {
  readonly draft: Draft;
  readonly gameEditor: GameEditor;
  readonly tools: Tools;
}

/** A click on a tool leaves the keyboard on the board. */
const keepFocus = (event: Event) => event.preventDefault();

export function Toolbox({ draft: { level }, gameEditor, tools }: Props) {
  const { tool, brush, selection } = useWatched(tools.store);
  const chosen =
    gameEditor.brushes.find(({ thing }) => thing === brush) ??
    gameEditor.brushes.find(({ thing }) => thing.kind === brush.kind);
  // Drawn once, and not again for every cell of a stroke.
  const brushes = useMemo(
    () =>
      gameEditor.brushes.map((each) => (
        <button
          type="button"
          class="button bare"
          key={each.name}
          aria-label={each.name}
          title={each.name}
          aria-pressed={each === chosen}
          onClick={() => tools.chooseBrush(each.thing)}
        >
          <Swatch level={level} gameEditor={gameEditor} kind={each.thing.kind} icon={each.icon} />
        </button>
      )),
    [gameEditor, tools, chosen, gameEditor.pictureOf('wall', level).sheet],
  );
  return (
    <section class="toolbox" aria-label="Tools" onMouseDown={keepFocus}>
      <div class="row tools">
        {Object.entries(TOOLS).map(([name, label]) => (
          <Button
            key={name}
            icon={name}
            label={label}
            pressed={tool === name}
            onClick={() => tools.choose(name as Tool)}
          />
        ))}
        {selection && <Button icon="trash" label="Clear the selection" onClick={() => tools.clearSelection()} />}
      </div>
      <p>{tool === 'paint' || tool === 'rectangle' ? `${TOOLS[tool]}: ${chosen?.name}` : TOOLS[tool]}</p>
      <div class="brushes">{brushes}</div>
    </section>
  );
}

/** The properties of whatever is under the cursor. */
export function CellPanel({ draft, gameEditor, tools }: Props) {
  const { cursor } = useWatched(tools.store);
  const things = thingsAt(draft.level, cursor);
  const forms = things.flatMap((thing, index) => {
    const fields = gameEditor.fields[thing.kind];
    const change = (next: typeof thing, key?: string) =>
      draft.edit(
        changeCells(draft.level, [cursor], (old) => old.with(index, next)),
        key && `${cursor} ${index} ${key}`,
      );
    return fields ? (
      <div class="stack" key={`${cursor} ${thing.kind}`}>
        <h3>
          <Swatch level={draft.level} gameEditor={gameEditor} kind={thing.kind} /> {capital(spoken(thing.kind))}
        </h3>
        <Form fields={fields} gameEditor={gameEditor} value={thing} onChange={change} />
      </div>
    ) : (
      []
    );
  });
  return (
    <details class="card" open>
      <summary>Cell [{cursor.join(', ')}]</summary>
      {forms.length > 0 ? (
        forms
      ) : (
        <small>Nothing to set here. Select a plate, a box or the like to set its properties.</small>
      )}
    </details>
  );
}

const SIDES = ['top', 'right', 'bottom', 'left'];

export function ShapePanel({ draft }: Props) {
  const { level } = draft;
  return (
    <details class="card">
      <summary>
        Shape: {level.width}×{level.height}
      </summary>
      {DIRECTIONS.map((side) => (
        <div class="setting" key={side}>
          {capital(SIDES[side])}
          <span class="row">
            <Button label={`Shrink at the ${SIDES[side]}`} onClick={() => draft.edit(resize(level, side, -1))}>
              −
            </Button>
            <Button label={`Grow at the ${SIDES[side]}`} onClick={() => draft.edit(resize(level, side, 1))}>
              +
            </Button>
          </span>
        </div>
      ))}
      <div class="row">
        <Button icon="rotate" onClick={() => draft.edit(rotate(level))}>
          Rotate
        </Button>
        <Button icon="mirror" onClick={() => draft.edit(mirror(level))}>
          Mirror
        </Button>
      </div>
    </details>
  );
}

/** Changing par, or a detail that it depends on, undoes its proof. */
const loosensPar = (before: Level, after: Level) =>
  before.details.par !== after.details.par ||
  parFor(before, 0) !== parFor(after, 0) ||
  playedDetailsOf(before) !== playedDetailsOf(after);

export function LevelPanel({ draft, gameEditor }: Props) {
  const { level } = draft;
  function change(details: Details, key?: string) {
    const changed = { ...level, details };
    draft.edit(loosensPar(level, changed) ? { ...level, details: unproved(details) } : changed, key);
  }
  return (
    <details class="card">
      <summary>Title and details</summary>
      <Form fields={gameEditor.levelFields} gameEditor={gameEditor} value={level.details} onChange={change} />
    </details>
  );
}
