import { Rectangle } from 'pixi.js';
import type { CastleEvent } from '../../sim/castle/events';
import type { Room } from '../../sim/castle/room';
import { hasCrossings } from '../../sim/castle/visits';
import { findAll, hasKind, type Point, thingsAt } from '../../sim/grid';
import { playerCell } from '../../sim/pose';
import { joinSheets } from '../art';
import { createBackdrop } from '../backdrop';
import { loadBank } from '../sound';
import type { Easel } from '../stage';
import { Tiles } from '../tiles';
import type { BoardView } from '../view';
import { greet } from './crossings';
import { CROSSINGS_BANK } from './effects';
import { CastleHints } from './hints';
import { CastleKit } from './kit';
import type { RoomLook } from './look';
import { perform } from './perform';
import { Scene } from './scene';
import { suddenTextures } from './sudden';
import { CastleTimeline } from './timeline';

/** The code and art of the castle's second half. */
async function loadClimb({ art }: Easel, floor: number) {
  const [code, things, masonry] = await Promise.all([import('./climb'), art.load('climb'), art.load(`climb-${floor}`)]);
  loadBank(code.CLIMB_BANK);
  return { code, things, masonry };
}

export async function createRoomView(stage: Easel, room: Room, look: RoomLook): Promise<BoardView<CastleEvent>> {
  const { plan } = room;
  const isPowered = Boolean(look.powered || plan.climb);
  const needsClimb = isPowered || room.hasRobot || findAll(plan, 'socket', 'coil', 'tower').length > 0;
  const sheets = ['things', `floor-${look.floor}`, `hero-${look.outfit}`];
  const [extra, lettering, plainThings, plainMasonry, outfit] = await Promise.all([
    needsClimb ? loadClimb(stage, look.floor) : undefined,
    stage.art.loadLettering(),
    ...sheets.map((name) => stage.art.load(name)),
  ]);
  const things = extra ? joinSheets(plainThings, extra.things) : plainThings;
  const masonry = extra ? joinSheets(plainMasonry, extra.masonry) : plainMasonry;
  const hasEveryTreasure = room.crossings.treasures.every(({ treasure }) => things.has(`treasure-${treasure.id}`));
  const treasures = hasEveryTreasure ? undefined : await stage.art.load('treasures');
  const kit = new CastleKit({ things, masonry, outfit, treasures, lettering }, stage);
  if (hasCrossings(plan)) loadBank(CROSSINGS_BANK);
  // A cauldron's labels need a bare wall behind them, and so do signs and coils.
  const isTaken = ([x, y]: Point) =>
    hasKind(thingsAt(plan, [x, y + 1]), 'cauldron') ||
    hasKind(thingsAt(plan, [x, y]), 'coil') ||
    scene.fixtures.hasSignOn([x, y]);
  const tiles = new Tiles(plan, (at) => isTaken(at) || awake?.hasWorksOn(at) === true, isPowered);
  const backdrop = createBackdrop(stage, masonry, tiles);
  const scene: Scene = new Scene(kit, room, look, (at, open) => {
    if (tiles.setOpen(at, open)) backdrop.redraw(new Rectangle(...at, 1, 1).pad(1 + tiles.spill));
  });
  const climb = extra && new extra.code.Climb(scene);
  const performer = climb && extra.code.performerOf(climb);
  const awake = extra && isPowered ? new extra.code.Awake(kit, plan, isTaken) : undefined;
  const hints = new CastleHints(kit, scene.hero, climb?.tower);
  const root = stage.world.addChild(kit.board);
  root.addChildAt(backdrop.root, 0);
  stage.rehearsal?.begin(suddenTextures(kit, plan));

  let isFirstShow = true;
  return {
    show(state) {
      stage.motion.finish();
      scene.show(state);
      if (isFirstShow && playerCell(state) === playerCell(room.drawn)) greet(new CastleTimeline(scene, []));
      isFirstShow = false;
    },
    play(events, after) {
      perform(scene, events, after, performer);
      awake?.tick();
    },
    steer: (who) => climb?.steering.handTo(who),
    hint(marks) {
      hints.show(marks);
      stage.invalidate();
    },
    destroy() {
      stage.motion.finish();
      backdrop.destroy();
      root.removeFromParent();
    },
  };
}
