import { useLayoutEffect, useRef } from 'preact/hooks';
import { MAX_ROOMS } from '../../formats/limits';
import { clamp } from '../../sim/grid';
import { Button } from '../../ui/kit/button';
import { useStore } from '../../ui/kit/hooks';
import { copyRoom, moveRoom, removeRoom } from '../arranging';
import { nameOfRoom } from '../draft-room';
import { Form } from '../fields';
import type { Passage } from '../joinery';
import { NAMING } from '../level-fields';
import { type OpenDraft, visit } from '../open-drafts';
import { beginTrial } from '../trial';
import type { PlanTools } from './plan-tools';

/** The chosen room: its title, its place in the order, and its passages. */
export function RoomPanel({
  opened,
  passages,
  planTools,
}: {
  opened: OpenDraft;
  passages: readonly Passage[];
  planTools: PlanTools;
}) {
  const { draft } = opened;
  const { work, index, room } = draft;
  const { level } = room;
  const last = work.rooms.length - 1;
  const number = useRef<HTMLInputElement>(null);
  // It is not tied to its value, since a verdict that arrives would undo what is being typed.
  useLayoutEffect(() => {
    if (number.current) number.current.valueAsNumber = index + 1;
  }, [index]);
  const move = (to: number) => draft.change(moveRoom(work, index, to), { index: to });
  function moveToTyped(input: HTMLInputElement) {
    const to = Number.isNaN(input.valueAsNumber) ? index : clamp(Math.round(input.valueAsNumber) - 1, 0, last);
    input.valueAsNumber = to + 1;
    if (to !== index) move(to);
  }
  function remove() {
    draft.change(removeRoom(work, index));
    planTools.choose(undefined, `${nameOfRoom(work, index)} is deleted. Undo brings it back.`);
  }
  const own = passages.filter(({ from, to }) => from.room === index || to.room === index);
  return (
    <>
      <div class="keypad">
        <Button primary icon="editor" label={`Edit room ${index + 1}`} onClick={() => visit(opened, index)}>
          Edit
        </Button>
        <Button icon="back" disabled={index === 0} onClick={() => move(index - 1)}>
          Earlier
        </Button>
        <Button icon="back" class="onward" disabled={index === last} onClick={() => move(index + 1)}>
          Later
        </Button>
        <Button
          once
          icon="copy"
          disabled={!level}
          onClick={() => draft.change(copyRoom(work, index), { index: index + 1 })}
        >
          Copy
        </Button>
        <Button once icon="trash" disabled={last === 0} onClick={remove}>
          Delete
        </Button>
      </div>
      <div class="naming">
        <label class="field">
          Number
          <input
            type="number"
            min={1}
            max={last + 1}
            ref={number}
            onChange={({ currentTarget }) => moveToTyped(currentTarget)}
          />
        </label>
        {level && (
          <Form
            fields={NAMING.slice(0, 1)}
            gameEditor={work.gameEditor}
            value={level.details}
            onChange={(details, key) => draft.edit({ ...level, details }, key)}
          />
        )}
      </div>
      <div class="findings">
        {own.map(({ way, from, to, isImplied }, key) => {
          const [here, there, word] = from.room === index ? [from, to, 'to'] : [to, from, 'from'];
          return (
            <button type="button" key={key} onClick={() => visit(opened, index, here.at)}>
              <i class="way" style={{ background: way.colour }} />
              {way.name} {word} {nameOfRoom(work, there.room)}
              {isImplied && ', by their order'}
            </button>
          );
        })}
      </div>
    </>
  );
}

/** What the rooms are as a whole. */
export function PackPanel({ opened }: { opened: OpenDraft }) {
  const { draft } = opened;
  const { work } = draft;
  const store = useStore();
  return (
    <>
      <div class="naming halves">
        <Form
          fields={NAMING}
          gameEditor={work.gameEditor}
          value={work.details ?? {}}
          onChange={(details, key) => draft.change({ ...work, details }, { run: `pack ${key}` })}
        />
      </div>
      <div class="stack">
        <Button icon="play" onClick={() => beginTrial(store, opened, true)}>
          Play as a newcomer
        </Button>
        <small>
          {work.rooms.length} of at most {MAX_ROOMS} rooms. Play starts in the first.
        </small>
      </div>
    </>
  );
}
