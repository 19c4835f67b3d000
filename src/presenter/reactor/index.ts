import { Container, type Rectangle } from 'pixi.js';
import type { Point } from '../../sim/grid';
import type { ReactorEvent } from '../../sim/reactor/events';
import type { Plant } from '../../sim/reactor/plant';
import type { SurfaceCell } from '../../sim/reactor/surface';
import type { PlantPlan } from '../../sim/reactor/things';
import type { PlantView } from '../../sim/reactor/view';
import { createBackdrop } from '../backdrop';
import { Kit } from '../kit';
import { Patchwork } from '../patchwork';
import { loadBank } from '../sound';
import type { Easel } from '../stage';
import type { Picture } from '../stamps';
import { Tiles } from '../tiles';
import type { BoardView, Look } from '../view';
import { Ambience } from './ambience';
import { ReactorHints } from './hints';
import { lookupOf } from './lookup';
import { perform } from './perform';
import { Scene } from './scene';
import type { ChalkMark } from './sight';

/** A level with more cells than this is shown as a still picture, round a robot that moves. */
const MOST_LIVELY_CELLS = 24 * 24;

/** Walls go bare where a pipe shows, and not where one is buried, which would give it away. */
function tilesOf(plan: PlantPlan, { props, leaks, pipes }: PlantView): Tiles {
  const takenAt = lookupOf(plan, [...props, ...leaks, ...pipes]);
  // Water here is a spill, and not the castle's moat.
  const cells = plan.cells.map((things) => things.filter(({ kind }) => kind !== 'water'));
  return new Tiles({ ...plan, cells }, (at) => takenAt(...at).length > 0);
}

export type { ChalkMark };

export interface ReactorView extends BoardView<ReactorEvent> {
  /** Chooses which buried network is drawn. */
  showLayer(layer: string): void;
  /** Lights up the cells that an action or a cause acts on, until the next call. No cells clears it. */
  pointAt(cells: readonly Point[]): void;
  /** Draws the player's own marks, in place of those drawn before. */
  chalk(marks: readonly ChalkMark[]): void;
  /**
   * Shows the floor as one step of a pulse left it: pass that `stepped` event, or any other `surface`. Passing nothing
   * goes back to the settled floor, as the next `show` or `play` does.
   */
  showStep(step: { readonly surface: readonly SurfaceCell[] } | undefined): void;
}

export async function createPlantView(stage: Easel, plant: Plant, look: Look): Promise<ReactorView> {
  loadBank('reactor');
  const sheet = await stage.art.load('reactor');
  const kit = new Kit(sheet, stage);
  let patchwork: Patchwork | undefined;
  const showStill = (cells: Rectangle, picture: Picture) => {
    patchwork = new Patchwork(stage, sheet, cells, picture);
    kit.ground.addChild(patchwork.root);
    return patchwork;
  };
  const scene = new Scene(kit, plant, look, plant.plan.cells.length > MOST_LIVELY_CELLS ? showStill : undefined);
  const backdrop = createBackdrop(stage, sheet, tilesOf(plant.plan, scene.view));
  const hints = new ReactorHints(kit, scene.robot);
  const ambience = new Ambience(stage, (seconds) => scene.animate(seconds));
  const root = stage.world.addChild(new Container({ children: [backdrop.root, kit.ground, kit.standing, kit.air] }));

  return {
    show(state) {
      scene.interrupt();
      scene.show(scene.viewOf(state));
      ambience.wake();
    },
    play(events, after) {
      perform(scene, events, after);
      ambience.wake();
    },
    flow: (seconds) => scene.animate(seconds),
    hint(marks) {
      hints.show(marks);
      stage.invalidate();
    },
    showLayer(layer) {
      scene.showLayer(layer);
      stage.invalidate();
      ambience.wake();
    },
    pointAt(cells) {
      scene.change({ pointed: cells });
      stage.invalidate();
    },
    chalk(marks) {
      scene.change({ chalk: marks });
      stage.invalidate();
    },
    showStep(step) {
      scene.interrupt();
      scene.change({ surface: (step ?? scene.view).surface });
      ambience.wake();
    },
    destroy() {
      scene.interrupt();
      ambience.stop();
      backdrop.destroy();
      patchwork?.destroy();
      root.removeFromParent();
    },
  };
}
