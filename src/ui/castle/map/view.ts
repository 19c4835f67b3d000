import type { ZoomTransform } from 'd3-zoom';
import { passOn } from '../../passage';
import type { Box } from './layout';
import { Paintings } from './paintings';
import { landOf } from './scenery';
import type { Survey } from './survey';
import { Viewport } from './viewport';

/** The least pixels to a cell at which rooms have space for their titles, and for their numbers. */
const [NEAR, MIDDLING] = [13, 5.5];
/** Words are hidden while a zoom stretches them by more than this. */
const MOST_STRETCH = 1.08;

interface Parts {
  /** Takes the gestures, and holds the other two. */
  readonly frame: HTMLElement;
  readonly picture: HTMLElement;
  readonly places: HTMLElement;
}

/** Keeps the picture, and the places that lie over it, in step with the viewport. */
export class MapView {
  readonly viewport: Viewport;
  private readonly paintings: Paintings;
  /** The size of a cell that the places were laid out for. */
  private cell = 1;
  private transform: ZoomTransform | undefined;

  constructor(
    private readonly parts: Parts,
    private survey: Survey,
    { isStill, onFailure }: { isStill(): boolean; onFailure(error: Error): void },
  ) {
    this.paintings = new Paintings(parts.picture, onFailure);
    this.viewport = new Viewport(parts.frame, this.bounds, {
      isStill,
      onMove: (transform, area) => {
        this.transform = transform;
        this.paintings.move(transform, area);
        this.movePlaces(transform);
      },
      onRest: (transform) => {
        this.cell = transform.k;
        parts.places.style.setProperty('--cell', `${this.cell}px`);
        parts.places.dataset.zoom = this.cell >= NEAR ? 'near' : this.cell >= MIDDLING ? 'middling' : 'far';
        this.movePlaces(transform);
        this.paintings.sharpen(this.survey);
      },
    });
    const [first] = survey.rooms;
    this.viewport.openOn((survey.rooms.find(({ isHere }) => isHere) ?? first).box, first.box);
  }

  show(survey: Survey) {
    if (survey === this.survey) return;
    this.survey = survey;
    this.viewport.setBounds(this.bounds);
  }

  /** Leaves a picture of the map behind, which grows until this room of it lies on the board that comes next. */
  zoomInto(room: Box) {
    const { transform, parts } = this;
    if (!transform) return;
    const frame = parts.frame.getBoundingClientRect();
    const [x, y] = transform.apply([room.x, room.y]);
    passOn(this.paintings.snapshot(), parts.frame, async (board) => {
      const [cell, left, top] = ['--cell', '--left', '--top'].map((name) =>
        Number.parseFloat(board.style.getPropertyValue(name)),
      );
      const corner = board.getBoundingClientRect();
      return new DOMMatrix()
        .translate(corner.x + left, corner.y + top)
        .scale(cell / transform.k)
        .translate(-frame.x - x, -frame.y - y);
    });
  }

  close() {
    this.viewport.close();
    this.paintings.close();
  }

  private get bounds() {
    const { layout } = this.survey;
    return { whole: layout.whole, land: landOf(layout) };
  }

  private movePlaces({ x, y, k }: ZoomTransform) {
    const { style } = this.parts.places;
    const stretch = k / this.cell;
    style.transform = `translate(${Math.round(x)}px, ${Math.round(y)}px) scale(${stretch})`;
    style.opacity = Math.max(stretch, 1 / stretch) > MOST_STRETCH ? '0' : '';
  }
}
