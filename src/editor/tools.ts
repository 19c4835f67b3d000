import { createStore } from 'zustand/vanilla';
import type { Level } from '../games/game';
import { clamp, indexAt, type Point, samePoint, thingsAt } from '../sim/grid';
import type { Draft } from './draft';
import type { GameEditor, LooseThing } from './game-editor';
import { type Area, changeCells, erase, moveArea, paint, pointsBetween, pointsIn } from './painting';

export const TOOLS = {
  paint: 'Paint',
  erase: 'Erase',
  rectangle: 'Rectangle',
  pick: 'Pick',
  select: 'Select and move',
};
export type Tool = keyof typeof TOOLS;

interface ToolState {
  readonly tool: Tool;
  readonly brush: LooseThing;
  /** The cell whose things are shown in the form, and where the keyboard acts. */
  readonly cursor: Point;
  readonly selection?: Area;
}

interface Stroke {
  readonly tool: Tool | 'move';
  readonly from: Point;
  /** How things stood when it began. */
  readonly level: Level;
  readonly selection: Area | undefined;
  readonly visited: Set<number>;
}

/** Turns strokes, by pointer or by keyboard, into edits. */
export class Tools {
  readonly store;
  private stroke: Stroke | undefined;

  constructor(
    private readonly draft: Draft,
    private readonly gameEditor: GameEditor,
  ) {
    this.store = createStore<ToolState>(() => ({ tool: 'paint', brush: gameEditor.brushes[0].thing, cursor: [1, 1] }));
    // Whatever changes the map's size, a resize or an undo, leaves nothing to point beyond it.
    draft.store.subscribe(({ level }, { level: before }) => {
      if (level.width === before.width && level.height === before.height) return;
      this.choose(this.store.getState().tool);
      this.moveTo(this.store.getState().cursor);
    });
  }

  get isStroking() {
    return this.stroke !== undefined;
  }

  choose(tool: Tool, brush = this.store.getState().brush) {
    this.stroke = undefined;
    this.store.setState({ tool, brush, selection: undefined });
  }

  /** Choosing something to paint with also chooses a tool that paints. */
  chooseBrush(brush: LooseThing) {
    this.choose(this.store.getState().tool === 'rectangle' ? 'rectangle' : 'paint', brush);
  }

  begin(at: Point, tool = this.store.getState().tool) {
    const { level } = this.draft;
    if (indexAt(level, at) < 0) return;
    this.store.setState({ cursor: at });
    if (tool === 'pick') return this.chooseBrush((thingsAt(level, at).at(-1) ?? { kind: 'floor' }) as LooseThing);
    const { selection } = this.store.getState();
    const grabs = tool === 'select' && selection && pointsIn(selection).some((point) => samePoint(point, at));
    this.stroke = { tool: grabs ? 'move' : tool, from: at, level, selection, visited: new Set() };
    this.apply([at]);
  }

  /** Moves the cursor, and any stroke with it. */
  moveTo([x, y]: Point) {
    const { width, height } = this.draft.level;
    const { cursor: before } = this.store.getState();
    const cursor: Point = [clamp(x, 0, width - 1), clamp(y, 0, height - 1)];
    if (samePoint(cursor, before)) return;
    this.store.setState({ cursor });
    this.apply(pointsBetween(before, cursor));
  }

  end(cancelled = false) {
    if (cancelled && this.stroke) {
      this.draft.abandon(this.stroke);
      this.store.setState({ selection: this.stroke.selection });
    }
    this.stroke = undefined;
  }

  clearSelection() {
    const { selection } = this.store.getState();
    if (selection) this.draft.edit(changeCells(this.draft.level, pointsIn(selection), () => []));
  }

  private apply(points: readonly Point[]) {
    const { stroke, draft, gameEditor } = this;
    if (!stroke) return;
    const { brush, cursor } = this.store.getState();
    const { tool, from, level, selection, visited } = stroke;
    const fresh = points.filter((at) => !visited.has(indexAt(level, at)));
    for (const at of fresh) visited.add(indexAt(level, at));

    // The only one of its kind is carried over the map as it was, and displaces only what it is put down on.
    if (tool === 'paint' && gameEditor.unique.includes(brush.kind))
      draft.edit(paint(level, gameEditor, [cursor], brush), stroke);
    else if (tool === 'paint') draft.edit(paint(draft.level, gameEditor, fresh, brush), stroke);
    else if (tool === 'erase') draft.edit(erase(draft.level, fresh), stroke);
    else if (tool === 'rectangle') draft.edit(paint(level, gameEditor, pointsIn({ from, to: cursor }), brush), stroke);
    else if (tool === 'select') this.store.setState({ selection: { from, to: cursor } });
    else if (selection) {
      // The selection stops at the edge of the map, so that nothing is dragged off it.
      const [across, down] = [level.width, level.height].map((size, axis) => {
        const ends = [selection.from[axis], selection.to[axis]];
        return clamp(cursor[axis] - from[axis], -Math.min(...ends), size - 1 - Math.max(...ends));
      });
      const shifted = ([x, y]: Point): Point => [x + across, y + down];
      draft.edit(moveArea(level, selection, [across, down]), stroke);
      this.store.setState({ selection: { from: shifted(selection.from), to: shifted(selection.to) } });
    }
  }
}
