import { Container } from 'pixi.js';
import type { CastleEvent } from '../../sim/castle/events';
import type { Room } from '../../sim/castle/room';
import { hasCrossings } from '../../sim/castle/visits';
import { hasKind, thingsAt } from '../../sim/grid';
import { playerCell } from '../../sim/pose';
import { Backdrop } from '../backdrop';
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
import { CastleTimeline } from './timeline';

export async function createRoomView(stage: Easel, room: Room, look: RoomLook): Promise<BoardView> {
  const sheets = ['things', `floor-${look.floor}`, `hero-${look.outfit}`];
  const [lettering, things, masonry, outfit] = await Promise.all([
    stage.art.loadLettering(),
    ...sheets.map((name) => stage.art.load(name)),
  ]);
  const hasEveryTreasure = room.crossings.treasures.every(({ treasure }) => things.has(`treasure-${treasure.id}`));
  const treasures = hasEveryTreasure ? undefined : await stage.art.load('treasures');
  const kit = new CastleKit({ things, masonry, outfit, treasures, lettering }, stage);
  if (hasCrossings(room.plan)) loadBank(CROSSINGS_BANK);
  // A cauldron's labels need a bare wall behind them, and so do signs.
  const tiles = new Tiles(
    room.plan,
    ([x, y]) => hasKind(thingsAt(room.plan, [x, y + 1]), 'cauldron') || scene.fixtures.hasSignOn([x, y]),
  );
  const backdrop = new Backdrop(stage, masonry, tiles);
  const scene: Scene = new Scene(kit, room, look, (at, open) => tiles.setOpen(at, open) && backdrop.invalidate());
  const hints = new CastleHints(kit, scene.hero);
  const root = stage.world.addChild(new Container({ children: [backdrop.sprite, kit.ground, kit.standing, kit.air] }));

  let isFirstShow = true;
  const view: BoardView<CastleEvent> = {
    show(state) {
      stage.motion.finish();
      scene.show(state);
      if (isFirstShow && playerCell(state) === playerCell(room.drawn)) greet(new CastleTimeline(scene, []));
      isFirstShow = false;
    },
    play: (events, after) => perform(scene, events, after),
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
  return view;
}
