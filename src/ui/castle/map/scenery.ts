// The castle round the rooms, and the country round the castle. It is painted in cells, to fit any layout.
import { loadImage, loadLayout } from '../../../presenter/sheets';
import {
  BAY,
  type Box,
  bottomOf,
  type Floor,
  type Hall,
  type Layout,
  middleOf,
  overlaps,
  padded,
  rightOf,
  SLAB,
  TOWER,
  WALL,
} from './layout';

export const INK = '#33202e';
const STONE = { face: '#c19d90', lit: '#dcbfa8', joint: '#9a7a78' };
const CELLAR_STONE = { face: '#86697a', lit: '#9c808a', joint: '#634c60' };
const SHUT_WING = '#140c1cc4';
/** From a lit wing's ceiling to its floor. */
const LAMPLIGHT = ['#ffc95c99', '#ff9a3c26'];
const HALL_STYLES = 9;
const SHUTTER_SPACING = 13;
const OUTLINE = 0.22;
const COURSE = 1.4;

/** The picture of the country, in its own units: its size, where the lawn is, and the space kept for the castle. */
const LAND = { width: 1600, height: 1240, lawn: 740, plotWidth: 560, plotHeight: 430 };
/** Cells to a unit of a drawing. */
const [FURNITURE_SCALE, MASONRY_SCALE] = [1 / 30, 1 / 16];

export function landOf({ whole, ground }: Layout): Box {
  const scale = Math.max(whole.width / LAND.plotWidth, (ground - whole.y) / LAND.plotHeight);
  const [width, height] = [LAND.width * scale, LAND.height * scale];
  return { x: -width / 2, y: ground - LAND.lawn * scale, width, height };
}

export async function loadScenery() {
  const [{ frames }, image] = await Promise.all([loadLayout('cutaway'), loadImage('cutaway')]);
  return { frames, image };
}

export class Scenery {
  constructor(
    private readonly context: CanvasRenderingContext2D,
    private readonly sheet: Awaited<ReturnType<typeof loadScenery>>,
    /** Nothing outside this is drawn. */
    private readonly area: Box,
  ) {}

  paintLand(layout: Layout) {
    this.fill('land', landOf(layout));
  }

  /** Yields between its parts. */
  *paintBuildings(
    { floors, ground, storeys, roofs, camp, reactor, whole }: Layout,
    isPowered: boolean,
  ): Generator<void> {
    if (camp) this.fill('camp', camp);
    if (reactor) this.fill('reactor', reactor);
    const base = floors[storeys - 1].span;
    // Beside a small keep the towers shrink, so as not to rise above its roof.
    const share = Math.min(1, (ground - whole.y) / (this.sheet.frames.tower[5] * MASONRY_SCALE));
    const towerX = rightOf(base) + WALL + (share * TOWER) / 2;
    for (const side of [-1, 1]) this.stand('tower', side * (towerX - 0.5), ground + 0.5, share * MASONRY_SCALE);
    for (const roof of roofs)
      yield this.stand('roof', middleOf(roof)[0], -SLAB, roof.width / this.sheet.frames.roof[4]);
    // Firefox rasterises the whole sheet for each new scale, so every hall is lined at the same one.
    const tallest = Math.max(...floors.map(({ hall }) => hall.height));
    for (const [index, floor] of floors.entries()) {
      const { wing } = floor;
      const style = (index % HALL_STYLES) + 1;
      for (const { hall } of [floor, wing ?? []].flat()) this.line(hall, `hall-${style}`, tallest);
      this.furnish(floor, style);
      if (wing && isPowered) this.light(wing, style);
      else if (wing) this.shutter(wing.hall);
      yield this.storey(floor, index + 1, index >= storeys, floors[index - 1]?.span);
    }
    for (const side of [-1, 1]) this.stand('shrubbery', side * towerX, ground + 1, share * MASONRY_SCALE);
  }

  /** The box must have the sprite's own shape, since Firefox will not stretch a drawing. */
  private fill(name: string, box: Box) {
    if (!overlaps(box, this.area)) return;
    const [x, y, , , width, height] = this.sheet.frames[name];
    this.context.drawImage(this.sheet.image, x, y, width, height, box.x, box.y, box.width, box.height);
  }

  /** Draws a sprite from its own origin. */
  stand(name: string, x: number, y: number, scale = MASONRY_SCALE) {
    const [, , left, top, width, height] = this.sheet.frames[name];
    this.fill(name, { x: x + left * scale, y: y + top * scale, width: width * scale, height: height * scale });
  }

  private storey({ hall, wing, span }: Floor, number: number, isCellar: boolean, above: Box | undefined) {
    const stone = isCellar ? CELLAR_STONE : STONE;
    const slabAt = (y: number) => this.masonry({ ...padded(span, WALL + 0.6), y, height: SLAB }, stone);
    const edgeOf = (box: Box, side: number) => (side < 0 ? box.x : rightOf(box));
    const jutsOut = (side: number) => !above || side * (edgeOf(span, side) - edgeOf(above, side)) > 1;
    for (const side of [-1, 1]) {
      const face = edgeOf(span, side) + side * WALL;
      if (above && !isCellar && jutsOut(side)) this.stand('turret', face - side * 3.4, span.y - SLAB);
      this.masonry({ ...span, x: side < 0 ? face : rightOf(span), width: WALL }, stone);
      if (!isCellar && (number + side) % 3 === 0) this.stand('ivy', face - side * 1.2, bottomOf(span));
    }
    if (wing) this.masonry({ ...hall, x: rightOf(hall), width: WALL }, stone);
    if ([-1, 1].some(jutsOut)) slabAt(span.y - SLAB);
    slabAt(bottomOf(span));
  }

  private shutter(hall: Box) {
    this.wash(hall, SHUT_WING);
    const count = Math.floor(hall.width / SHUTTER_SPACING);
    for (let each = 0; each < count; each++)
      this.stand('shutters', hall.x + ((each + 0.5) * hall.width) / count, middleOf(hall)[1]);
  }

  private light(wing: Hall, number: number) {
    const { hall } = wing;
    const glow = this.context.createLinearGradient(0, hall.y, 0, bottomOf(hall));
    for (const [stop, colour] of LAMPLIGHT.entries()) glow.addColorStop(stop, colour);
    this.wash(hall, glow);
    this.furnish(wing, number);
  }

  private wash({ x, y, width, height }: Box, fill: string | CanvasGradient) {
    this.context.fillStyle = fill;
    this.context.fillRect(x, y, width, height);
  }

  private furnish({ hall, rooms }: Hall, number: number) {
    const pieces = Object.keys(this.sheet.frames).filter((name) => name.startsWith(`furniture-${number}-`));
    const spare = rooms[0].x - hall.x;
    const bays = Math.max(1, Math.floor(spare / BAY));
    for (let piece = 0; piece < 2 * bays; piece++) {
      const fromMiddle = hall.width / 2 - ((Math.floor(piece / 2) + 0.5) * spare) / bays;
      const x = middleOf(hall)[0] + (piece % 2 ? fromMiddle : -fromMiddle);
      this.stand(pieces[piece % pieces.length], x, bottomOf(hall), FURNITURE_SCALE);
    }
  }

  /** Repeats a panel along a hall. Panels meet on whole pixels, or a seam shows. */
  private line(hall: Box, name: string, leastHeight: number) {
    const { context, sheet } = this;
    const [, , , , across, down] = sheet.frames[name];
    const { a: pixels, e: shift } = context.getTransform();
    const width = Math.ceil(((leastHeight * across) / down) * pixels) / pixels;
    const height = (width * down) / across;
    const count = Math.ceil(hall.width / width + 0.1);
    const left = (Math.round((middleOf(hall)[0] - (count * width) / 2) * pixels + shift) - shift) / pixels;
    context.save();
    context.beginPath();
    context.rect(hall.x, hall.y, hall.width, hall.height);
    context.clip();
    for (let panel = 0; panel < count; panel++)
      this.fill(name, { x: left + panel * width, y: bottomOf(hall) - height, width, height });
    context.restore();
  }

  private masonry(box: Box, stone: typeof STONE) {
    if (!overlaps(box, this.area)) return;
    const { context } = this;
    const { x, y, width, height } = box;
    context.fillStyle = stone.face;
    context.fillRect(x, y, width, height);
    context.fillStyle = stone.lit;
    if (width > height) context.fillRect(x, y, width, 0.5);
    else context.fillRect(x, y, 0.6, height);
    context.fillStyle = stone.joint;
    const courses = Math.round(height / COURSE);
    for (let course = 0; course < courses; course++) {
      const top = y + (course * height) / courses;
      context.fillRect(x, top, width, 0.1);
      for (let joint = course % 2 ? 1 : 2.3; joint < width; joint += 2.6)
        context.fillRect(x + joint, top, 0.1, height / courses);
    }
    context.strokeStyle = INK;
    context.lineWidth = OUTLINE;
    context.strokeRect(x, y, width, height);
  }
}
