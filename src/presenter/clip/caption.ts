import { Rectangle } from 'pixi.js';

export const CAPTION_HEIGHT = 40;
export const CAPTION_FONT = '600 20px Fredoka, system-ui, sans-serif';

const NAME = 'Muscleman';
const INKS = { band: '#241a2b', title: '#fff8e8', score: '#d8c8ab', name: '#f2b632' };
const GAP = 14;

/** The band along the foot of a clip: a title, the score so far, and the game's name. */
export class Caption {
  private readonly scoreBox: Rectangle;
  private score = '';

  /** `lastScore` is the longest that it will show. */
  constructor(
    private readonly context: CanvasRenderingContext2D,
    title: string,
    lastScore: string,
  ) {
    const { width, height } = context.canvas;
    Object.assign(context, { font: CAPTION_FONT, textBaseline: 'middle' });
    const top = height - CAPTION_HEIGHT;
    const scoreRight = width - 2 * GAP - this.widthOf(NAME);
    // Digits differ in width, and zero is the widest.
    const scoreWidth = this.widthOf(lastScore.replace(/\d/g, '0')) + GAP;
    this.scoreBox = new Rectangle(scoreRight - scoreWidth, top, scoreWidth, CAPTION_HEIGHT);
    this.clear(new Rectangle(0, top, width, CAPTION_HEIGHT));
    this.write(this.shortened(title, this.scoreBox.left - GAP), INKS.title, 'left', GAP);
    this.write(NAME, INKS.name, 'right', width - GAP);
  }

  /** Gives the parts that it has drawn on. */
  show(score: string): Rectangle[] {
    if (score === this.score) return [];
    this.score = score;
    this.clear(this.scoreBox);
    this.write(score, INKS.score, 'right', this.scoreBox.right - 2);
    return [this.scoreBox];
  }

  private widthOf(words: string) {
    return Math.ceil(this.context.measureText(words).width);
  }

  private shortened(words: string, widest: number) {
    if (this.widthOf(words) <= widest) return words;
    const letters = Array.from(new Intl.Segmenter().segment(words), ({ segment }) => segment);
    while (letters.length > 0 && this.widthOf(`${letters.join('')}…`) > widest) letters.pop();
    return `${letters.join('').trimEnd()}…`;
  }

  private clear({ x, y, width, height }: Rectangle) {
    Object.assign(this.context, { fillStyle: INKS.band }).fillRect(x, y, width, height);
  }

  private write(words: string, fillStyle: string, textAlign: CanvasTextAlign, x: number) {
    Object.assign(this.context, { fillStyle, textAlign }).fillText(words, x, this.scoreBox.y + CAPTION_HEIGHT / 2);
  }
}
