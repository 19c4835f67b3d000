import { easeSinOut } from 'd3-ease';
import { Container, Sprite } from 'pixi.js';
import { type Point, samePoint } from '../sim/grid';
import { Art, CELL } from './art';
import { Camera, type Framing, type Size } from './camera';
import { fittingScale } from './canvas-limit';
import { Motion } from './motion';
import { Painter } from './painter';
import { Rehearsal } from './rehearsal';

/** How long a zoom must rest before the art is drawn again for it. */
const SHARPEN_AFTER_MS = 150;
/** The view keeps pace with a step. */
const GLIDE_MS = 130;

/** As much of a stage as a room is drawn on, so that one can also be drawn off the screen. */
export type Easel = Pick<Stage, 'world' | 'art' | 'size' | 'motion' | 'onRescale' | 'reducedMotion' | 'invalidate'> &
  Partial<Pick<Stage, 'rehearsal'>> & {
    /** A view that is being filmed makes no sound, and starts no clock of its own. */
    readonly isFilmed?: boolean;
  };

/** The canvas that boards are shown on. It asks for a frame only when something has changed. */
export class Stage {
  /** Board space: `CELL` units to a cell, from the board's top left corner. */
  readonly world = new Container();
  readonly art = new Art();
  readonly camera = new Camera();
  readonly motion = new Motion(() => this.invalidate());
  readonly rehearsal = new Rehearsal(this.motion);
  /** Called after the art is redrawn at a new scale, for views that cache a layer of it. */
  readonly onRescale = new Set<() => void>();
  reducedMotion = false;
  /** In canvas pixels. */
  size: Size = { width: 1, height: 1 };
  /** Canvas pixels to a CSS pixel: the screen's own, unless that would make too large a canvas. */
  private resolution = 1;
  /** From the host's corner to the canvas's, in canvas pixels. */
  private inset: Point = [0, 0];
  /** Resizing clears the canvas, so it waits until that can be painted. */
  private isPlaced = false;

  private readonly painter = new Painter();
  private readonly resizer = new ResizeObserver(() => this.resize());
  private host: HTMLElement | undefined;
  private frameRequest = 0;
  private sharpenTimer = 0;

  constructor() {
    this.painter.canvas.addEventListener('contextrestored', () => {
      this.art.forget();
      this.sharpen();
    });
  }

  /** Moves the canvas into `host`. The host is told where the board is in `--cell`, `--left` and `--top`. */
  mount(host: HTMLElement) {
    this.resizer.disconnect();
    this.rehearsal.begin([]);
    this.host = host;
    host.prepend(this.painter.canvas);
    this.resizer.observe(host);
    this.resize();
  }

  /** Fits a board of this many cells into the view. */
  frame(board: Framing) {
    this.camera.frame(board);
    this.aim();
    this.sharpen();
  }

  /** Puts into effect what has been done to the camera. */
  aim() {
    const { camera, world, host } = this;
    const { viewport, blank, overscan } = camera;
    const most = { width: viewport.width + 2 * overscan[0], height: viewport.height + 2 * overscan[1] };
    const resolution = fittingScale(most, devicePixelRatio);
    this.resolution = resolution;
    // With no GPU the whole canvas is copied in every frame, so it leaves out what is blank.
    const [left, top] = blank.map((pixels, axis) => Math.round((pixels - overscan[axis]) * resolution));
    const width = Math.round(viewport.width * resolution) - 2 * left;
    const height = Math.round(viewport.height * resolution) - 2 * top;
    this.isPlaced &&= samePoint(this.inset, [left, top]) && width === this.size.width && height === this.size.height;
    this.inset = [left, top];
    this.size = { width, height };
    // An even number of whole pixels, so that half cells meet without seams too.
    const pixels = Math.max(2, Math.floor((camera.cell * resolution) / 2) * 2);
    const [x, y] = camera.focus;
    world.scale.set(pixels / CELL);
    world.position.set(Math.round(width / 2 - x * pixels), Math.round(height / 2 - y * pixels));
    for (const [name, value] of Object.entries({ cell: pixels, left: left + world.x, top: top + world.y })) {
      host?.style.setProperty(`--${name}`, `${value / resolution}px`);
    }
    clearTimeout(this.sharpenTimer);
    if (world.scale.x !== this.art.scale) this.sharpenTimer = window.setTimeout(() => this.sharpen(), SHARPEN_AFTER_MS);
    this.invalidate();
  }

  /** Aims, and eases the picture over from where it was. The page moves it, so only the first frame is painted whole. */
  glide() {
    const { world, camera } = this;
    const before = world.position.clone();
    this.aim();
    const gaps = [before.x - world.x, before.y - world.y];
    // From further off than is drawn, it cuts.
    const isInReach = gaps.every((gap, axis) => Math.abs(gap) <= Math.ceil(camera.overscan[axis] * this.resolution));
    if (this.reducedMotion || !isInReach || !gaps.some(Boolean)) return;
    this.motion.run({
      duration: GLIDE_MS,
      ease: easeSinOut,
      update: (progress) => {
        const [x, y] = gaps.map((gap) => Math.round(gap * (1 - progress)) / this.resolution);
        this.painter.canvas.style.transform = x || y ? `translate(${x}px, ${y}px)` : '';
      },
    });
  }

  /** Jolts the whole picture aside, in world units. The page does that, so nothing is painted for it. */
  shake(across: number, down: number) {
    const [x, y] = [across, down].map((units) => Math.round(units * this.world.scale.x) / this.resolution);
    this.painter.canvas.style.translate = x || y ? `${x}px ${y}px` : '';
  }

  /** The cell under a point of the window. It may be off the board. */
  cellAt(clientX: number, clientY: number): Point {
    const { left, top } = this.host?.getBoundingClientRect() ?? { left: 0, top: 0 };
    const { x, y } = this.world.toLocal({
      x: (clientX - left) * this.resolution - this.inset[0],
      y: (clientY - top) * this.resolution - this.inset[1],
    });
    return [Math.floor(x / CELL), Math.floor(y / CELL)];
  }

  /** Asks for one frame. Running a motion does so by itself. */
  invalidate() {
    this.frameRequest ||= requestAnimationFrame(() => {
      this.motion.advance(performance.now());
      this.frameRequest = 0;
      this.paint();
      if (this.motion.isBusy) this.invalidate();
    });
  }

  private resize() {
    const { width, height } = this.host?.getBoundingClientRect() ?? { width: 0, height: 0 };
    if (width === 0 || height === 0) return;
    this.camera.viewport = { width, height };
    this.isPlaced = false;
    this.aim();
    // This frame's animation callbacks are over, and waiting for the next would show the canvas out of place.
    this.paint();
  }

  private paint() {
    if (!this.isPlaced) this.placeCanvas();
    this.painter.paint(this.world);
  }

  private placeCanvas() {
    const { painter, size, inset, resolution } = this;
    const { canvas } = painter;
    if (canvas.width !== size.width || canvas.height !== size.height) painter.resize(size);
    // Stretched over the host's last fraction of a pixel, the whole canvas would blur.
    const [left, top, width, height] = [...inset, size.width, size.height].map((pixels) => `${pixels / resolution}px`);
    Object.assign(canvas.style, { left, top, width, height });
    this.isPlaced = true;
  }

  private sharpen() {
    clearTimeout(this.sharpenTimer);
    this.art.scale = this.world.scale.x;
    const visit = (node: Container) => {
      if (node instanceof Sprite) this.art.sharpen(node.texture);
      node.children.forEach(visit);
    };
    visit(this.world);
    this.painter.forget();
    this.rehearsal.begin();
    for (const listener of this.onRescale) listener();
    this.invalidate();
  }
}
