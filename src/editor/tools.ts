import { createStore } from 'zustand/vanilla';
import type { Level } from '../games/game';
import { clamp, findAll, type Grid, indexAt, type Point, samePoint, thingsAt } from '../sim/grid';
import type { Draft } from './draft';
import { areaAt, cleared, cornerOf, excerptOf, putDown, readExcerpt, writeExcerpt } from './excerpts';
import type { LooseThing } from './field';
import type { GameEditor } from './game-editor';
import { type Area, erase, ownAmong, paint, pointsBetween, pointsIn } from './painting';

export const TOOLS = {
  paint: 'Paint',
  erase: 'Erase',
  rectangle: 'Rectangle',
  pick: 'Pick',
  select: 'Select',
};
export type Tool = keyof typeof TOOLS;

export type Panel = 'draw' | 'cell' | 'shape' | 'details' | 'ideas';

interface ToolState {
  readonly tool: Tool;
  readonly brush: LooseThing;
  /** The cell whose things are shown in the form, and where the keyboard acts. */
  readonly cursor: Point;
  readonly selection?: Area;
  /** The selection that was last put on the clipboard. */
  readonly copied?: Area;
  /** The one that is open, once one has been chosen. */
  readonly panel?: Panel;
}

/** Cells in hand, and the map without them. */
interface Lifted {
  readonly excerpt: Grid;
  readonly beneath: Level;
}

interface Stroke {
  readonly tool: Tool | 'move';
  readonly from: Point;
  /** How things stood when it began. */
  readonly level: Level;
  readonly selection: Area | undefined;
  readonly lifted: Lifted | undefined;
  readonly visited: Set<number>;
}

/** Turns strokes, by pointer or by keyboard, into edits. */
export class Tools {
  readonly store;
  private stroke: Stroke | undefined;
  /** Cells just pasted or moved hide what is beneath them, and do not destroy it, until something else is done. */
  private floating: (Lifted & { readonly area: Area; readonly shownIn: Level }) | undefined;

  constructor(
    private readonly draft: Draft,
    private readonly gameEditor: GameEditor,
  ) {
    const { level } = draft.room;
    const cursor = (level && findAll(level, 'player').at(0)?.at) ?? [0, 0];
    this.store = createStore<ToolState>(() => ({ tool: 'paint', brush: gameEditor.brushes[0].thing, cursor }));
    draft.store.subscribe(({ index }, before) => {
      // A stroke draws over the level as it first was, and would take back any other change.
      if (!draft.isInRun(this.stroke)) this.stroke = undefined;
      // Whatever changes the map's size or turns to another room leaves nothing to point beyond it.
      const [level, old] = [draft.room.level, before.work.rooms[before.index].level];
      if (index === before.index && level?.width === old?.width && level?.height === old?.height) return;
      this.deselect();
      if (level) this.moveTo(this.store.getState().cursor);
    });
  }

  get isStroking() {
    return this.stroke !== undefined;
  }

  choose(tool: Tool, brush = this.store.getState().brush) {
    this.stroke = undefined;
    this.store.setState({ tool, brush, selection: undefined });
  }

  deselect() {
    this.choose(this.store.getState().tool);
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
    const lifted = grabs ? this.lift(selection) : undefined;
    this.stroke = { tool: grabs ? 'move' : tool, from: at, level, selection, lifted, visited: new Set() };
    if (!grabs) this.store.setState({ selection: undefined });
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
    const { stroke } = this;
    this.stroke = undefined;
    if (!stroke) return;
    if (!cancelled) return this.selectIfOwn(stroke);
    this.draft.abandon(stroke);
    this.store.setState({ selection: stroke.selection });
  }

  /** The selection as text for the clipboard. */
  copy(): string | undefined {
    const { selection } = this.store.getState();
    if (!selection) return undefined;
    this.stroke = undefined;
    this.store.setState({ copied: selection });
    return writeExcerpt(this.draft.level, excerptOf(this.draft.level, selection));
  }

  /** Puts copied cells at the selection, or else the cursor, and selects them, ready to be dragged. */
  async paste(text: string) {
    const excerpt = await readExcerpt(text, this.draft.level, this.gameEditor);
    const { selection, cursor } = this.store.getState();
    this.choose('select');
    this.setDown({ excerpt, beneath: this.draft.level }, selection ? cornerOf(selection) : cursor);
  }

  clearSelection() {
    const { selection } = this.store.getState();
    if (!selection) return;
    this.stroke = undefined;
    this.draft.edit(cleared(this.draft.level, selection));
  }

  /** A click on a thing with its own brush selects it, and opens its form if it has one. */
  private selectIfOwn({ tool, from, level, visited }: Stroke) {
    const { brush, panel } = this.store.getState();
    const isClick = (tool === 'paint' || tool === 'rectangle') && visited.size === 1;
    if (!isClick || !ownAmong(thingsAt(level, from), this.gameEditor, brush)) return;
    this.store.setState({ selection: { from, to: from }, panel: this.gameEditor.fields[brush.kind] ? 'cell' : panel });
  }

  private apply(points: readonly Point[]) {
    const { stroke, draft, gameEditor } = this;
    if (!stroke) return;
    const { brush, cursor } = this.store.getState();
    const { tool, from, level, selection, visited } = stroke;
    const fresh = points.filter((at) => !visited.has(indexAt(level, at)));
    for (const at of fresh) visited.add(indexAt(level, at));
    const paintOn = (base: Level, cells: readonly Point[]) =>
      draft.edit(paint(base, gameEditor, cells, brush, draft.work.rooms), stroke);

    // The only one of its kind is carried over the map as it was, and displaces only what it is put down on.
    if (tool === 'paint' && gameEditor.unique.includes(brush.kind)) paintOn(level, [cursor]);
    else if (tool === 'paint') paintOn(draft.level, fresh);
    else if (tool === 'erase') draft.edit(erase(draft.level, fresh), stroke);
    else if (tool === 'rectangle') paintOn(level, pointsIn({ from, to: cursor }));
    else if (tool === 'select') this.store.setState({ selection: { from, to: cursor } });
    else if (selection && stroke.lifted) {
      const [x, y] = cornerOf(selection);
      this.setDown(stroke.lifted, [x + cursor[0] - from[0], y + cursor[1] - from[1]], stroke);
    }
  }

  private lift(area: Area): Lifted {
    const { level } = this.draft;
    if (this.floating?.shownIn === level && this.floating.area === area) return this.floating;
    const noted = this.gameEditor.order?.note(level) ?? level;
    return { excerpt: excerptOf(noted, area), beneath: cleared(noted, area) };
  }

  /** It stops at the edge of the map, so that nothing falls off. */
  private setDown({ excerpt, beneath }: Lifted, [x, y]: Point, stroke?: Stroke) {
    const corner: Point = [clamp(x, 0, beneath.width - excerpt.width), clamp(y, 0, beneath.height - excerpt.height)];
    const isUnmoved = stroke?.selection && samePoint(corner, cornerOf(stroke.selection));
    this.draft.edit(isUnmoved ? stroke.level : putDown(beneath, this.gameEditor, excerpt, corner), stroke);
    const area = areaAt(corner, excerpt);
    this.floating = { excerpt, beneath, area, shownIn: this.draft.level };
    this.store.setState({ selection: area });
  }
}
