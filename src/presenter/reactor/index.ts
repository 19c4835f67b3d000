import { Container } from 'pixi.js';
import { hasKind, samePoint, thingsAt } from '../../sim/grid';
import type { ReactorEvent } from '../../sim/reactor/events';
import type { ReactorPuzzle } from '../../sim/reactor/puzzle';
import { Backdrop } from '../backdrop';
import { Kit } from '../kit';
import { loadBank } from '../sound';
import { Tiles } from '../tiles';
import type { BoardView, ViewFactory } from '../view';
import { Ambience } from './ambience';
import { ReactorHints } from './hints';
import { perform } from './perform';
import { Scene } from './scene';

/** The view of a reactor level. */
export const createView: ViewFactory = async (stage, puzzle, look) => {
  const { plant } = puzzle as ReactorPuzzle;
  loadBank('reactor');
  const sheet = await stage.art.load('reactor');
  const kit = new Kit(sheet, stage);
  const scene = new Scene(kit, plant, look);
  // Asking the plan about pipes would let a bare wall give a buried one away.
  const piped = scene.shown.pipes.map(({ at }) => at);
  const tiles = new Tiles(
    plant.plan,
    (at) => hasKind(thingsAt(plant.plan, at), 'sprinkler', 'leak') || piped.some((pipe) => samePoint(pipe, at)),
  );
  const backdrop = new Backdrop(stage, sheet, tiles);
  const hints = new ReactorHints(kit, scene.robot);
  const ambience = new Ambience(stage, (seconds) => scene.animate(seconds));
  const root = stage.world.addChild(new Container({ children: [backdrop.sprite, kit.ground, kit.standing, kit.air] }));

  const view: BoardView<ReactorEvent> = {
    show(state) {
      scene.interrupt();
      scene.show(scene.viewOf(state));
      ambience.wake();
    },
    play(events, after) {
      perform(scene, events, after);
      ambience.wake();
    },
    hint(marks) {
      hints.show(marks);
      stage.invalidate();
    },
    showLayer(layer) {
      scene.showLayer(layer);
      stage.invalidate();
      ambience.wake();
    },
    destroy() {
      scene.interrupt();
      ambience.stop();
      backdrop.destroy();
      root.removeFromParent();
    },
  };
  return view;
};
