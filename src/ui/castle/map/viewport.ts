import { select } from 'd3-selection';
import 'd3-transition';
import { type D3ZoomEvent, type ZoomTransform, zoom, zoomIdentity, zoomTransform } from 'd3-zoom';
import { clamp } from '../../../sim/grid';
import { type Box, bottomOf, middleOf, padded, rightOf } from './layout';

/** CSS pixels to a cell: at most, and on opening in a narrow window and in a wide one. */
const LARGEST_CELL = 64;
const OPENING_CELL = [14, 26] as const;
const CELLS_ACROSS_AT_FIRST = 64;
/** In cells, beside and above the first room. */
const SKY_AT_FIRST = 9;
const GLIDE_MS = 240;
/** How long the view must be still to be at rest: after a gesture, and during one. */
const [REST_MS, PAUSE_MS] = [60, 500];
/** A press that strays no farther than this is a click. */
const CLICK_PIXELS = 6;
/** Kept clear round a room that is brought into view, in pixels. */
const CLEARANCE = 72;

interface Watcher {
  onMove(transform: ZoomTransform, area: Box): void;
  onRest(transform: ZoomTransform): void;
  isStill(): boolean;
}

/** Which part of the map is in view. The transform takes cells to CSS pixels. */
export class Viewport {
  private readonly behaviour = zoom<HTMLElement, unknown>()
    .clickDistance(CLICK_PIXELS)
    // The default swoops out and in again, which blurs even a step to the next room.
    .interpolate((from, to) => (share) => {
      const [x, y, width] = from.map((value, index) => value + (to[index] - value) * share);
      return [x, y, width];
    });
  private readonly selection;
  private readonly resizer = new ResizeObserver(() => {
    // It also reports the size that it began with, which must not interrupt the first painting.
    if (this.host.clientWidth === this.size.width && this.host.clientHeight === this.size.height) return;
    // Turning a phone keeps that room in view, unless the player has panned away from it.
    const middle = middleOf(this.subject && this.spotOf(this.subject) ? this.subject : this.area);
    this.measure();
    this.behaviour.transform(this.selection, this.centredOn(middle, this.transform.k));
  });
  private size = { width: 1, height: 1 };
  private restTimer = 0;
  /** The room that was last brought into view. */
  private subject: Box | undefined;

  constructor(
    private readonly host: HTMLElement,
    private bounds: { whole: Box; land: Box },
    private readonly watcher: Watcher,
  ) {
    this.selection = select(host);
    this.behaviour
      .extent(() => [
        [0, 0],
        [this.size.width, this.size.height],
      ])
      .on('zoom', ({ transform }: D3ZoomEvent<HTMLElement, unknown>) => this.report(transform, PAUSE_MS))
      .on('end', () => this.restAfter(REST_MS));
    this.selection.call(this.behaviour).on('dblclick.zoom', null);
    this.measure();
    this.resizer.observe(host);
  }

  close() {
    this.resizer.disconnect();
    this.selection.interrupt();
    this.behaviour.on('zoom end', null);
    clearTimeout(this.restTimer);
  }

  setBounds(bounds: typeof this.bounds) {
    this.bounds = bounds;
    this.measure();
  }

  /** Shows a room, with as little as may be of the sky above the first one and beside it. A small castle is centred. */
  openOn(box: Box, first: Box) {
    this.subject = box;
    const [least] = this.behaviour.scaleExtent();
    const cell = least >= OPENING_CELL[0] ? least : clamp(this.size.width / CELLS_ACROSS_AT_FIRST, ...OPENING_CELL);
    const { whole } = this.bounds;
    const [x, y] = (['width', 'height'] as const).map((side, axis) => {
      const span = this.size[side] / cell;
      if (whole[side] <= span) return middleOf(whole)[axis];
      return Math.max(
        middleOf(box)[axis],
        [first.x, first.y][axis] + Math.max(first[side] / 2, span / 2 - SKY_AT_FIRST),
      );
    });
    this.behaviour.transform(this.selection, this.centredOn([x, y], cell));
    clearTimeout(this.restTimer);
    this.watcher.onRest(this.transform);
  }

  showWhole() {
    this.glideTo(this.centredOn(middleOf(this.bounds.whole), this.behaviour.scaleExtent()[0]));
  }

  /** Pans no more than it takes to have a box well inside the view. */
  reveal(box: Box) {
    this.subject = box;
    const { k } = this.transform;
    const [middle, aim] = [middleOf(this.area), middleOf(box)];
    const [x, y] = (['width', 'height'] as const).map((side, axis) => {
      const slack = Math.max(0, (this.area[side] - box[side]) / 2 - CLEARANCE / k);
      return clamp(middle[axis], aim[axis] - slack, aim[axis] + slack);
    });
    if (x !== middle[0] || y !== middle[1]) this.glideTo(this.centredOn([x, y], k));
  }

  /** By shares of the view. */
  panBy(across: number, down: number) {
    const { area } = this;
    const [x, y] = middleOf(area);
    this.glideTo(this.centredOn([x + across * area.width, y + down * area.height], this.transform.k));
  }

  /** Zooms about the middle of a box if that is in view, and otherwise about the middle of the view. */
  zoomBy(factor: number, box?: Box) {
    this.behaviour.scaleBy(this.moving(), factor, box && this.spotOf(box));
  }

  /** Where the middle of a box is in the view, if it is. */
  private spotOf(box: Box): [number, number] | undefined {
    const [x, y] = this.transform.apply([...middleOf(box)]);
    return x > 0 && y > 0 && x < this.size.width && y < this.size.height ? [x, y] : undefined;
  }

  private get transform() {
    return zoomTransform(this.host);
  }

  private get area(): Box {
    const { x, y, k } = this.transform;
    return { x: -x / k, y: -y / k, width: this.size.width / k, height: this.size.height / k };
  }

  private moving() {
    return this.watcher.isStill() ? this.selection : this.selection.transition().duration(GLIDE_MS);
  }

  private glideTo(transform: ZoomTransform) {
    this.behaviour.transform(this.moving(), transform);
  }

  private centredOn([x, y]: readonly [number, number], cell: number) {
    const { behaviour, size } = this;
    const wanted = zoomIdentity
      .translate(size.width / 2, size.height / 2)
      .scale(clamp(cell, ...behaviour.scaleExtent()))
      .translate(-x, -y);
    return behaviour.constrain()(wanted, behaviour.extent().call(this.host, undefined), behaviour.translateExtent());
  }

  private measure() {
    const { clientWidth: width, clientHeight: height } = this.host;
    if (width === 0 || height === 0) return;
    this.size = { width, height };
    const { land } = this.bounds;
    const whole = padded(this.bounds.whole, 3);
    const fitting = Math.min(width / whole.width, height / whole.height);
    // The country must always reach the edges of the view.
    const least = Math.max(fitting, width / land.width, height / land.height);
    const reach = padded(whole, 12);
    this.behaviour.scaleExtent([least, Math.max(least, LARGEST_CELL)]).translateExtent([
      [reach.x, reach.y],
      [rightOf(reach), bottomOf(reach)],
    ]);
    this.report(this.transform, REST_MS);
  }

  private report(transform: ZoomTransform, restMs: number) {
    this.watcher.onMove(transform, this.area);
    this.restAfter(restMs);
  }

  private restAfter(ms: number) {
    clearTimeout(this.restTimer);
    this.restTimer = window.setTimeout(() => this.watcher.onRest(this.transform), ms);
  }
}
