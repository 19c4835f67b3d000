import { clamp, type Point } from '../sim/grid';

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Framing extends Size {
  /** Clear space round the board, in cells. */
  readonly margin?: number;
  /** The size of a cell at first, in CSS pixels, on a board that would otherwise be much smaller. That is then panned. */
  readonly leastCell?: number;
  /** How far outside the board anything is drawn, in cells, if there is a limit. */
  readonly overhang?: number;
}

const LARGEST_ZOOMED_CELL = 120;
/** A tiny room is not blown up past this share of the window's longer side. */
const LARGEST_CELL_SHARE = 1 / 7.5;
const FOLLOW_MARGIN = 3;
const WHOLE_CELL = 0.5;
/** Seeing a whole board is worth having its cells this share of the least size. */
const NEARLY = 0.85;
/** A short window lowers the least size so as to show this many cells, but not past what can be tapped. */
const FEWEST_IN_VIEW = 8;
const TAPPABLE_CELL = 24;
/** A board with less than this for each column has no space to spare at its sides. */
const TIGHT_CELL = 48;

/** Which part of a board is in view. Sizes are in CSS pixels, places in cells. */
export class Camera {
  private size: Size = { width: 1, height: 1 };
  private board: Framing = { width: 1, height: 1 };
  /** The size of a cell that the player has zoomed to, if they have. */
  private chosenCell: number | undefined;
  private centre: Point = [0, 0];
  /** The cell that turning the screen and zooming must keep in view. */
  private subject: Point | undefined;

  get viewport() {
    return this.size;
  }

  set viewport(size: Size) {
    this.size = size;
    if (this.subject) this.follow(this.subject);
  }

  frame(board: Framing) {
    this.board = board;
    this.chosenCell = undefined;
    this.subject = undefined;
    this.centre = [board.width / 2, board.height / 2];
  }

  /** At each side, and above and below. */
  private get margins(): Point {
    const { margin, width } = this.board;
    return [margin ?? (this.viewport.width < width * TIGHT_CELL ? 0 : 0.2), margin ?? 0.2];
  }

  private get fittingCell() {
    const { viewport, board } = this;
    const [side, top] = this.margins;
    const fit = Math.min(viewport.width / (board.width + 2 * side), viewport.height / (board.height + 2 * top));
    return Math.min(fit, Math.max(viewport.width, viewport.height) * LARGEST_CELL_SHARE);
  }

  get cell() {
    const { fittingCell, viewport, board } = this;
    const roomy = Math.min(viewport.width, viewport.height) / FEWEST_IN_VIEW;
    const least = Math.min(board.leastCell ?? 0, Math.max(roomy, TAPPABLE_CELL));
    return Math.max(fittingCell, this.chosenCell ?? (fittingCell < least * NEARLY ? least : 0));
  }

  /** Whether the whole board is in view. */
  get fits() {
    return this.cell <= this.fittingCell;
  }

  /** The centre, held so that the view stays on the board. */
  get focus(): Point {
    const hold = (centre: number, size: number, pixels: number, margin: number) => {
      const reach = pixels / this.cell / 2 - margin;
      return 2 * reach >= size ? size / 2 : clamp(centre, reach, size - reach);
    };
    const { centre, board, viewport, margins } = this;
    return [
      hold(centre[0], board.width, viewport.width, margins[0]),
      hold(centre[1], board.height, viewport.height, margins[1]),
    ];
  }

  /** How much of the viewport has nothing in it: at each side, and above and below. */
  get blank(): Point {
    const { viewport, board, cell } = this;
    const { overhang = Number.POSITIVE_INFINITY } = board;
    const spare = (pixels: number, cells: number) =>
      Math.max(0, Math.floor((pixels - (cells + 2 * overhang) * cell) / 2));
    return [spare(viewport.width, board.width), spare(viewport.height, board.height)];
  }

  /** How far past the viewport to draw, so that the picture can glide after a step: a cell each way that the view can follow. */
  get overscan(): Point {
    const { viewport, board, cell, margins } = this;
    if (!this.subject || this.fits) return [0, 0];
    const spare = (pixels: number, cells: number, margin: number) => ((cells + 2 * margin) * cell > pixels ? cell : 0);
    return [spare(viewport.width, board.width, margins[0]), spare(viewport.height, board.height, margins[1])];
  }

  panBy(across: number, down: number) {
    const [x, y] = this.focus;
    this.centre = [x - across / this.cell, y - down / this.cell];
  }

  /** Zooms about the spot that is `across` and `down` from the middle of the viewport, but never out of sight of the subject. */
  zoomBy(factor: number, across = 0, down = 0) {
    const [x, y] = this.focus;
    const { cell: before, subject, fittingCell } = this;
    // Two fingers that pan also zoom a little, and must be free to leave the subject behind.
    const isWatched = subject && this.shows(subject);
    // Zoomed right out, it goes on fitting when the screen is turned.
    this.chosenCell = before * factor > fittingCell ? Math.min(before * factor, LARGEST_ZOOMED_CELL) : 0;
    const shift = 1 / before - 1 / this.cell;
    this.centre = [x + across * shift, y + down * shift];
    if (isWatched) this.follow(subject, WHOLE_CELL);
  }

  /** Whether all of a cell is in view, give or take a hair. */
  shows([x, y]: Point) {
    const { focus, viewport, cell } = this;
    const isWithin = (offset: number, pixels: number) =>
      (Math.abs(offset + 0.5) + WHOLE_CELL) * cell <= pixels / 2 + 0.01;
    return isWithin(x - focus[0], viewport.width) && isWithin(y - focus[1], viewport.height);
  }

  /** Follows a cell, and goes on keeping it in view. */
  watch(at: Point) {
    this.subject = at;
    this.follow(at);
  }

  /** Pans just enough to keep the middle of a cell `margin` cells inside the view. */
  follow([x, y]: Point, margin = FOLLOW_MARGIN) {
    const near = (centre: number, at: number, pixels: number) => {
      const slack = Math.max(0, pixels / this.cell / 2 - margin);
      return clamp(centre, at + 0.5 - slack, at + 0.5 + slack);
    };
    const { focus, viewport } = this;
    this.centre = [near(focus[0], x, viewport.width), near(focus[1], y, viewport.height)];
  }
}
