import { Rectangle } from 'pixi.js';

/** Past this many, keeping rectangles apart costs more than painting what lies between them. */
const MOST_PARTS = 48;

/** Asked of every sprite in view in every frame, where Pixi's `intersects` is too slow. */
export const overlap = (a: Rectangle, b: Rectangle) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

/** Empties part of a canvas, and keeps drawing inside it until the context is restored. */
export function clearWithin(context: CanvasRenderingContext2D, ...area: Parameters<CanvasRect['clearRect']>) {
  context.beginPath();
  context.rect(...area);
  context.clip();
  context.clearRect(...area);
}

/** The parts of a view that must be painted again, as rectangles that do not overlap. */
export class Damage {
  parts: Rectangle[] = [];

  constructor(private readonly view: Rectangle) {}

  get isTotal() {
    return this.parts.some((part) => part.containsRect(this.view));
  }

  add(box: Rectangle) {
    if (box.isEmpty() || !overlap(box, this.view)) return;
    const part = box.clone().fit(this.view);
    const isTakenIn = (other: Rectangle) => this.parts.length >= MOST_PARTS || overlap(other, part);
    for (let met = this.parts.filter(isTakenIn); met.length > 0; met = this.parts.filter(isTakenIn)) {
      for (const other of met) part.enlarge(other);
      this.parts = this.parts.filter((other) => !met.includes(other));
    }
    this.parts.push(part);
  }

  /** Grows until it cuts through none of these boxes. */
  takeInWhole(boxes: readonly Rectangle[]) {
    const isCut = (box: Rectangle) =>
      this.parts.some((part) => overlap(part, box) && !part.containsRect(box.clone().fit(this.view)));
    for (let cut = boxes.filter(isCut); cut.length > 0; cut = boxes.filter(isCut)) for (const box of cut) this.add(box);
  }

  /** Adds all of the view that is not within `kept`. */
  addAllBut(kept: Rectangle) {
    const { left, top, right, bottom, width } = this.view;
    this.add(new Rectangle(left, top, width, kept.top - top));
    this.add(new Rectangle(left, kept.bottom, width, bottom - kept.bottom));
    this.add(new Rectangle(left, kept.top, kept.left - left, kept.height));
    this.add(new Rectangle(kept.right, kept.top, right - kept.right, kept.height));
  }
}
