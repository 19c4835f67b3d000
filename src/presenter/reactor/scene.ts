import { Rectangle } from 'pixi.js';
import { type Point, stepsBetween } from '../../sim/grid';
import type { State } from '../../sim/puzzle';
import type { Plant } from '../../sim/reactor/plant';
import { NETWORKS } from '../../sim/reactor/things';
import { type PlantView, viewPlant } from '../../sim/reactor/view';
import { type Kit, pointKey, wobble } from '../kit';
import { type Display, type Picture, SpriteDisplay } from '../stamps';
import type { Look } from '../view';
import { ReactorEffects } from './effects';
import { pictureOf } from './picture';
import { Robot } from './robot';
import { type Shown, type Sight, type Working, watch } from './sight';

const ENDINGS = { won: 'cheer', lost: 'fried' } as const;
const MOVING_PARTS = ['valve', 'control', 'door'];
/** In a still picture, sparks and jolts are shown only this many steps from the robot. */
const NOTICED_STEPS = 5;

const oneCell = ([x, y]: Point) => new Rectangle(x, y, 1, 1);

/** Everything in a level that a move can change. It draws only what `viewPlant` lets the player know. */
export class Scene {
  readonly robot: Robot;
  readonly effects: ReactorEffects;
  private readonly display: Display;
  private readonly sightOf: (shown: Shown) => Sight;
  private readonly working = new Map<string, Working>();
  private shown: Shown;
  private layer = 'all';
  /** Counts the times that playback was cut short, so that a late sound or spark can tell it is no longer wanted. */
  interruptions = 0;

  /** A level too large to be all sprites is given a way to show it as a still picture. */
  constructor(
    readonly kit: Kit,
    readonly plant: Plant,
    private readonly look: Look,
    private readonly showStill?: (cells: Rectangle, picture: Picture) => Display,
  ) {
    const view = this.viewOf(plant.drawn);
    this.shown = { view, surface: [], networks: NETWORKS, chalk: [], pointed: [], working: this.working };
    this.sightOf = watch(plant);
    const all = new Rectangle(0, 0, plant.plan.width, plant.plan.height);
    const picture: Picture = (cells) => pictureOf(this.sightOf(this.shown), cells, showStill !== undefined);
    this.display = showStill?.(all, picture) ?? new SpriteDisplay(kit, all, picture);

    const crowding = [...view.props.filter(({ prop }) => prop.kind !== 'door'), ...view.leaks];
    const crowded = new Set(crowding.map(({ at }) => pointKey(at)));
    this.robot = new Robot(kit, kit.standing, (at) => crowded.has(pointKey(at)));
    this.robot.root.visible = !look.hidePlayer;
    this.effects = new ReactorEffects(kit);
  }

  /** What the pipes and machines now show. */
  get view() {
    return this.shown.view;
  }

  viewOf(state: State): PlantView {
    return viewPlant(this.plant, state, this.look.revealAll);
  }

  /** Whether what happens on a cell gets a spark or a jolt. In a large level there could be thousands at once. */
  readonly isNoticed = (at: Point) => !this.showStill || stepsBetween(at, this.robot.at) <= NOTICED_STEPS;

  isWet(at: Point) {
    return this.sightOf(this.shown)
      .surfaceAt(...at)
      .some(({ water }) => water > 0);
  }

  /** Ends whatever is playing, on its settled state. */
  interrupt() {
    this.interruptions++;
    this.kit.stage.motion.finish();
  }

  change(changes: Partial<Shown>) {
    this.shown = { ...this.shown, ...changes };
    this.display.redraw();
  }

  show(view: PlantView) {
    const before = this.shown;
    const { surface, props, robot, status } = view;
    if (props !== before.view.props || surface !== before.surface) {
      this.change({ view, surface, networks: this.networksIn(view) });
    } else {
      // Only the robot has moved, which shows on nothing but a machine that it leaves or reaches.
      this.shown = { ...before, view };
      for (const at of [before.view.robot.at, robot.at]) if (this.robot.isCrowded(at)) this.display.redraw(oneCell(at));
    }
    this.robot.at = robot.at;
    this.robot.ending = status === 'won' || status === 'lost' ? ENDINGS[status] : undefined;
    this.robot.wearShield(robot.shield);
    this.robot.rest();
  }

  /** Shows a view's pipes and machines, and leaves the floor as it is. */
  showWorks(view: PlantView) {
    this.change({ view, networks: this.networksIn(view) });
  }

  showLayer(layer: string) {
    this.layer = layer;
    this.showWorks(this.view);
  }

  /** Shows a moment of a prop's being switched to `on`. Those with no moving part give a jolt. */
  work(kind: string, at: Point, on: boolean, progress: number) {
    if (MOVING_PARTS.includes(kind)) this.pose(at, progress, { setting: on ? progress : 1 - progress, squash: 0 });
    else this.jolt(at, progress);
  }

  jolt(at: Point, progress: number) {
    this.pose(at, progress, { squash: 0.16 * wobble(progress, 3) });
  }

  animate(seconds: number) {
    this.display.animate(seconds);
    this.robot.turnKey(seconds);
  }

  private pose(at: Point, progress: number, working: Working) {
    if (progress < 1) this.working.set(pointKey(at), working);
    else this.working.delete(pointKey(at));
    this.display.redraw(oneCell(at));
  }

  /** The choice counts only at a terminal or in the editor: pipes that lie on the floor cannot be wished away. */
  private networksIn({ terminal }: PlantView) {
    const isChosen = this.layer !== 'all' && (terminal || this.look.revealAll);
    return NETWORKS.filter((network) => !isChosen || network === this.layer);
  }
}
