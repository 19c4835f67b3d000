import { easeBackOut } from 'd3-ease';
import type { Sprite } from 'pixi.js';
import { stairsBehind } from '../../../sim/castle/passages';
import type { RoomPlan } from '../../../sim/castle/things';
import { findAll, hasKind, isFloorAt, type Point, thingsAt } from '../../../sim/grid';
import { byFrames, nodeAt, pointKey, wobble } from '../../kit';
import { PROP_RHYTHM, SIDE_RHYTHM } from '../../tiles';
import type { CastleKit } from '../kit';

const NOTCH = Math.PI / 4;
const TICK_MS = 280;
/** Any larger, and scenery would pass for something to play with. */
const SIZE = 0.78;

/** The works on the walls of a room with power. Each stirs once with every move, so a room at rest draws nothing. */
export class Awake {
  private readonly parts = new Map<string, Sprite>();
  private readonly turns: boolean;

  constructor(
    private readonly kit: CastleKit,
    plan: RoomPlan,
    isTaken: (at: Point) => boolean,
  ) {
    this.turns = kit.masonry.has('turning');
    // Where they hang must not give a secret away.
    const secrets = findAll(plan, 'secret-door').flatMap(({ at }) => [at, ...stairsBehind(plan, at)].map(pointKey));
    const isRoom = (at: Point) =>
      isFloorAt(plan, at) && !secrets.includes(pointKey(at)) && !hasKind(thingsAt(plan, at), 'coil');
    const layer = kit.ground.addChildAt(nodeAt(kit.ground, [0, 0]), 0);
    for (const { at } of findAll(plan, 'wall')) {
      const [x, y] = at;
      const isFace = isRoom([x, y + 1]);
      const isSide = hasKind(thingsAt(plan, [x, y + 1]), 'wall') && (isRoom([x - 1, y]) || isRoom([x + 1, y]));
      // With works on it, a lone block would pass for something to play with.
      const isLone = isRoom([x - 1, y]) && isRoom([x + 1, y]);
      if (isLone || isTaken(at) || !(isFace || isSide) || (x + y) % (isFace ? PROP_RHYTHM : SIDE_RHYTHM) !== 0)
        continue;
      const node = nodeAt(layer, [x + 0.5, y + (isFace ? 0.66 : 0.4)]);
      node.scale.set(SIZE);
      node.cullable = true;
      const [housing, part] = ['housing', this.turns ? 'turning' : 'flaring'].map(kit.masonry.sprite);
      housing.roundPixels = part.roundPixels = true;
      node.addChild(housing, part);
      this.parts.set(pointKey(at), part);
    }
  }

  hasWorksOn(at: Point) {
    return this.parts.has(pointKey(at));
  }

  tick() {
    if (this.kit.stage.reducedMotion) return;
    this.kit.stage.motion.run({
      duration: TICK_MS,
      ease: (progress) => byFrames(progress, TICK_MS),
      update: (progress) => {
        for (const part of this.parts.values()) {
          // A wheel looks the same a notch on, so each turn starts from a notch back.
          if (this.turns) part.rotation = NOTCH * (easeBackOut(progress) - 1);
          else part.scale.set(1 - 0.1 * wobble(progress, 2), 1 + 0.25 * wobble(progress, 2));
        }
      },
    });
  }
}
