import type { ZoomTransform } from 'd3-zoom';
import { fittingScale } from '../../../presenter/canvas-limit';
import { type Box, bottomOf, overlaps, padded, rightOf } from './layout';
import { type Commission, forgetPortraits, PORTRAIT_SIZES, paint } from './paint';
import { landOf } from './scenery';
import type { Survey } from './survey';

/** From the back: the whole country roughly, the whole castle, and sharply whatever was last in view. */
const DEPTHS = ['country', 'castle', 'view'] as const;
type Depth = (typeof DEPTHS)[number];

const COUNTRY_PIXELS = 1.8;
/** In pixels, however large a castle stands in it. */
const MOST_COUNTRY_WIDTH = 2400;
/** Painted beyond each edge of the view, as a share of it, so that a short pan stays sharp. */
const SPARE = 0.2;

const covers = (outer: Box, inner: Box) =>
  outer.x <= inner.x && outer.y <= inner.y && rightOf(outer) >= rightOf(inner) && bottomOf(outer) >= bottomOf(inner);

/** The map's picture. Panning and zooming only move finished canvases, so that a frame costs no painting. */
export class Paintings {
  /** One that is unfinished has no survey. */
  private readonly hung = new Map<Depth, Commission & { canvas: HTMLCanvasElement; survey?: Survey }>();
  private sharpening = new AbortController();
  private backing = new AbortController();
  private backed: Survey | undefined;
  private view: { transform: ZoomTransform; area: Box } | undefined;

  constructor(
    private readonly host: HTMLElement,
    private readonly onFailure: (error: Error) => void,
  ) {}

  move(transform: ZoomTransform, area: Box) {
    this.sharpening.abort();
    this.view = { transform, area };
    this.arrange();
  }

  /** Paints what is in view, and then whatever lies behind it if that is out of date. */
  async sharpen(survey: Survey) {
    if (!this.view) return;
    this.sharpening.abort();
    this.sharpening = new AbortController();
    const { transform, area: seen } = this.view;
    const spare = (pixels: number) => Math.round(pixels * transform.k * SPARE) / transform.k;
    const area = padded(seen, spare(seen.width), spare(seen.height));
    const pixels = fittingScale(area, transform.k * devicePixelRatio);
    const old = this.hung.get('view');
    if (old?.survey === survey && old.pixels === pixels && covers(old.area, seen)) return;
    forgetPortraits((id) => survey.rooms.some((room) => room.id === id && overlaps(room.box, area)));
    await this.commission('view', survey, { area, pixels }, this.sharpening.signal);
    this.paintBehind(survey);
  }

  /** A copy of what is on the screen. */
  snapshot(): HTMLCanvasElement {
    const copy = document.createElement('canvas');
    const frame = this.host.getBoundingClientRect();
    Object.assign(copy, { width: frame.width, height: frame.height });
    for (const depth of DEPTHS) {
      const canvas = this.hung.get(depth)?.canvas;
      if (!canvas || canvas.style.opacity === '0') continue;
      const { x, y, width, height } = canvas.getBoundingClientRect();
      copy.getContext('2d')?.drawImage(canvas, x - frame.x, y - frame.y, width, height);
    }
    return copy;
  }

  close() {
    this.sharpening.abort();
    this.backing.abort();
    // So that what lies behind is not begun either.
    this.view = undefined;
    forgetPortraits(() => false);
  }

  private async paintBehind(survey: Survey) {
    if (!this.view || this.backed === survey) return;
    this.backed = survey;
    this.backing.abort();
    this.backing = new AbortController();
    const { signal } = this.backing;
    const area = padded(survey.layout.whole, 4);
    const country = landOf(survey.layout);
    const pixels = Math.min(COUNTRY_PIXELS, MOST_COUNTRY_WIDTH / country.width);
    await this.commission('country', survey, { area: country, pixels, isSketch: true }, signal);
    const land = this.hung.get('country')?.canvas;
    if (!signal.aborted)
      await this.commission('castle', survey, { area, pixels: fittingScale(area, PORTRAIT_SIZES[0]), land }, signal);
  }

  private async commission(depth: Depth, survey: Survey, commission: Commission, signal: AbortSignal) {
    const { area, pixels } = commission;
    const [width, height] = [area.width, area.height].map((side) => Math.ceil(side * pixels));
    const blank = () => Object.assign(document.createElement('canvas'), { width, height });
    const hang = (canvas: HTMLCanvasElement, finished?: Survey) => {
      Object.assign(canvas.style, { width: `${width}px`, height: `${height}px`, zIndex: DEPTHS.indexOf(depth) });
      this.hung.get(depth)?.canvas.remove();
      this.hung.set(depth, { area, pixels, canvas, survey: finished });
      this.host.append(canvas);
      this.arrange();
      // Shown even if it is covered, so that it reaches the compositor now and not in the midst of a drag.
      canvas.style.opacity = '';
    };
    const wet = blank();
    // With nothing else to look at, it is watched as it is painted.
    if (this.hung.size === 0) hang(wet);
    try {
      await paint(wet, survey, commission, signal);
      // Without a GPU, Chromium copies a 2D canvas for every frame in which it moves, and a bitmap only once.
      const bitmap = await createImageBitmap(wet);
      signal.throwIfAborted();
      const dry = blank();
      dry.getContext('bitmaprenderer', { alpha: false })?.transferFromImageBitmap(bitmap);
      dry.dataset.depth = depth;
      hang(dry, survey);
    } catch (error) {
      if (!signal.aborted) this.onFailure(error as Error);
    }
  }

  private arrange() {
    if (!this.view) return;
    const { transform, area: seen } = this.view;
    let isCovered = false;
    for (const depth of DEPTHS.toReversed()) {
      const painting = this.hung.get(depth);
      if (!painting) continue;
      const { canvas, area, pixels, survey } = painting;
      // On whole pixels it is copied, which is sharper and quicker than resampling.
      const [x, y] = transform.apply([area.x, area.y]).map(Math.round);
      // Shrunk a long way, a sharp painting shimmers where the one behind it does not.
      const isTooFine = depth === 'view' && this.hung.has('castle') && pixels > 3 * transform.k * devicePixelRatio;
      const isUseless = isTooFine || (!survey && this.hung.size > 1);
      canvas.style.transform = `translate(${x}px, ${y}px) scale(${transform.k / pixels})`;
      // Unlike a hidden canvas, a clear one need not be handed to the compositor again when it is next shown.
      canvas.style.opacity = isCovered || isUseless ? '0' : '';
      isCovered ||= !isUseless && covers(area, seen);
    }
  }
}
