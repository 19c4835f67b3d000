import { GAME_EDITORS } from '../src/editor/games';
import type { Level } from '../src/games/game';
import { faultsOf } from '../src/games/level';
import { tweaked, tweaksNear } from '../src/games/tweaks';
import { pick, type Random } from '../src/sim/random';

/** A level after one random edit of one tile, which leaves it playable. */
export async function afterAnEdit(level: Level, random: Random): Promise<Level> {
  const { palette } = await GAME_EDITORS[level.game.name].load();
  const edited = tweaksNear(level, palette, []).map((tweak) => tweaked(level, tweak));
  return pick(
    random,
    edited.filter((each) => faultsOf(each).length === 0),
  );
}
