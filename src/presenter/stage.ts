import { Container, Sprite } from 'pixi.js';
import type { Point } from '../sim/grid';
import { Art, CELL } from './art';
import { Camera, type Framing, type Size } from './camera';
import { fittingScale } from './canvas-limit';
import { Motion } from './motion';
import { Painter } from './painter';
import { Rehearsal } from './rehearsal';

/** How long a zoom must rest before the art is drawn again for it. */
const SHARPEN_AFTER_MS = 150;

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
  /** Canvas pixels to a CSS pixel: the screen's own, unless that would make too large a canvas. */
  private resolution = 1;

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

  /** In canvas pixels. */
  get size(): Size {
    const { width, height } = this.painter.canvas;
    return { width, height };
  }

  /** Moves the canvas into `host`, which it fills. The host is told where the board is in `--cell`, `--left` and `--top`. */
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
    const { camera, world, host, resolution } = this;
    const { width, height } = this.size;
    // An even number of whole pixels, so that half cells meet without seams too.
    const pixels = Math.max(2, Math.floor((camera.cell * resolution) / 2) * 2);
    const [x, y] = camera.focus;
    world.scale.set(pixels / CELL);
    world.position.set(Math.round(width / 2 - x * pixels), Math.round(height / 2 - y * pixels));
    for (const [name, value] of Object.entries({ cell: pixels, left: world.x, top: world.y })) {
      host?.style.setProperty(`--${name}`, `${value / resolution}px`);
    }
    clearTimeout(this.sharpenTimer);
    if (world.scale.x !== this.art.scale) this.sharpenTimer = window.setTimeout(() => this.sharpen(), SHARPEN_AFTER_MS);
    this.invalidate();
  }

  /** Jolts the whole picture aside, in world units. The page does that, so nothing is painted for it. */
  shake(across: number, down: number) {
    const [x, y] = [across, down].map((units) => Math.round(units * this.world.scale.x) / this.resolution);
    this.painter.canvas.style.translate = x || y ? `${x}px ${y}px` : '';
  }

  /** The cell under a point of the window. It may be off the board. */
  cellAt(clientX: number, clientY: number): Point {
    const { left, top } = this.painter.canvas.getBoundingClientRect();
    const { x, y } = this.world.toLocal({
      x: (clientX - left) * this.resolution,
      y: (clientY - top) * this.resolution,
    });
    return [Math.floor(x / CELL), Math.floor(y / CELL)];
  }

  /** Asks for one frame. Running a motion does so by itself. */
  invalidate() {
    this.frameRequest ||= requestAnimationFrame(() => {
      this.motion.advance(performance.now());
      this.frameRequest = 0;
      this.painter.paint(this.world);
      if (this.motion.isBusy) this.invalidate();
    });
  }

  private resize() {
    const { width, height } = this.host?.getBoundingClientRect() ?? { width: 0, height: 0 };
    if (width === 0 || height === 0) return;
    this.camera.viewport = { width, height };
    const resolution = fittingScale({ width, height }, devicePixelRatio);
    this.resolution = resolution;
    this.painter.resize({ width: Math.round(width * resolution), height: Math.round(height * resolution) });
    // Stretched over the host's last fraction of a pixel, the whole canvas would blur.
    const { canvas } = this.painter;
    canvas.style.width = `${canvas.width / resolution}px`;
    canvas.style.height = `${canvas.height / resolution}px`;
    this.aim();
    // Resizing clears the canvas, and waiting for the next frame would show it blank.
    this.painter.paint(this.world);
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
