import type { RefObject } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { playSound } from '../../presenter/sound';
import { useLatest, useWatched } from '../../ui/kit/hooks';
import { Icon } from '../../ui/kit/picture';
import { Portrait } from '../../ui/portrait';
import { nameOfRoom, titleOfRoom } from '../draft-room';
import type { ScreenProps } from '../frame';
import type { Passage } from '../joinery';
import { visit } from '../open-drafts';
import { type Status, VERDICT_ICONS } from '../verdict';
import type { Box, Layout } from './layout';
import { Lines } from './lines';
import type { Aim, PlanTools } from './plan-tools';

/** In pixels, between a room that is scrolled to and the edge. */
const MARGIN = 8;

const placed = ({ x, y, width, height }: Box, within?: Box) => ({
  left: `${x - (within?.x ?? 0)}px`,
  top: `${y - (within?.y ?? 0)}px`,
  width: `${width}px`,
  height: `${height}px`,
});

/** The size of an element's inside, as it changes. */
export function useSize(element: RefObject<HTMLElement | null>) {
  const [size, setSize] = useState({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const host = element.current as HTMLElement;
    const measure = () => setSize({ width: host.clientWidth, height: host.clientHeight });
    const observer = new ResizeObserver(measure);
    measure();
    observer.observe(host);
    return () => observer.disconnect();
  }, [element]);
  return size;
}

interface Props extends ScreenProps {
  readonly host: RefObject<HTMLDivElement | null>;
  readonly height: number;
  readonly layout: Layout;
  readonly planTools: PlanTools;
  readonly passages: readonly Passage[];
  statusOf(index: number): Status;
}

/** The rooms side by side, with their passages. Only those near the view are in the page. */
export function Plan({ opened, ui, host, height, layout, planTools, passages, statusOf }: Props) {
  const { draft } = opened;
  const { work, index: chosen } = draft;
  const { way, from, hover, moving } = useWatched(planTools.store);
  const [top, setTop] = useState(0);
  const near = height > 0 ? layout.roomsBetween(top, top + height) : [];
  const cardOfChosen = () => host.current?.querySelector<HTMLElement>(`[data-index="${chosen}"]`);

  useLayoutEffect(() => {
    const card = layout.cardOf(chosen);
    const element = host.current as HTMLElement;
    // A room that has just been pressed stays under the pointer.
    const isPressed = cardOfChosen()?.matches(':hover, :focus');
    if (height > 0 && !isPressed)
      element.scrollTop = Math.min(
        card.y - MARGIN,
        Math.max(element.scrollTop, card.y + card.height + MARGIN - height),
      );
    setTop(element.scrollTop);
  }, [chosen, layout.columns, height > 0]);

  const isChosenShown = near.includes(chosen);
  // The screen takes the focus as it appears, which is before any room has a place.
  useLayoutEffect(() => {
    if (document.activeElement?.matches('main')) cardOfChosen()?.focus({ preventScroll: true });
  }, [isChosenShown]);

  function aimOf({ target, clientX, clientY }: MouseEvent): Aim | undefined {
    const card = target instanceof Element && target.closest<HTMLElement>('[data-index]');
    if (!card) return undefined;
    const room = Number(card.dataset.index);
    const { level } = work.rooms[room];
    const map = card.querySelector('.room-map')?.getBoundingClientRect();
    if (!level || !map) return { room };
    return {
      room,
      near: [((clientX - map.x) / map.width) * level.width, ((clientY - map.y) / map.height) * level.height],
    };
  }
  const aimed = useLatest(aimOf);
  useLayoutEffect(() => {
    const listening = new AbortController();
    // A finger scrolls, so only a mouse drags.
    const on = (type: 'pointerdown' | 'pointermove' | 'pointerup', act: (aim: Aim | undefined) => void) =>
      addEventListener(
        type,
        (event) => event.pointerType === 'mouse' && event.button <= 0 && act(aimed.current(event)),
        { signal: listening.signal },
      );
    on('pointerdown', (aim) => aim && planTools.hold(aim));
    on('pointermove', (aim) => planTools.hover(aim));
    on('pointerup', (aim) => planTools.release(aim));
    return () => listening.abort();
  }, [planTools, aimed]);

  function press(event: MouseEvent, room: number) {
    playSound('click');
    if (way) planTools.press((event.detail > 0 && aimOf(event)) || { room });
    else if (room === chosen) visit(opened, room);
    else draft.turnTo(room);
  }
  const start = from ?? hover;
  const pending = way && start && { way, from: start, to: hover?.room === start.room ? undefined : hover };
  const isNear = ({ room }: { room: number }) => room >= near[0] && room <= near[near.length - 1];
  return (
    <div class="plan" ref={host} data-way={way?.name} onScroll={({ currentTarget }) => setTop(currentTarget.scrollTop)}>
      <ol aria-label="Rooms" style={{ height: `${layout.height}px` }}>
        {near.map((index) => {
          const { level } = work.rooms[index];
          const { verdict, words, brief = words } = statusOf(index);
          const card = layout.cardOf(index);
          const map = level && layout.mapOf(index, level);
          return (
            <li key={index} style={placed(card)} aria-posinset={index + 1} aria-setsize={work.rooms.length}>
              <button
                type="button"
                class={`room-card ${moving?.room === index ? 'lifted' : ''} ${moving?.to === index ? 'target' : ''}`}
                data-index={index}
                data-verdict={verdict}
                aria-label={`${nameOfRoom(work, index)}: ${words}`}
                aria-current={index === chosen}
                onClick={(event) => press(event, index)}
              >
                {level && map ? (
                  <span class="room-map" style={placed(map, card)}>
                    <Portrait level={level} ui={ui} cell={map.cell} revealAll />
                  </span>
                ) : (
                  <Icon name="warning" />
                )}
                <span class="caption">
                  <b class="number">{index + 1}</b>
                  <b>{titleOfRoom(work.rooms[index]) ?? 'Untitled'}</b>
                  <small>
                    <Icon name={VERDICT_ICONS[verdict]} /> {brief}
                  </small>
                </span>
              </button>
            </li>
          );
        })}
      </ol>
      <Lines
        {...{ work, layout, chosen, pending }}
        passages={passages.filter((each) => isNear(each.from) || isNear(each.to))}
      />
    </div>
  );
}
