import { Container } from 'pixi.js';
import type { CastleEvent } from '../../sim/castle/events';
import type { Room } from '../../sim/castle/room';
import { hasKind, thingsAt } from '../../sim/grid';
import { Backdrop } from '../backdrop';
import type { Stage } from '../stage';
import { Tiles } from '../tiles';
import type { BoardView } from '../view';
import { CastleHints } from './hints';
import { CastleKit } from './kit';
import type { RoomLook } from './look';
import { perform } from './perform';
import { Scene } from './scene';

export async function createRoomView(stage: Stage, room: Room, look: RoomLook): Promise<BoardView> {
  const sheets = ['things', `floor-${look.floor}`, `hero-${look.outfit}`];
  const [things, masonry, outfit] = await Promise.all(sheets.map((name) => stage.art.load(name)));
  const kit = new CastleKit(things, masonry, outfit, stage);
  // A cauldron's labels need a bare wall behind them.
  const tiles = new Tiles(room.plan, ([x, y]) => hasKind(thingsAt(room.plan, [x, y + 1]), 'cauldron'));
  const backdrop = new Backdrop(stage, masonry, tiles);
  const scene = new Scene(kit, room, look, (at, open) => tiles.setOpen(at, open) && backdrop.invalidate());
  const hints = new CastleHints(kit, scene.hero);
  const root = stage.world.addChild(new Container({ children: [backdrop.sprite, kit.ground, kit.standing, kit.air] }));

  const view: BoardView<CastleEvent> = {
    show(state) {
      stage.motion.finish();
      scene.show(state);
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
