import { clamp, type Point } from '../sim/grid';

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Framing extends Size {
  /** Clear space round the board, in cells. */
  readonly margin?: number;
  /** The least size of a cell at first, in CSS pixels. A board that then does not fit is panned. */
  readonly leastCell?: number;
}

const LARGEST_ZOOMED_CELL = 120;
/** A tiny room is not blown up past this share of the window's longer side. */
const LARGEST_CELL_SHARE = 1 / 7.5;
const FOLLOW_MARGIN = 3;

/** Which part of a board is in view. Sizes are in CSS pixels, places in cells. */
export class Camera {
  viewport: Size = { width: 1, height: 1 };
  private board: Framing = { width: 1, height: 1 };
  /** The size of a cell that the player has zoomed to, if they have. */
  private chosenCell: number | undefined;
  private centre: Point = [0, 0];

  frame(board: Framing) {
    this.board = board;
    this.chosenCell = undefined;
    this.centre = [board.width / 2, board.height / 2];
  }

  private get margin() {
    return this.board.margin ?? 0.2;
  }

  private get fittingCell() {
    const { viewport, board, margin } = this;
    const fit = Math.min(viewport.width / (board.width + 2 * margin), viewport.height / (board.height + 2 * margin));
    return Math.min(fit, Math.max(viewport.width, viewport.height) * LARGEST_CELL_SHARE);
  }

  get cell() {
    return Math.max(this.fittingCell, this.chosenCell ?? this.board.leastCell ?? 0);
  }

  /** Whether the whole board is in view. */
  get fits() {
    return this.cell <= this.fittingCell;
  }

  /** The centre, held so that the view stays on the board. */
  get focus(): Point {
    const hold = (centre: number, size: number, pixels: number) => {
      const reach = pixels / this.cell / 2 - this.margin;
      return 2 * reach >= size ? size / 2 : clamp(centre, reach, size - reach);
    };
    const { centre, board, viewport } = this;
    return [hold(centre[0], board.width, viewport.width), hold(centre[1], board.height, viewport.height)];
  }

  panBy(across: number, down: number) {
    const [x, y] = this.focus;
    this.centre = [x - across / this.cell, y - down / this.cell];
  }

  /** Zooms, keeping still the spot that is `across` and `down` from the middle of the viewport. */
  zoomBy(factor: number, across = 0, down = 0) {
    const [x, y] = this.focus;
    const before = this.cell;
    this.chosenCell = clamp(before * factor, this.fittingCell, Math.max(this.fittingCell, LARGEST_ZOOMED_CELL));
    const shift = 1 / before - 1 / this.cell;
    this.centre = [x + across * shift, y + down * shift];
  }

  /** Pans just enough to keep a cell well inside the view. */
  follow([x, y]: Point) {
    const near = (centre: number, at: number, pixels: number) => {
      const slack = Math.max(0, pixels / this.cell / 2 - FOLLOW_MARGIN);
      return clamp(centre, at + 0.5 - slack, at + 0.5 + slack);
    };
    const { focus, viewport } = this;
    this.centre = [near(focus[0], x, viewport.width), near(focus[1], y, viewport.height)];
  }
}
