import { createStore } from 'zustand/vanilla';
import { moveRoom, withLevels } from '../arranging';
import type { Draft } from '../draft';
import { nameOfRoom } from '../draft-room';
import { placeFor, type Spot, type Way } from '../joinery';

/** A room on the plan, and where in it the pointer is, in cells. The keyboard gives no such place. */
export interface Aim {
  readonly room: number;
  readonly near?: readonly [number, number];
}

interface State {
  /** With none, presses choose and move rooms. */
  readonly way?: Way;
  /** The end that has been placed, and where the next would go. */
  readonly from?: Spot;
  readonly hover?: Spot;
  /** The room that is being dragged, and the place that it would take. */
  readonly moving?: { readonly room: number; readonly to: number };
  /** What came of the last press. */
  readonly said?: string;
}

/** Turns presses and drags on the plan into passages, and into a new order. */
export class PlanTools {
  readonly store = createStore<State>(() => ({}));
  private held: Aim | undefined;

  constructor(private readonly draft: Draft) {}

  choose(way: Way | undefined, said?: string) {
    this.held = undefined;
    this.store.setState({ way, said }, true);
  }

  /** Gives up what has been begun. */
  cancel() {
    this.choose(this.store.getState().way);
  }

  hold(aim: Aim) {
    this.held = aim;
  }

  hover(aim: Aim | undefined) {
    const { held } = this;
    const { way, from } = this.store.getState();
    const isDragging = held && aim && aim.room !== held.room;
    if (way && isDragging && !from) this.press(held);
    const shown = way
      ? { hover: aim && this.spotFor(way, aim) }
      : { moving: isDragging ? { room: held.room, to: aim.room } : undefined };
    const state = this.store.getState();
    if (JSON.stringify({ ...state, ...shown }) !== JSON.stringify(state)) this.store.setState(shown);
  }

  /** Ends a drag. One that ends in the room where it began is a press, and comes as that. */
  release(aim: Aim | undefined) {
    const { held, draft } = this;
    const { way, moving } = this.store.getState();
    this.held = undefined;
    if (moving) this.cancel();
    if (!held || !aim || aim.room === held.room) return;
    if (way) this.press(aim);
    else draft.change(moveRoom(draft.work, held.room, aim.room), { index: aim.room });
  }

  /** Places the next end. A press in the room of the first moves that. */
  press(aim: Aim) {
    const { draft } = this;
    const { way, from } = this.store.getState();
    if (!way) return;
    const spot = this.spotFor(way, aim);
    if (!spot) return this.store.setState({ said: `${nameOfRoom(draft.work, aim.room)} has no free cell for that.` });
    if (!from || from.room === spot.room) {
      draft.turnTo(spot.room);
      return this.store.setState({ from: spot, hover: undefined, said: undefined });
    }
    draft.change(withLevels(draft.work, way.draw(draft.work.rooms, from, spot)), { index: from.room });
    this.choose(undefined, `${way.name} drawn from room ${from.room + 1} to room ${spot.room + 1}.`);
  }

  private spotFor({ ends }: Way, { room, near }: Aim): Spot | undefined {
    const { from } = this.store.getState();
    const { level } = this.draft.work.rooms[room];
    const at = level && placeFor(level, ends[from && from.room !== room ? 1 : 0], near);
    return at && { room, at };
  }
}
