// Paints a part of the castle on a canvas, a little at a time.
import { floorOf, planOf } from '../../../games/castle/game';
import { createRoomView } from '../../../presenter/castle';
import { PORTRAIT_MARGIN, paintPortrait } from '../../../presenter/portrait';
import { CastlePuzzle } from '../../../sim/castle/puzzle';
import { hasKind, pointAt } from '../../../sim/grid';
import { hardRoomsOf } from '../hard-rooms';
import { type Box, middleOf, overlaps, padded } from './layout';
import { paintRoutes } from './paint-routes';
import { INK, landOf, loadScenery, Scenery } from './scenery';
import type { MapRoom, Survey } from './survey';

/** The pixels to a cell at which rooms are drawn. Any other size is shrunk from the next larger. */
export const PORTRAIT_SIZES = [12, 24, 48, 96];
/** How long it paints before it lets the page have a frame. */
const SLICE_MS = 8;
const DOOR_SCALE = 1 / 26;

/** Each room's portraits, for as long as it looks the same. The smallest are kept, and the rest only while in view. */
const portraits = new Map<string, { looks: string; bySize: Map<number, HTMLCanvasElement> }>();

async function portraitOf(room: MapRoom, size: number, { castle, edition, outfit, isPowered }: Survey) {
  const powered = castle.pack ? room.level.details.climb === true : isPowered;
  const { id, level, arrival, isHere, neighbours, signs } = room;
  const looks = JSON.stringify([edition, arrival, signs, powered, isHere && outfit]);
  const kept = portraits.get(id);
  const bySize = kept?.looks === looks ? kept.bySize : new Map<number, HTMLCanvasElement>();
  portraits.set(id, { looks, bySize });
  const look = {
    floor: floorOf(level),
    outfit,
    powered,
    hidePlayer: !isHere,
    neighbours,
    hardRooms: hardRoomsOf(castle),
  };
  const paintAfresh = ({ room: played, start }: CastlePuzzle) =>
    paintPortrait(level, size, (easel) => createRoomView(easel, played, look), start);
  const portrait = bySize.get(size) ?? (await paintAfresh(new CastlePuzzle(planOf(level), arrival)));
  bySize.set(size, portrait);
  return portrait;
}

export function forgetPortraits(isInView: (id: string) => boolean) {
  for (const [id, { bySize }] of portraits)
    if (!isInView(id)) for (const size of PORTRAIT_SIZES.slice(1)) bySize.delete(size);
}

/** A room's outline and no more, so that it tells nothing of what is inside. */
function paintShape(
  context: CanvasRenderingContext2D,
  { level, box }: MapRoom,
  colour: string,
  grow: number,
  drop = 0,
) {
  context.beginPath();
  level.cells.forEach((things, index) => {
    const [x, y] = pointAt(level, index);
    if (!hasKind(things, 'outside'))
      context.rect(box.x + x - grow + drop, box.y + y - grow + drop, 1 + 2 * grow, 1 + 2 * grow);
  });
  context.fillStyle = colour;
  context.fill();
}

export interface Commission {
  readonly area: Box;
  /** Canvas pixels to a cell. */
  readonly pixels: number;
  /** Leaves every room dark, which is quick. */
  readonly isSketch?: boolean;
  /** A rough painting of all the land, to copy instead of drawing that again. */
  readonly land?: HTMLCanvasElement;
}

/** Rejects with the signal's reason if it is called off. */
export async function paint(canvas: HTMLCanvasElement, survey: Survey, commission: Commission, signal: AbortSignal) {
  const { area, pixels, isSketch, land } = commission;
  const context = canvas.getContext('2d', { alpha: false }) as CanvasRenderingContext2D;
  context.setTransform(pixels, 0, 0, pixels, -area.x * pixels, -area.y * pixels);
  let sliceStart = performance.now();
  const breathe = async () => {
    if (performance.now() - sliceStart > SLICE_MS) {
      await new Promise((resume) => setTimeout(resume));
      sliceStart = performance.now();
    }
    signal.throwIfAborted();
  };

  const scenery = new Scenery(context, await loadScenery(), area);
  const country = landOf(survey.layout);
  if (land) context.drawImage(land, country.x, country.y, country.width, country.height);
  else scenery.paintLand(survey.layout);
  for (const _ of scenery.paintBuildings(survey.layout, survey.isPowered)) await breathe();
  paintRoutes(context, survey.routes);
  const size = PORTRAIT_SIZES.find((each) => each >= pixels) ?? Math.max(...PORTRAIT_SIZES);
  context.imageSmoothingQuality = 'medium';
  const [middleX, middleY] = middleOf(area);
  const offCentre = ({ box }: MapRoom) => Math.hypot(middleOf(box)[0] - middleX, middleOf(box)[1] - middleY);
  const inView = survey.rooms.filter(({ box }) => overlaps(padded(box, PORTRAIT_MARGIN), area));
  for (const room of inView.sort((a, b) => offCentre(a) - offCentre(b))) {
    paintShape(context, room, '#140a1a66', 0.1, 0.35);
    if (room.isSeen && !isSketch) {
      paintShape(context, room, INK, 0.1);
      const { x, y, width, height } = padded(room.box, PORTRAIT_MARGIN);
      context.drawImage(await portraitOf(room, size, survey), x, y, width, height);
    } else {
      const isOpen = room.grade !== 'locked';
      paintShape(context, room, INK, 0.2);
      paintShape(context, room, isOpen ? '#f2b632' : '#5a4a68', 0.08);
      paintShape(context, room, isOpen ? '#3a2b45' : '#1f1626', 0);
      if (!isSketch) scenery.stand(isOpen ? 'door-open' : 'door-shut', ...middleOf(room.box), DOOR_SCALE);
    }
    await breathe();
  }
}
