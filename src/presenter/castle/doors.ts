import { GATES, KEY_DOORS, type Opens, type RoomPlan } from '../../sim/castle/things';
import { hasKind, indexAt, type Point, thingsAt } from '../../sim/grid';
import { CELL } from '../art';
import { type Kit, MIDDLE, mix, nodeAt } from '../kit';
import type { CastleKit } from './kit';

/** Draws a thing at some point between off (0) and on (1): shut and open, raised and pressed. */
export type Lever = (amount: number) => void;

const SILL = 93;

/** Ropes of one colour have many emblems: `gold-0`, `gold-1` and so on. */
export const colourOf = (emblem: string) => emblem.split('-')[0];

/** Whether the wall that a door is set in runs up the screen. */
export function isInSideWall(plan: RoomPlan, [x, y]: Point): boolean {
  const weigh = (at: Point) => {
    const things = thingsAt(plan, at);
    if (indexAt(plan, at) < 0 || hasKind(things, 'wall', 'outside', 'secret-door')) return 2;
    return Number(hasKind(things, 'low-wall', 'water', ...KEY_DOORS, ...GATES));
  };
  const framing = (dx: number, dy: number) => Math.min(weigh([x - dx, y - dy]), weigh([x + dx, y + dy]));
  return framing(0, 1) > framing(1, 0);
}

/** Two leaves that swing on their posts, and a lock that falls away. In a side wall it is seen from above. */
export function keyDoor(kit: Kit, at: Point, colour: string, sideways: boolean): Lever {
  if (sideways) kit.draw(nodeAt(kit.ground, at), 'threshold');
  const node = nodeAt(kit.standing, at);
  const leaves = sideways
    ? [0, CELL].map((y) => kit.draw(node, `side-leaf-${colour}`, MIDDLE, y))
    : [10, CELL - 10].map((x) => kit.draw(node, `leaf-${colour}`, x, SILL));
  kit.draw(node, sideways ? 'side-posts' : 'door-posts');
  const lock = kit.draw(node, `lock-${colour}`, MIDDLE, sideways ? MIDDLE : 52);
  return (open) => {
    leaves.forEach((leaf, index) => {
      const hand = index === 0 ? 1 : -1;
      if (sideways) {
        leaf.scale.set(mix(1, 0.36, Math.min(1, 2 * open)), hand);
        leaf.rotation = -1.35 * hand * open;
      } else {
        // Its edge stays upright while its foot sweeps the floor.
        leaf.scale.x = hand * mix(1, 0.7, open);
        leaf.skew.y = -0.95 * hand * open;
      }
    });
    lock.alpha = Math.max(0, 1 - 2 * open);
    lock.scale.set(sideways ? 0.85 : 1);
    lock.pivot.y = -60 * open;
  };
}

/** Bars that sink into the floor, between posts of their group's colour. The badge then hangs on a post. */
export function gate(kit: Kit, at: Point, opens: Opens, emblem: string, sideways: boolean): Lever {
  const side = sideways ? 'side-' : '';
  const sill = kit.draw(nodeAt(kit.ground, at), `${side}sill-${opens}`);
  const node = nodeAt(kit.standing, at);
  const grille = nodeAt(node, [0.5, sideways ? 0.5 : SILL / CELL]);
  kit.draw(grille, `${side}grille-${opens}`);
  kit.draw(grille, `${side}rails-${colourOf(emblem)}`);
  kit.draw(node, `${side}posts-${colourOf(emblem)}`);
  const badge = nodeAt(node, [0.5, 0.5], CELL);
  kit.draw(badge, `badge-${opens}`);
  kit.draw(badge, `emblem-${emblem}`, 0, 0, 0.92);
  return (open) => {
    grille.scale[sideways ? 'x' : 'y'] = 1 - open;
    grille.visible = open < 0.95;
    sill.alpha = open;
    badge.position.set(sideways ? MIDDLE : mix(MIDDLE, 8, open), mix(sideways ? 50 : 52, sideways ? -6 : 16, open));
    badge.scale.set(mix(0.88, 0.72, open));
  };
}

/** The backdrop draws it while it is shut; this is the block of wall on its way into the floor. */
export function secretDoor(kit: CastleKit, at: Point, onOpen: (open: boolean) => void): Lever {
  const block = nodeAt(kit.standing, at).addChild(kit.masonry.sprite('wall'));
  return (open) => {
    onOpen(open > 0);
    block.visible = open > 0 && open < 1;
    block.scale.y = 1 - open;
    block.y = CELL * open;
  };
}
