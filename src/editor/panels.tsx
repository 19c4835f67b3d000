import { useMemo } from 'preact/hooks';
import { floorOf, isClassic } from '../formats/game';
import { LONGEST_TITLE, MAX_MOVES } from '../formats/limits';
import { DIRECTIONS, thingsAt } from '../sim/grid';
import { Button } from '../ui/kit/button';
import { useWatched } from '../ui/kit/hooks';
import { capital, spoken } from '../ui/kit/words';
import type { Draft } from './draft';
import { Form } from './fields';
import { changeCells, unproved } from './painting';
import type { Field, Palette } from './palette';
import { mirror, resize, rotate } from './reshaping';
import { Swatch } from './swatch';
import { TOOLS, type Tool, type Tools } from './tools';

interface Props {
  readonly draft: Draft;
  readonly palette: Palette;
  readonly tools: Tools;
}

/** A click on a tool leaves the keyboard on the board. */
const keepFocus = (event: Event) => event.preventDefault();

export function Toolbox({ draft: { level }, palette, tools }: Props) {
  const { tool, brush, selection } = useWatched(tools.store);
  const chosen =
    palette.brushes.find(({ thing }) => thing === brush) ??
    palette.brushes.find(({ thing }) => thing.kind === brush.kind);
  // Drawn once, and not again for every cell of a stroke.
  const brushes = useMemo(
    () =>
      palette.brushes.map((each) => (
        <button
          type="button"
          class="button bare"
          key={each.name}
          aria-label={each.name}
          title={each.name}
          aria-pressed={each === chosen}
          onClick={() => tools.chooseBrush(each.thing)}
        >
          <Swatch level={level} palette={palette} kind={each.thing.kind} icon={each.icon} />
        </button>
      )),
    [palette, tools, chosen, floorOf(level)],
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
export function CellPanel({ draft, palette, tools }: Props) {
  const { cursor } = useWatched(tools.store);
  const things = thingsAt(draft.level, cursor);
  const forms = things.flatMap((thing, index) => {
    const fields = palette.fields[thing.kind];
    const change = (next: typeof thing, key?: string) =>
      draft.edit(
        changeCells(draft.level, [cursor], (old) => old.with(index, next)),
        key && `${cursor} ${index} ${key}`,
      );
    return fields ? (
      <div class="stack" key={`${cursor} ${thing.kind}`}>
        <h3>
          <Swatch level={draft.level} palette={palette} kind={thing.kind} /> {capital(spoken(thing.kind))}
        </h3>
        <Form fields={fields} palette={palette} value={thing} onChange={change} />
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

const NAMING: Field[] = [
  { key: 'title', label: 'Title', type: 'text', longest: LONGEST_TITLE },
  { key: 'author', label: 'Author', type: 'text', longest: LONGEST_TITLE },
];

const CAMPAIGN: Field[] = [
  { key: 'flavour', label: 'Flavour, shown on entering', type: 'prose', longest: 1000 },
  { key: 'nudge', label: 'Nudge, the first hint', type: 'prose', longest: 1000 },
  { key: 'id', label: 'Id', type: 'text' },
];

const PAR: Field = { key: 'par', label: 'Par', type: 'number', least: 0, most: MAX_MOVES };

/** Changing one of these undoes the proof of par. */
const LOOSENS = ['par', 'seed', 'needs', 'hidden'] as const;

export function LevelPanel({ draft, palette }: Props) {
  const { level } = draft;
  const teaches: Field = { key: 'teaches', label: 'Teaches', type: 'list', options: Object.keys(level.game.mechanics) };
  const lines = Object.entries({
    solution: 'Stored solution',
    haul: 'Solution with all the food',
    secret: 'Solution by the secret exit',
  })
    .filter(([key]) => key === 'solution' || (level.game.name === 'castle' && !isClassic(level)))
    .map(([key, label]): Field => ({ key, label, type: 'text', longest: MAX_MOVES }));
  const fields = [
    ...NAMING,
    ...palette.levelFields,
    ...(isClassic(level) ? [PAR] : [...CAMPAIGN, PAR, teaches]),
    ...lines,
  ];
  return (
    <details class="card">
      <summary>Title and details</summary>
      <Form
        fields={fields}
        palette={palette}
        value={level.details}
        onChange={(details, key) =>
          draft.edit(
            {
              ...level,
              details: LOOSENS.some((field) => details[field] !== level.details[field]) ? unproved(details) : details,
            },
            key,
          )
        }
      />
    </details>
  );
}
