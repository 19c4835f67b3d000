// Where each room lies on the plan, in pixels.
import type { Grid, Point } from '../../sim/grid';

export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** In rem. */
const [GAP, BORDER, CAPTION, LEAST_WIDTH, LARGEST_CELL] = [0.7, 0.35, 2.5, 6.5, 4];
const PICTURE_SHAPE = 0.72;

export class Layout {
  readonly mostColumns: number;
  readonly columns: number;
  private readonly step: Point;

  /** Unless a number of columns is wanted, a few rooms are shown larger than many, and none taller than the view. */
  constructor(
    { width, height }: Pick<Box, 'width' | 'height'>,
    private readonly rem: number,
    private readonly count: number,
    wanted: number | undefined,
  ) {
    const fitting = (each: number) => Math.max(2, Math.floor(width / rem / Math.max(each, LEAST_WIDTH + GAP)));
    this.mostColumns = fitting(0);
    this.columns = Math.min(this.mostColumns, wanted ?? fitting(Math.min(count > 6 ? 13 : 16, height / rem / 1.4)));
    const across = Math.floor((width - GAP * rem) / this.columns);
    this.step = [across, Math.round((across - GAP * rem) * PICTURE_SHAPE + (CAPTION + GAP) * rem)];
  }

  get height() {
    return Math.ceil(this.count / this.columns) * this.step[1] + GAP * this.rem;
  }

  cardOf(index: number): Box {
    const [across, down] = this.step;
    const gap = Math.round(GAP * this.rem);
    const [column, row] = [index % this.columns, Math.floor(index / this.columns)];
    return { x: gap + column * across, y: gap + row * down, width: across - gap, height: down - gap };
  }

  /** The room's map, as large as fits above its caption. */
  mapOf(index: number, grid: Grid): Box & { readonly cell: number } {
    const card = this.cardOf(index);
    const border = BORDER * this.rem;
    const above = card.height - CAPTION * this.rem;
    const cell = Math.min(
      (card.width - 2 * border) / grid.width,
      (above - 2 * border) / grid.height,
      LARGEST_CELL * this.rem,
    );
    const [width, height] = [grid.width * cell, grid.height * cell];
    return { x: card.x + (card.width - width) / 2, y: card.y + (above - height) / 2, width, height, cell };
  }

  /** The indexes of the rooms between two heights, and of a row more each way for the keyboard to move to. */
  roomsBetween(top: number, bottom: number): number[] {
    const first = Math.max(0, Math.floor(top / this.step[1]) - 1) * this.columns;
    const end = Math.min(this.count, (Math.ceil(bottom / this.step[1]) + 1) * this.columns);
    return Array.from({ length: Math.max(0, end - first) }, (_, offset) => first + offset);
  }
}
