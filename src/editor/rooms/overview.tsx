import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { Button } from '../../ui/kit/button';
import { useStore, useWatched } from '../../ui/kit/hooks';
import { Frame, type ScreenProps } from '../frame';
import { inspect } from '../inspection';
import { useProofs } from '../proofs';
import { beginTrial } from '../trial';
import { nounOf } from '../work';
import { addNewRoom, FromMyLevels } from './adding';
import { Layout } from './layout';
import { PackPanel, RoomPanel } from './panels';
import { Plan, useSize } from './plan';
import { PlanTools } from './plan-tools';
import { roomStatus, warningOn } from './status';
import { PackVerdict } from './verdict';

function Prompt({ planTools }: { planTools: PlanTools }) {
  const { way, from, moving, said } = useWatched(planTools.store);
  const asked =
    way && (from ? `Now, in another room, press where ${way.ends[1].prompt}.` : `Press where ${way.ends[0].prompt}.`);
  const moved = moving && `Room ${moving.room + 1} becomes room ${moving.to + 1}.`;
  return <p role="status">{moved ?? said ?? asked ?? 'Press a room to choose it, and again to edit it.'}</p>;
}

/** A draft's rooms together: where they are put in order and joined, and judged as a whole. */
export function Overview({ opened, ui }: ScreenProps) {
  const { draft, view } = opened;
  const { work } = draft;
  const { joinery } = work.gameEditor;
  const store = useStore();
  const whole = inspect(work);
  const proofs = useProofs(whole);
  const passages = useMemo(() => joinery?.passagesAmong(work.rooms) ?? [], [joinery, work.rooms]);
  const planTools = useMemo(() => new PlanTools(draft), [draft]);
  const { way } = useWatched(planTools.store);
  const [isOnRoom, setOnRoom] = useState(true);
  const [isAdding, setAdding] = useState(false);
  const host = useRef<HTMLDivElement>(null);
  const size = useSize(host);
  const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
  const layout = new Layout(size, rem, work.rooms.length, view.getState().columns);
  // An end that has been placed means nothing once the rooms have changed under it.
  useLayoutEffect(
    () => draft.store.subscribe((now, before) => now.work !== before.work && planTools.cancel()),
    [draft, planTools],
  );

  const zoom = (icon: string, label: string, columns: number) => (
    <Button
      {...{ icon, label }}
      sheet="cutaway-icons"
      class="zoom"
      disabled={columns < 1 || columns > layout.mostColumns}
      onClick={() => view.setState({ columns })}
    />
  );
  return (
    <Frame
      {...{ opened, ui }}
      onPlaytest={() => beginTrial(store, opened)}
      warning={() => warningOn(whole, proofs)}
      onEscape={() => planTools.choose(undefined)}
    >
      <div class="workbench overview">
        <section class="plan-tools" aria-label="Tools">
          <div class="keypad">
            <Button once icon="plus" onClick={() => addNewRoom(draft)}>
              New room
            </Button>
            <Button icon="open" label="Add from My levels" onClick={() => setAdding(true)}>
              My levels
            </Button>
            {joinery?.ways.map((each) => (
              <Button
                once
                key={each.name}
                sheet="things"
                icon={each.icon}
                pressed={each === way}
                disabled={work.rooms.length < 2}
                onClick={() => planTools.choose(each === way ? undefined : each)}
              >
                {each.name}
              </Button>
            ))}
          </div>
          <Prompt planTools={planTools} />
          {zoom('zoom-out', 'Show rooms smaller', layout.columns + 1)}
          {zoom('zoom-in', 'Show rooms larger', layout.columns - 1)}
        </section>
        <Plan
          {...{ opened, ui, host, layout, planTools, passages }}
          height={size.height}
          statusOf={(index) => roomStatus(whole, proofs, index)}
        />
        <PackVerdict {...{ opened, whole, proofs }} />
        <nav class="keypad tabs" aria-label="Panels">
          <Button icon="inspect" pressed={isOnRoom} onClick={() => setOnRoom(true)}>
            Room {draft.index + 1}
          </Button>
          <Button icon="map" pressed={!isOnRoom} onClick={() => setOnRoom(false)}>
            Whole {nounOf(work)}
          </Button>
        </nav>
        <section class="card sheet" aria-label="Properties">
          {isOnRoom ? <RoomPanel {...{ opened, passages, planTools }} /> : <PackPanel opened={opened} />}
        </section>
      </div>
      {isAdding && <FromMyLevels draft={draft} onClose={() => setAdding(false)} />}
    </Frame>
  );
}
